#include "libgame/dungeon/wording/Clauses.h"

#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/wording/Phrases.h"
#include "libgame/dungeon/wording/Sentences.h"

namespace kostka::dungeon {
namespace {

/// The label that a form shows for a field's value, in quotation marks, or else the plain number.
template <class Record>
Text quotedOption(const char* key, qint64 value)
{
    const auto& options =
        std::ranges::find(descriptionOf<Record>().fields(), QString(key), &FieldInfo::key)->type.options;
    const auto option = std::ranges::find(options, value, &Option::value);
    return option == options.end() ? Text::verbatim(QString::number(value)) : phrase::quoted(option->label);
}

Text woundPattern(const op::Wound& wound)
{
    using enum op::WoundKind;
    switch (wound.how) {
    case AgainstDefence:
        //: %1 is an amount, here and for the other kinds of damage: "5" or "2 to 8".
        return wound.everyone ? translate("Dungeon", "deal %1 damage against defence to everyone here")
                              : translate("Dungeon", "deal %1 damage against defence to someone here");
    case Fire:
        return wound.everyone ? translate("Dungeon", "deal %1 fire damage to everyone here")
                              : translate("Dungeon", "deal %1 fire damage to someone here");
    case Water:
        return wound.everyone ? translate("Dungeon", "deal %1 water damage to everyone here")
                              : translate("Dungeon", "deal %1 water damage to someone here");
    case Earth:
        return wound.everyone ? translate("Dungeon", "deal %1 earth damage to everyone here")
                              : translate("Dungeon", "deal %1 earth damage to someone here");
    case Air:
        return wound.everyone ? translate("Dungeon", "deal %1 air damage to everyone here")
                              : translate("Dungeon", "deal %1 air damage to someone here");
    case Mind:
        return wound.everyone ? translate("Dungeon", "deal %1 mind damage to everyone here")
                              : translate("Dungeon", "deal %1 mind damage to someone here");
    default:
        return wound.everyone ? translate("Dungeon", "deal %1 damage to everyone here")
                              : translate("Dungeon", "deal %1 damage to someone here");
    }
}

Text itemCreation(const Text& item, bool inHand)
{
    //: "When touched: put “Torch” in the hand"
    return (inHand ? translate("Dungeon", "put %1 in the hand", "an item's name")
                   : translate("Dungeon", "drop %1 on the floor", "an item's name"))
        .arg(item);
}

/// Has a clause for each kind of multiaction, so a new kind does not compile without one.
class ClauseWriter
{
public:
    ClauseWriter(const Adventure& adventure, const Map& map, const Program& program)
        : m_adventure(adventure)
        , m_map(map)
        , m_program(program)
    {}

    // Messages, sound and pictures.

    Text write(const op::ShowText& show) const
    {
        return phrase::action(m_adventure, m_map, {.code = ActionCode::ShowText, .text = show.text}).command;
    }

    Text write(const op::ShowGameText& show) const
    {
        if (const Text words = m_adventure.shown(m_adventure.text(TextId(show.number))); !words.isEmpty())
            return translate("Dungeon", "show %1", "a message").arg(phrase::quoted(words));
        //: %1 is a number.
        return translate("Dungeon", "show game-wide message %1").arg(show.number);
    }

    Text write(const op::AddToStory& add) const
    {
        const Text entry = phrase::message(m_adventure, m_map, add.text);
        if (add.quest < 1)
            //: %1 is a message in quotation marks, or "a message (not chosen yet)".
            return translate("Dungeon", "write %1 in the journal").arg(entry);

        const Text quest = named(m_adventure.quest(QuestId(add.quest)), add.quest);
        if (m_map.text(add.text).isEmpty())
            return (add.completes ? translate("Dungeon", "complete the quest %1")
                                  : translate("Dungeon", "begin the quest %1"))
                .arg(quest);
        return (add.completes ? translate("Dungeon", "write %1 in the journal, and complete the quest %2")
                              : translate("Dungeon", "write %1 in the journal, under the quest %2"))
            .arg(entry)
            .arg(quest);
    }

    /// A shop, a book or a quest, which is null if the adventure has none with that number.
    template <class Entry>
    Text named(const Entry* entry, int number) const
    {
        if (entry)
            return phrase::quoted(titleOf(m_adventure, entry->id));
        return number < 1 ? phrase::typed({}) : phrase::missing(Text::verbatim(QString::number(number)));
    }

    Text write(const op::OpenShop& open) const
    {
        return translate("Dungeon", "open the shop %1").arg(named(m_adventure.shop(ShopId(open.shop)), open.shop));
    }

