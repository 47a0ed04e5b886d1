#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/Checks.h"
#include "libgame/combat/rules/RuleSet.h"

#include <map>

namespace kostka::combat::ring {
namespace {

constexpr int lairInitiative = 20;

/// Whether `joining` goes before a place that is on the ring. A lair loses all ties; other effects have no number.
bool goesBefore(const Encounter& encounter, const RingPlace& joining, const RingPlace& placed)
{
    const auto* one =
        std::holds_alternative<CombatantId>(joining) ? encounter.find(std::get<CombatantId>(joining)) : nullptr;
    const int initiative = one ? one->initiative : lairInitiative;

    if (const auto* effect = std::get_if<EffectId>(&placed))
        return one && encounter.find(*effect)->kind == EffectKind::Lair && initiative >= lairInitiative;

    const Combatant& other = *encounter.find(std::get<CombatantId>(placed));
    return initiative > other.initiative ||
           (one && initiative == other.initiative && ruleSetOf(encounter).winsTie(*one, other));
}

/// Whether the place is an effect that a hidden combatant made. Such an effect stays right after its maker.
bool belongsToHiddenTurn(const Encounter& encounter, const RingPlace& place)
{
    const auto* id = std::get_if<EffectId>(&place);
    const auto source = id ? encounter.find(*id)->source : std::nullopt;
    return source && encounter.contains(*source) && encounter.isHidden(*source);
}

/// Takes a place off the ring. A combatant's effects stay where they are, and no longer end with its turn.
void lift(Encounter& encounter, const RingPlace& place)
{
    encounter.ring.removeOne(place);

    if (const auto* id = std::get_if<CombatantId>(&place)) {
        for (const EffectId effect :
             encounter.effectsWhere([&](const Effect& each) { return each.endsAtSourceTurn && each.source == *id; }))
            encounter.edit(effect).endsAtSourceTurn = false;
    }
}

/// Gives each moved combatant of `order` an initiative between those of its new neighbours.
void fitInitiative(Encounter& encounter, const QList<CombatantId>& order, const QList<RingPlace>& moved)
{
    const auto initiativeAt = [&](qsizetype index) { return encounter.find(order[index])->initiative; };

    for (qsizetype i = 0; i < order.size(); ++i) {
        if (!moved.contains(RingPlace(order[i])))
            continue;

        const auto next = std::find_if(order.begin() + i, order.end(),
                                       [&](CombatantId id) { return !moved.contains(RingPlace(id)); });
        int initiative =
            next == order.end() ? initiativeAt(i) : std::max(initiativeAt(i), encounter.find(*next)->initiative);
        if (i > 0)
            initiative = std::min(initiative, initiativeAt(i - 1));
        encounter.edit(order[i]).initiative = initiative;
    }
}

} // namespace

void placeByInitiative(Encounter& encounter, const RingPlace& place)
{
    lift(encounter, place);

    // The visible places alone decide which gap it goes into, so that hidden ones cannot change the order that the
    // players see. Hidden places only decide the position within that gap.
    qsizetype index = -1;
    for (qsizetype i = 0; i < encounter.ring.size(); ++i) {
        const RingPlace& placed = encounter.ring.at(i);
        const bool isSlower = goesBefore(encounter, place, placed);
        if (isSlower && index < 0)
            index = i;

        if (encounter.isHidden(placed))
            continue;
        if (isSlower)
            break;
        if (!belongsToHiddenTurn(encounter, placed))
            index = -1;
    }
    encounter.ring.insert(index < 0 ? encounter.ring.size() : index, place);
}

void rerollInitiative(Encounter& encounter)
{
    const ActionDice dice(encounter, false);
    QList<RingPlace> leaders;
    std::map<std::optional<CombatantId>, QList<RingPlace>> followers;
    std::optional<CombatantId> lastInSight;

    for (const RingPlace& place : std::as_const(encounter.ring)) {
        if (const auto* id = std::get_if<CombatantId>(&place)) {
            Combatant& combatant = encounter.edit(*id);
            const bool sharesRoll = ruleSetOf(encounter).traits().groupsShareRoll && !combatant.isCharacter();
            Random random =
                dice.streamOf(ActionDice::Initiative, 0, sharesRoll ? withoutNumber(combatant.name) : combatant.name);
            combatant.initiative =
                std::clamp(random.between(1, 20) + combatant.initiativeModifier, -largestFigure, largestFigure);
            leaders << place;
            lastInSight = combatant.hidden ? lastInSight : *id;
        } else if (const Effect& effect = *encounter.find(std::get<EffectId>(place)); effect.kind == EffectKind::Lair) {
            leaders << place;
        } else {
            followers[effect.source && encounter.contains(*effect.source) ? effect.source : lastInSight] << place;
        }
    }

    std::ranges::stable_sort(
        leaders, [&](const RingPlace& one, const RingPlace& other) { return goesBefore(encounter, one, other); });
    encounter.ring = followers[std::nullopt];
    for (const RingPlace& place : std::as_const(leaders)) {
        encounter.ring << place;
        if (const auto* id = std::get_if<CombatantId>(&place))
            encounter.ring << followers[*id];
    }

    encounter.log.append({LogEvent::InitiativeRerolled});
    // The players see the new order, so they must also see the turn move on, whoever acts first.
    encounter.publicTurn.acting.reset();
}

void placeEffect(Encounter& encounter, EffectId id)
{
    const auto isFresh = [&](const RingPlace& place) {
        const auto* other = std::get_if<EffectId>(&place);
        return other && encounter.find(*other)->passes == 0 && encounter.find(*other)->kind != EffectKind::Lair;
    };

    qsizetype index = encounter.acting ? encounter.ring.indexOf(*encounter.acting) + 1 : 0;
    while (index < encounter.ring.size() && isFresh(encounter.ring.at(index)))
        ++index;
    encounter.ring.insert(index, id);
}

void move(Encounter& encounter, const QList<RingPlace>& places, RelativeOrder position, const RingPlace& beside)
{
    QList<RingPlace> moved = encounter.ring;
    moved.removeIf([&](const RingPlace& place) { return place == beside || !places.contains(place); });
    for (const RingPlace& place : std::as_const(moved))
        lift(encounter, place);

    qsizetype index = encounter.ring.indexOf(beside) + (position == RelativeOrder::After ? 1 : 0);
    for (const RingPlace& place : std::as_const(moved))
        encounter.ring.insert(index++, place);

    // A visible combatant never takes its initiative from a hidden neighbour. That would change where newcomers land,
    // and so give the neighbour away.
    QList<CombatantId> inSight = encounter.order();
    inSight.removeIf([&](CombatantId id) { return encounter.isHidden(id); });
    fitInitiative(encounter, inSight, moved);

    moved.removeIf([&](const RingPlace& place) { return !encounter.isHidden(place); });
    fitInitiative(encounter, encounter.order(), moved);
}

} // namespace kostka::combat::ring
