#include "libgame/combat/creature/Compendium.h"

#include "libgame/combat/creature/OwnSpells.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/core/Folding.h"

#include <QFile>
#include <QJsonDocument>

#include <mutex>

// Q_INIT_RESOURCE works only outside namespaces.
static void initCombatResources()
{
    Q_INIT_RESOURCE(combat);
}

namespace kostka::combat {
namespace {

/// The files hold a record in each line, so one record can be read without the others.
QList<QByteArray> recordLinesOf(const QString& name)
{
    QList<QByteArray> lines;
    for (const QByteArray& line : shippedFile(name).split('\n')) {
        if (QByteArray record = line.trimmed(); record.startsWith("{\"") && !record.startsWith("{\"format\""))
            lines << (record.endsWith(',') ? record.chopped(1) : record);
    }
    return lines;
}

template <class Record>
Record shippedRecord(const QByteArray& line)
{
    auto record = descriptionOf<Record>().read(QJsonDocument::fromJson(line).object());
    if (!record)
        qFatal("%s: %s", qPrintable(record.error().message()), line.constData());
    return std::move(*record);
}

template <class Record>
QList<Record> shippedRecords(const QString& name)
{
    QList<Record> records;
    for (const QByteArray& line : recordLinesOf(name))
        records << shippedRecord<Record>(line);
    return records;
}

/// A static variable is made once, even if several threads ask at the same moment.
template <class Record>
const QList<Record>& shipped(const QString& kind, Rules rules)
{
    if (rules == Rules::Fifth2024) {
        static const QList<Record> newer = shippedRecords<Record>(kind + "-5e-2024");
        return newer;
    }
    static const QList<Record> older = shippedRecords<Record>(kind + "-5e");
    return older;
}

template <class Record>
const Record* recordCalled(const QList<Record>& records, const QString& name)
{
    const auto found = std::ranges::find_if(
        records, [&](const Record& each) { return each.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == records.end() ? nullptr : &*found;
}

} // namespace

QByteArray shippedFile(const QString& name)
{
    static std::once_flag isRegistered;
    std::call_once(isRegistered, initCombatResources);

    QFile file(":/combat/" + name + ".json");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The resource %s is missing.", qPrintable(file.fileName()));
    return file.readAll();
}

QString sourceOfBuiltIn(Rules rules)
{
    return rules == Rules::Fifth2024 ? "SRD 5.2" : "SRD 5.1";
}

const QList<Creature>& builtInCreatures(Rules rules)
{
    return shipped<Creature>("creatures", rules);
}

const QList<Spell>& builtInSpells(Rules rules)
{
    static const QList<Spell> none;
    return rules == Rules::Pathfinder1 || rules == Rules::Pathfinder2 ? none : shipped<Spell>("spells", rules);
}

const Creature* findCreature(Rules rules, const QString& name)
{
    return recordCalled(builtInCreatures(rules), name);
}

const Spell* findSpell(Rules rules, const QString& name)
{
    return recordCalled(availableSpells(rules), name);
}

const Spell* spellNamed(Rules rules, const QString& typed)
{
    const QString plain = folded(typed);
    for (const Spell& spell : availableSpells(rules)) {
        if (folded(rulesText(spell.name).toString()) == plain)
            return &spell;
    }
    return findSpell(rules, plain);
}

QList<const Spell*> spellsMatching(Rules rules, const QString& typed)
{
    const QString letters = folded(typed);

    std::vector<std::tuple<bool, QString, const Spell*>> found;
    for (const Spell& spell : availableSpells(rules)) {
        const QString title = rulesText(spell.name).toString();
        const QString plain = folded(title);
        if (plain.contains(letters) || spell.name.contains(letters, Qt::CaseInsensitive))
            found.emplace_back(!plain.startsWith(letters), title, &spell);
    }
    std::ranges::sort(found, [](const auto& one, const auto& other) {
        return get<0>(one) != get<0>(other) ? get<0>(other) : get<1>(one).localeAwareCompare(get<1>(other)) < 0;
    });

    QList<const Spell*> spells;
    for (const auto& entry : found)
        spells << get<2>(entry);
    return spells;
}

const QList<StatBlockText>& version1Starters()
{
    static const QList<StatBlockText> starters = shippedRecords<StatBlockText>("version-1/starters");
    return starters;
}

Creature builtInCreature(const QString& name)
{
    // A feature may have that name too, so the line is only a candidate.
    for (const QByteArray& line : recordLinesOf("creatures-5e")) {
        if (!line.contains('"' + name.toUtf8() + '"'))
            continue;
        if (auto creature = shippedRecord<Creature>(line); creature.name == name)
            return creature;
    }
    qFatal("No built-in creature is called %s.", qPrintable(name));
}

} // namespace kostka::combat
