#include "libgame/combat/PlayerView.h"

#include "libgame/core/Codecs.h"

#include <QHash>

namespace kostka::combat {
namespace {

/// If whoever acted last has stepped out, the next one in sight seems to act.
std::optional<Place> seemsToAct(const Encounter& encounter)
{
    const auto couldAct = [&](const Place& place) {
        const auto* id = std::get_if<CombatantId>(&place);
        return encounter.isPublic(place) && !(id && encounter.isDelaying(*id));
    };

    if (const auto last = encounter.publicTurn.acting; !encounter.acting || !last || couldAct(*last))
        return encounter.acting ? last : std::nullopt;

    const qsizetype start = encounter.ring.indexOf(*encounter.acting);
    for (qsizetype i = 0; i < encounter.ring.size(); ++i) {
        const Place& place = encounter.ring[(start + i) % encounter.ring.size()];
        if (const auto* id = std::get_if<CombatantId>(&place);
            id && couldAct(place) && !encounter.find(*id)->isDefeated())
            return place;
    }
    return std::nullopt;
}

/// By target. An effect that ran out in a hidden turn stays until the next turn in sight.
QHash<int, QList<const Effect*>> effectsInSight(const Encounter& encounter)
{
    std::vector<const Effect*> known;
    for (const Effect& effect : encounter.effects)
        known.push_back(&effect);
    for (const Effect& effect : encounter.publicTurn.endedSince)
        known.insert(std::ranges::lower_bound(known, effect.id, {}, &Effect::id), &effect);
    std::erase_if(known, [](const Effect* effect) { return effect->secret || effect->kind == EffectKind::Lair; });

    QHash<int, QList<const Effect*>> byTarget;
    for (const Effect* effect : known) {
        for (const CombatantId target : effect->targets)
            byTarget[target.value] << effect;
    }
    return byTarget;
}

} // namespace

Health healthOf(const Combatant& combatant)
{
    if (combatant.life != Life::Up && !combatant.isCharacter())
        return Health::Down;
    if (combatant.life != Life::Up)
        return combatant.life == Life::Dying    ? Health::Dying
               : combatant.life == Life::Stable ? Health::Stable
                                                : Health::Dead;

    if (4 * combatant.hitPoints <= combatant.maxHitPoints)
        return Health::Critical;
    if (2 * combatant.hitPoints <= combatant.maxHitPoints)
        return Health::Bloodied;
    return combatant.hitPoints < combatant.maxHitPoints ? Health::Hurt : Health::Unhurt;
}

Codec<Health> healthCodec()
{
    using enum Health;
    return codec::choice<Health>({{Unhurt, "unhurt", translate("Health", "Unhurt")},
                                  {Hurt, "hurt", translate("Health", "Hurt")},
                                  {Bloodied, "bloodied", translate("Health", "Bloodied")},
                                  {Critical, "critical", translate("Health", "Near death")},
                                  {Dying, "dying", translate("Health", "Dying")},
                                  {Stable, "stable", translate("Health", "Stable")},
                                  {Down, "down", translate("Health", "Down")},
                                  {Dead, "dead", translate("Health", "Dead")}});
}

Text titleOf(Health health)
{
    static const FieldType type = healthCodec().type;
    return type.options[size_t(health)].label;
}

PlayerView PlayerView::of(const Encounter& encounter)
{
    const auto effects = effectsInSight(encounter);
    const auto acting = seemsToAct(encounter);
    PlayerView view{.round = encounter.publicTurn.round, .acting = acting ? encounter.nameOf(*acting) : QString()};

    for (const CombatantId id : encounter.order()) {
        const Combatant& combatant = *encounter.find(id);
        if (combatant.hidden)
            continue;

        Row row{.name = combatant.name,
                .health = healthOf(combatant),
                .isDelaying = encounter.isDelaying(id),
                .isActing = acting == Place(id)};
        if (combatant.isCharacter())
            row.hitPoints = {combatant.hitPoints, combatant.maxHitPoints, combatant.temporaryHitPoints};

        for (const Effect* effect : effects.value(id.value)) {
            if (effect->kind != EffectKind::Cooldown)
                row.effects << effect->name;
            else if (combatant.isCharacter())
                row.cooldowns << effect->name;
        }
        view.rows << row;
    }
    return view;
}

} // namespace kostka::combat