    Text write(const op::WriteInBook& entry) const
    {
        if (const Book* book = m_adventure.book(BookId(entry.paragraph)); book || entry.file.isEmpty())
            return translate("Dungeon", "open the book %1").arg(named(book, entry.paragraph));
        return translate("Dungeon", "copy paragraph %1 of the file %2 into the book")
            .arg(entry.paragraph)
            .arg(phrase::typed(entry.file));
    }

    Text write(const op::StartDialogue& start) const
    {
        if (const Script* dialogue = m_adventure.script(ScriptKind::Dialogue, ScriptId(start.paragraph)))
            return translate("Dungeon", "start the dialogue “%1”").arg(m_adventure.shown(dialogue->name));
        if (start.paragraph < 1)
            return translate("Dungeon", "start a dialogue (not chosen yet)");
        return translate("Dungeon", "start the dialogue at paragraph %1").arg(start.paragraph);
    }

    Text write(const op::PlaySound& play) const
    {
        const Text name = play.file.isEmpty() ? phrase::typed(play.file) : phrase::quoted(soundTitle(play.file));
        const bool isMissing = !play.file.isEmpty() && !soundNamed(m_adventure, play.file);
        const Text pattern = play.repeats() ? translate("Dungeon", "play the sound %1 over and over")
                                            : translate("Dungeon", "play the sound %1");
        return pattern.arg(isMissing ? phrase::missing(name) : name);
    }

    static Text write(const op::PlayVideo& play)
    {
        return translate("Dungeon", "play the video %1").arg(phrase::typed(play.file));
    }

    Text write(const op::ChangePlaylist& change) const
    {
        //: %1 is a message in quotation marks, or "a message (not chosen yet)".
        return translate("Dungeon", "use %1 as the playlist").arg(phrase::message(m_adventure, m_map, change.text));
    }

    Text write(const op::PlayMusic& music) const
    {
        const QString piece = Playlist::parse(storedText(m_map, music.text)).names.value(0);
        return translate("Dungeon", "play the music %1 once")
            .arg(piece.isEmpty() ? phrase::typed(piece) : phrase::quoted(soundTitle(piece)));
    }

    Text write(const op::ShowOverlay& show) const
    {
        const QString words = m_map.text(show.text);
        const Text picture = phrase::typed(show.textNamesPicture ? words : show.picture);
        if (show.textNamesPicture || words.isEmpty())
            return translate("Dungeon", "show the picture %1").arg(picture);
        if (show.picture.isEmpty())
            return write(op::ShowText{show.text});
        //: %2 is a message in quotation marks.
        return translate("Dungeon", "show the picture %1 and the words %2").arg(picture).arg(message(show.text));
    }

    // The map.

    static Text write(const op::ChangeFog& change)
    {
        const auto [red, green, blue] = change.colour;
        //: %1 is a colour such as "#203040".
        return translate("Dungeon", "change the fog to %1").arg(QString::asprintf("#%02x%02x%02x", red, green, blue));
    }

    Text write(const op::SwapParts& swap) const
    {
        return translate("Dungeon", "swap the chosen parts of sectors %1 and %2")
            .arg(sector(swap.first))
            .arg(sector(swap.second));
    }

    Text write(const op::SendAction& send) const
    {
        Text command = phrase::action(m_adventure, m_map, send.action).command;
        if (send.delay == 0)
            return command;
        //: %1 is "open the north door of sector 4", %2 is "1.2 s".
        return translate("Dungeon", "%1 after %2", "a deed and its delay").arg(command).arg(durationOf(send.delay));
    }

    Text write(const op::CancelAction& cancel) const
    {
        //: %1 is a place, not a time: "on the north side of sector 4".
        return translate("Dungeon", "cancel the delayed action due %1").arg(phrase::onSide(m_map, cancel.target));
    }

    Text write(const op::SwapSectors& swap) const
    {
        return translate("Dungeon", "swap sector %1 with sector %2").arg(sector(swap.first)).arg(sector(swap.second));
    }

    Text write(const op::SendMonster& send) const
    {
        return translate("Dungeon", "send the monster in sector %1 to sector %2")
            .arg(sector(send.from))
            .arg(sector(send.to));
    }

    // The party.

    Text write(const op::TeleportParty& teleport) const
    {
        //: %2 is "north", "east", "south" or "west".
        return translate("Dungeon", "teleport the party to sector %1, facing %2")
            .arg(sector(teleport.target.sector))
            .arg(nameOf(teleport.target.direction));
    }

