#include "libgame/combat/commands/Run.h"
#include "libgame/combat/creature/StarterWords.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat::commands {
namespace {

void promptIfImmune(Encounter& encounter, const Effect& effect)
{
    for (const CombatantId id : effect.targets) {
        const QStringList immunities = encounter.creatureOf(id).conditionImmunities.join(u',').split(u',');
        if (std::ranges::any_of(immunities,
                                [&](const QString& condition) { return isCalled(effect, condition.trimmed()); }))
            encounter.prompts.append({Reminder::Immune, id, effect.name});
    }
}

void begin(Encounter& encounter, Effect effect)
{
    effect.id = EffectId(++encounter.lastId);
    encounter.effects.append(effect);
    encounter.log.append({effect.rounds ? Event::EffectBegan : Event::OpenEffectBegan, effect.name,
                          effect.rounds.value_or(0), encounter.namesOf(effect.targets)});

    if (effect.kind == EffectKind::Lair)
        ring::placeByInitiative(encounter, effect.id);
    else if (effect.hasPlace())
        ring::placeEffect(encounter, effect.id);

    for (const CombatantId id : std::as_const(effect.targets)) {
        if (encounter.find(id)->legendaryActions > 0 && isIncapacitated(encounter, id))
            dropPrompts(encounter, id, {Reminder::Legendary});
    }

    promptIfImmune(encounter, effect);
    ruleSetOf(encounter).effectBegins(encounter, effect.id);
}

Result<Usage> usageOf(const Encounter& encounter, CombatantId id, FeatureId feature)
{
    return checkTargets(encounter, {id}).and_then([&]() -> Result<Usage> {
        const QList<Feature>& features = encounter.creatureOf(id).features;
        if (feature.value < 0 || feature.value >= features.size())
            return fail(translate("Combat", "%1 has no such ability.").arg(encounter.nameOf(id)));
        return Usage::of(features[feature.value]);
    });
}

} // namespace

Result<> run(Encounter& encounter, const AddEffect& add)
{
    Effect effect{.name = add.name.simplified(),
                  .kind = add.kind,
                  .targets = distinct(add.targets),
                  .source = add.source ? add.source : encounter.actingCombatant(),
                  .until = add.until,
                  .concentration = add.concentration,
                  .secret = add.secret};

    if (effect.name.isEmpty())
        return fail(translate("Combat", "Type a name first."));
    if (add.rounds && add.until)
        return fail(translate("Combat", "An effect lasts some rounds or until a turn, not both."));
    if (auto found = checkTargets(encounter, add.targets).and_then([&] {
            return add.until ? checkTargets(encounter, {add.until->combatant}) : Result<>();
        });
        !found)
        return found;

    if (add.rounds) {
        const auto rounds = rollAmount(encounter, *add.rounds, 1, Effect::mostRounds);
        if (!rounds)
            return fail(rounds.error());

        effect.rounds = *rounds;
        effect.endsAtSourceTurn =
            ruleSetOf(encounter).traits().effectsEndAtSourceTurn && effect.source == encounter.actingCombatant();
    }
    begin(encounter, effect);
    return {};
}

Result<> run(Encounter& encounter, const EndEffects& end)
{
    if (end.effects.isEmpty() || !std::ranges::all_of(end.effects, [&](EffectId id) { return encounter.contains(id); }))
        return fail(translate("Combat", "There is no such effect."));

    QList<EffectId> ending;
    for (const EffectId id : end.effects) {
        QList<CombatantId> freed = encounter.find(id)->targets;
        freed.removeIf([&](CombatantId target) { return !end.targets.isEmpty() && !end.targets.contains(target); });

        encounter.prompts.removeIf([&](const Prompt& prompt) {
            return freed.contains(prompt.combatant) && prompt.subject == encounter.nameOf(id);
        });
        if (freed == encounter.find(id)->targets) {
            ending << id;
        } else if (!freed.isEmpty()) {
            encounter.edit(id).targets.removeIf([&](CombatantId target) { return freed.contains(target); });
            encounter.log.append({Event::EffectEnded, encounter.nameOf(id), 0, encounter.namesOf(freed)});
        }
    }
    ring::endEffects(encounter, ending);
    return {};
}

Result<> run(Encounter& encounter, const DropConcentration& drop)
{
    const QList<EffectId> spells = encounter.concentrationOf(drop.combatant);
    if (spells.isEmpty())
        return fail(translate("Combat", "%1 is not concentrating.").arg(encounter.nameOf(drop.combatant)));

    ring::endEffects(encounter, spells);
    return {};
}

Result<> run(Encounter& encounter, const ToggleLair& toggle)
{
    const CombatantId id = toggle.combatant;

    return checkTargets(encounter, {id}).map([&] {
        const auto lairs = encounter.effectsWhere(
            [id](const Effect& effect) { return effect.kind == EffectKind::Lair && effect.targets.contains(id); });
        dropPrompts(encounter, id, {Reminder::LairOffer});

        if (lairs.isEmpty())
            begin(encounter, {.name = "Lair", .kind = EffectKind::Lair, .targets = {id}});
        else
            ring::endEffects(encounter, lairs);
    });
}

Result<> run(Encounter& encounter, const UseFeature& use)
{
    const CombatantId id = use.combatant;

    return usageOf(encounter, id, use.feature).and_then([&](const Usage& usage) -> Result<> {
        if (usage.uses > 0 && usesLeft(encounter, id, use.feature) <= 0)
            return fail(translate("Combat", "%1 has no use of %2 left.")
                            .arg(encounter.nameOf(id))
                            .arg(featureTitle(usage.name)));

        if (usage.uses > 0)
            encounter.edit(id).spentUses << use.feature;
        encounter.log.append({Event::Used, encounter.nameOf(id), 0, usage.name});
        return usage.legendaryCost > 0 ? run(encounter, SpendLegendary{id, usage.legendaryCost}) : Result<>();
    });
}

Result<> run(Encounter& encounter, const Recharge& recharge)
{
    const CombatantId id = recharge.combatant;
    const int face = recharge.face ? *recharge.face : encounter.random.between(1, 6);

    return usageOf(encounter, id, recharge.feature).and_then([&](const Usage& usage) -> Result<> {
        if (usage.renewal != Renewal::Roll || !encounter.find(id)->spentUses.contains(recharge.feature))
            return fail(translate("Combat", "%1 has nothing to recharge.").arg(encounter.nameOf(id)));

        const bool returns = face >= usage.leastRoll;
        if (returns)
            encounter.edit(id).spentUses.removeAll(recharge.feature);

        encounter.log.append({returns ? Event::Recharged : Event::StillSpent, encounter.nameOf(id), face, usage.name});
        encounter.prompts.removeOne(Prompt{Reminder::Recharge, id, usage.name, usage.leastRoll});
        return checkRange(face, 1, 6);
    });
}

Result<> run(Encounter& encounter, const SpendLegendary& spend)
{
    return checkCanAct(encounter, spend.combatant)
        .and_then([&] { return checkRange(spend.count, 1, largestFigure); })
        .and_then([&]() -> Result<> {
            Combatant& monster = encounter.edit(spend.combatant);
            const int left = monster.legendaryActions - monster.legendarySpent;
            if (spend.count > left)
                return fail(
                    translate("Combat", "%1 has too few legendary actions left: %2.").arg(monster.name).arg(left));

            monster.legendarySpent += spend.count;
            encounter.log.append({Event::LegendarySpent, monster.name, left - spend.count});
            dropPrompts(encounter, monster.id, {Reminder::Legendary});
            return {};
        });
}

} // namespace kostka::combat::commands
