#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Proficiency.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QRegularExpression>

namespace kostka::combat {

namespace {

int modifierOfScore(const StatBlockText& creature, std::optional<Ability> ability)
{
    return creature.abilities && ability ? abilityModifier((*creature.abilities)[size_t(*ability)]) : 0;
}

/// The site stores the dice alone, and only some of its exports add the hit points.
void readCritterHitPoints(const Node& stats, FigureReader& figures, StatBlockText& creature)
{
    constexpr int mostDice = 1000;
    static const QHash<QString, int> sidesBySize{{"Fine", 4},   {"Diminutive", 4}, {"Tiny", 4}, {"Small", 6},
                                                 {"Medium", 8}, {"Large", 10},     {"Huge", 12}};

    const int count = figures.amount(cellAt(stats, "numHitDie")).value_or(0);
    const int sides = figures.amount(cellAt(stats, "hitDieSize")).value_or(sidesBySize.value(creature.size, 20));
    creature.maxHitPoints = figures.amount(cellAt(stats, "hitPoints"));
    if (count == 0 || count > mostDice)
        return;

    const int bonus = count * modifierOfScore(creature, Ability::Constitution);
    creature.hitDice = QString("%1d%2").arg(count).arg(sides) + (bonus == 0 ? QString() : withSign(bonus));
    if (!creature.maxHitPoints)
        creature.maxHitPoints = std::max(1, count * (sides + 1) / 2 + bonus);
}

/// Saves, skills and the passive Perception that follows from them.
void readCritterBonuses(const Node& stats, StatBlockText& creature)
{
    const auto bonusOf = [&](const Node& entry, std::optional<Ability> ability) {
        const int proficiency = entry["proficient"].isTrue() ? stats["proficiencyBonus"].number() : 0;
        return entry["value"].isBlank() ? modifierOfScore(creature, ability) + proficiency : entry["value"].number();
    };

    QStringList saves;
    for (const Node& save : stats["savingThrows"].items())
        saves << save["ability"].text() + u' ' + withSign(bonusOf(save, abilityCalled(save["ability"].text())));
    creature.savingThrows = saves.join(", ");

    QStringList skills;
    int perception = modifierOfScore(creature, Ability::Wisdom);
    for (const Node& skill : stats["skills"].items()) {
        const QString name = skill["name"].text();
        const int bonus = bonusOf(skill, abilityOfSkill(name));
        skills << name + u' ' + withSign(bonus);
        perception = name == "Perception" ? bonus : perception;
    }
    creature.skills = skills.join(", ");

    creature.senses = stats["senses"].texts().join(", ");
    if (!creature.senses.contains("passive perception", Qt::CaseInsensitive))
        creature.senses = joinFilled({creature.senses, QString("passive Perception %1").arg(10 + perception)});
}

/// The site has no list of bonus actions, so its users say it in the name.
FeatureText critterFeature(FeatureKind kind, const Node& entry)
{
    static const QRegularExpression bonusMark(R"(^bonus action ?[-:.] *| ?\(bonus action\))",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression forAvrae(R"(<avrae hidden>[^<]*+</avrae>)");

    QString name = withoutHtml(entry["name"].text());
    if (name.contains(bonusMark))
        kind = FeatureKind::BonusAction;
    if (name.endsWith(u'.'))
        name.chop(1);
    return {kind, name.remove(bonusMark),
            withoutHtml(entry["description"].text().remove(forAvrae)).replace("+ -", "- ")};
}

Result<ReadCreature> readCritterDb(const Node& record)
{
    const Node stats = record["stats"];
    const auto phrases = [&](const char* key) { return defencePhrases(stats[key].texts().join(u';')); };

    FigureReader figures;
    StatBlockText creature{.name = record["name"].text(),
                           .armorClass = figures.amount(cellAt(stats, "armorClass")),
                           .challenge = figures.challenge(cellAt(stats, "challengeRating")),
                           .size = stats["size"].text(),
                           .type = stats["race"].text(),
                           .alignment = stats["alignment"].text(),
                           .speed = stats["speed"].text(),
                           .vulnerabilities = phrases("damageVulnerabilities"),
                           .resistances = phrases("damageResistances"),
                           .immunities = phrases("damageImmunities"),
                           .conditionImmunities = stats["conditionImmunities"].texts(),
                           .languages = stats["languages"].texts().join(", ")};
    creature.armorNote = stats["armorType"].text();
    creature.habitat = record["flavor.environment"].text();
    figures.readAbilities(creature, longAbilityKeys,
                          [&](const std::string& key) { return cellAt(stats, "abilityScores." + key); });
    readCritterHitPoints(stats, figures, creature);
    readCritterBonuses(stats, creature);

    for (const auto& [key, kind] : {std::pair{"additionalAbilities", FeatureKind::Trait},
                                    {"actions", FeatureKind::Action},
                                    {"bonusActions", FeatureKind::BonusAction},
                                    {"reactions", FeatureKind::Reaction},
                                    {"legendaryActions", FeatureKind::LegendaryAction}}) {
        for (const Node& entry : stats[key].items())
            creature.features << critterFeature(kind, entry);
    }

    // Every creature has this number, also one with no such actions.
    if (!stats["legendaryActions"].items().isEmpty())
        creature.legendaryActions = figures.amount(cellAt(stats, "legendaryActionsPerRound")).value_or(0);
    static const QStringList known =
        QString(
            "size race alignment armorType armorClass hitDieSize numHitDie hitPoints speed abilityScores "
            "proficiencyBonus "
            "savingThrows skills damageVulnerabilities damageResistances damageImmunities conditionImmunities senses "
            "languages challengeRating experiencePoints additionalAbilities actions bonusActions reactions "
            "legendaryActionsPerRound legendaryActions legendaryActionsDescription legendaryActionsDescriptionHtml "
            "armorTypeStr abilityScoreModifiers abilityScoreStrs extraHealthFromConstitution hitPointsStr "
            "passivePerception challengeRatingStr")
            .split(u' ');
    figures.omitUnknown(stats, known);
    return figures.finish(std::move(creature));
}

bool isCritterDb(const Node& record)
{
    return record["stats.numHitDie"].exists() || record["stats.abilityScores.strength"].exists();
}

} // namespace

const CreatureRecordFormat critterDbRecord{isCritterDb, readCritterDb};

} // namespace kostka::combat