    Text write(const op::GoToMap& go) const
    {
        const auto id = m_adventure.mapCalled(go.file);
        if (!id) {
            const Text file = phrase::typed(go.file);
            return translate("Dungeon", "go to the map %1").arg(go.file.isEmpty() ? file : phrase::missing(file));
        }

        const Map& other = m_adventure.map(*id);
        //: "go to sector 4 of the map “Crypt”, facing north"
        return translate("Dungeon", "go to sector %2 of the map %1, facing %3")
            .arg(other.name.isEmpty() ? phrase::typed(other.file) : phrase::quoted(m_adventure.shown(other.name)))
            .arg(phrase::sectorNumber(other, SectorId(go.sector)))
            .arg(nameOf(go.direction));
    }

    static Text write(const op::Wound& wound)
    {
        return woundPattern(wound).arg(phrase::range(wound.least, wound.most));
    }

    static Text write(const op::GiveExperience& give)
    {
        //: %1 is a number of points.
        return translate("Dungeon", "give the party %1 experience").arg(give.amount);
    }

    Text write(const op::RunSpecproc& run) const
    {
        if (run.number == int(SideSpecproc::TeleportEveryone))
            return translate("Dungeon", "teleport everyone here to sector %1").arg(sector(SectorId(run.argument)));
        //: %1 is its name in quotation marks, or its number.
        return translate("Dungeon", "run special routine %1").arg(quotedOption<op::RunSpecproc>("number", run.number));
    }

    static Text write(const op::EndGame& /*end*/) { return translate("Dungeon", "end the game"); }

    static Text write(const op::Autosave& /*save*/) { return translate("Dungeon", "save the game"); }

    Text write(const op::WinGame& win) const
    {
        if (m_map.text(win.text).isEmpty())
            return write(op::EndGame());
        //: %1 is a message in quotation marks.
        return translate("Dungeon", "end the game with the epilogue %1").arg(message(win.text));
    }

    Text write(const op::LoseGame& lose) const
    {
        //: %1 is a message in quotation marks, or "a message (not chosen yet)".
        return translate("Dungeon", "show %1 and end the game in defeat").arg(message(lose.text));
    }

    // Items.

    Text write(const op::CreateItem& create) const { return itemCreation(item(create.item), create.inHand); }

    static Text write(const op::CreateUniqueItem& create)
    {
        const QString name = create.item.value(0).name;
        //: "put a nameless item in the hand"
        return itemCreation(name.isEmpty() ? translate("Dungeon", "a nameless item", "in place of an item's name")
                                           : phrase::typed(name),
                            create.inHand);
    }

    static Text write(const op::DestroyHeldItem& /*destroy*/) { return translate("Dungeon", "destroy the held item"); }

    Text write(const op::FireProjectile& fire) const
    {
        //: To shoot: "fire “Arrow” from this side".
        return translate("Dungeon", "fire %1 from this side", "an item's name").arg(item(fire.item));
    }

    static Text write(const op::DropMoney& drop)
    {
        //: %1 is an amount: "10" or "10 to 50".
        return translate("Dungeon", "drop money worth %1").arg(phrase::range(drop.least, drop.most));
    }

    //: %1 is a number.

    // The flow of the program.

    static Text write(const op::CodeLock& lock)
    {
        //: "enter “A” into code lock 1, and go on only if it spells “ABBA”"
        return translate("Dungeon", "enter %1 into code lock %2, and go on only if it spells %3")
            .arg(phrase::typed(lock.character))
            .arg(lock.lock)
            .arg(phrase::typed(lock.code));
    }

    Text write(const op::KeyLock& lock) const
    {
        if (lock.keyNumber == 0)
            //: To go on is to run the program's next line.
            return lock.canBePicked() ? translate("Dungeon", "go on only with a lockpick")
                                      : translate("Dungeon", "never go on, as nothing opens this lock");

        //: %1 is the key's name in quotation marks, or its number.
        const Text pattern = lock.canBePicked() ? translate("Dungeon", "go on only with key %1 or a lockpick")
                                                : translate("Dungeon", "go on only with key %1");
        const auto& kinds = m_adventure.itemKinds;
        const auto key = std::ranges::find(kinds, lock.keyNumber, &ItemKind::keyNumber);
        if (key == kinds.end() || key->name.isEmpty())
            return pattern.arg(lock.keyNumber);
        return pattern.arg(item(ItemId(int(key - kinds.begin()))));
    }

    Text write(const op::ChangeFlag& change) const
    {
        const Text flag = phrase::flag(m_adventure, change.flag);
        switch (change.change) {
        //: To set is to turn on, and to clear is to turn off. %1 is a number.
        case op::FlagChange::Set: return translate("Dungeon", "set game flag %1").arg(flag);
        case op::FlagChange::Toggle: return translate("Dungeon", "toggle game flag %1").arg(flag);
        default: return translate("Dungeon", "clear game flag %1").arg(flag);
        }
    }

