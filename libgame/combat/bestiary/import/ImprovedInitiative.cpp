#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Wording.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

QString namedModifiers(const Node& list)
{
    QStringList parts;
    for (const Node& item : list.items())
        parts << item["Name"].text() + u' ' + withSign(item["Modifier"].number());
    return parts.join(", ");
}

QList<FeatureText> powers(const Node& record)
{
    QList<FeatureText> list;
    for (const auto& [key, kind] : {std::pair{"Traits", FeatureKind::Trait},
                                    {"Actions", FeatureKind::Action},
                                    {"BonusActions", FeatureKind::BonusAction},
                                    {"Reactions", FeatureKind::Reaction},
                                    {"LegendaryActions", FeatureKind::LegendaryAction},
                                    {"MythicActions", FeatureKind::LegendaryAction}}) {
        for (const Node& power : record[key].items())
            list.append({kind, withLimit(power["Name"].text(), power["Usage"].text()), power["Content"].text()});
    }
    return list;
}

/// One line holds all three, as in "Small humanoid (goblinoid), neutral evil".
void readKind(const QString& line, StatBlockText& creature)
{
    static const QRegularExpression parts(
        R"(^(?:(tiny|small|medium|large|huge|gargantuan)\b\s*)?((?:[^,(]++|\([^)]*+\)?)*+),?\s*(.*))",
        QRegularExpression::CaseInsensitiveOption);

    const auto match = parts.match(line);
    creature.size = match.captured(1);
    creature.type = match.captured(2).trimmed();
    creature.alignment = match.captured(3);
}

/// Players write their class beside the level, as in "Wizard 5" or "Fighter 3 / Rogue 2".
FileValue challengeOrLevel(const Node& record, bool isPlayerCharacter)
{
    FileValue cell = cellAt(record, "Challenge");
    if (isPlayerCharacter && std::ranges::any_of(cell.text, [](QChar letter) { return letter.isLetter(); }))
        cell.text = levelsIn(cell.text);
    return cell;
}

Result<ReadCreature> readImprovedInitiative(const Node& record)
{
    // The program cuts phrases at their commas.
    const auto joined = [&](const char* key) { return record[key].texts().join(", "); };

    FigureReader figures;
    StatBlockText creature{.name = record["Name"].text(),
                           .maxHitPoints = figures.amount(cellAt(record, record["HP"].isObject() ? "HP.Value" : "HP")),
                           .armorClass = figures.amount(cellAt(record, record["AC"].isObject() ? "AC.Value" : "AC")),
                           .hitDice = record["HP.Notes"].text(),
                           .speed = joined("Speed"),
                           .savingThrows = namedModifiers(record["Saves"]),
                           .skills = namedModifiers(record["Skills"]),
                           .vulnerabilities = defencePhrases(joined("DamageVulnerabilities")),
                           .resistances = defencePhrases(joined("DamageResistances")),
                           .immunities = defencePhrases(joined("DamageImmunities")),
                           .conditionImmunities = listedWords(joined("ConditionImmunities")),
                           .senses = joined("Senses"),
                           .languages = joined("Languages"),
                           .features = powers(record),
                           .isPlayerCharacter = record["Player"].keyword() == "player",
                           .source = record["Source"].text(),
                           .armorNote = remarkOn(record["AC.Notes"].text())};

    if (!record["HP"].exists())
        figures.omit({}, translate("Bestiary", "The creature has no “%1”.").arg("HP"));
    creature.challenge = figures.challenge(challengeOrLevel(record, creature.isPlayerCharacter));
    readKind(record["Type"].text(), creature);

    figures.readAbilities(creature, {"Str", "Dex", "Con", "Int", "Wis", "Cha"},
                          [&](const std::string& key) { return cellAt(record, "Abilities." + key); });
    if (const auto extra = figures.modifier(cellAt(record, "InitiativeModifier")))
        creature.initiativeModifier = creature.initiativeModifier.value_or(0) + *extra;

    static const QStringList known =
        QString(
            "Name Source Type HP AC InitiativeModifier Speed Abilities DamageVulnerabilities DamageResistances "
            "DamageImmunities ConditionImmunities Saves Skills Senses Languages Challenge Traits Actions BonusActions "
            "Reactions LegendaryActions MythicActions Player Description ImageURL Id Path Version LastUpdateMs")
            .split(u' ');
    figures.omitUnknown(record, known);
    return figures.finish(std::move(creature));
}

bool isImprovedInitiative(const Node& record)
{
    return record["HP.Value"].exists() || (record["AC.Value"].exists() && record["Abilities"].exists());
}

} // namespace

const CreatureRecordFormat improvedInitiativeRecord{isImprovedInitiative, readImprovedInitiative};

} // namespace kostka::combat
