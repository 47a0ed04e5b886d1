#include "libgame/combat/bestiary/import/Import.h"

#include "libgame/combat/bestiary/Bestiary.h"
#include "libgame/combat/bestiary/BestiaryJournal.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/csv/CsvMapping.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/Readable.h"
#include "libgame/core/files/TextDecoding.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace kostka::combat {
namespace {

constexpr qsizetype syntaxSample = 16LL * 1024;
constexpr qsizetype contentSample = 256LL * 1024;

QString beginningOf(const QByteArray& bytes, qsizetype size)
{
    return decodeText(bytes.left(size)).value_or(QString());
}

bool mentions(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

/// The bestiary's own store, as it may be copied from another computer.
Result<Import> importJournal(const QByteArray& bytes)
{
    BestiaryJournal journal({});
    return decodeText(bytes).and_then([&](const QString& text) { return journal.read(text.toUtf8()); }).and_then([&] {
        return Import{
            .creatures = journal.bestiary().creatures, .problems = journal.takeProblems(), .isOwnFormat = true}
            .unlessEmpty({});
    });
}

bool jsonLooksLikeCreatures(const QString& text)
{
    if (mentions(text, R"("format"\s*:\s*"kostka-)"))
        return mentions(text, QString(R"re("format"\s*:\s*"(%1|%2)")re").arg(bestiaryFormat.name, journalFormat.name));

    return mentions(text, R"(\bhit[_ -]?points\s*["']?\s*:)") ||
           mentions(text, R"re("(ImprovedInitiative|Creatures|PersistentCharacters)\.[^"]+"\s*:)re") ||
           mentions(text, R"re("hp"\s*:\s*\{[^{}]*"(value|max)")re") ||
           (mentions(text, R"re("type"\s*:\s*"(npc|character)")re") && mentions(text, R"re("(system|data)"\s*:)re"));
}

qint64 memoryOf(const Creature& creature)
{
    constexpr qint64 perText = 64;
    qint64 memory = sizeof(Creature);
    const auto add = [&](const QString& text) { memory += text.isEmpty() ? 0 : perText + 2 * text.size(); };

    for (const auto& [column, member] : wordColumns())
        add(creature.*member);
    for (const auto& [column, member] : listColumns())
        std::ranges::for_each(creature.*member, add);
    for (const Feature& feature : creature.features) {
        memory += sizeof(Feature);
        add(feature.name);
        add(feature.text);
    }
    return memory;
}

} // namespace

bool Import::isOverfull() const
{
    return creatures.size() + problems.size() > limits::records ||
           memory > limits::allRecordsMebibytes * limits::mebibyte;
}

void Import::take(Result<Creature> creature, const Text& place, const QString& name)
{
    constexpr int longestName = 60;
    if (creature) {
        // Text that was put together in pieces has room to spare, and a bestiary keeps it for good.
        for (Feature& feature : creature->features)
            feature.text.squeeze();
        memory += memoryOf(*creature);
        creatures.append(std::move(*creature));
        return;
    }

    Error problem = creature.error();
    problem.place =
        name.isEmpty() ? place : Text::verbatim("%1 (%2)").arg(place).arg(name.simplified().left(longestName));
    problems.append(problem);
}

void Import::creditTo(const QString& path)
{
    const QString name = QFileInfo(path).completeBaseName();
    for (Creature& creature : creatures) {
        if (!isOwnFormat && creature.source.isEmpty())
            creature.source = name;
    }
}

Result<Import> Import::unlessEmpty(const Text& whyEmpty) &&
{
    if (creatures.size() + problems.size() > limits::records)
        return fail(tooManyRecords());
    if (isOverfull())
        return fail(translate("Bestiary", "The creatures take more than the limit of %1 MiB of memory.")
                        .arg(limits::allRecordsMebibytes));
    if (!creatures.isEmpty())
        return std::move(*this);
    if (problems.isEmpty())
        return fail(translate("Bestiary", "No creatures were found. %1").arg(whyEmpty));

    Error error = problems.first();
    error.cause = translate("Bestiary", "%1 No creatures could be read.").arg(error.cause);
    return fail(error);
}

Text tooManyRecords()
{
    return translate("Bestiary", "The file has more than the limit of %1 records.").arg(limits::records);
}

Text recordTooLarge()
{
    return translate("Bestiary", "The record is larger than the limit of %1 MiB.").arg(limits::recordMebibytes);
}

Syntax syntaxOf(const QByteArray& bytes)
{
    // Comments may come first, and a chat or a wiki puts words and a fence round the data.
    static const QRegularExpression json(
        R"(\A(?:\s++|//.*+|#.*+|/\*[\s\S]*?\*/)*+(?:\{|\[\s*(?:[\[\]{"'/\d]|\z))|(?m:^```\w*\s+[\[{]))");
    static const QRegularExpression xml(R"(\A\s*<[?!\w]|(?m:^```\w*\s+<))");

    const QString text = beginningOf(bytes, syntaxSample);
    if (text.contains(json))
        return Syntax::Json;
    return text.contains(xml) ? Syntax::Xml : Syntax::Table;
}

bool looksLikeCreatures(const QByteArray& bytes)
{
    switch (syntaxOf(bytes)) {
    case Syntax::Json: return jsonLooksLikeCreatures(beginningOf(bytes, contentSample));
    case Syntax::Xml:
        return mentions(beginningOf(bytes, contentSample), R"(<(\w+:)?(compendium|characters|monster|pc|npc)[\s>/])");
    case Syntax::Table: break;
    }

    QString text = beginningOf(bytes, syntaxSample);
    if (bytes.size() > syntaxSample)
        text.truncate(text.lastIndexOf(u'\n') + 1);
    return splitCsv(text).map(looksLikeCreatureTable).value_or(false);
}

Result<Import> importCreatures(const QByteArray& bytes)
{
    if (const auto fits = checkFileSize(bytes.size(), limits::textMebibytes); !fits)
        return fail(fits.error());

    switch (syntaxOf(bytes)) {
    case Syntax::Json:
        return journalFormat.recognises(bytes.left(syntaxSample)) ? importJournal(bytes) : readJsonCreatures(bytes);
    case Syntax::Xml: return readFightClub(bytes);
    case Syntax::Table: break;
    }
    return readCsv(bytes).and_then([](const CsvTable& table) { return importTable(table, guessMapping(table)); });
}

} // namespace kostka::combat
