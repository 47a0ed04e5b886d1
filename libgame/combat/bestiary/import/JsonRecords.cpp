#include "libgame/combat/bestiary/Bestiary.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/JsonOutline.h"
#include "libgame/combat/bestiary/import/fivetools/FiveTools.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/Json.h"
#include "libgame/core/files/JsonScan.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace kostka::combat {
namespace {

using RecordReader = Result<ReadCreature> (*)(const Node&);

/// Records lie at most this deep in wrappers such as {"data": {"results": [...]}}.
constexpr int deepestWrapper = 6;

constexpr qint64 largestRecord = limits::recordMebibytes * limits::mebibyte;

/// An object with one of these may be a creature, even if it lacks the rest.
constexpr std::array keysOfRecords{"name", "hit_points", "armor_class", "HP", "max_hp", "system", "type"};

template <int version>
Result<ReadCreature> readOwnRecord(const Node& record)
{
    auto creature = version == 1 ? readVersion1Creature(record.json()) : descriptionOf<Creature>().read(record.json());
    if (creature && creature->name.trimmed().isEmpty())
        return fail(translate("Combat", "The creature has no name."));
    return std::move(creature).map([](Creature&& read) { return ReadCreature{std::move(read)}; });
}

/// Null for whatever is not a creature, such as a spell or an item.
RecordReader readerFor(const Node& record)
{
    const auto format =
        std::ranges::find_if(creatureRecordFormats, [&](const auto* each) { return each->recognises(record); });
    return format == creatureRecordFormats.end() ? nullptr : (*format)->read;
}

QJsonValue valueOfPart(const JsonPart& part)
{
    return QJsonDocument::fromJson('[' + part.json.toByteArray() + ']').array().at(0);
}

/// Improved Initiative keeps these beside its creatures. Its encounters hold copies of them.
bool isOtherContent(const QString& key)
{
    static const QRegularExpression other(R"(^(ImprovedInitiative\.)?(\w*Encounters?|Spells|User|Settings)(\.|$))");
    return key.contains(other);
}

bool isKeyOfStatBlock(const QString& key)
{
    static const QRegularExpression keyed(
        R"(^(ImprovedInitiative\.)?(Creatures|PersistentCharacters|PlayerCharacters)\..)");
    return key.contains(keyed);
}

/// Walks through lists and wrappers in file order, and builds one record at a time.
class RecordFinder
{
public:
    enum class Purpose { Recognise, Read };

    explicit RecordFinder(Purpose purpose)
        : m_purpose(purpose)
    {}

    /// `parts` are those of `value`, which is sound JSON.
    void visit(const JsonPart& value, const QList<JsonPart>& parts, int depth = 0)
    {
        const auto has = [&](const char* key) {
            return std::ranges::any_of(parts, [&](const JsonPart& each) { return isSameKey(each.key, key); });
        };
        if (depth == 0 && has("format") && !checkOwnFormat(parts))
            return;

        if (depth == 0 && !m_import.isOwnFormat && isFiveToolsFile(parts)) {
            m_isRecognised = true;
            if (!isDone())
                readFiveToolsFile(parts, m_import);
            return;
        }

        // A character of D&D Beyond lists its companions under "creatures".
        const bool isWrapper = (has("creatures") && !has("overrideStats")) || has("results") || has("monsters");
        if (!isWrapper && std::ranges::any_of(keysOfRecords, has)) {
            const Node record(valueOfPart(value));
            if (takeRecord(record, value.json.size(), parts) || takeSpell(record, value.json.size()))
                return;
            if (depth == 1 && value.key.isEmpty())
                m_strangers << record["name"].text();
        }

        for (const JsonPart& part : parts) {
            if (isDone())
                return;
            if (isKeyOfStatBlock(part.key))
                takeKeyed(part);
            else if (m_import.isOwnFormat && part.key == "spells")
                takeOwnSpells(part);
            else if (part.key.startsWith("Spells.") && takeSpell(Node(valueOfPart(part)), part.json.size()))
                continue;
            else if (isOtherContent(part.key))
                m_isRecognised = m_isRecognised || part.key.contains(u'.');
            else if (depth < deepestWrapper && (part.json.startsWith('{') || part.json.startsWith('[')))
                visit(part, JsonOutline::of(part.json).parts, depth + 1);
        }
    }

