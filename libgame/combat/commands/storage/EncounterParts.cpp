#include "libgame/combat/commands/storage/EncounterParts.h"

#include "libgame/combat/commands/Run.h"
#include "libgame/combat/rules/Wounds.h"

#include <map>

namespace kostka::combat {
namespace {

/// A copy that stands by itself, where the party will arrive at its present place.
std::optional<BattleMap> mapToKeep(const Encounter& fight)
{
    std::optional<BattleMap> map = fight.map;
    if (map) {
        const QList<CombatantId> party = fight.withRole(Role::PlayerCharacter);
        map->entrance = party.isEmpty() ? map->entrance : fight.find(party.first())->square.value_or(map->entrance);
        map->origin.clear();
        map->sight.reset();
    }
    return map;
}

} // namespace

Encounter partWithRole(Role role, const Encounter& fight)
{
    Encounter part{.rules = fight.rules, .lastId = fight.lastId};
    if (role == Role::Monster) {
        part.notes = fight.notes;
        part.treasure = fight.treasure;
        part.map = mapToKeep(fight);
    }

    std::map<CreatureId, CreatureId> creatures;
    const auto keep = [&](CreatureId& id) {
        const auto [kept, isNew] = creatures.try_emplace(id, int(part.creatures.size()));
        if (isNew)
            part.creatures.append(fight.creatures[id.value]);
        id = kept->second;
    };

    for (Combatant combatant : fight.combatants) {
        if (combatant.role != role)
            continue;

        if (combatant.creature)
            keep(*combatant.creature);
        if (combatant.shape)
            keep(combatant.shape->creature);
        combatant.stance = Stance::Normal;
        combatant.square = part.map ? combatant.square : std::nullopt;
        part.combatants.append(combatant);
    }

    for (Effect effect : fight.effects) {
        effect.targets.removeIf([&](CombatantId id) { return !part.contains(id); });
        if (!effect.rounds && !effect.until && !effect.endsWithSource && !effect.targets.isEmpty())
            part.effects.append(effect);
    }

    std::ranges::copy_if(fight.ring, std::back_inserter(part.ring),
                         [&](const RingPlace& place) { return part.contains(place); });

    // The effects that are left behind take their hit points with them.
    for (const CombatantId id : part.order()) {
        if (part.find(id)->maximumChange != MaximumChange())
            settleMaximum(part, id);
    }
    if (role == Role::PlayerCharacter)
        part.loot = fight.loot;
    part.log = {};
    return part;
}

bool hasOwnMap(const Encounter& fight)
{
    return fight.map && fight.map->origin.isEmpty();
}

} // namespace kostka::combat
