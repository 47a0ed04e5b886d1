#include "libgame/dungeon/script/Parser.h"

#include "libgame/core/Limits.h"

namespace kostka::dungeon::script {

Parser::Parser(const Script& script, const Names& names, const ContentTranslations& translations)
    : m_names(names)
    , m_reader(script.source)
    , m_out{.id = script.id, .kind = script.kind, .name = script.name, .translations = translations}
{}

tl::expected<Compiled, Mistake> Parser::compile()
{
    readLines(0);
    write(Op::Stop);
    linkParagraphs();

    if (m_out.kind == ScriptKind::Spell && !m_headerLines.contains("target"))
        m_reader.complain(1, {}, translate("Dungeon", "A spell needs a line such as “target enemy”."));

    if (const auto& mistake = m_reader.mistake())
        return tl::unexpected(*mistake);
    return m_out;
}

void Parser::readLines(int indent)
{
    while (m_reader.line() != nullptr && m_reader.line()->indent >= indent) {
        if (m_reader.line()->indent > indent)
            m_reader.complain(m_reader.peek(), translate("Dungeon", "The indentation does not match the lines above."));
        else if (m_reader.sees(u"if"))
            readIf(indent);
        else if (m_reader.sees(u"answer"))
            readAnswers(indent);
        else if (m_reader.sees(u"paragraph"))
            readParagraph();
        else
            readCommand();
    }
}

/// Finishes the line, and reads those that are indented under it. Returns whether there were any.
bool Parser::readBlockUnder(int indent)
{
    m_reader.finishLine();
    const SourceLine* first = m_reader.line();
    if (first == nullptr || first->indent <= indent)
        return false;

    descend([&] { readLines(first->indent); });
    return true;
}

void Parser::readBranch(int indent)
{
    const int line = m_reader.lineNumber();
    const Token end = m_reader.peek();
    if (!readBlockUnder(indent))
        m_reader.complain(line, end, translate("Dungeon", "An indented line must follow this one."));
}

bool Parser::continuesWith(QStringView word, int indent) const
{
    return m_reader.sees(word) && m_reader.line()->indent == indent;
}

void Parser::readIf(int indent)
{
    QList<int> exits;
    while (m_reader.accept(u"if")) {
        readCondition();
        const int skip = write(Op::JumpUnless);
        readBranch(indent);

        if (!continuesWith(u"else", indent)) {
            exits.append(skip);
            break;
        }
        exits.append(write(Op::Jump));
        landHere(skip);

        m_reader.take();
        if (!m_reader.sees(u"if")) {
            readBranch(indent);
            break;
        }
    }

    for (const int exit : exits)
        landHere(exit);
}

void Parser::readAnswers(int indent)
{
    QList<int> exits;
    while (continuesWith(u"answer", indent))
        exits.append(readAnswer(indent));

    write(Op::Ask);
    for (const int exit : exits)
        landHere(exit);
}

/// The code offers the answer and jumps over its lines. Returns the jump that ends those.
int Parser::readAnswer(int indent)
{
    requireKind(ScriptKind::Dialogue, m_reader.take());
    const int passage = readPassage();

    QList<int> skips;
    const bool isOnce = m_reader.accept(u"once");
    const int mark = m_markCount;
    if (isOnce) {
        ++m_markCount;
        write(Op::Marked, mark);
        write(Op::Not);
        skips.append(write(Op::JumpUnless));
    }
    if (m_reader.accept(u"if")) {
        readCondition();
        skips.append(write(Op::JumpUnless));
    }
    write(Op::Offer, int(m_out.answers.size()));
    skips.append(write(Op::Jump));

    m_out.answers.append({passage, int(m_out.code.size())});
    if (isOnce)
        write(Op::Mark, mark);
    readBlockUnder(indent);
    const int exit = write(Op::Jump);

    for (const int skip : skips)
        landHere(skip);
    return exit;
}

void Parser::readParagraph()
{
    const Token word = m_reader.take();
    if (m_depth > 0)
        m_reader.complain(word, translate("Dungeon", "“%1” cannot be indented.").arg(word.text));

    // Only the lines before the first paragraph fall through into it. Any other paragraph ends the script.
    if (std::exchange(m_isInParagraph, true))
        write(Op::Stop);

    const Token name = m_reader.expectName();
    Paragraph& paragraph = paragraphCalled(name.text);
    if (paragraph.address)
        m_reader.complain(name, translate("Dungeon", "The script has “%1” already.").arg(name.text));
    paragraph.address = write(Op::Mark, paragraph.mark);
    readBlockUnder(0);
}

Parser::Paragraph& Parser::paragraphCalled(const QString& name)
{
    if (!m_paragraphs.contains(name))
        m_paragraphs.insert(name, {m_markCount++});
    return m_paragraphs[name];
}

Parser::Paragraph& Parser::readMention(std::optional<int> jump)
{
    m_mentions.append({m_reader.expectName(), m_reader.lineNumber(), jump});
    return paragraphCalled(m_mentions.last().name.text);
}

void Parser::linkParagraphs()
{
    QStringList names;
    for (auto each = m_paragraphs.cbegin(); each != m_paragraphs.cend(); ++each) {
        if (!each->address)
            continue;
        names.append(each.key());

        // Do not record visits that no `visited` tests: they would make equal games compare as different.
        if (const int address = *each->address; !each->isAskedAbout)
            m_out.code[address] = {Op::Jump, address + 1, m_out.code[address].line};
    }

    for (const auto& [name, line, jump] : std::as_const(m_mentions)) {
        const std::optional<int> address = m_paragraphs.value(name.text).address;
        if (!address) {
            const Text complaint = translate("Dungeon", "There is no paragraph “%1”.").arg(name.text);
            m_reader.complain(line, name, withSuggestion(complaint, name.text, names));
            return;
        }
        if (jump)
            m_out.code[*jump].operand = *address;
    }
}

int Parser::write(Op op, int operand)
{
    m_out.code.append({op, operand, m_reader.lineNumber()});
    return int(m_out.code.size()) - 1;
}

void Parser::landHere(int jump)
{
    m_out.code[jump].operand = int(m_out.code.size());
}

void Parser::requireKind(ScriptKind kind, const Token& word)
{
    if (m_out.kind == kind)
        return;

    const Text complaint = kind == ScriptKind::Dialogue ? translate("Dungeon", "“%1” is only for dialogues.")
                                                        : translate("Dungeon", "“%1” is only for spells.");
    m_reader.complain(word, complaint.arg(word.text));
}

/// All recursion passes through here, where its depth is limited so that the stack cannot overflow.
void Parser::descend(const std::function<void()>& read)
{
    if (m_depth == limits::nesting) {
        m_reader.complain(m_reader.peek(),
                          translate("Dungeon", "This is nested more than %1 levels deep.").arg(limits::nesting));
        return;
    }
    ++m_depth;
    read();
    --m_depth;
}

} // namespace kostka::dungeon::script