    bool isRecognised() const { return m_isRecognised; }
    bool isDone() const { return m_purpose == Purpose::Recognise ? m_isRecognised : m_import.isOverfull(); }

    void noteProblem(const Error& problem) { m_import.problems << problem; }

    Result<Import> result() &&
    {
        if (m_refusal)
            return fail(*m_refusal);
        if (!m_import.creatures.isEmpty()) {
            for (const QString& name : std::as_const(m_strangers))
                m_import.take(fail(translate("Bestiary", "The record has no hit points, so it is not a creature.")),
                              translate("Bestiary", "a record"), name);
        }
        return std::move(m_import).unlessEmpty(
            translate("Bestiary", "No record has a name and hit points in any format that Kostka reads."));
    }

private:
    /// False if the file is Kostka's own and cannot be imported.
    bool checkOwnFormat(const QList<JsonPart>& parts)
    {
        QJsonObject header;
        for (const JsonPart& part : parts) {
            if (part.key == "format" || part.key == "version")
                header[part.key] = valueOfPart(part);
        }
        if (!header["format"].toString().startsWith("kostka-"))
            return true;

        m_isRecognised = header["format"] == bestiaryFormat.name;
        const auto content = bestiaryFormat.open(compactJson(header));
        m_import.isOwnFormat = content.has_value();
        m_readOwn = content && content->version == 1 ? readOwnRecord<1> : readOwnRecord<bestiaryFormat.version>;
        if (!content)
            m_refusal = content.error();
        return content.has_value();
    }

    bool takeRecord(const Node& outer, qsizetype bytes, const QList<JsonPart>& parts)
    {
        const Node record = outer["StatBlock"].orElse(outer);
        const RecordReader read = m_import.isOwnFormat ? m_readOwn : readerFor(record);
        if (!read)
            return false;

        m_isRecognised = true;
        if (isDone())
            return true;

        Result<ReadCreature> creature = bytes > largestRecord ? fail(recordTooLarge()) : read(record);
        if (creature && outer["StatBlock"].exists() && !outer["Name"].isBlank())
            creature->creature.name = outer["Name"].text().simplified();

        // A duplicate key is checked for, because programs disagree on which of the two values counts.
        QHash<QString, QByteArrayView> seen;
        for (const JsonPart& part : parts) {
            if (seen.value(part.key, part.json) != part.json)
                creature =
                    fail(Error{translate("Bestiary", "The record has two different values for this.")}.under(part.key));
            seen[part.key] = part.json;
        }
        take(std::move(creature), record["name"].text());
        return true;
    }

    bool takeSpell(const Node& record, qsizetype bytes)
    {
        const auto format =
            std::ranges::find_if(spellRecordFormats, [&](const auto* each) { return each->recognises(record); });
        if (format == spellRecordFormats.end())
            return false;
        m_isRecognised = true;
        if (bytes > largestRecord)
            take(fail(recordTooLarge()), record["name"].text());
        else if (!isDone())
            m_import.takeSpell((*format)->read(record));
        return true;
    }

    void takeOwnSpells(const JsonPart& list)
    {
        for (const JsonPart& part : JsonOutline::of(list.json).parts) {
            const QJsonValue json = valueOfPart(part);
            if (const auto spell = descriptionOf<Spell>().read(json))
                m_import.takeSpell(*spell);
            else
                take(fail(spell.error()), json["name"].toString());
        }
    }

    /// Old exports hold each stat block as JSON inside a string.
    void takeKeyed(const JsonPart& part)
    {
        m_isRecognised = true;

        QJsonValue json = valueOfPart(part);
        if (json.isString() && part.json.size() > largestRecord) {
            take(fail(recordTooLarge()), part.key);
            return;
        }
        if (json.isString())
            json = parseJson(json.toString().toUtf8()).value_or(QJsonValue());

        if (!takeRecord(Node(json), part.json.size(), {}))
            take(fail(translate("Bestiary", "The record has no hit points, so it is not a creature.")), part.key);
    }

    void take(Result<ReadCreature> creature, const QString& name)
    {
        m_import.take(std::move(creature), translate("Combat", "record %1").arg(++m_count), name);
    }

