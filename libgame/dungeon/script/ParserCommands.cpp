#include "libgame/core/Limits.h"
#include "libgame/dungeon/model/Stat.h"
#include "libgame/dungeon/script/Parser.h"

namespace kostka::dungeon::script {
namespace {

/// From Element::Fire on.
const QStringList& elementWords()
{
    static const QStringList words{"fire", "water", "earth", "air", "mind"};
    return words;
}

} // namespace

const std::vector<Parser::CommandSyntax>& Parser::commands()
{
    using enum ScriptKind;
    static const std::vector<CommandSyntax> all{
        {u"narrate", &Parser::readNarrate},
        {u"go", &Parser::readGoTo},
        {u"stop", &Parser::readStop},
        {u"set", &Parser::readSet},
        {u"clear", &Parser::readClear},
        {u"add", &Parser::readAddOrSubtract},
        {u"subtract", &Parser::readAddOrSubtract},
        {u"damage", &Parser::readDamage},
        {u"heal", &Parser::readHeal},
        {u"say", &Parser::readSay, Dialogue},
        {u"give", &Parser::readGiveOrTake, Dialogue},
        {u"take", &Parser::readGiveOrTake, Dialogue},
        {u"teach", &Parser::readTeach, Dialogue},
        {u"open", &Parser::readAction, Dialogue},
        {u"close", &Parser::readAction, Dialogue},
        {u"toggle", &Parser::readAction, Dialogue},
        {u"show", &Parser::readAction, Dialogue},
        {u"hide", &Parser::readAction, Dialogue},
        {u"trigger", &Parser::readAction, Dialogue},
        {u"send", &Parser::readAction, Dialogue},
        {u"teleport", &Parser::readTeleport, Dialogue},
        {u"travel", &Parser::readTravel, Dialogue},
        {u"portrait", &Parser::readPortrait, Dialogue},
        {u"play", &Parser::readPlay, Dialogue},
        {u"journal", &Parser::readJournal, Dialogue},
        {u"complete", &Parser::readComplete, Dialogue},
        {u"recruit", &Parser::readRecruit, Dialogue},
        {u"lose", &Parser::readLose, Dialogue},
        {u"start", &Parser::readStartFight, Dialogue},
        {u"end", &Parser::readEndGame, Dialogue},
        {u"cost", &Parser::readHeader, Spell},
        {u"target", &Parser::readHeader, Spell},
        {u"effect", &Parser::readEffect, Spell},
        {u"push", &Parser::readPush, Spell},
        {u"light", &Parser::readLight, Spell},
    };
    return all;
}

void Parser::readCommand()
{
    m_command = m_reader.take();
    const auto command = std::ranges::find(commands(), QStringView(m_command.text), &CommandSyntax::word);

    if (m_command.kind == TokenKind::Text) {
        m_reader.complain(m_command, translate("Dungeon", "Put “say”, “narrate” or “answer” before the words."));
    } else if (m_command.text == "else") {
        m_reader.complain(m_command, translate("Dungeon", "This “else” stands under no “if”."));
    } else if (m_command.kind != TokenKind::Word || command == commands().end()) {
        QStringList known{"if", "else", "answer", "paragraph", "go to"};
        for (const CommandSyntax& each : commands())
            known.append(each.word.toString());
        const Text complaint = translate("Dungeon", "There is no command “%1”.").arg(m_command.text);
        m_reader.complain(m_command, withSuggestion(complaint, m_command.text, known));
    } else {
        requireKind(command->onlyIn.value_or(m_out.kind), m_command);
        std::invoke(command->read, this);
        m_reader.finishLine();
    }
}

void Parser::readNarrate()
{
    write(Op::Narrate, readPassage());
}

void Parser::readSay()
{
    const int passage = readPassage();
    m_out.passages[passage].speaker = m_reader.accept(u"as") ? m_reader.expectText().text : m_out.name;
    write(Op::Say, passage);
}

void Parser::readGoTo()
{
    m_reader.expect(u"to");
    readMention(write(Op::Jump));
}

void Parser::readStop()
{
    write(Op::Stop);
}

void Parser::readSet()
{
    if (m_reader.accept(u"flag")) {
        write(Op::Number, 1);
        write(Op::SetFlag, readFlag());
        return;
    }

    const int variable = readVariable();
    m_reader.expect(u"to");
    readCondition();
    write(Op::Store, variable);
}

void Parser::readClear()
{
    m_reader.expect(u"flag");
    write(Op::Number, 0);
    write(Op::SetFlag, readFlag());
}

void Parser::readAddOrSubtract()
{
    const bool adds = m_command.text == "add";

    // The variable is named last, but is the first operand.
    const int load = write(Op::Variable);
    readSum();
    m_reader.expect(adds ? u"to" : u"from");
    const int variable = readVariable();

    m_out.code[load].operand = variable;
    write(adds ? Op::Add : Op::Subtract);
    write(Op::Store, variable);
}

void Parser::readDamage()
{
    readAmount();
    write(Op::Damage, int(readElement()));
}

void Parser::readHeal()
{
    readAmount();
    write(Op::Heal);
}

void Parser::readGiveOrTake()
{
    const bool gives = m_command.text == "give";
    if (m_reader.peek().kind == TokenKind::Text)
        write(Op::Number, 1);
    else
        readAmount();

    if (m_reader.peek().kind != TokenKind::Word) {
        write(gives ? Op::GiveItems : Op::TakeItems, readName(NameKind::Item));
    } else if (gives) {
        write(m_reader.expectOneOf({"money", "experience"}) == 0 ? Op::GiveMoney : Op::GiveExperience);
    } else {
        m_reader.expect(u"money");
        write(Op::TakeMoney);
    }
}

void Parser::readTeach()
{
    write(Op::Teach, readName(NameKind::Spell));
}

void Parser::readStartFight()
{
    m_reader.accept(u"a");
    m_reader.expect(u"fight");
    write(Op::StartFight);
    write(Op::Stop);
}

void Parser::readEndGame()
{
    // A bare "end" is a likely mistake, because other languages close their blocks with it.
    if (m_reader.peek().kind == TokenKind::End)
        m_reader.complain(m_command,
                          translate("Dungeon", "Write “stop” or “end the game”. Indented lines need no end."));

    m_reader.accept(u"the");
    m_reader.expect(u"game");
    write(Op::EndGame);
    write(Op::Stop);
}

void Parser::readHeader()
{
    if (m_depth > 0)
        m_reader.complain(m_command, translate("Dungeon", "“%1” cannot be indented.").arg(m_command.text));
    if (m_headerLines.contains(m_command.text))
        m_reader.complain(m_command, translate("Dungeon", "The script has “%1” already.").arg(m_command.text));
    m_headerLines.insert(m_command.text);

    if (m_command.text == "cost") {
        m_out.header.cost = m_reader.expectNumber(0, largestNumber);
        m_reader.accept(u"mana");
    } else {
        m_out.header.target = Target(m_reader.expectOneOf({"self", "ally", "party", "enemy", "ahead"}));
    }
}

void Parser::readEffect()
{
    using enum EffectPattern::Kind;
    EffectPattern effect{.name = m_reader.expectText().text};
    effect.kind = EffectPattern::Kind(m_reader.expectOneOf({"raises", "lowers", "damages", "heals"}));

    if (effect.kind == Raises || effect.kind == Lowers) {
        effect.stats = readStats();
        m_reader.expect(u"by");
        readAmount();
    } else {
        readAmount();
        if (effect.kind == Damages)
            effect.element = readElement();
        m_reader.accept(u"each round");
    }

    readRounds();
    write(Op::AddEffect, int(m_out.effects.size()));
    m_out.effects.append(effect);
}

void Parser::readPush()
{
    m_reader.expect(u"back");
    write(Op::PushBack);
}

void Parser::readLight()
{
    readRounds();
    write(Op::Light);
}

Element Parser::readElement()
{
    if (m_reader.peek().kind != TokenKind::Word || m_reader.sees(u"each") || m_reader.sees(u"for"))
        return Element::None;
    return Element(int(Element::Fire) + m_reader.expectOneOf(elementWords()));
}

QList<int> Parser::readStats()
{
    // Attack and defence are ranges, which move as a whole.
    static const QList<std::pair<QString, QList<int>>> stats{
        {"strength", {int(Stat::Strength)}},
        {"magic", {int(Stat::Magic)}},
        {"mobility", {int(Stat::Mobility)}},
        {"dexterity", {int(Stat::Dexterity)}},
        {"defence", {int(Stat::LeastDefence), int(Stat::MostDefence)}},
        {"attack", {int(Stat::LeastAttack), int(Stat::MostAttack)}},
        {"damage", {int(Stat::ExtraDamage)}},
        {"fire resistance", {int(Stat::FireResistance)}},
        {"water resistance", {int(Stat::WaterResistance)}},
        {"earth resistance", {int(Stat::EarthResistance)}},
        {"air resistance", {int(Stat::AirResistance)}},
        {"mind resistance", {int(Stat::MindResistance)}},
    };

    QStringList words;
    for (const auto& stat : stats)
        words.append(stat.first);
    return stats[m_reader.expectOneOf(words)].second;
}

void Parser::readRounds()
{
    m_reader.expect(u"for");
    readAmount();
    if (!m_reader.accept(u"round"))
        m_reader.expect(u"rounds");
}

} // namespace kostka::dungeon::script
