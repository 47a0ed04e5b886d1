#include "libgame/combat/commands/Numbering.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat::commands {
namespace {

Result<CombatantId> whoCanWait(const Encounter& encounter)
{
    const auto id = encounter.actingCombatant();
    if (!id)
        return fail(translate("Combat", "Only a combatant whose turn it is can delay or ready an action."));
    if (encounter.find(*id)->life != Life::Up)
        return fail(translate("Combat", "%1 is down, and cannot wait for a better moment.").arg(encounter.nameOf(*id)));
    return *id;
}

} // namespace

Result<> run(Encounter& encounter, const Start& start)
{
    if (encounter.hasStarted())
        return fail(translate("Combat", "The fight has already started."));

    for (const auto& [id, roll] : start.rolls) {
        if (auto set = run(encounter, SetInitiative{{id}, roll}); !set)
            return set;
    }
    return run(encounter, NextTurn());
}

Result<> run(Encounter& encounter, const NextTurn& /*next*/)
{
    if (!ring::hasActor(encounter))
        return fail(translate("Combat", "Nobody in the order can act."));
    if (!encounter.hasStarted())
        numberWithoutHidden(encounter);

    ring::passTurn(encounter);
    return {};
}

Result<> run(Encounter& encounter, const SetInitiative& set)
{
    return checkTargets(encounter, set.targets)
        .and_then([&] { return rollAmount(encounter, set.initiative, -largestFigure); })
        .map([&](int initiative) {
            for (const CombatantId id : distinct(set.targets)) {
                encounter.edit(id).initiative = initiative;
                encounter.edit(id).awaitsRoll = false;
                encounter.log.append({Event::InitiativeSet, encounter.nameOf(id), initiative});
                ring::placeByInitiative(encounter, id);
            }
        });
}

Result<> run(Encounter& encounter, const MoveInOrder& move)
{
    const auto isPlaced = [&](const Place& place) { return encounter.ring.contains(place); };
    if (move.places.isEmpty() || !isPlaced(move.beside) || !std::ranges::all_of(move.places, isPlaced))
        return fail(translate("Combat", "Select a combatant first."));
    if (move.places.contains(move.beside))
        return fail(translate("Combat", "Nobody can be moved next to themselves."));

    ring::move(encounter, move.places, move.position, move.beside);
    for (const Place& place : move.places)
        encounter.log.append({Event::Moved, encounter.nameOf(place)});
    return {};
}

Result<> run(Encounter& encounter, const Delay& /*delay*/)
{
    return whoCanWait(encounter).and_then([&](CombatantId id) -> Result<> {
        encounter.log.append({Event::Delayed, encounter.nameOf(id)});
        ring::delay(encounter);

        if (!encounter.acting || encounter.acting == Place(id))
            return fail(translate("Combat", "There is nobody to wait for."));
        return {};
    });
}

Result<> run(Encounter& encounter, const Ready& /*ready*/)
{
    return whoCanWait(encounter).map([&](CombatantId id) {
        encounter.log.append({Event::Readied, encounter.nameOf(id)});
        encounter.edit(id).stance = Stance::Readied;
        ring::passTurn(encounter);
    });
}

Result<> run(Encounter& encounter, const Resume& resume)
{
    const CombatantId id = resume.combatant;
    if (!encounter.hasStarted() || !encounter.contains(id) || !encounter.find(id)->isWaiting())
        return fail(translate("Combat", "Only a combatant who is delaying or has readied an action can step in."));

    if (encounter.isDelaying(id)) {
        ring::stepIn(encounter, id);
        return {};
    }

    if (auto able = checkCanAct(encounter, id); !able)
        return able;

    encounter.edit(id).stance = Stance::Normal;
    encounter.log.append({Event::ReadyUsed, encounter.nameOf(id)});
    if (ruleSetOf(encounter).traits().readyMovesPlace && encounter.acting)
        ring::move(encounter, {id}, ring::RelativeOrder::Before, *encounter.acting);
    return {};
}

} // namespace kostka::combat::commands
