#include "libgame/combat/bestiary/import/fivetools/FiveToolsLibrary.h"

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/StandIn.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/core/Limits.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kostka::combat {

namespace {

Node nodeOfObject(QByteArrayView json)
{
    return Node(QJsonDocument::fromJson(json.toByteArray()).object());
}

QString keyOfReference(const Node& reference)
{
    return nameOfReference(reference).simplified().toLower();
}

/// The books whose creatures the two SRDs hold.
const Creature* standInFor(const Node& reference)
{
    const QString source = reference["source"].text().toUpper();
    if (source == "XMM" || source == "XPHB")
        return findCreature(Rules::Fifth2024, reference["name"].text());
    return source == "MM" || source == "PHB" ? findCreature(Rules::Fifth2014, reference["name"].text()) : nullptr;
}

QJsonObject spellcastingOfStandIn(const Spellcasting& casting, Rules rules)
{
    QStringList figures;
    if (casting.casterLevel > 0)
        figures << QString("Caster level %1.").arg(casting.casterLevel);
    if (casting.ability)
        figures
            << QString("Its spellcasting ability is %1.").arg(capitalised(longAbilityKeys[size_t(*casting.ability)]));
    if (casting.difficulty > 0)
        figures << QString("Spell save {@dc %1}.").arg(casting.difficulty);
    if (casting.attackBonus)
        figures << QString("{@hit %1} to hit with spell attacks.").arg(*casting.attackBonus);

    QJsonArray atWill;
    QMap<int, QJsonArray> byLevel;
    QMap<int, QJsonArray> byUses;
    for (const KnownSpell& known : casting.spells) {
        const Spell* spell = findSpell(rules, known.name);
        const int level = known.level == 0 && spell ? spell->level : known.level;
        const QString version = known.level > 0 ? QString(" (level %1 version)").arg(known.level) : QString();
        const QString tag = "{@spell " + known.name + u'}';
        if (known.takesSlot || (level == 0 && known.usesADay == 0 && !casting.slotsByLevel.isEmpty()))
            byLevel[level] << tag;
        else
            (known.usesADay > 0 ? byUses[known.usesADay] : atWill) << tag + version;
    }

    QJsonObject levels;
    for (const auto& [level, spells] : byLevel.asKeyValueRange())
        levels[QString::number(level)] =
            QJsonObject{{"slots", casting.slotsByLevel.value(level - 1)}, {"spells", spells}};
    QJsonObject daily;
    for (const auto& [uses, spells] : byUses.asKeyValueRange())
        daily[QString::number(uses) + u'e'] = spells;
    return {{"headerEntries", QJsonArray{figures.join(u' ')}}, {"will", atWill}, {"spells", levels}, {"daily", daily}};
}

void addFeaturesOfStandIn(QJsonObject& monster, const Creature& original, const QList<FeatureText>& entries)
{
    static const QStringList keys{"trait", "action", "bonus", "reaction", "legendary", "lair"};
    const Rules rules = original.source == sourceOfBuiltIn(Rules::Fifth2024) ? Rules::Fifth2024 : Rules::Fifth2014;

    for (qsizetype i = 0; i < entries.size(); ++i) {
        QString key = keys[qsizetype(entries[i].kind)];
        QJsonObject entry{{"entries", QJsonArray{entries[i].text}}};
        if (const auto& casting = original.features[i].spellcasting) {
            entry = spellcastingOfStandIn(*casting, rules);
            entry["displayAs"] = std::exchange(key, "spellcasting");
        }
        entry["name"] = entries[i].name;
        monster[key] = monster.value(key).toArray() << entry;
    }
}

/// As 5etools would have it, so that the same changes can be made to it.
QJsonObject recordOfStandIn(const Creature& original)
{
    const StatBlockText text = textOfStandIn(original);
    const auto list = [](const QStringList& words) { return QJsonArray::fromStringList(words); };
    QStringList senses = listedWords(text.senses);
    const QString passive = senses.filter("passive", Qt::CaseInsensitive).value(0);
    senses.removeAll(passive);

    QJsonObject monster{
        {"size", list({text.size.left(1)})},
        {"type", text.type},
        {"alignment", QJsonArray{QJsonObject{{"special", text.alignment}}}},
        {"ac", QJsonArray{QJsonObject{{"ac", text.armorClass.value_or(0)}, {"from", list({text.armorNote})}}}},
        {"hp", QJsonObject{{"average", text.maxHitPoints.value_or(0)}, {"formula", text.hitDice}}},
        {"speed", text.speed},
        {"cr", text.challenge.value_or(Challenge()).toString()},
        {"vulnerable", list(text.vulnerabilities)},
        {"resist", list(text.resistances)},
        {"immune", list(text.immunities)},
        {"conditionImmune", list(text.conditionImmunities)},
        {"senses", list(senses)},
        {"passive", passive.section(u' ', -1)},
        {"languages", list(listedWords(text.languages))},
        {"legendaryActions", text.legendaryActions},
        {"legendaryActionsLair", text.legendaryActionsInLair}};

    QJsonObject saves;
    const std::array<int, 6> scores = original.abilities.value_or(std::array<int, 6>());
    for (size_t i = 0; i < shortAbilityKeys.size(); ++i) {
        monster[shortAbilityKeys[i]] = scores[i];
        if (const auto save = original.saves[i])
            saves[shortAbilityKeys[i]] = withSign(*save);
    }
    QJsonObject skills;
    for (const Skill& skill : original.skills)
        skills[skill.name.toLower()] = withSign(skill.bonus.value_or(0));
    monster["save"] = saves;
    monster["skill"] = skills;

    // It must follow the copy's own Dexterity and rating.
    const int extra = text.initiativeModifier.value_or(0) - abilityModifier(scores[size_t(Ability::Dexterity)]);
    monster["initiative"] = QJsonObject{{"proficiency", double(extra) / proficiencyBonusOf(Node(monster))}};
    addFeaturesOfStandIn(monster, original, text.features);
    return monster;
}

} // namespace

FiveToolsLibrary::FiveToolsLibrary(const QList<JsonPart>& members)
    : m_room(limits::allRecordsMebibytes * limits::mebibyte)
{
    for (const JsonPart& member : members)
        m_lists[member.key] << member.json;
    const QByteArrayView meta = m_lists.value("_meta").value(0);
    for (const QByteArrayView files : m_lists.take(keyOfNeighbours)) {
        for (const JsonPart& file : JsonOutline::of(files).parts) {
            for (const JsonPart& member : JsonOutline::of(file.json).parts)
                m_lists[member.key].prepend(member.json);
        }
    }
    for (const Node& source : nodeOfObject(meta)["sources"].items())
        m_titles[source["json"].text()] = source["full"].orElse(source["json"]).text();
}

Node FiveToolsLibrary::find(const QString& kind, const Node& reference)
{
    if (!m_indexes.contains(kind) && m_lists.contains(kind)) {
        auto& index = m_indexes[kind];
        for (const QByteArrayView list : m_lists.value(kind)) {
            for (const JsonPart& part : JsonOutline::of(list).parts)
                index[keyOfReference(nodeOfObject(part.json))] = part.json;
        }
    }
    const QByteArrayView json = m_indexes.value(kind).value(keyOfReference(reference));
    m_room -= json.size();
    return json.isEmpty() || m_room < 0 ? Node() : nodeOfObject(json);
}

Result<FiveToolsCopy> FiveToolsLibrary::completed(const QString& kind, const Node& record)
{
    FiveToolsCopy copy = completedAt(0, kind, record);
    if (!record["_copy"].isObject())
        return copy;
    if (m_room < 0)
        return fail(translate("Bestiary", "The file's copies come to more than the limit of %1 MiB.")
                        .arg(limits::allRecordsMebibytes));
    if (weightOf(copy.json) > limits::recordMebibytes * limits::mebibyte)
        return fail(recordTooLarge());
    return copy;
}

FiveToolsCopy FiveToolsLibrary::completedAt(int depth, const QString& kind, const Node& record)
{
    constexpr int longestChain = 16;
    const Node reference = record["_copy"];
    if (!reference.isObject())
        return {{record.json().toObject()}};

    FiveToolsCopy copy;
    const bool mayFind = depth < longestChain && keyOfReference(reference) != keyOfReference(record);
    if (const Node original = mayFind ? find(kind, reference) : Node(); original.exists()) {
        copy = completedAt(depth + 1, kind, original);
    } else {
        copy.standIn = kind == "monster" ? standInFor(reference) : nullptr;
        copy.lacksOriginal = !copy.standIn;
        copy.json = copy.standIn ? recordOfStandIn(*copy.standIn) : QJsonObject();
        const QString name = nameOfReference(reference);
        copy.omissions << Error{.cause =
                                    copy.standIn ? originalIsReplaced(name, *copy.standIn) : originalIsMissing(name),
                                .field = "_copy"};
    }

    // These belong to the original alone, unless the copy asks for them.
    for (const char* key : {"legendaryGroup", "environment", "variant", "_versions", "srd", "srd52"}) {
        if (!reference["_preserve"]["*"].isTrue() && !reference["_preserve"][key].isTrue())
            copy.json.remove(QLatin1String(key));
    }
    for (const auto& [key, value] : record.members())
        copy.json.insert(key, value.json().isNull() ? QJsonValue(QJsonValue::Undefined) : value.json());
    applyMods(copy, reference["_mod"], m_room);
    applyTemplates(copy, kind, record);
    return copy;
}

void FiveToolsLibrary::applyTemplates(FiveToolsCopy& copy, const QString& kind, const Node& record)
{
    for (const Node& reference : record["_copy._templates"].orElse(record["_copy._trait"]).items()) {
        const Node found = find(kind + "Template", reference);
        if (!found["apply"].exists()) {
            copy.omissions << Error{
                .cause = translate("Bestiary", "The template “%1” is not in this file, and was not applied.")
                             .arg(nameOfReference(reference)),
                .field = "_templates"};
            continue;
        }
        for (const auto& [key, value] : found["apply._root"].members()) {
            if (record.json()[key].isUndefined())
                copy.json[key] = value.json();
        }
        applyMods(copy, found["apply._mod"], m_room);
    }
}

QString nameOfReference(const Node& reference)
{
    return QString("%1 (%2)").arg(reference["name"].text(), reference["source"].text());
}

} // namespace kostka::combat
