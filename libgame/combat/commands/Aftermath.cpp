#include "libgame/combat/commands/Run.h"
#include "libgame/combat/rules/Difficulty.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat::commands {
namespace {

void closeAndShareExperience(Encounter& encounter)
{
    constexpr int mostExperience = 500'000'000;

    QList<Challenge> defeated = std::exchange(encounter.clearedAway, {});
    for (const Combatant& combatant : encounter.combatants) {
        if (!combatant.isCharacter() && combatant.isDefeated() && combatant.challenge)
            defeated << *combatant.challenge;
    }

    const int share = std::min(mostExperience, experienceEach(encounter.rules, defeated, levelsOf(encounter)));
    const QList<CombatantId> earners = share > 0 ? whoTakesPart(encounter) : QList<CombatantId>();

    encounter.log.append({Event::FightEnded});
    for (const CombatantId id : earners) {
        int& experience = encounter.edit(id).experience;
        experience = std::min(mostExperience, experience + share);
        encounter.log.append({Event::ExperienceGained, encounter.nameOf(id), share});
    }
}

void rest(Encounter& encounter, CombatantId id, RestLength length)
{
    const RuleSet& rules = ruleSetOf(encounter);
    renew(encounter, id, {Renewal::EachTurn, Renewal::Roll, Renewal::ShortRest});
    if (length == RestLength::Short)
        return;

    renew(encounter, id, {Renewal::LongRest});
    if (const Combatant& character = *encounter.find(id); character.hitPoints < character.maxHitPoints)
        rules.heal(encounter, id, rules.healingOfLongRest(character));

    Combatant& rested = encounter.edit(id);
    rested.temporaryHitPoints = 0;
    if (rested.hitPoints == rested.maxHitPoints)
        rested.death = {};
}

} // namespace

Result<> run(Encounter& encounter, const RollDice& roll)
{
    const Roll rolled = roll.dice.roll(encounter.random);
    encounter.log.append({Event::Rolled, roll.dice.toString(), rolled.total, rolled.working});
    return {};
}

Result<> run(Encounter& encounter, const Dismiss& dismiss)
{
    encounter.prompts.removeOne(dismiss.prompt);
    return {};
}

Result<> run(Encounter& encounter, const SetRules& set)
{
    encounter.rules = set.rules;

    for (const CombatantId id : encounter.order()) {
        if (encounter.find(id)->hitPoints < 0 && !ruleSetOf(encounter).traits().hasNegativeHitPoints)
            encounter.edit(id).hitPoints = 0;
    }
    return {};
}

Result<> run(Encounter& encounter, const EndFight& /*end*/)
{
    if (!encounter.hasStarted())
        return fail(translate("Combat", "The fight has not started."));

    encounter.acting.reset();
    encounter.round = 0;
    encounter.publicTurn = {};
    encounter.prompts.clear();

    // What has no end of its own, such as a curse, goes with the party.
    ring::endEffects(encounter,
                     encounter.effectsWhere([](const Effect& effect) { return effect.rounds || effect.until; }));
    closeAndShareExperience(encounter);

    const QList<CombatantId> monsters = encounter.withRole(Role::Monster);
    const SharedList<LogEntry> log = encounter.log;
    if (!monsters.isEmpty())
        run(encounter, Remove{QList<Place>(monsters.begin(), monsters.end())});

    // Clearing the table is not worth a line for each monster.
    encounter.log = log;
    awaitPlayersRolls(encounter);
    return {};
}

Result<> run(Encounter& encounter, const TakeRest& resting)
{
    if (encounter.hasStarted())
        return fail(translate("Combat", "End the fight before the party rests."));

    encounter.log.append({resting.length == RestLength::Short ? Event::ShortRest : Event::LongRest});
    for (const CombatantId id : encounter.withRole(Role::PlayerCharacter)) {
        if (encounter.find(id)->life != Life::Dead)
            rest(encounter, id, resting.length);
    }

    for (const auto& [id, amount] : resting.regained) {
        if (auto healed = run(encounter, Heal{{id}, amount}); !healed)
            return healed;
    }
    return {};
}

} // namespace kostka::combat::commands