    Text write(const op::IfFlag& test) const
    {
        const Text flag = phrase::flag(m_adventure, test.flag);
        //: "if game flag 3 is set, go to line 5"
        return branch(test, translate("Dungeon", "if game flag %1 is set, %2").arg(flag),
                      translate("Dungeon", "if game flag %1 is not set, %2").arg(flag));
    }

    Text write(const op::IfAction& test) const
    {
        const Text code = quotedOption<op::IfAction>("code", qint64(test.code));
        //: %1 is the name of an action, in quotation marks, and %2 is "go to line 5".
        return branch(test, translate("Dungeon", "if the action is %1, %2").arg(code),
                      translate("Dungeon", "if the action is not %1, %2").arg(code));
    }

    Text write(const op::IfItem& test) const
    {
        const Text name = item(test.item);
        if (test.inHand)
            //: "if “Torch” is in the hand, go to line 5"
            return branch(test, translate("Dungeon", "if %1 is in the hand, %2").arg(name),
                          translate("Dungeon", "if %1 is not in the hand, %2").arg(name));
        //: "if the party carries “Torch”, go to line 5"
        return branch(test, translate("Dungeon", "if the party carries %1, %2").arg(name),
                      translate("Dungeon", "if the party does not carry %1, %2").arg(name));
    }

    Text write(const op::IfSideFlag& test) const
    {
        if (test.bit == int(MonsterTest::AnyLives))
            //: "if any monster lives, go to line 5"
            return branch(test, translate("Dungeon", "if any monster lives, %1"),
                          translate("Dungeon", "if no monster lives, %1"));
        if (test.bit == int(MonsterTest::AnyInReach))
            return branch(test, translate("Dungeon", "if a monster can be reached from here, %1"),
                          translate("Dungeon", "if no monster can be reached from here, %1"));

        const Text flag = quotedOption<op::IfSideFlag>("bit", test.bit);
        //: %1 is the name of a flag, in quotation marks, and %2 is "go to line 5".
        return branch(test, translate("Dungeon", "if this side has the flag %1, %2").arg(flag),
                      translate("Dungeon", "if this side lacks the flag %1, %2").arg(flag));
    }

    Text write(const op::RandomJump& random) const
    {
        //: "with a chance of 30 in 100, go to line 5"
        return translate("Dungeon", "with a chance of %1 in 100, %2").arg(random.percent).arg(jumpTo(random.jump));
    }

    Text write(const op::ShareProgram& share) const
    {
        //: %1 is a place: "on the north side of sector 4".
        return translate("Dungeon", "run the program %1 as though it were here").arg(phrase::onSide(m_map, share.side));
    }

    Text write(const op::HookEvent& hook) const
    {
        const Text pattern = hook.suppressesOutcome
                                 ? translate("Dungeon", "from now on, let the event %1 only trigger the program %2")
                                 : translate("Dungeon", "from now on, let the event %1 also trigger the program %2");
        return pattern.arg(quotedOption<op::HookEvent>("event", hook.event)).arg(phrase::onSide(m_map, hook.side));
    }

    static Text write(const op::Nothing& /*nothing*/) { return translate("Dungeon", "do nothing"); }

    static Text write(const op::Unknown& unknown)
    {
        //: A multiaction is one instruction of a side's program. %1 is a number.
        return translate("Dungeon", "skip unknown multiaction %1").arg(unknown.opcode);
    }

private:
    Text sector(SectorId id) const { return phrase::sectorNumber(m_map, id); }
    Text item(ItemId id) const { return phrase::item(m_adventure, id); }
    Text message(TextId id) const { return phrase::message(m_adventure, m_map, id); }

    Text jumpTo(LineId line) const
    {
        //: A line of the program: "if any monster lives, go to line 5".
        const Text pattern = hasLine(m_program, line) ? translate("Dungeon", "go to line %1")
                                                      : translate("Dungeon", "do nothing (there is no line %1)");
        return pattern.arg(line.value + 1);
    }

    /// The last placeholder of each pattern is for the jump.
    template <class Test>
    Text branch(const Test& test, const Text& holds, const Text& fails) const
    {
        return (test.inverted ? fails : holds).arg(jumpTo(test.jump));
    }

    const Adventure& m_adventure;
    const Map& m_map;
    const Program& m_program;
};

} // namespace

Text clauseOf(const Adventure& adventure, const Map& map, const Program& program, const Multiaction& multiaction)
{
    const ClauseWriter writer(adventure, map, program);
    return std::visit([&](const auto& record) { return writer.write(record); }, multiaction);
}

} // namespace kostka::dungeon
