#include "libgame/core/Limits.h"
#include "libgame/dungeon/script/Parser.h"

namespace kostka::dungeon::script {

void Parser::readAction()
{
    if (readWhatIsShown())
        return;

    const ActionCode code = readActionCode();
    SendCommand send{{.code = code, .mask = usualMaskOf(code)}};
    const bool isNamed = m_reader.peek().kind == TokenKind::Text;
    if (isNamed) {
        const MapPlace named = m_names.places.value(readName(NameKind::Place));
        send.map = named.map;
        send.action.target = named.place;
    } else {
        send.action.target.sector = readSectorNumber();
    }

    m_reader.accept(u",");
    if (m_reader.peek().kind == TokenKind::Word || !(isNamed || worksFloor(code)))
        send.action.target.direction = readDirection();
    writeCommand({send});
}

/// Reads the rest of the line if its verb is meant for no side, but for a picture, a shop or a book.
bool Parser::readWhatIsShown()
{
    const QString& verb = m_command.text;
    if (verb == "show" && m_reader.accept(u"picture"))
        writeCommand({PictureCommand{readFileName(NameKind::Picture)}});
    else if (verb == "hide" && m_reader.accept(u"picture"))
        writeCommand({PictureCommand()});
    else if (verb == "open" && m_reader.accept(u"shop"))
        writeCommand({ShopCommand{ShopId(readName(NameKind::Shop))}});
    else if (verb == "open" && m_reader.accept(u"book"))
        writeCommand({BookCommand{BookId(readName(NameKind::Book))}});
    else
        return false;
    return true;
}

ActionCode Parser::readActionCode()
{
    using enum ActionCode;
    static const QHash<QString, ActionCode> verbs{{"open", Open},        {"close", Close},      {"toggle", Toggle},
                                                  {"show", ShowPrimary}, {"hide", HidePrimary}, {"trigger", None}};
    if (verbs.contains(m_command.text))
        return verbs[m_command.text];

    const Token name = m_reader.expectText();
    m_reader.expect(u"to");

    static const FieldType codes = actionCodeCodec().type;
    QStringList keys;
    for (const Option& option : codes.options) {
        // ShowText is not offered: it has no target, and scripts have `say` and `narrate`.
        if (ActionCode(option.value) == ShowText)
            continue;
        if (option.key.compare(name.text, Qt::CaseInsensitive) == 0)
            return ActionCode(option.value);
        keys.append(option.key);
    }
    const Text complaint = translate("Dungeon", "One of these is expected here: %1.").arg(keys.join(", "));
    m_reader.complain(name, withSuggestion(complaint, name.text, keys));
    return None;
}

void Parser::readTeleport()
{
    m_reader.expect(u"to");
    TeleportCommand teleport;
    if (m_reader.peek().kind == TokenKind::Text) {
        const MapPlace named = m_names.places.value(readName(NameKind::Place));
        teleport = {.to = named.place.sector, .map = named.map};
    } else {
        teleport.to = readSectorNumber();
    }
    if (m_reader.accept(u"facing"))
        teleport.facing = readDirection();
    writeCommand({teleport});
}

void Parser::readTravel()
{
    m_reader.expect(u"to");
    const MapId map(readName(NameKind::Map));
    const Place start = m_names.starts.value(map.value);
    writeCommand({TeleportCommand{start.sector, start.direction, map}});
}

void Parser::readPortrait()
{
    writeCommand({PictureCommand{.picture = readFileName(NameKind::Picture), .isPortrait = true}});
}

void Parser::readPlay()
{
    m_reader.expect(u"sound");
    writeCommand({SoundCommand{readFileName(NameKind::Sound)}});
}

void Parser::readJournal()
{
    // The journal keeps the author's words, to show them in any language, so there is no place for a value.
    const Token words = m_reader.expectText();
    if (!Passage::parse(words.text).variables.isEmpty())
        m_reader.complain(words, translate("Dungeon", "The journal cannot show variables."));
    writeCommand({JournalCommand{words.text, QuestId(m_reader.accept(u"in") ? readName(NameKind::Quest) : 0)}});
}

void Parser::readComplete()
{
    writeCommand({JournalCommand{.quest = QuestId(readName(NameKind::Quest)), .completes = true}});
}

void Parser::readRecruit()
{
    writeCommand({RecruitCommand{readName(NameKind::Companion)}});
}

void Parser::readLose()
{
    m_reader.accept(u"the");
    m_reader.expect(u"game");
    writeCommand({DefeatCommand()});
    write(Op::Stop);
}

SectorId Parser::readSectorNumber()
{
    m_reader.expect(u"sector");
    const Token number = m_reader.peek();
    const SectorId sector(m_reader.expectNumber(1, limits::sectors));
    if (!m_names.sectors[size_t(sector.value)])
        m_reader.complain(number, translate("Dungeon", "No map has a sector %1.").arg(sector.value));
    return sector;
}

Direction Parser::readDirection()
{
    return Direction(m_reader.expectOneOf({"north", "east", "south", "west"}));
}

void Parser::writeCommand(const GameCommand& command)
{
    write(Op::Perform, int(m_out.commands.size()));
    m_out.commands.append(command);
}

} // namespace kostka::dungeon::script
