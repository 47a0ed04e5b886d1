#include "libgame/combat/bestiary/import/Import.h"

#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/files/UnreadFiles.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/TextDecoding.h"

#include <QFileInfo>
#include <QHash>

namespace kostka::combat {
namespace {

constexpr qsizetype contentSample = 256LL * 1024;

std::pair<const CreatureFileFormat*, Recognition> formatOf(const QString& text)
{
    const QString beginning = text.left(contentSample);
    for (const CreatureFileFormat* format : creatureFileFormats) {
        const Recognition recognition = format->recognise(beginning);
        // A chapter may begin with HTML or with many pages of prose.
        if (recognition == Recognition::BySyntax && statBlockTextFile.recognise(text) == Recognition::ByContent)
            return {&statBlockTextFile, Recognition::ByContent};
        if (recognition != Recognition::No)
            return {format, recognition};
    }
    Q_UNREACHABLE();
}

qint64 memoryOf(const Creature& creature)
{
    constexpr qint64 perText = 64;
    qint64 memory = sizeof(Creature);
    const auto add = [&](const QString& text) { memory += text.isEmpty() ? 0 : perText + 2 * text.size(); };

    const auto parts = [&]<class Part>(const QList<Part>& list) {
        memory += list.size() * qint64(sizeof(Part) + perText);
    };
    const auto outcome = [&](const Outcome& each) {
        parts(each.damage);
        parts(each.riders);
    };

    for (const QString* text : {&creature.name, &creature.hitDice, &creature.size, &creature.type, &creature.alignment,
                                &creature.speed, &creature.senses, &creature.languages, &creature.source,
                                &creature.savesNote, &creature.armorNote, &creature.treasure})
        add(*text);
    std::ranges::for_each(creature.conditionImmunities, add);
    std::ranges::for_each(creature.skills, add, &Skill::name);
    std::ranges::for_each(creature.defences, add, &Defence::text);
    parts(creature.skills);
    parts(creature.defences);
    parts(creature.features);

    for (const Feature& feature : creature.features) {
        add(feature.name);
        add(feature.text);
        outcome(feature.rules.outcome);
        if (feature.rules.save)
            outcome(feature.rules.save->onFailure);
        if (feature.spellcasting)
            parts(feature.spellcasting->spells);
        std::ranges::for_each(feature.multiattack, parts);
    }
    memory += creature.portrait.size();
    return memory;
}

} // namespace

bool Import::isOverfull() const
{
    return creatures.size() + spells.size() + problems.size() > limits::records ||
           memory > limits::allRecordsMebibytes * limits::mebibyte;
}

void Import::take(Result<ReadCreature> read, const Text& place, const QString& name)
{
    constexpr int longestName = 60;
    const auto placed = [&](Error error) {
        error.place =
            name.isEmpty() ? place : Text::verbatim("%1 (%2)").arg(place).arg(name.simplified().left(longestName));
        return error;
    };
    if (!read) {
        problems << placed(read.error());
        return;
    }

    // Strings that were built in pieces have spare capacity, which the bestiary would keep for good.
    for (Feature& feature : read->creature.features)
        feature.text.squeeze();
    memory += memoryOf(read->creature);
    creatures.append(std::move(read->creature));
    for (const Error& omission : std::as_const(read->omissions)) {
        constexpr qint64 perOmission = 1024;
        omissions << placed(omission);
        memory += perOmission;
    }
    for (const Spell& spell : std::as_const(read->spells))
        takeSpell(spell);
}

void Import::takeSpell(const Spell& spell)
{
    if (const QString name = spell.name.toLower(); !name.isEmpty() && !namesOfSpells.contains(name)) {
        namesOfSpells << name;
        spells << spell;
        memory += qint64(sizeof(Spell)) + 2 * spell.text.size();
    }
}

QList<Error> Import::omissionsInShort() const
{
    constexpr qsizetype mostAlike = 3;
    QStringList keys;
    QHash<QString, qsizetype> counts;
    for (const Error& omission : omissions) {
        keys << omission.field + u'\n' + omission.cause.toString();
        ++counts[keys.last()];
    }

    QList<Error> list;
    for (qsizetype i = 0; i < omissions.size(); ++i) {
        const qsizetype count = counts[keys[i]];
        if (count > 0)
            list << omissions[i];
        if (count > mostAlike) {
            //: Where something was left out: "record 1 (Ox) and 299 more".
            list.last().place = translate("Bestiary", "%1 and %2 more").arg(omissions[i].place).arg(count - 1);
            counts[keys[i]] = 0;
        }
    }
    return list;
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
    if (creatures.size() + spells.size() + problems.size() > limits::records)
        return fail(tooManyRecords());
    if (isOverfull())
        return fail(translate("Bestiary", "The creatures take more than the limit of %1 MiB of memory.")
                        .arg(limits::allRecordsMebibytes));
    if (!creatures.isEmpty() || !spells.isEmpty())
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

QByteArray takeUtf8(QString& text)
{
    QByteArray utf8 = std::exchange(text, {}).toUtf8();
    utf8.squeeze();
    return utf8;
}

QString creatureFilePatterns()
{
    QStringList patterns;
    for (const CreatureFileFormat* format : creatureFileFormats)
        patterns << QString(format->patterns).split(u' ');
    patterns.removeDuplicates();
    return patterns.join(u' ');
}

bool looksLikeCreatures(const QByteArray& bytes)
{
    return formatOf(decodeText(bytes.left(contentSample)).value_or(QString())).second == Recognition::ByContent;
}

bool isReadAsTable(const QString& text)
{
    return formatOf(text).first == &tableFile;
}

bool isReadAsStatBlockText(const QString& text)
{
    return formatOf(text).first == &statBlockTextFile;
}

Result<Import> readCreatures(QString&& text)
{
    const CreatureFileFormat* format = formatOf(text).first;
    return format->read(std::move(text));
}

Result<Import> decodeAndImport(const QByteArray& bytes, const QByteArray& chosenEncoding,
                               const std::function<Result<Import>(QString&&)>& read)
{
    if (const auto known = checkKindOfFile(bytes); !known)
        return fail(known.error());

    const DetectedEncoding encoding =
        chosenEncoding.isEmpty() ? detectEncoding(bytes) : DetectedEncoding{chosenEncoding};

    Result<Import> import = decodeTextAs(bytes, encoding.name).and_then(read);
    if (import && encoding.isGuess())
        import->guesses.prepend(encoding.remark());
    return import;
}

Result<Import> importCreatures(const QByteArray& bytes)
{
    return decodeAndImport(bytes, {}, readCreatures);
}

} // namespace kostka::combat
