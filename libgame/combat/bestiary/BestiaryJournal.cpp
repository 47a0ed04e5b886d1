#include "libgame/combat/bestiary/BestiaryJournal.h"

#include "libgame/combat/creature/reading/Reader.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QLockFile>
#include <QSet>

namespace kostka::combat {
namespace {

/// "remove-too" goes on with the removal above it, so that they are restored together.
enum class JournalVerb { Add, Remove, RemoveToo };
constexpr std::array verbKeys{"add", "remove", "remove-too"};

/// Its value is a spell, or null where all spells are removed.
constexpr QLatin1String spellKey("spell");

struct JournalLine
{
    JournalVerb verb;
    Creature creature;
};

QByteArray writeJournalLine(JournalVerb verb, const Creature& creature)
{
    return compactJson({{verbKeys[size_t(verb)], descriptionOf<Creature>().write(creature)}}) + '\n';
}

Result<JournalLine> readJournalLine(const QJsonObject& json, int version)
{
    for (size_t i = 0; i < verbKeys.size(); ++i) {
        if (const QJsonValue record = json[QLatin1String(verbKeys[i])]; !record.isUndefined())
            return (version == 1 ? readVersion1Creature(record) : descriptionOf<Creature>().read(record))
                .map([&](Creature creature) { return JournalLine{JournalVerb(i), std::move(creature)}; });
    }
    return fail(translate("Bestiary", "The line is damaged, and was skipped."));
}

/// A last line without a line end also counts as whole, unless it looks like one of ours that a crash cut off.
bool isWholeLine(const QByteArray& line)
{
    return line.endsWith('\n') || line.trimmed().endsWith("}}") || QJsonDocument::fromJson(line).isObject();
}

/// Most short texts recur in hundreds of stat blocks, which can share one copy.
void shareWords(Creature& creature, QSet<QString>& pool)
{
    const auto share = [&](QString& words) { words = *pool.insert(words); };

    for (QString* words : {&creature.hitDice, &creature.size, &creature.type, &creature.alignment, &creature.speed,
                           &creature.senses, &creature.languages, &creature.source})
        share(*words);
    std::ranges::for_each(creature.conditionImmunities, share);
    std::ranges::for_each(creature.skills, share, &Skill::name);

    creature.features.squeeze();
    for (Feature& feature : creature.features)
        share(feature.name);
}

} // namespace

BestiaryJournal::BestiaryJournal(QString path)
    : m_path(std::move(path))
{}

Result<> BestiaryJournal::catchUp()
{
    QFile file(m_path);
    if (file.size() < m_offset)
        *this = BestiaryJournal(m_path); // somebody has deleted or replaced it
    if (!file.exists())
        return {};

    const auto unreadable = [&] {
        return fail(Error{translate("Core", "The file cannot be read: %1").arg(file.errorString()), m_path});
    };
    if (!file.open(QIODevice::ReadOnly) || !file.seek(m_offset))
        return unreadable();
    const Result<> outcome = readLines(file);
    return file.error() == QFile::NoError ? outcome.map_error([&](const Error& error) { return error.inFile(m_path); })
                                          : unreadable();
}

Result<> BestiaryJournal::read(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return readLines(buffer);
}

Result<> BestiaryJournal::readHeader(const QByteArray& line)
{
    return journalFormat.open(line).map([this](const OpenedFile& header) { m_version = header.version; });
}

Result<> BestiaryJournal::readLines(QIODevice& file)
{
    // Consecutive lines with the same verb are applied together, because each application goes through the whole
    // bestiary.
    QList<Creature> run;
    bool isAdding = true;
    const auto applyRun = [&] {
        if (isAdding)
            m_bestiary.merge(std::exchange(run, {}));
        else
            m_bestiary.remove(std::exchange(run, {}));
    };

    QSet<QString> pool;
    QList<Spell> spells;
    for (QByteArray bytes = file.readLine(); isWholeLine(bytes); bytes = file.readLine()) {
        if (m_offset == 0 || bytes.startsWith(R"({"format":)")) {
            if (auto header = readHeader(bytes); !header) {
                applyRun();
                m_bestiary.mergeSpells(spells);
                return header;
            }
        } else if (const QJsonObject json = QJsonDocument::fromJson(bytes).object(); json.contains(spellKey)) {
            if (const auto read = readSpellLine(json[spellKey], spells); !read)
                m_problems << read.error().atLine(m_lines + 1).inFile(m_path);
        } else if (auto line = readJournalLine(json, m_version)) {
            if (line->verb == JournalVerb::Remove || isAdding != (line->verb == JournalVerb::Add))
                applyRun();
            isAdding = line->verb == JournalVerb::Add;
            shareWords(line->creature, pool);
            run << std::move(line->creature);
        } else if (!bytes.trimmed().isEmpty()) {
            m_problems << line.error().atLine(m_lines + 1).inFile(m_path);
        }
        m_offset += bytes.size();
        m_lacksLineEnd = !bytes.endsWith('\n');
        m_lines += m_lacksLineEnd ? 0 : 1;
    }
    applyRun();
    m_bestiary.mergeSpells(spells);
    return {};
}

Result<> BestiaryJournal::readSpellLine(const QJsonValue& json, QList<Spell>& run)
{
    if (!json.isNull())
        return descriptionOf<Spell>().read(json).map([&](const Spell& spell) { run << spell; });
    run.clear();
    m_bestiary.spells.clear();
    return {};
}

Result<qsizetype> BestiaryJournal::locked(const std::function<Result<qsizetype>()>& work)
{
    constexpr int millisecondsToWait = 10'000;

    // If the folder refuses the lock, writing will say why.
    QFileInfo(m_path).dir().mkpath(".");
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(millisecondsToWait) && lock.error() == QLockFile::LockFailedError)
        return fail(Error{translate("Bestiary", "Another Kostka is changing the bestiary. Try again."), m_path});
    return catchUp().and_then(work);
}

