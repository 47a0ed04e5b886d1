#include "libgame/combat/Encounter.h"

#include <set>

namespace kostka::combat {
namespace {

template <class Item, class IdType>
qsizetype indexOfId(const SharedList<Item>& items, IdType id)
{
    return std::distance(items.begin(), std::ranges::find(items, id, &Item::id));
}

template <class Item, class IdType>
const Item* findById(const SharedList<Item>& items, IdType id)
{
    const qsizetype index = indexOfId(items, id);
    return index < items.size() ? &items[index] : nullptr;
}

} // namespace

const Combatant* Encounter::find(CombatantId id) const
{
    return findById(combatants, id);
}

const Effect* Encounter::find(EffectId id) const
{
    return findById(effects, id);
}

Combatant& Encounter::edit(CombatantId id)
{
    return combatants.edit(indexOfId(combatants, id));
}

Effect& Encounter::edit(EffectId id)
{
    return effects.edit(indexOfId(effects, id));
}

QString Encounter::nameOf(const Place& place) const
{
    return std::visit([this](auto id) { return find(id) ? find(id)->name : QString(); }, place);
}

QString Encounter::namesOf(const QList<CombatantId>& ids) const
{
    QStringList names;
    for (const CombatantId id : ids)
        names << nameOf(id);
    return names.join(", ");
}

std::optional<CombatantId> Encounter::actingCombatant() const
{
    if (!acting || !std::holds_alternative<CombatantId>(*acting))
        return std::nullopt;
    return std::get<CombatantId>(*acting);
}

QList<Effect> Encounter::effectsOn(CombatantId id) const
{
    QList<Effect> found;
    std::ranges::copy_if(effects, std::back_inserter(found),
                         [&](const Effect& effect) { return effect.targets.contains(id); });
    return found;
}

Result<> Encounter::validate() const
{
    const auto refuse = [](const char* list, qsizetype index) {
        return fail(
            Error{translate("Combat", "This entry does not fit the rest of the fight.")}.under(index).under(list));
    };

    std::set<Place> known;
    for (qsizetype i = 0; i < combatants.size(); ++i) {
        const Combatant& combatant = combatants[i];
        const bool lacksCreature = combatant.creature && combatant.creature->value >= creatures.size();
        if (!known.insert(combatant.id).second || combatant.id.value > lastId || lacksCreature ||
            combatant.hitPoints > combatant.maxHitPoints)
            return refuse("combatants", i);
    }

    const std::set<Place> placed(ring.begin(), ring.end());
    for (qsizetype i = 0; i < effects.size(); ++i) {
        const Effect& effect = effects[i];
        const bool lacksTarget =
            std::ranges::any_of(effect.targets, [&](CombatantId id) { return !known.contains(id); });
        if (!known.insert(effect.id).second || effect.id.value > lastId || lacksTarget || !placed.contains(effect.id) ||
            effect.passes > effect.rounds)
            return refuse("effects", i);
    }

    for (qsizetype i = 0; i < ring.size(); ++i) {
        if (known.erase(ring[i]) == 0)
            return refuse("ring", i);
    }

    if (acting && (!hasStarted() || !placed.contains(*acting)))
        return fail(Error{translate("Combat", "This entry does not fit the rest of the fight.")}.under("acting"));
    return {};
}

} // namespace kostka::combat
