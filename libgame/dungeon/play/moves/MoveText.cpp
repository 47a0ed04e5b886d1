#include "libgame/dungeon/play/moves/MoveText.h"

#include "libgame/core/Folding.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <QRegularExpression>

namespace kostka::dungeon::wording {
namespace {

enum class Presence { Never, Perhaps, Always };

struct MoveVerb
{
    const char* word;
    PartyMove blank;
    Presence object = Presence::Never;
    bool takesHero = false;
    bool takesTarget = false;
};

const std::vector<MoveVerb>& verbs()
{
    using enum Presence;
    static const std::vector<MoveVerb> all{
        {"forward", BasicMove::Forward},
        {"back", BasicMove::Back},
        {"left", BasicMove::StepLeft},
        {"right", BasicMove::StepRight},
        {"turn-left", BasicMove::TurnLeft},
        {"turn-right", BasicMove::TurnRight},
        {"touch", BasicMove::Touch},
        {"wait", move::Wait(), Always},
        {"take", move::Take(), Perhaps},
        {"drop", move::Drop(), Always},
        {"put", move::Drop{.itemPlace = ItemPlace::Niche}, Always},
        {"push", move::Drop{.itemPlace = ItemPlace::Beyond}, Always},
        {"throw", move::Throw(), Always},
        {"hold", move::Hold(), Always},
        {"stow", move::Stow()},
        {"equip", move::Equip(), Always, true},
        {"unequip", move::Unequip(), Always, true},
        {"use", move::Use(), Always, true, true},
        {"attack", move::Attack(), Never, true, true},
        {"cast", move::Cast(), Always, true, true},
        {"rank", move::ChangeRank(), Never, true},
        {"buy", move::Buy(), Always},
        {"sell", move::Sell(), Always},
        {"read", move::Read(), Always},
        {"close", move::Close()},
        {"talk", move::Talk()},
        {"answer", move::Answer(), Always},
        {"pass", move::Pass()},
        {"rest", move::Rest()},
        {"stay", move::Stay(), Never, true},
        {"switch", move::Switch()},
    };
    return all;
}

/// A line taken apart, before its names are looked up.
struct Sentence
{
    PartyMove move;
    QString object;
    QString hero;
    QString target;
};

Error unknownCommand(const QString& line)
{
    QStringList words;
    for (const MoveVerb& verb : verbs())
        words << verb.word;
    return {Text::verbatim("There is no command \"%1\". The commands are %2, status and save.")
                .arg(line)
                .arg(words.join(", "))};
}

Result<Sentence> withNumber(Sentence sentence)
{
    bool isNumber = false;
    const int number = sentence.object.toInt(&isNumber);

    if (auto* wait = std::get_if<move::Wait>(&sentence.move)) {
        if (!isNumber || number < 0 || number > move::Wait::mostTicks) {
            return fail(Text::verbatim("wait takes a number of ticks from 0 to %1, not \"%2\".")
                            .arg(move::Wait::mostTicks)
                            .arg(sentence.object));
        }
        wait->ticks = number;
    } else if (auto* answer = std::get_if<move::Answer>(&sentence.move)) {
        if (!isNumber || number < 1)
            return fail(Text::verbatim("answer takes a number from 1 up, not \"%1\".").arg(sentence.object));
        answer->choice = number - 1;
    }
    return sentence;
}

Result<Sentence> takeApart(const QString& line)
{
    static const QRegularExpression wordPattern(R"x("([^"]*)"|(\S+))x");

    auto words = wordPattern.globalMatch(line);
    const QString first = words.hasNext() ? words.next().captured().toLower() : QString();
    const auto verb = std::ranges::find_if(verbs(), [&](const MoveVerb& each) { return first == each.word; });
    if (verb == verbs().end())
        return fail(unknownCommand(line));

    Sentence sentence{verb->blank};
    QString* part = &sentence.object;
    while (words.hasNext()) {
        const QRegularExpressionMatch word = words.next();
        const QString bare = word.captured(2).toLower();
        if (bare == "by" && verb->takesHero && words.hasNext())
            part = &sentence.hero;
        else if (bare == "on" && verb->takesTarget && words.hasNext())
            part = &sentence.target;
        else
            *part += (part->isEmpty() ? "" : " ") + word.captured(1) + word.captured(2);
    }

    return withNumber(sentence).and_then([&](const Sentence& whole) -> Result<Sentence> {
        if (verb->object == Presence::Never && !whole.object.isEmpty())
            return fail(unknownCommand(line));
        if (verb->object == Presence::Always && whole.object.isEmpty())
            return fail(Text::verbatim("%1 needs a name after it.").arg(first));
        return whole;
    });
}

template <class Thing>
using NamedThings = std::vector<std::pair<QString, Thing>>;

/// A whole name matches best, then the beginning of a name, then the beginning of a later word in it.
template <class Thing>
Result<Thing> lookUp(const NamedThings<Thing>& names, const QString& typed)
{
    const QString wanted = folded(typed);
    const std::array<std::function<bool(const QString&)>, 3> tests{
        [&](const QString& name) { return name == wanted; },
        [&](const QString& name) { return name.startsWith(wanted); },
        [&](const QString& name) { return name.contains(u' ' + wanted); }};

    for (const auto& fits : tests) {
        const auto isIt = [&](const auto& entry) { return fits(folded(entry.first)); };
        const auto found = std::ranges::find_if(names, isIt);
        if (found == names.end())
            continue;

        const auto other = std::find_if(found, names.end(), [&](const auto& entry) {
            return isIt(entry) && folded(entry.first) != folded(found->first);
        });
        if (other == names.end())
            return found->second;
        return fail(Text::verbatim("\"%1\" could be \"%2\" or \"%3\".").arg(typed).arg(found->first).arg(other->first));
    }
    return fail(Text::verbatim("There is no \"%1\" for that.").arg(typed));
}

/// Finds the things that one move can name, and the other way round.
class MoveVocabulary
{
public:
    MoveVocabulary(const World& world, const PartyMove& move)
        : m_world(world)
        , m_move(move)
    {}

    template <class Thing>
    Result<> read(const QString& typed, Thing& thing) const
    {
        bool isNumber = false;
        const int number = typed.sliced(1).toInt(&isNumber);
        const bool isNumbered = isNumber && number >= 0 && (typed.startsWith(u'#') || typed.startsWith(u'@'));
        if (isNumbered && setNumber(thing, typed.startsWith(u'@'), number))
            return {};
        return lookUp(namesFor(thing), typed).map([&](const Thing& found) { thing = found; });
    }

    template <class Thing>
    Result<> read(const QString& typed, std::optional<Thing>& thing) const
    {
        return typed.isEmpty() ? Result<>() : read(typed, thing.emplace());
    }

    /// With `lead` before it.
    template <class Thing>
    QString write(const char* lead, const Thing& thing) const
    {
        static const QRegularExpression needsQuotes(R"(\b(by|on)\b)", QRegularExpression::CaseInsensitiveOption);

        const NamedThings<Thing> names = namesFor(thing);
        const auto entry = std::ranges::find(names, thing, &NamedThings<Thing>::value_type::second);
        const QString name = entry == names.end() ? QString() : entry->first.simplified();

        Thing found{};
        if (name.isEmpty() || name.contains(u'"') || !read(name, found) || found != thing)
            return lead + numberOf(thing);
        return lead + (name.contains(needsQuotes) ? u'"' + name + u'"' : name);
    }

    template <class Thing>
    QString write(const char* lead, const std::optional<Thing>& thing) const
    {
        return thing ? write(lead, *thing) : QString();
    }

private:
    template <class Tag>
    static bool setNumber(Id<Tag>& id, bool isOfHero, int number)
    {
        id.value = isOfHero ? number - 1 : number;
        return isOfHero == std::is_same_v<Id<Tag>, HeroId>;
    }

    static bool setNumber(Someone& who, bool isOfHero, int number)
    {
        who = isOfHero ? Someone(HeroId(number - 1)) : Someone(MonsterId(number));
        return true;
    }

    template <class Tag>
    static QString numberOf(Id<Tag> id)
    {
        return std::is_same_v<Id<Tag>, HeroId> ? QString("@%1").arg(id.value + 1) : QString("#%1").arg(id.value);
    }

    static QString numberOf(const Someone& who)
    {
        return std::visit([](auto id) { return numberOf(id); }, who);
    }

    NamedThings<ItemId> namesFor(ItemId /*kind*/) const
    {
        QList<ItemId> items;
        if (std::holds_alternative<move::Take>(m_move)) {
            for (const Reachable& each : withinReach(m_world))
                items << each.item;
        } else if (std::holds_alternative<move::Buy>(m_move)) {
            if (m_world.shop)
                items = itemsForSale(m_world.adventure, *m_world.adventure.shop(*m_world.shop));
        } else if (std::holds_alternative<move::Unequip>(m_move)) {
            for (const Hero& hero : m_world.heroes)
                items << hero.equipment;
        } else {
            items = (m_world.hand ? QList{*m_world.hand} : QList<ItemId>()) + m_world.pack;
        }

        NamedThings<ItemId> names;
        for (const ItemId item : std::as_const(items)) {
            const QString& name = m_world.adventure.itemKind(item)->name;
            names.emplace_back(name.isEmpty() ? nameOf(m_world, item).toString() : name, item);
        }
        return names;
    }

    NamedThings<ScriptId> namesFor(ScriptId /*kind*/) const
    {
        NamedThings<ScriptId> names;
        for (const Script& script : m_world.adventure.scripts) {
            if (script.kind == ScriptKind::Spell)
                names.emplace_back(script.name, script.id);
        }
        return names;
    }

    NamedThings<BookId> namesFor(BookId /*kind*/) const
    {
        NamedThings<BookId> names;
        for (const BookId id : m_world.booksRead)
            names.emplace_back(m_world.adventure.book(id)->title, id);
        return names;
    }

    NamedThings<HeroId> namesFor(HeroId /*kind*/) const
    {
        NamedThings<HeroId> names;
        for (HeroId id; m_world.has(id); ++id.value)
            names.emplace_back(m_world.hero(id).name, id);
        return names;
    }

    /// Those ahead come before the others in the fight.
    NamedThings<MonsterId> namesFor(MonsterId /*kind*/) const
    {
        const auto ahead = m_world.map().exitOf(m_world.party);

        NamedThings<MonsterId> names;
        for (const Monster& monster : m_world.here().monsters) {
            if (monster.place.sector == ahead)
                names.emplace_back(m_world.kindOf(monster)->name, monster.id);
        }
        for (const Monster& monster : m_world.here().monsters) {
            if (m_world.fight && std::ranges::count(m_world.fight->fighters, Someone(monster.id), &Fighter::who) > 0)
                names.emplace_back(m_world.kindOf(monster)->name, monster.id);
        }
        return names;
    }

    NamedThings<Someone> namesFor(const Someone& /*kind*/) const
    {
        NamedThings<Someone> names;
        std::ranges::copy(namesFor(HeroId()), std::back_inserter(names));
        std::ranges::copy(namesFor(MonsterId()), std::back_inserter(names));
        return names;
    }

    const World& m_world;
    const PartyMove& m_move;
};

/// Calls `visit(lead, part, field)` for each thing that the move names: the words before it, and its place in a
/// Sentence.
template <class AnyMove, class Visit>
void forEachName(AnyMove& move, const Visit& visit)
{
    std::visit(
        [&](auto& each) {
            if constexpr (requires { each.item; })
                visit(" ", &Sentence::object, each.item);
            if constexpr (requires { each.book; })
                visit(" ", &Sentence::object, each.book);
            if constexpr (requires { each.spell; })
                visit(" ", &Sentence::object, each.spell);
            if constexpr (requires { each.hero; })
                visit(" by ", &Sentence::hero, each.hero);
            if constexpr (requires { each.target; })
                visit(" on ", &Sentence::target, each.target);
        },
        move);
}

bool isVerbOf(const MoveVerb& verb, const PartyMove& move)
{
    if (verb.blank.index() != move.index())
        return false;
    if (const auto* drop = std::get_if<move::Drop>(&move))
        return drop->itemPlace == std::get<move::Drop>(verb.blank).itemPlace;
    return !std::holds_alternative<BasicMove>(move) || verb.blank == move;
}

} // namespace
} // namespace kostka::dungeon::wording

namespace kostka::dungeon {

bool namesMove(const QString& line)
{
    return wording::takeApart(line).has_value();
}

Result<PartyMove> parseMove(const World& world, const QString& line)
{
    auto sentence = wording::takeApart(line);
    if (!sentence)
        return fail(sentence.error());

    const wording::MoveVocabulary glossary(world, sentence->move);
    Result<> outcome;
    wording::forEachName(sentence->move, [&](const char* /*lead*/, QString wording::Sentence::* part, auto& thing) {
        if (outcome)
            outcome = glossary.read((*sentence).*part, thing);
    });
    return outcome.map([&] { return sentence->move; });
}

QString textOf(const World& world, const PartyMove& move)
{
    QString line =
        std::ranges::find_if(wording::verbs(), [&](const auto& verb) { return wording::isVerbOf(verb, move); })->word;
    if (const auto* wait = std::get_if<move::Wait>(&move))
        line += QString(" %1").arg(wait->ticks);
    if (const auto* answer = std::get_if<move::Answer>(&move))
        line += QString(" %1").arg(answer->choice + 1);

    const wording::MoveVocabulary glossary(world, move);
    wording::forEachName(
        move, [&](const char* lead, auto /*part*/, const auto& thing) { line += glossary.write(lead, thing); });
    return line;
}

} // namespace kostka::dungeon