Result<qsizetype> BestiaryJournal::change(const QList<Creature>& added, const QList<Creature>& removed)
{
    return locked([&] {
        // Additions come first, so that an edit which is cut off halfway loses nothing.
        const QList<Creature> fresh = m_bestiary.newAmong(added);
        const auto writeLines = [&](const LineWriter& write) {
            for (const Creature& creature : fresh)
                write(writeJournalLine(JournalVerb::Add, creature));
            for (const Creature& creature : removed)
                write(writeJournalLine(&creature == removed.data() ? JournalVerb::Remove : JournalVerb::RemoveToo,
                                       creature));
        };
        return append(writeLines).map([&] {
            m_bestiary.merge(fresh);
            m_bestiary.remove(removed);
            return fresh.size();
        });
    });
}

Result<qsizetype> BestiaryJournal::addSpells(const QList<Spell>& spells)
{
    return locked([&] {
        const QList<Spell> fresh = m_bestiary.newSpellsAmong(spells);
        const auto writeLines = [&](const LineWriter& write) {
            for (const Spell& spell : fresh)
                write(compactJson({{spellKey, descriptionOf<Spell>().write(spell)}}) + '\n');
        };
        return append(writeLines).map([&] {
            m_bestiary.mergeSpells(fresh);
            return fresh.size();
        });
    });
}

Result<qsizetype> BestiaryJournal::removeAllSpells()
{
    return locked([&] {
        const auto writeLine = [](const LineWriter& write) {
            write(compactJson({{spellKey, QJsonValue::Null}}) + '\n');
        };
        return append(writeLine).map([&] { return std::exchange(m_bestiary.spells, {}).size(); });
    });
}

Result<> BestiaryJournal::append(const std::function<void(const LineWriter&)>& writeLines)
{
    // Whatever lies past the last whole line is what a crash has left.
    QFile file(m_path);
    bool isWritten =
        file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && file.resize(m_offset) && file.seek(m_offset);

    qint64 lines = 0;
    const auto write = [&](const QByteArray& line) {
        isWritten = isWritten && file.write(line) == line.size();
        ++lines;
    };

    if (m_lacksLineEnd)
        write("\n");
    if (m_version != journalFormat.version)
        write(compactJson({{"format", journalFormat.name}, {"version", journalFormat.version}}) + '\n');

    writeLines(write);

    if (!isWritten) {
        const Error error{translate("Core", "The file cannot be saved: %1").arg(file.errorString()), m_path};
        if (file.isOpen())
            file.resize(m_offset);
        return fail(error);
    }
    m_offset = file.pos();
    m_version = journalFormat.version;
    m_lines += lines;
    m_lacksLineEnd = false;
    return {};
}

} // namespace kostka::combat
