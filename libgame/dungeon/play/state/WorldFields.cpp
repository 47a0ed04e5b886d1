#include "libgame/core/Codecs.h"
#include "libgame/dungeon/play/state/World.h"

// How a saved game holds the world.

namespace kostka::dungeon {
namespace {

/// Written as a list of two.
template <class First, class Second>
Codec<std::pair<First, Second>> pairCodec(const Codec<First>& first, const Codec<Second>& second)
{
    using Pair = std::pair<First, Second>;
    const auto write = [first, second](const Pair& pair) {
        return QJsonValue(QJsonArray{first.write(pair.first), second.write(pair.second)});
    };
    const auto read = [first, second](const QJsonValue& json) -> Result<Pair> {
        const auto items = codec::readItems(json, 2, 2);
        if (!items)
            return fail(items.error());

        const Result<First> one = first.read(items->at(0));
        const Result<Second> other = second.read(items->at(1));
        if (one && other)
            return Pair(*one, *other);
        return fail(one ? other.error().under(1) : one.error().under(0));
    };
    return {{}, write, read};
}

/// A std::set or a std::map, written as a list.
template <class Sorted, class Item>
Codec<Sorted> sortedCodec(const Codec<Item>& item)
{
    return codec::storedAs<Sorted>(
        codec::list(item), [](const Sorted& sorted) { return QList<Item>(sorted.begin(), sorted.end()); },
        [](const QList<Item>& items) { return Sorted(items.begin(), items.end()); });
}

Codec<std::bitset<op::gameFlagCount>> gameFlagsCodec()
{
    using Flags = std::bitset<op::gameFlagCount>;
    const auto pack = [](const Flags& flags) {
        QList<int> set;
        for (int flag = 0; flag < op::gameFlagCount; ++flag) {
            if (flags[size_t(flag)])
                set << flag;
        }
        return set;
    };
    const auto unpack = [](const QList<int>& set) {
        Flags flags;
        for (const int flag : set)
            flags.set(size_t(flag));
        return flags;
    };
    return codec::storedAs<Flags>(codec::list(codec::number(0, op::gameFlagCount - 1)), pack, unpack);
}

Codec<std::map<GameEvent, Hook>> hooksCodec()
{
    const auto event = codec::storedAs<GameEvent>(
        codec::number(0, int(GameEvent::LastTune)), [](GameEvent each) { return int(each); },
        [](int number) { return GameEvent(number); });
    return sortedCodec<std::map<GameEvent, Hook>>(pairCodec(event, codec::record<Hook>()));
}

Codec<Speech> speechCodec()
{
    using Words = std::array<QString, 2>;
    return codec::storedAs<Speech>(
        codec::array<2>(codec::words()),
        [](const Speech& speech) { return Words{speech.speaker.toString(), speech.words.toString()}; },
        [](const Words& words) { return Speech{Text::verbatim(words[0]), Text::verbatim(words[1])}; });
}

template <class Record>
Description<Record> withMachinery()
{
    using Animated = decltype(MovingParts::animated);
    using Noted = decltype(MovingParts::notedFlags);
    using Spent = decltype(MovingParts::spentLines);
    const Codec<Place> place = codec::record<Place>();

    return Description<Record>()
        .template stored<Animated>("animated", &MovingParts::animated, sortedCodec<Animated>(place))
        .template stored<Noted>("noted_flags", &MovingParts::notedFlags,
                                sortedCodec<Noted>(pairCodec(place, sideFlagsCodec())))
        .template stored<QList<DelayedAction>>("delayed", &MovingParts::delayed,
                                               codec::list(codec::record<DelayedAction>()))
        .template stored<QList<SoundLoop>>("sound_loops", &MovingParts::soundLoops,
                                           codec::list(codec::record<SoundLoop>(), 0, SoundLoop::most))
        .template stored<Spent>(
            "spent_lines", &MovingParts::spentLines,
            sortedCodec<Spent>(pairCodec(place, codec::reference<LineId>(domain::line, 0, INT_MAX))));
}

} // namespace

Description<DelayedAction> DelayedAction::describe()
{
    return Description<DelayedAction>()
        .stored("action", &DelayedAction::action, codec::record<Action>())
        .stored("due", &DelayedAction::dueTick, tickCodec());
}

Description<FlyingThing> FlyingThing::describe()
{
    return Description<FlyingThing>()
        .stored("item", &FlyingThing::item, itemCodec())
        .stored("place", &FlyingThing::place, codec::record<Place>())
        .stored("depth", &FlyingThing::depth, codec::number(-sectorDepth / 2, sectorDepth / 2 - 1))
        .stored("across", &FlyingThing::across, shortCodec())
        .stored("height", &FlyingThing::height, shortCodec())
        .stored("speed", &FlyingThing::speed, codec::number(slowest, fastest))
        .stored("range", &FlyingThing::range, shortCodec())
        .stored("thrower", &FlyingThing::thrower, codec::optional(heroIdCodec()));
}

Description<SoundLoop> SoundLoop::describe()
{
    return Description<SoundLoop>()
        .stored("place", &SoundLoop::place, codec::record<Place>())
        .stored("line", &SoundLoop::line, codec::record<op::PlaySound>());
}

Description<Hook> Hook::describe()
{
    return Description<Hook>()
        .stored("side", &Hook::side, codec::record<Place>())
        .stored("suppresses_outcome", &Hook::suppressesOutcome, codec::flag())
        .stored("argument", &Hook::argument, longCodec())
        .stored("due", &Hook::dueTick, tickCodec());
}

Description<MovingParts> MovingParts::describe()
{
    return withMachinery<MovingParts>();
}

Description<MapState> MapState::describe()
{
    return Description<MapState>()
        .stored("monsters", &MapState::monsters, codec::list(codec::record<Monster>()))
        .stored("reviving", &MapState::reviving, codec::list(codec::record<Monster>()))
        .stored("flying", &MapState::flying, codec::list(codec::record<FlyingThing>()))
        .stored("automap", &MapState::automap, Automap::codec())
        .stored("parked", &MapState::parked, codec::record<MovingParts>());
}

Description<Conversation> Conversation::describe()
{
    return Description<Conversation>()
        .stored("monster", &Conversation::monster, codec::optional(monsterIdCodec()))
        .stored("said", &Conversation::said, codec::list(speechCodec(), 0, MessageLog::longest))
        .stored("portrait", &Conversation::portrait, codec::identifier())
        .stored("picture", &Conversation::picture, codec::identifier())
        .stored("answers", &Conversation::answers, MessageLog::codec());
}

Description<WaitingGroup> WaitingGroup::describe()
{
    return Description<WaitingGroup>()
        .stored("place", &WaitingGroup::place, codec::record<Place>())
        .stored("heroes", &WaitingGroup::heroes, codec::list(codec::record<Hero>(), 0, HeroKind::largestParty));
}

Description<StoryEntry> StoryEntry::describe()
{
    return Description<StoryEntry>()
        .stored("map", &StoryEntry::map, codec::reference<MapId>("map number", 0, INT_MAX))
        .stored("text", &StoryEntry::text, textCodec())
        .stored("words", &StoryEntry::words, codec::words())
        .stored("quest", &StoryEntry::quest, entryIdCodec<QuestId>())
        .stored("completes", &StoryEntry::completes, codec::flag());
}

Description<World> World::describe()
{
    const Codec<int> amount = codec::number(0, script::largestNumber);
    const auto index = codec::storedAs<qsizetype>(
        codec::number(0, INT_MAX), [](qsizetype value) { return int(value); }, [](int value) { return value; });

    return withMachinery<World>()
        .stored("adventure", &World::adventure, codec::record<Adventure>())
        .stored("map_states", &World::mapStates, codec::list(codec::record<MapState>()))
        .stored("map", &World::mapIndex, index)
        .stored("party", &World::party, codec::record<Place>())
        .stored("alive", &World::alive, codec::flag())
        .stored("finished", &World::finished, codec::flag())
        .stored("peaceful", &World::peaceful, codec::flag())
        .stored("tick", &World::tick, tickCodec())
        .stored("random", &World::random, codec::random())
        .stored("heroes", &World::heroes, codec::list(codec::record<Hero>(), 0, HeroKind::largestParty))
        .stored("waiting", &World::waiting, codec::list(codec::record<WaitingGroup>(), 0, HeroKind::largestParty))
        .stored("pack", &World::pack, codec::list(itemCodec()))
        .stored("hand", &World::hand, codec::optional(itemCodec()))
        .stored("money", &World::money, amount)
        .stored("drawn_mana", &World::drawnMana, sortedCodec<std::map<ItemId, int>>(pairCodec(itemCodec(), amount)))
        .stored("lit_until", &World::litUntil, tickCodec())
        .stored("last_monster", &World::lastMonsterId, monsterIdCodec())
        .stored("fight", &World::fight, codec::optional(codec::record<Fight>()))
        .stored("conversation", &World::conversation, codec::optional(codec::record<Conversation>()))
        .stored("flags", &World::gameFlags, gameFlagsCodec())
        .stored("last_action", &World::lastAction, actionCodeCodec())
        .stored("code_locks", &World::codeLocks,
                sortedCodec<std::map<int, QString>>(pairCodec(longCodec(), codec::words())))
        .stored("scripts", &World::scriptState, codec::record<script::State>())
        .stored("waiting_scripts", &World::waitingScripts, codec::list(scriptIdCodec(), 0, mostThings))
        .stored("hooks", &World::hooks, hooksCodec())
        .stored("ending", &World::ending, codec::words())
        .stored("messages", &World::messages, MessageLog::codec())
        .stored("story", &World::story, codec::list(codec::record<StoryEntry>()))
        .stored("books_read", &World::booksRead, codec::list(entryIdCodec<BookId>()))
        .stored("shop", &World::shop, codec::optional(entryIdCodec<ShopId>()))
        .stored("book", &World::book, codec::optional(entryIdCodec<BookId>()))
        .stored("playlist", &World::playlist, codec::words());
}

} // namespace kostka::dungeon
