#include "libgame/combat/bestiary/Bestiary.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/LooseJson.h"
#include "libgame/combat/bestiary/import/foundry/FoundryText.h"
#include "libgame/core/Limits.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

using looseJson::Part;
using RecordReader = Result<Creature> (*)(const Node&);

/// Records lie at most this deep in wrappers such as {"data": {"results": [...]}}.
constexpr int deepestWrapper = 6;

constexpr qint64 largestRecord = limits::recordMebibytes * limits::mebibyte;

/// An object with one of these may be a creature, even if it lacks the rest.
constexpr std::array keysOfRecords{"name", "hit_points", "armor_class", "HP", "max_hp", "system", "type"};

Result<Creature> readOwnRecord(const Node& record)
{
    auto creature = descriptionOf<Creature>().read(record.json());
    if (creature && creature->name.trimmed().isEmpty())
        return fail(translate("Combat", "The creature has no name."));
    return creature;
}

/// Null for whatever is not a creature, such as a spell or an item.
RecordReader readerFor(const Node& record)
{
    if (record["hit_points"].exists() || record["armor_class"].exists() || record["challenge_rating"].exists()) {
        // Armour in 5e-database's equipment list has an armour class too.
        if (record["equipment_category"].exists())
            return nullptr;
        return record["ability_scores"].exists() || record["resistances_and_immunities"].exists()
                   ? readOpen5eV2
                   : readFifthEditionDatabase;
    }
    if (record["HP.Value"].exists() || (record["AC.Value"].exists() && record["Abilities"].exists()))
        return readImprovedInitiative;

    const Node system = systemOf(record);
    if (!system["attributes.hp"].exists())
        return nullptr;
    const bool isPathfinder = system["details.level.value"].exists() && !system["abilities.dex.value"].exists();
    return isPathfinder || system["saves.fortitude"].exists() ? readFoundryPathfinder : readFoundry5e;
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
    /// False if the JSON is damaged.
    bool visit(const Part& part, int depth = 0)
    {
        if (m_import.isOverfull())
            return true;
        if (isKeyOfStatBlock(part.key))
            return takeKeyed(part);
        if (depth > deepestWrapper || isOtherContent(part.key) ||
            !(part.json.startsWith('{') || part.json.startsWith('[')))
            return !looseJson::parse(part.json).isUndefined();

        const auto parts = looseJson::partsOf(part.json);
        if (!parts)
            return false;

        const auto has = [&](const char* key) {
            return std::ranges::any_of(*parts, [&](const Part& each) { return isSameKey(each.key, key); });
        };
        if (depth == 0 && has("format") && !checkOwnFormat(*parts))
            return true;

        const bool isWrapper = has("creatures") || has("results") || has("monsters");
        if (!isWrapper && std::ranges::any_of(keysOfRecords, has)) {
            const Node record(looseJson::parse(part.json));
            if (!record.exists() || takeRecord(record, part.json.size(), *parts))
                return record.exists();
            if (depth == 1 && part.key.isEmpty())
                m_strangers << record["name"].text();
        }
        return std::ranges::all_of(*parts, [&](const Part& each) { return visit(each, depth + 1); });
    }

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
        return std::move(m_import).unlessEmpty(translate(
            "Bestiary",
            "No record has a name and hit points as 5e-database, Open5e, Improved Initiative or Foundry write them."));
    }

private:
    /// False if the file is Kostka's own and cannot be imported.
    bool checkOwnFormat(const QList<Part>& parts)
    {
        QJsonObject header;
        for (const Part& part : parts) {
            if (part.key == "format" || part.key == "version")
                header[part.key] = looseJson::parse(part.json);
        }
        if (!header["format"].toString().startsWith("kostka-"))
            return true;

        const auto content = bestiaryFormat.unwrap(compactJson(header));
        m_import.isOwnFormat = content.has_value();
        if (!content)
            m_refusal = content.error();
        return content.has_value();
    }

    bool takeRecord(const Node& outer, qsizetype bytes, const QList<Part>& parts)
    {
        const Node record = outer["StatBlock"].orElse(outer);
        const RecordReader read = m_import.isOwnFormat ? readOwnRecord : readerFor(record);
        if (!read)
            return false;

        Result<Creature> creature = bytes > largestRecord ? fail(recordTooLarge()) : read(record);
        if (creature && outer["StatBlock"].exists() && !outer["Name"].isBlank())
            creature->name = outer["Name"].text().simplified();

        // Programs disagree on which of the two counts.
        QHash<QString, QByteArrayView> seen;
        for (const Part& part : parts) {
            if (seen.value(part.key, part.json) != part.json)
                creature =
                    fail(Error{translate("Bestiary", "The record has two different values for this.")}.under(part.key));
            seen[part.key] = part.json;
        }
        take(std::move(creature), record["name"].text());
        return true;
    }

    /// Old exports hold each stat block as JSON inside a string.
    bool takeKeyed(const Part& part)
    {
        QJsonValue json = looseJson::parse(part.json);
        if (json.isUndefined())
            return false;
        if (json.isString() && part.json.size() > largestRecord) {
            take(fail(recordTooLarge()), part.key);
            return true;
        }
        if (json.isString())
            json = parseJson(json.toString().toUtf8()).value_or(QJsonValue());

        if (!takeRecord(Node(json), part.json.size(), {}))
            take(fail(translate("Bestiary", "The record has no hit points, so it is not a creature.")), part.key);
        return true;
    }

    void take(Result<Creature> creature, const QString& name)
    {
        m_import.take(std::move(creature), translate("Combat", "record %1").arg(++m_count), name);
    }

    Import m_import;
    QStringList m_strangers; ///< the names of top-level records that are no creatures
    std::optional<Error> m_refusal;
    qsizetype m_count = 0;
};

/// Qt's parser knows the cause and the line.
Error damageIn(const QByteArray& json)
{
    const auto parsed = parseJson(json);
    return parsed ? Error{translate("Core", "This is not JSON.")} : parsed.error();
}

} // namespace

Result<Import> readJsonCreatures(const QByteArray& bytes)
{
    const auto json = looseJson::tidy(bytes);
    if (!json)
        return fail(json.error());

    const QList<QByteArrayView> values = looseJson::topValues(*json, limits::records + 1);
    if (values.size() > limits::records)
        return fail(tooManyRecords());
    for (const QByteArrayView value : values) {
        if (const auto scan = scanJson(value, {.most = limits::records}); !scan)
            return fail(scan.error());
    }

    RecordFinder finder;
    const char* counted = json->constData();
    qsizetype line = 1;
    for (const QByteArrayView value : values) {
        line += std::count(std::exchange(counted, value.data()), value.data(), '\n');
        if (finder.visit({{}, value}))
            continue;

        // One line of JSON Lines is one record. Other damage leaves in doubt what belongs to what.
        if (values.size() == 1 || value.contains('\n') || values.first().contains('\n'))
            return fail(damageIn(*json));
        finder.noteProblem(damageIn(value.toByteArray()).atLine(line));
    }
    return std::move(finder).result();
}

} // namespace kostka::combat
