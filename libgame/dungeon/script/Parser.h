#pragma once

#include "libgame/dungeon/script/Host.h"
#include "libgame/dungeon/script/Names.h"
#include "libgame/dungeon/script/TokenReader.h"

namespace kostka::dungeon::script {

/// Compiles one script by recursive descent, writing the bytecode as it reads. Use it through Compiler.h.
class Parser
{
public:
    Parser(const Script& script, const Names& names, const ContentTranslations& translations);

    tl::expected<Compiled, Mistake> compile();

    /// Those that compile() has read, up to the first mistake.
    const QList<NameUse>& namesUsed() const { return m_namesUsed; }

private:
    struct Paragraph
    {
        int mark = 0;
        std::optional<int> address;
        bool isAskedAbout = false;
    };

    /// A paragraph may be named before it starts.
    struct Mention
    {
        Token name;
        int line = 0;
        std::optional<int> jump; ///< the instruction that goes there
    };

    struct CommandSyntax
    {
        QStringView word;
        void (Parser::*read)();
        std::optional<ScriptKind> onlyIn;
    };

    // Parser.cpp: blocks, branches and paragraphs.
    void readLines(int indent);
    bool readBlockUnder(int indent);
    void readBranch(int indent);
    bool continuesWith(QStringView word, int indent) const;
    void readIf(int indent);
    void readAnswers(int indent);
    int readAnswer(int indent);
    void readParagraph();
    Paragraph& paragraphCalled(const QString& name);
    Paragraph& readMention(std::optional<int> jump);
    void linkParagraphs();

    int write(Op op, int operand = 0); ///< returns the address
    void landHere(int jump);
    void requireKind(ScriptKind kind, const Token& word);
    void descend(const std::function<void()>& read);

    // ParserCommands.cpp: what fits on one line. Each starts after its first word.
    static const std::vector<CommandSyntax>& commands();
    void readCommand();
    void readNarrate();
    void readSay();
    void readGoTo();
    void readStop();
    void readSet();
    void readClear();
    void readAddOrSubtract();
    void readDamage();
    void readHeal();
    void readGiveOrTake();
    void readTeach();

    void readStartFight();
    void readEndGame();
    void readHeader();
    void readEffect();
    void readPush();
    void readLight();

    Element readElement();
    QList<int> readStats();
    void readRounds();

    // ParserWorld.cpp: the commands that become a GameCommand.
    void readAction();
    void readTeleport();
    void readTravel();
    void readPortrait();
    void readPlay();
    void readRecruit();
    void readLose();
    void readJournal();
    void readComplete();
    bool readWhatIsShown();
    ActionCode readActionCode();
    SectorId readSectorNumber();
    Direction readDirection();
    void writeCommand(const GameCommand& command);

    // ParserValues.cpp: numbers and conditions, from the loosest binding to the closest. Each leaves one number.
    void readCondition();
    void readConjunction();
    void readComparison();
    void readAmount();
    void readSum();
    void readProduct();
    void readValue();
    bool readQuestion();
    void readHas();
    void readDice();

    // These return an operand.
    int readPassage();
    int readName(NameKind kind);
    int readFlag();
    int readVariable();
    int variableCalled(const Token& name);

    /// Returns the name as the adventure spells it.
    QString readFileName(NameKind kind);

    const Names& m_names;
    TokenReader m_reader;
    Compiled m_out;

    Token m_command; ///< the first word of the line
    int m_depth = 0;
    int m_markCount = 0;
    bool m_isInParagraph = false;
    QSet<QString> m_headerLines;
    QHash<QString, int> m_variables;
    QHash<QString, Paragraph> m_paragraphs;
    QList<Mention> m_mentions;
    QList<NameUse> m_namesUsed;
};

} // namespace kostka::dungeon::script
