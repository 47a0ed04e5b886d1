#include "libgame/combat/PlayerView.h"

#include "libgame/combat/map/Tokens.h"
#include "libgame/combat/ring/Ring.h"
#include "libgame/core/Codecs.h"

#include <QHash>

#include <map>

namespace kostka::combat {
namespace {

/// Whom the players see as acting. While something hidden acts, that is the last visible actor, unless it delays.
std::optional<RingPlace> seemsToAct(const Encounter& encounter)
{
    const auto last = encounter.publicTurn.acting;
    if (!encounter.acting || !last || !encounter.isPublic(*last))
        return std::nullopt;

    const auto* id = std::get_if<CombatantId>(&*last);
    return id && encounter.isDelaying(*id) ? std::nullopt : last;
}

/// If no visible actor can be shown, skip ahead to the next visible turn. A gap would hint at something hidden.
Encounter atTurnInSight(Encounter encounter)
{
    for (qsizetype left = encounter.ring.size(); left > 0 && encounter.acting && !seemsToAct(encounter); --left)
        ring::passTurn(encounter);
    return encounter;
}

/// By target. An effect that ran out or changed as the turn passed stays as it was until the next turn in sight.
QHash<int, QList<const Effect*>> effectsInSight(const Encounter& encounter)
{
    std::map<EffectId, const Effect*> known;
    for (const Effect& effect : encounter.publicTurn.endedSince)
        known.try_emplace(effect.id, &effect);
    for (const Effect& effect : encounter.effects)
        known.try_emplace(effect.id, &effect);

    QHash<int, QList<const Effect*>> byTarget;
    for (const auto& [id, effect] : known) {
        if (effect->secret || effect->kind == EffectKind::Lair)
            continue;
        for (const CombatantId target : effect->targets)
            byTarget[target.value] << effect;
    }
    return byTarget;
}

/// By name, as neither ids nor the order of turns are for the players to know. Without fog they meet the enemies when
/// the fight starts.
QList<CombatantId> tokensInSight(const Encounter& encounter)
{
    const FogMask known = encounter.map->known();
    const FogMask inSight = encounter.map->inSight();
    QList<CombatantId> ids;
    for (const Combatant& combatant : encounter.combatants) {
        const bool isEnemy = combatant.side() == CombatSide::Enemy;
        const bool isMet = !isEnemy || encounter.hasStarted() || encounter.map->fog != FogMode::None;
        if (combatant.square && !combatant.hidden && isMet &&
            touches(isEnemy ? inSight : known, squaresOf(encounter, combatant.id)))
            ids << combatant.id;
    }
    std::ranges::sort(ids, {}, [&](CombatantId id) { return encounter.nameOf(id); });
    return ids;
}

QList<AskedRoll> rollsAskedOf(const Encounter& encounter, const Combatant& combatant)
{
    QList<AskedRoll> asked;
    if (combatant.awaitsRoll && !encounter.hasStarted() && combatant.life != Life::Dead)
        asked.append(AskedRoll{AskedRoll::Initiative});
    for (const Prompt& prompt : encounter.prompts) {
        if (const auto roll = prompt.combatant == combatant.id ? AskedRoll::of(encounter, prompt) : std::nullopt)
            asked << *roll;
    }
    return asked;
}

/// Before the fight, characters whose players have not rolled are listed by id. Their placeholder rolls share the
/// monsters' dice, and could hint at hidden ones.
QList<CombatantId> orderInSight(const Encounter& encounter)
{
    QList<CombatantId> ids = encounter.order();
    ids.removeIf([&](CombatantId id) { return !encounter.isPublic(id); });

    if (!encounter.hasStarted()) {
        std::ranges::stable_sort(ids, {}, [&](CombatantId id) {
            const Combatant& character = *encounter.find(id);
            return character.awaitsRoll || character.life == Life::Dead ? id.value : 0;
        });
    }
    return ids;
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

PlayerView PlayerView::of(const Encounter& fight)
{
    const Encounter encounter = atTurnInSight(fight);
    const auto effects = effectsInSight(encounter);
    const auto acting = seemsToAct(encounter);
    PlayerView view{.rules = encounter.rules,
                    .round = std::max(encounter.publicTurn.round, encounter.hasStarted() ? 1 : 0),
                    .acting = acting ? encounter.nameOf(*acting) : QString()};

    const auto rowOf = [&](CombatantId id) {
        const Combatant& combatant = *encounter.find(id);
        Row row{.name = combatant.name,
                .health = healthOf(combatant),
                .isDelaying = encounter.isDelaying(id),
                .isActing = acting == RingPlace(id),
                .side = combatant.side(),
                .death = combatant.isCharacter() ? combatant.death : DeathTrack()};
        row.portrait = Portrait::forPlayers(encounter, id);
        row.asked = rollsAskedOf(encounter, combatant);
        if (combatant.isCharacter())
            row.hitPoints = {combatant.hitPoints, combatant.maxHitPoints, combatant.temporaryHitPoints};

        for (const Effect* effect : effects.value(id.value)) {
            if (effect->kind != EffectKind::Cooldown)
                row.effects << effect->name;
            else if (combatant.isCharacter())
                row.cooldowns << effect->name;
        }
        return row;
    };
    for (const CombatantId id : orderInSight(encounter))
        view.rows << rowOf(id);

    if (fight.map) {
        view.map = PlayersMap::of(*fight.map);
        const QPoint corner = PlayersMap::cornerIn(*fight.map);
        for (const CombatantId id : tokensInSight(fight)) {
            const Row row = rowOf(id);
            view.tokens.append({row.name, squaresOf(fight, id).translated(-corner), row.side, row.health, row.effects,
                                row.isActing, row.portrait});
        }
    }
    return view;
}

const PlayerView::Row* PlayerView::character(const QString& name) const
{
    const auto found =
        std::ranges::find_if(rows, [&](const Row& row) { return row.side == CombatSide::Party && row.name == name; });
    return found == rows.end() ? nullptr : &*found;
}

Text healthTextOf(const PlayerView::Row& row)
{
    if (row.hitPoints && row.hitPoints->current > 0) {
        const QString text = QString("%1 / %2").arg(row.hitPoints->current).arg(row.hitPoints->most);
        return Text::verbatim(row.hitPoints->temporary > 0 ? text + QString(" +%1").arg(row.hitPoints->temporary)
                                                           : text);
    }

    const QString tally = row.death.dying > 0 ? QString::number(row.death.dying)
                                              : QString(row.death.successes, u'✓') + QString(row.death.failures, u'✗');
    return joined({titleOf(row.health), Text::verbatim(row.health == Health::Dying ? tally : QString())}, " ");
}

} // namespace kostka::combat
