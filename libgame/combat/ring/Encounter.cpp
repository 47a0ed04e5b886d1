#include "libgame/combat/ring/Encounter.h"

#include <set>

#include <QRegularExpression>

namespace kostka::combat {
namespace {

bool fitsFight(const Encounter& encounter, const Combatant& combatant)
{
    if (combatant.creature && combatant.creature->value >= encounter.creatures.size())
        return false;

    if (const auto& shape = combatant.shape) {
        Combatant own = combatant;
        own.shape.reset();
        own.hitPoints = shape->hitPoints;
        own.maxHitPoints = shape->maxHitPoints;
        own.spentUses = shape->spentUses;
        if (shape->creature.value >= encounter.creatures.size() || !fitsFight(encounter, own))
            return false;
    }

    const auto creature = combatant.shape ? combatant.shape->creature : combatant.creature;
    const qsizetype features = creature ? encounter.creatures[creature->value].features.size() : 0;
    return combatant.hitPoints <= combatant.maxHitPoints && combatant.legendarySpent <= combatant.legendaryActions &&
           std::ranges::all_of(combatant.spentUses, [&](FeatureId id) { return id.value < features; });
}

bool fitsFight(const Encounter& encounter, const Effect& effect)
{
    return !effect.targets.isEmpty() &&
           std::ranges::all_of(effect.targets, [&](CombatantId id) { return encounter.contains(id); }) &&
           effect.passes <= effect.rounds.value_or(0) && (!effect.until || encounter.contains(effect.until->combatant));
}

bool fitsFight(const Encounter& encounter, const Prompt& prompt)
{
    const auto& threat = prompt.threat;
    if (!encounter.contains(prompt.combatant))
        return false;
    if (prompt.kind == Reminder::Save || prompt.kind == Reminder::LegendaryResistance)
        return threat && threat->rules.save;
    if (prompt.kind == Reminder::Attack)
        return threat && threat->rules.attack;
    return !threat || (prompt.kind == Reminder::PersistentDamage && threat->ends);
}

} // namespace

bool Encounter::contains(const RingPlace& place) const
{
    return std::visit([this](auto id) { return find(id) != nullptr; }, place);
}

const Creature& Encounter::creatureOf(CombatantId id) const
{
    static const Creature none;

    const Combatant& combatant = *find(id);
    const auto creature = combatant.shape ? combatant.shape->creature : combatant.creature;
    return creature ? creatures[creature->value] : none;
}

QString Encounter::nameOf(const RingPlace& place) const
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

QList<CombatantId> Encounter::order() const
{
    QList<CombatantId> ids;
    for (const RingPlace& place : ring) {
        if (const auto* id = std::get_if<CombatantId>(&place))
            ids << *id;
    }
    return ids;
}

QList<CombatantId> Encounter::withRole(Role role) const
{
    QList<CombatantId> ids = order();
    ids.removeIf([&](CombatantId id) { return find(id)->role != role; });
    return ids;
}

QList<Effect> Encounter::effectsOn(CombatantId id) const
{
    QList<Effect> found;
    std::ranges::copy_if(effects, std::back_inserter(found),
                         [&](const Effect& effect) { return effect.targets.contains(id); });
    return found;
}

QList<EffectId> Encounter::effectsWhere(const std::function<bool(const Effect&)>& holds) const
{
    QList<EffectId> ids;
    for (const Effect& effect : effects) {
        if (holds(effect))
            ids << effect.id;
    }
    return ids;
}

QList<EffectId> Encounter::concentrationOf(CombatantId id) const
{
    return effectsWhere([id](const Effect& effect) { return effect.concentration && effect.source == id; });
}

QList<EffectId> Encounter::effectsHeldBy(CombatantId id) const
{
    return effectsWhere(
        [id](const Effect& effect) { return (effect.concentration || effect.endsWithSource) && effect.source == id; });
}

bool Encounter::isHidden(const RingPlace& place) const
{
    if (const auto* id = std::get_if<CombatantId>(&place))
        return find(*id)->hidden;

    const Effect& effect = *find(std::get<EffectId>(place));
    return effect.secret || std::ranges::all_of(effect.targets, [this](CombatantId id) { return isHidden(id); });
}

bool Encounter::isPublic(const RingPlace& place) const
{
    if (!contains(place) || isHidden(place))
        return false;

    const auto* id = std::get_if<CombatantId>(&place);
    return hasStarted() || !id || find(*id)->isCharacter();
}

Result<> Encounter::validate() const
{
    const auto refuse = [](const char* field, int id) {
        return fail(
            Error{translate("Combat", "The entry with the id %1 does not fit the rest of the fight.").arg(id)}.under(
                field));
    };
    const auto numberOf = [](const RingPlace& place) { return std::visit([](auto id) { return id.value; }, place); };

    std::set<RingPlace> placed;
    for (const RingPlace& place : ring) {
        if (!contains(place) || !placed.insert(place).second)
            return refuse("ring", numberOf(place));
    }

    for (const Combatant& combatant : combatants) {
        if (combatant.id.value > lastId || !placed.contains(combatant.id) || !fitsFight(*this, combatant))
            return refuse("combatants", combatant.id.value);
    }
    for (const Combatant& combatant : combatants) {
        if ((combatant.square && (!map || !map->squares().contains(*combatant.square))) ||
            (combatant.awaitsSight && !combatant.hidden))
            return refuse("combatants", combatant.id.value);
    }
    for (const Effect& effect : effects) {
        if (effect.id.value > lastId || placed.contains(effect.id) != effect.hasPlace() || !fitsFight(*this, effect))
            return refuse("effects", effect.id.value);
    }
    for (const Prompt& prompt : prompts) {
        if (!fitsFight(*this, prompt))
            return refuse("prompts", prompt.combatant.value);
    }

    if (acting && (!hasStarted() || !placed.contains(*acting) || (actingCombatant() && isDelaying(*actingCombatant()))))
        return refuse("acting", numberOf(*acting));
    return map ? map->validate().map_error([](const Error& error) { return error.under("map"); }) : Result<>();
}

QString withoutNumber(QString name)
{
    static const QRegularExpression trailingNumber(R"( (\d+|\(\d+\))$)");
    return name.remove(trailingNumber);
}

} // namespace kostka::combat
