#include "libgame/combat/ring/AskedRoll.h"
#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/EffectsInForce.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/TurnWork.h"
#include "libgame/combat/rules/Wounds.h"

namespace kostka::combat::ring {
namespace {

enum class EffectEnding { Ordered, TimeIsUp };

/// What a player is asked outlasts a hidden turn, whose end would otherwise show on the player's phone.
void dropPassingPrompts(Encounter& encounter)
{
    const bool isHiddenTurn = encounter.acting && !encounter.isPublic(*encounter.acting);
    const QList<Prompt> kept = isHiddenTurn ? promptsForPlayers(encounter) : QList<Prompt>();
    encounter.prompts.removeIf([&](const Prompt& prompt) { return !prompt.outlastsTurn() && !kept.contains(prompt); });
}

bool waitsOn(const Encounter& encounter, CombatantId id)
{
    return encounter.isDelaying(id) && !ruleSetOf(encounter).traits().delayLapses;
}

bool willAct(const Encounter& encounter, const RingPlace& place)
{
    if (const auto* id = std::get_if<CombatantId>(&place))
        return encounter.find(*id)->takesTurns() && !waitsOn(encounter, *id);

    const Effect& effect = *encounter.find(std::get<EffectId>(place));
    if (effect.kind == EffectKind::Lair)
        return !isIncapacitated(encounter, effect.targets.first());
    return effect.kind == EffectKind::Active && !effect.isSpent();
}

/// The effect must not be acting.
void discard(Encounter& encounter, EffectId id, EffectEnding ending)
{
    const Effect effect = *encounter.find(id);

    if (ending == EffectEnding::TimeIsUp && encounter.isPublic(id))
        encounter.publicTurn.endedSince.append(effect);
    if (effect.hasPlace())
        encounter.ring.removeOne(RingPlace(id));
    encounter.effects.remove(id);
    encounter.log.append({effect.kind == EffectKind::Cooldown ? LogEvent::CooldownEnded : LogEvent::EffectEnded,
                          effect.name, 0, encounter.namesOf(effect.targets)});

    if (effect.save || effect.changes)
        encounter.prompts.removeIf([id](const Prompt& prompt) { return prompt.threat && prompt.threat->ends == id; });

    for (const CombatantId target : effect.targets) {
        const bool hasChanged =
            encounter.find(target)->maximumChange != MaximumChange() && settleMaximum(encounter, target);
        // The players see the new hit points, so they must also see the turn move on, whoever acts next.
        if (hasChanged && ending == EffectEnding::TimeIsUp && encounter.isPublic(target))
            encounter.publicTurn.acting.reset();
    }

    if (effect.concentration && effect.source && encounter.concentrationOf(*effect.source).isEmpty()) {
        encounter.prompts.removeIf([&](const Prompt& prompt) {
            return prompt.combatant == effect.source &&
                   (prompt.kind == Reminder::Concentration || prompt.kind == Reminder::Sustain);
        });
    }
}

void expire(Encounter& encounter, const std::function<bool(const Effect&)>& isDue)
{
    for (const EffectId id : encounter.effectsWhere(isDue)) {
        if (encounter.contains(id))
            discard(encounter, id, EffectEnding::TimeIsUp);
    }
}

bool isAnchoredTo(const Effect& effect, CombatantId id)
{
    return effect.until && effect.until->combatant == id;
}

bool endsWithTurnOf(const Effect& effect, CombatantId id)
{
    return isAnchoredTo(effect, id) && effect.until->turnHasBegun;
}

void reachTurnOf(Encounter& encounter, CombatantId id)
{
    expire(encounter, [id](const Effect& effect) {
        return (isAnchoredTo(effect, id) && effect.until->edge == TurnEdge::Start) ||
               (effect.endsAtSourceTurn && effect.source == id && effect.isSpent());
    });

    for (const EffectId effect : encounter.effectsWhere([id](const Effect& each) { return isAnchoredTo(each, id); }))
        encounter.edit(effect).until->turnHasBegun = true;
}

void endTurn(Encounter& encounter)
{
    const QList<Prompt> asked = promptsForPlayers(encounter);
    dropPassingPrompts(encounter);
    if (const auto id = encounter.actingCombatant()) {
        ruleSetOf(encounter).turnEnds(encounter, *id);
        expire(encounter, [&](const Effect& effect) { return endsWithTurnOf(effect, *id); });
    }

    // The players see that they are asked something else, so they must also see the turn move on, whoever acts next.
    if (promptsForPlayers(encounter) != asked)
        encounter.publicTurn.acting.reset();
}

void giveTurnTo(Encounter& encounter, const RingPlace& place)
{
    encounter.acting = place;
    if (encounter.isPublic(place))
        encounter.publicTurn = {place, encounter.round};
}

void reach(Encounter& encounter, CombatantId id)
{
    if (waitsOn(encounter, id))
        return;

    if (encounter.isDelaying(id))
        encounter.log.append({LogEvent::DelayLapsed, encounter.nameOf(id)});
    if (encounter.find(id)->stance != Stance::Normal)
        encounter.edit(id).stance = Stance::Normal;
    reachTurnOf(encounter, id);

    if (encounter.find(id)->takesTurns()) {
        giveTurnTo(encounter, id);
        encounter.log.append({LogEvent::TurnBegan, encounter.nameOf(id)});
        workEffects(encounter, id, TurnEdge::Start);
        regenerate(encounter, id);

        if (!encounter.find(id)->isDefeated()) {
            ruleSetOf(encounter).turnBegins(encounter, id);
            return;
        }

        // It has not lived to act.
        encounter.acting.reset();
        if (encounter.isPublic(id))
            encounter.publicTurn.acting.reset();
    }
    expire(encounter, [id](const Effect& effect) { return endsWithTurnOf(effect, id); });
}

void reach(Encounter& encounter, EffectId id)
{
    const Effect effect = *encounter.find(id);

    if (willAct(encounter, id)) {
        giveTurnTo(encounter, id);
        encounter.log.append({LogEvent::EffectActed, effect.name, 0, encounter.namesOf(effect.targets)});
        for (const CombatantId target : effect.targets)
            encounter.prompts.append(
                {effect.kind == EffectKind::Lair ? Reminder::Lair : Reminder::EffectActs, target, effect.name});
    }
    if (effect.rounds)
        ++encounter.edit(id).passes;
}

/// Goes on from the place at `index`. With nobody left to act the turn rests, and no round begins.
void advanceFrom(Encounter& encounter, qsizetype index)
{
    encounter.acting.reset();

    while (!encounter.acting) {
        if (index >= encounter.ring.size()) {
            if (!hasActor(encounter))
                return;
            index = 0;
            encounter.log.append({.event = LogEvent::RoundBegan, .amount = ++encounter.round});
            if (encounter.rerollsInitiative && encounter.round > 1)
                rerollInitiative(encounter);
        }

        const RingPlace place = encounter.ring.at(index);
        if (const auto* effect = std::get_if<EffectId>(&place); effect && encounter.find(*effect)->isSpent()) {
            discard(encounter, *effect, EffectEnding::TimeIsUp);
            continue;
        }

        // Effects anywhere on the ring may have ended.
        std::visit([&](auto id) { reach(encounter, id); }, place);
        index = encounter.ring.indexOf(place) + 1;
    }
}

/// Effects that last until this combatant's next turn will now end at the place where that turn would have been.
void leaveAnchorsInPlace(Encounter& encounter, CombatantId id)
{
    for (const EffectId anchored :
         encounter.effectsWhere([id](const Effect& each) { return isAnchoredTo(each, id); })) {
        Effect& effect = encounter.edit(anchored);
        const bool endsNow = effect.until->turnHasBegun;
        effect.until.reset();
        effect.rounds = effect.passes = 1;

        if (encounter.acting != RingPlace(anchored)) {
            encounter.ring.removeOne(RingPlace(anchored));
            encounter.ring.insert(encounter.ring.indexOf(RingPlace(id)) + (endsNow ? 1 : 0), anchored);
        }
    }
}

/// Takes a combatant off every effect, and returns the effects that have no target left.
QList<RingPlace> untarget(Encounter& encounter, CombatantId id)
{
    QList<RingPlace> orphans;
    for (const Effect& effect : encounter.effectsOn(id)) {
        if (effect.targets.size() == 1)
            orphans << effect.id;
        else
            encounter.edit(effect.id).targets.removeAll(id);
    }
    return orphans;
}

} // namespace

bool hasActor(const Encounter& encounter)
{
    return std::ranges::any_of(encounter.ring, [&](const RingPlace& place) { return willAct(encounter, place); });
}

void passTurn(Encounter& encounter)
{
    endTurn(encounter);
    advanceFrom(encounter, encounter.acting ? encounter.ring.indexOf(*encounter.acting) + 1 : encounter.ring.size());
}

void remove(Encounter& encounter, const QList<RingPlace>& places)
{
    QList<RingPlace> leaving = places;
    for (const RingPlace& place : places) {
        if (const auto* id = std::get_if<CombatantId>(&place)) {
            leaving << untarget(encounter, *id);
            leaveAnchorsInPlace(encounter, *id);
        }
    }

    // The turn goes on from the first place after the acting one that stays.
    std::optional<qsizetype> goesOnFrom;
    if (encounter.acting && leaving.contains(*encounter.acting)) {
        const QList<RingPlace> before = encounter.ring.first(encounter.ring.indexOf(*encounter.acting));
        goesOnFrom = std::ranges::count_if(before, [&](const RingPlace& place) { return !leaving.contains(place); });
        dropPassingPrompts(encounter);
    }

    // Effects go first, while their targets still have names for the log.
    for (const RingPlace& place : std::as_const(leaving)) {
        if (const auto* id = std::get_if<EffectId>(&place); id && encounter.contains(place))
            discard(encounter, *id, EffectEnding::Ordered);
    }
    for (const RingPlace& place : places) {
        if (const auto* id = std::get_if<CombatantId>(&place); id && encounter.contains(place)) {
            encounter.ring.removeOne(place);
            encounter.combatants.remove(*id);
            encounter.prompts.removeIf([&](const Prompt& prompt) { return prompt.combatant == *id; });
        }
    }

    if (goesOnFrom)
        advanceFrom(encounter, *goesOnFrom);
}

void endEffects(Encounter& encounter, const QList<EffectId>& ids)
{
    remove(encounter, QList<RingPlace>(ids.begin(), ids.end()));
}

void delay(Encounter& encounter)
{
    const CombatantId id = encounter.actingCombatant().value();
    dropPassingPrompts(encounter);
    encounter.edit(id).stance = Stance::Delaying;

    // Effects that were due to end with this turn end now, so delaying cannot extend them. Harmful conditions stay, so
    // delaying cannot skip them.
    expire(encounter, [&](const Effect& effect) {
        if (!endsWithTurnOf(effect, id))
            return false;
        const ConditionRules* condition = conditionOf(encounter, effect);
        return !condition || condition->isHelpful;
    });
    ruleSetOf(encounter).turnIsDelayed(encounter, id);
    advanceFrom(encounter, encounter.ring.indexOf(RingPlace(id)) + 1);
}

void stepIn(Encounter& encounter, CombatantId id)
{
    endTurn(encounter);
    if (encounter.acting)
        move(encounter, {id}, RelativeOrder::After, *encounter.acting);
    encounter.acting.reset();

    encounter.edit(id).stance = Stance::Resumed;
    reachTurnOf(encounter, id);
    giveTurnTo(encounter, id);
    encounter.log.append({LogEvent::Resumed, encounter.nameOf(id)});
    RuleSet::offerLegendaryActions(encounter, id);
}

} // namespace kostka::combat::ring
