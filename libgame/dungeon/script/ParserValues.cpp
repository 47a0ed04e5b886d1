#include "libgame/dungeon/script/Parser.h"

#include <QRegularExpression>

namespace kostka::dungeon::script {
namespace {

constexpr int mostVariablesInText = 9;

struct Comparison
{
    QStringView words;
    QStringView symbol;
    Op op;
    bool isNegated;
};

/// Plain "is" comes last, because the others begin with it.
constexpr std::array<Comparison, 6> comparisons{{
    {u"is at least", u">=", Op::Less, true},
    {u"is at most", u"<=", Op::Greater, true},
    {u"is above", u">", Op::Greater, false},
    {u"is below", u"<", Op::Less, false},
    {u"is not", u"!=", Op::Equal, true},
    {u"is", u"=", Op::Equal, false},
}};

/// A variable with such a name could not be told from the language.
bool isReserved(const QString& word)
{
    static const QStringList reserved =
        QString("above and at below chance first flag for from has if is knows money no not or to visited yes")
            .split(u' ');
    return reserved.contains(word);
}

Text complaintAboutMissing(NameKind kind)
{
    switch (kind) {
    case NameKind::Item: return translate("Dungeon", "There is no item “%1”.");
    case NameKind::Spell: return translate("Dungeon", "There is no spell “%1”.");
    case NameKind::Flag: return translate("Dungeon", "No flag in the Library is called “%1”.");
    case NameKind::Place: return translate("Dungeon", "No sector is called “%1”.");
    case NameKind::Map: return translate("Dungeon", "No map is called “%1”.");
    case NameKind::Companion: return translate("Dungeon", "No companion in the Library is called “%1”.");
    case NameKind::Shop: return translate("Dungeon", "No shop is called “%1”.");
    case NameKind::Book: return translate("Dungeon", "No book is called “%1”.");
    case NameKind::Quest: return translate("Dungeon", "No quest is called “%1”.");
    case NameKind::Picture: return translate("Dungeon", "No picture is called “%1”.");
    case NameKind::Sound: return translate("Dungeon", "No sound is called “%1”.");
    }
    return {};
}

} // namespace

void Parser::readCondition()
{
    readConjunction();
    while (m_reader.accept(u"or")) {
        const int toRightSide = write(Op::JumpUnless);
        write(Op::Number, 1);
        const int toEnd = write(Op::Jump);
        landHere(toRightSide);
        readConjunction();
        landHere(toEnd);
    }
}

void Parser::readConjunction()
{
    readComparison();
    while (m_reader.accept(u"and")) {
        const int toFalse = write(Op::JumpUnless);
        readComparison();
        const int toEnd = write(Op::Jump);
        landHere(toFalse);
        write(Op::Number, 0);
        landHere(toEnd);
    }
}

void Parser::readComparison()
{
    if (m_reader.accept(u"not")) {
        descend([this] { readComparison(); });
        write(Op::Not);
        return;
    }
    if (readQuestion())
        return;

    readAmount();
    for (const Comparison& comparison : comparisons) {
        if (m_reader.accept(comparison.words) || m_reader.accept(comparison.symbol)) {
            readAmount();
            write(comparison.op);
            if (comparison.isNegated)
                write(Op::Not);
            return;
        }
    }
}

/// Reads a question about the game, if one comes next.
bool Parser::readQuestion()
{
    const Token word = m_reader.peek();
    if (m_reader.sees(u"has") || m_reader.sees(u"knows") || m_reader.sees(u"visited") || m_reader.sees(u"first"))
        requireKind(ScriptKind::Dialogue, word);

    if (m_reader.accept(u"flag")) {
        write(Op::Flag, readFlag());
    } else if (m_reader.accept(u"chance")) {
        readSum();
        m_reader.expect(u"%");
        write(Op::Chance);
    } else if (m_reader.accept(u"has")) {
        readHas();
    } else if (m_reader.accept(u"knows")) {
        write(Op::Knows, readName(NameKind::Spell));
    } else if (m_reader.sees(u"with") && m_reader.peek(1).kind == TokenKind::Text) {
        requireKind(ScriptKind::Dialogue, m_reader.take());
        write(Op::HasCompanion, readName(NameKind::Companion));
    } else if (m_reader.accept(u"visited")) {
        Paragraph& paragraph = readMention({});
        paragraph.isAskedAbout = true;
        write(Op::Marked, paragraph.mark);
    } else if (m_reader.accept(u"first")) {
        m_reader.expect(u"time");
        write(Op::Marked, m_markCount);
        write(Op::Not);
        write(Op::Mark, m_markCount++);
    } else {
        return false;
    }
    return true;
}

void Parser::readHas()
{
    const bool wantsNone = m_reader.accept(u"no");
    if (wantsNone || m_reader.peek().kind == TokenKind::Text || m_reader.sees(u"money"))
        write(Op::Number, 1);
    else
        readSum();

    if (m_reader.accept(u"money"))
        write(Op::Money);
    else
        write(Op::CountItems, readName(NameKind::Item));

    write(Op::Greater);
    if (!wantsNone)
        write(Op::Not);
}

void Parser::readAmount()
{
    readSum();
    if (m_reader.accept(u"to")) {
        readSum();
        write(Op::Between);
    }
}

void Parser::readSum()
{
    readProduct();
    while (m_reader.sees(u"+") || m_reader.sees(u"-")) {
        const Op op = m_reader.take().text == "+" ? Op::Add : Op::Subtract;
        readProduct();
        write(op);
    }
}

void Parser::readProduct()
{
    readValue();
    while (m_reader.sees(u"*") || m_reader.sees(u"/")) {
        const Op op = m_reader.take().text == "*" ? Op::Multiply : Op::Divide;
        readValue();
        write(op);
    }
}

void Parser::readValue()
{
    const Token token = m_reader.peek();
    if (token.kind == TokenKind::Number) {
        write(Op::Number, m_reader.expectNumber(0, largestNumber));
    } else if (token.kind == TokenKind::Dice) {
        readDice();
    } else if (m_reader.accept(u"yes") || m_reader.accept(u"no")) {
        write(Op::Number, int(token.text == "yes"));
    } else if (m_reader.accept(u"money")) {
        requireKind(ScriptKind::Dialogue, token);
        write(Op::Money);
    } else if (m_reader.accept(u"-")) {
        write(Op::Number, 0);
        descend([this] { readValue(); });
        write(Op::Subtract);
    } else if (m_reader.accept(u"(")) {
        descend([this] { readCondition(); });
        m_reader.expect(u")");
    } else if (token.kind == TokenKind::Word && !isReserved(token.text)) {
        write(Op::Variable, readVariable());
    } else {
        m_reader.complain(token, translate("Dungeon", "A number, dice or a variable is expected here."));
    }
}

void Parser::readDice()
{
    static const QRegularExpression letter("[dk]");

    const Token token = m_reader.take();
    const auto dice = Dice::parse(token.text);
    if (!dice) {
        m_reader.complain(token, dice.error().cause);
        return;
    }
    write(Op::Roll, int(m_out.throws.size()));
    m_out.throws.append({*dice, token.text.section(letter, 0, 0).toInt()});
}

int Parser::readPassage()
{
    const Token text = m_reader.expectText();
    const Passage passage = Passage::parse(text.text);
    for (const QString& name : passage.variables.mid(0, mostVariablesInText))
        variableCalled({TokenKind::Word, name, text.start, text.length});
    if (passage.variables.size() > mostVariablesInText)
        m_reader.complain(text, translate("Dungeon", "A text shows at most nine variables."));

    m_out.passages.append(passage);
    return int(m_out.passages.size()) - 1;
}

int Parser::readName(NameKind kind)
{
    const NameTable& table = m_names.of(kind);
    const Token name = m_reader.expectText();
    const std::optional<int> number = table.find(name.text);
    if (number)
        m_namesUsed.append({kind, *number, m_reader.lineNumber(), name});
    else
        m_reader.complain(name, withSuggestion(complaintAboutMissing(kind).arg(name.text), name.text, table.names()));
    return number.value_or(0);
}

QString Parser::readFileName(NameKind kind)
{
    const QString typed = m_reader.peek().text;
    readName(kind);
    return m_names.of(kind).spellingOf(typed);
}

int Parser::readFlag()
{
    return m_reader.peek().kind == TokenKind::Text ? readName(NameKind::Flag) : m_reader.expectNumber(0, flagCount - 1);
}

int Parser::readVariable()
{
    return variableCalled(m_reader.expectName());
}

int Parser::variableCalled(const Token& name)
{
    if (isReserved(name.text)) {
        m_reader.complain(name, translate("Dungeon", "“%1” cannot be the name of a variable.").arg(name.text));
    } else if (!m_names.variables.contains(name.text) && !m_reader.mistake()) {
        const Text complaint = translate("Dungeon", "No script sets a variable “%1”.").arg(name.text);
        const QStringList known = QStringList{"chance", "flag", "has", "knows", "money", "visited"};
        m_reader.complain(name, withSuggestion(complaint, name.text, known + m_names.variables.values()));
    }

    if (!m_variables.contains(name.text)) {
        m_variables.insert(name.text, int(m_out.variables.size()));
        m_out.variables.append(name.text);
    }
    return m_variables.value(name.text);
}

} // namespace kostka::dungeon::script