    Purpose m_purpose;
    bool m_isRecognised = false;
    Import m_import;
    RecordReader m_readOwn = nullptr;
    QStringList m_strangers; ///< the names of top-level records that are no creatures
    std::optional<Error> m_refusal;
    qsizetype m_count = 0;
};

/// Each line of JSON Lines, up to one more than the limit, or else the whole text.
QList<QByteArrayView> documentsIn(QByteArrayView json)
{
    json = json.trimmed();
    const qsizetype firstBreak = json.indexOf('\n');
    const QByteArrayView firstLine = json.first(std::max<qsizetype>(0, firstBreak)).trimmed();
    if (!firstLine.endsWith('}') || scanJson(firstLine).value_or(JsonScan()).bracketsLeftOpen > 0)
        return {json};

    QList<QByteArrayView> lines;
    for (const QLatin1String line : QLatin1String(json).tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (const QByteArrayView content = QByteArrayView(line.data(), line.size()).trimmed(); !content.isEmpty())
            lines << content;
        if (lines.size() > limits::records)
            break;
    }
    return lines;
}

/// Visits the values of a document, of which there is usually one. `firstLine` is its line in the file.
Result<> visitValues(RecordFinder& finder, QByteArrayView document, qsizetype firstLine)
{
    for (QByteArrayView rest = document; !rest.isEmpty() && !finder.isDone();) {
        const JsonOutline outline = JsonOutline::of(rest);
        if (outline.damage) {
            const QByteArrayView before(document.begin(), rest.begin() + outline.damageAt);
            const QByteArrayView inLine = before.sliced(before.lastIndexOf('\n') + 1);
            const auto beginsLetter = [](char byte) { return (uchar(byte) & 0xc0) != 0x80; };
            return fail(Error{.cause = *outline.damage,
                              .place = translate("Bestiary", "line %1, column %2")
                                           .arg(firstLine + before.count('\n'))
                                           .arg(std::ranges::count_if(inLine, beginsLetter) + 1)});
        }

        finder.visit({{}, rest.first(outline.length)}, outline.parts);
        rest = rest.sliced(outline.length).trimmed();
    }
    return {};
}

Result<Import> readJsonCreatures(QString&& text)
{
    const QByteArray json = takeUtf8(text);
    const QList<QByteArrayView> documents = documentsIn(json);
    if (documents.size() > limits::records)
        return fail(tooManyRecords());
    for (const QByteArrayView document : documents) {
        if (const auto scan = scanJson(document, {.most = limits::records}); !scan)
            return fail(scan.error());
    }

    RecordFinder finder(RecordFinder::Purpose::Read);
    const char* counted = json.constData();
    qsizetype line = 1;
    for (const QByteArrayView document : documents) {
        line += std::count(std::exchange(counted, document.data()), document.data(), '\n');

        // In JSON Lines a damaged line loses only one record. In plain JSON, damage makes the rest unreadable.
        if (const auto sound = visitValues(finder, document, line); !sound) {
            if (documents.size() == 1)
                return fail(sound.error());
            finder.noteProblem(sound.error());
        }
    }
    return std::move(finder).result();
}

Recognition recogniseJson(const QString& beginning)
{
    // With a comment or a Markdown fence before it, it is still JSON, and the user is told where it is broken.
    static const QRegularExpression opening(
        R"(\A(?:\s++|//.*+|#.*+|/\*[\s\S]*?\*/)*+(?:\{|\[\s*(?:[\[\]{"'/\d]|\z))|(?m:^```\w*\s+[\[{]))");
    if (!beginning.left(syntaxSample).contains(opening))
        return Recognition::No;

    // Only the beginning of the file is at hand, so look at the records before the cut or the damage.
    const QByteArray json = beginning.trimmed().toUtf8();
    const JsonOutline outline = JsonOutline::of(json);
    const QByteArray sound = json.first(outline.length) + outline.missingBrackets;

    RecordFinder finder(RecordFinder::Purpose::Recognise);
    if (scanJson(sound))
        finder.visit({{}, sound}, JsonOutline::of(sound).parts);
    return finder.isRecognised() ? Recognition::ByContent : Recognition::BySyntax;
}

} // namespace

const CreatureFileFormat jsonFile{"*.json *.jsonl *.db", recogniseJson, readJsonCreatures};

} // namespace kostka::combat
