#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/foundry/FoundryText.h"

namespace kostka::combat {
namespace {

QString wordsOfSlug(const Node& slug)
{
    return slug.text().replace(u'-', u' ');
}

/// Such as "fire 5" or "physical 10 (except adamantine)".
QStringList flatAmounts(const Node& list)
{
    QStringList phrases;
    for (const Node& entry : list.items()) {
        const QString exceptions = entry["exceptions"].texts().join(" or ").replace(u'-', u' ');
        phrases << joinFilled({wordsOfSlug(entry["type"].orElse(entry)), entry["value"].text(),
                               exceptions.isEmpty() ? exceptions : "(except " + exceptions + u')'},
                              " ");
    }
    phrases.removeAll(QString());
    return phrases;
}

FeatureText strikeOf(const Node& item)
{
    const Node strike = systemOf(item);
    QList<Node> rolls = strike["damageRolls"].json().isArray() ? strike["damageRolls"].items() : QList<Node>();
    for (const auto& [id, roll] : strike["damageRolls"].members())
        rolls << roll;

    QStringList damage;
    for (const Node& roll : std::as_const(rolls))
        damage << joinFilled({roll["damage"].text(), roll["category"].text(), roll["damageType"].text()}, " ");

    QStringList attack{withSign(strike["bonus.value"].number()) + " to hit"};
    int range = strike["range.increment"].number();
    for (const QString& trait : strike["traits.value"].texts()) {
        const int feet = trait.section(u'-', -1).toInt();
        if (trait == "agile")
            attack << trait;
        else if (trait.startsWith("reach-"))
            attack << QString("reach %1 ft.").arg(feet);
        else if (trait.startsWith("range-") || trait.startsWith("thrown-"))
            range = feet;
    }
    if (range > 0)
        attack << QString("range %1 ft.").arg(range);

    const FoundryContext context{.attack = attack.join(", "), .damage = damage.join(" plus ")};
    return {FeatureKind::Action, item["name"].text(), foundryText(strike["description.value"].text(), context)};
}

FeatureText abilityOf(const Node& item)
{
    const Node ability = systemOf(item);
    const QString type = ability["actionType.value"].text();
    const int actions = ability["actions.value"].number();

    FeatureText feature{.name = item["name"].text(), .text = foundryText(ability["description.value"].text(), {})};
    if (type == "action" || type == "free")
        feature.kind = FeatureKind::Action;
    else if (type == "reaction")
        feature.kind = FeatureKind::Reaction;

    if (ability["frequency.per"].text() == "day")
        feature.name = withLimit(feature.name, dailyLimit(ability["frequency.max"].number()));
    if (actions > 1)
        feature.text = joinFilled({QString("%1 actions.").arg(actions), feature.text}, " ");
    return feature;
}

void readPathfinderItems(const Node& actor, QJsonObject& skills, StatBlockText& creature)
{
    QStringList spells;
    QString spellFigures;
    for (const Node& item : actor["items"].items()) {
        const QString type = item["type"].text();
        if (type == "melee")
            creature.features << strikeOf(item);
        else if (type == "action")
            creature.features << abilityOf(item);
        else if (type == "spell")
            spells << item["name"].text();
        else if (const Node figures = systemOf(item)["spelldc"]; figures["dc"].number() > 0 && spellFigures.isEmpty())
            spellFigures =
                QString("Spells: DC %1, %2 to hit.\n").arg(figures["dc"].text(), withSign(figures["value"].number()));
        else if (type == "lore")
            skills[item["name"].text().toLower()] = systemOf(item)["mod.value"].number();
    }
    if (!spells.isEmpty())
        creature.features.append({FeatureKind::Trait, "Spells", spellFigures + spells.join(", ")});
}

void readPathfinderWords(const Node& system, StatBlockText& creature)
{
    const Node speed = system["attributes.speed"];
    QJsonObject speeds{{"walk", speed["value"].json()}};
    for (const Node& other : speed["otherSpeeds"].items())
        speeds[other["type"].text()] = other["value"].json();
    creature.speed = measuresOf(Node(speeds));

    QStringList saves;
    for (const char* key : {"fortitude", "reflex", "will"}) {
        if (const Node save = system["saves"][key]["value"]; !save.isBlank())
            saves << capitalised(key) + u' ' + withSign(save.number());
    }
    creature.savingThrows = saves.join(", ");

    QStringList senses;
    for (const Node& sense : system["perception.senses"].items())
        senses << wordsOfSlug(sense["type"]);
    creature.senses = joinFilled(senses << system["traits.senses.value"].text());

    creature.size = sizeCalled(system["traits.size.value"].text());
    creature.type = system["traits.value"].orElse(system["traits.traits.value"]).texts().join(", ");
    creature.alignment = system["details.alignment.value"].text();
    creature.vulnerabilities = flatAmounts(system["attributes.weaknesses"].orElse(system["traits.dv"]));
    creature.resistances = flatAmounts(system["attributes.resistances"].orElse(system["traits.dr"]));
    creature.immunities = flatAmounts(system["attributes.immunities"].orElse(system["traits.di.value"]));
    creature.languages = system["details.languages.value"].orElse(system["traits.languages.value"]).texts().join(", ");
    creature.source = system["details.publication.title"].orElse(system["details.source.value"]).text();
}

Result<ReadCreature> readFoundryPathfinder(const Node& actor)
{
    const Node system = systemOf(actor);

    FigureReader figures;
    StatBlockText creature{.name = actor["name"].text(),
                           .maxHitPoints = figures.amount(cellAt(system, "attributes.hp.max")),
                           .armorClass = figures.amount(cellAt(system, "attributes.ac.value")),
                           .challenge = figures.challenge(cellAt(system, "details.level.value")),
                           .isPlayerCharacter = actor["type"].text() == "character"};

    QJsonObject skills = system["skills"].json().toObject();
    readPathfinderItems(actor, skills, creature);
    readPathfinderWords(system, creature);
    if (!creature.isPlayerCharacter)
        creature.skills = skillsOf(Node(skills));

    // The game has modifiers only. These are the scores that give them.
    if (!system["abilities.dex.mod"].isBlank()) {
        creature.abilities.emplace();
        for (size_t i = 0; i < shortAbilityKeys.size(); ++i)
            (*creature.abilities)[i] =
                std::clamp(10 + 2 * system["abilities"][shortAbilityKeys[i]]["mod"].number(), 0, largestFigure);
    }

    const std::string statistic =
        system["initiative.statistic"].orElse(system["attributes.initiative.ability"]).text().toStdString();
    const Node skill = Node(skills)[statistic];
    if (!statistic.empty() && !skill.isBlank())
        creature.initiativeModifier = skill["base"].orElse(skill).number();
    else if (statistic.empty() || statistic == "perception")
        creature.initiativeModifier = figures.modifier(
            cellAt(system, system["perception.mod"].exists() ? "perception.mod" : "attributes.perception.value"));
    return figures.finish(std::move(creature));
}

bool isFoundryPathfinder(const Node& actor)
{
    const Node system = systemOf(actor);
    const bool hasLevelButNoScores = system["details.level.value"].exists() && !system["abilities.dex.value"].exists();
    return system["attributes.hp"].exists() && (hasLevelButNoScores || system["saves.fortitude"].exists());
}

} // namespace

const CreatureRecordFormat foundryPathfinderRecord{isFoundryPathfinder, readFoundryPathfinder};

} // namespace kostka::combat
