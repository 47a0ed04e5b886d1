#include "libgame/combat/Ring.h"

#include "libgame/core/Overloaded.h"

namespace kostka::combat::ring {
namespace {

qsizetype indexAfterTurn(const Encounter& encounter)
{
    return encounter.acting ? encounter.ring.indexOf(*encounter.acting) + 1 : 0;
}

bool willAct(const Encounter& encounter, const Place& place)
{
    return std::visit(Overloaded{[&](CombatantId id) { return !encounter.find(id)->isDefeated(); },
                                 [&](EffectId id) {
                                     const Effect& effect = *encounter.find(id);
                                     return effect.kind == EffectKind::Active && effect.passes < effect.rounds;
                                 }},
                      place);
}

void discard(Encounter& encounter, const Place& place)
{
    encounter.ring.removeOne(place);
    if (const auto* id = std::get_if<EffectId>(&place)) {
        encounter.log.append({Event::EffectEnded, encounter.nameOf(place)});
        encounter.effects.removeAt(
            std::distance(encounter.effects.begin(), std::ranges::find(encounter.effects, *id, &Effect::id)));
    }
}

void beginTurn(Encounter& encounter, const Place& place)
{
    encounter.acting = place;
    if (const auto* id = std::get_if<EffectId>(&place))
        encounter.log.append(
            {Event::EffectActed, encounter.nameOf(place), 0, encounter.namesOf(encounter.find(*id)->targets)});
    else
        encounter.log.append({Event::TurnBegan, encounter.nameOf(place)});
}

/// Goes on from the place at `index`. With nobody left to act the turn rests, and no time passes.
void advanceFrom(Encounter& encounter, qsizetype index)
{
    encounter.acting.reset();
    if (!hasActor(encounter))
        return;

    while (!encounter.acting) {
        if (index == encounter.ring.size()) {
            index = 0;
            encounter.log.append({.event = Event::RoundBegan, .amount = ++encounter.round});
        }

        const Place place = encounter.ring[index];
        const auto* effect = std::get_if<EffectId>(&place);
        if (effect && encounter.find(*effect)->passes == encounter.find(*effect)->rounds) {
            discard(encounter, place);
            continue;
        }

        if (willAct(encounter, place))
            beginTurn(encounter, place);
        if (effect)
            ++encounter.edit(*effect).passes;
        ++index;
    }
}

} // namespace

void placeByInitiative(Encounter& encounter, CombatantId id)
{
    const int initiative = encounter.find(id)->initiative;
    const auto slower = std::ranges::find_if(std::as_const(encounter.ring), [&](const Place& place) {
        const auto* other = std::get_if<CombatantId>(&place);
        return other && encounter.find(*other)->initiative < initiative;
    });
    encounter.ring.insert(slower - encounter.ring.cbegin(), id);
}

void placeEffect(Encounter& encounter, EffectId id)
{
    const auto isFresh = [&](const Place& place) {
        const auto* other = std::get_if<EffectId>(&place);
        return other && encounter.find(*other)->passes == 0;
    };

    qsizetype index = indexAfterTurn(encounter);
    while (index < encounter.ring.size() && isFresh(encounter.ring[index]))
        ++index;
    encounter.ring.insert(index, id);
}

bool hasActor(const Encounter& encounter)
{
    return std::ranges::any_of(encounter.ring, [&](const Place& place) { return willAct(encounter, place); });
}

void passTurn(Encounter& encounter)
{
    advanceFrom(encounter, encounter.acting ? indexAfterTurn(encounter) : encounter.ring.size());
}

void leave(Encounter& encounter, const QList<Place>& places)
{
    for (const Place& place : places) {
        if (place != encounter.acting)
            discard(encounter, place);
    }

    // The acting place goes last, so that the turn cannot pass to another that is leaving.
    if (encounter.acting && places.contains(*encounter.acting)) {
        const qsizetype index = encounter.ring.indexOf(*encounter.acting);
        discard(encounter, *encounter.acting);
        advanceFrom(encounter, index);
    }
}

void stepIn(Encounter& encounter, CombatantId id)
{
    encounter.ring.insert(indexAfterTurn(encounter), id);
    beginTurn(encounter, id);
}

} // namespace kostka::combat::ring
