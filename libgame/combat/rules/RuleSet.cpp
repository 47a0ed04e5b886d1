#include "libgame/combat/rules/RuleSet.h"

#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/EffectsInForce.h"
#include "libgame/combat/rules/TurnWork.h"
#include "libgame/combat/rules/Usage.h"
#include "libgame/core/Codecs.h"

namespace kostka::combat {

Text RuleSet::title() const
{
    return translate("Combat", "Any system");
}

const ConditionList& RuleSet::conditions() const
{
    std::call_once(m_hasReadConditions, [this] { m_conditions.emplace(key()); });
    return *m_conditions;
}

Degree RuleSet::degreeOf(CheckKind kind, int face, int margin) const
{
    if (kind == CheckKind::Attack && face == 20)
        return traits().criticals == CriticalRule::None ? Degree::Success : Degree::CriticalSuccess;
    return margin >= 0 && (kind != CheckKind::Attack || face != 1) ? Degree::Success : Degree::Failure;
}

bool RuleSet::winsTie(const Combatant& /*joining*/, const Combatant& /*placed*/) const
{
    return false;
}

int RuleSet::afterDefences(int amount, const DefenceVerdict& resistance, const DefenceVerdict& vulnerability) const
{
    if (resistance.applies)
        amount = resistance.amount ? std::max(0, amount - *resistance.amount) : amount / 2;
    if (vulnerability.applies)
        amount += vulnerability.amount.value_or(amount);
    return amount;
}

void RuleSet::hurt(Encounter& encounter, CombatantId id, const IncomingDamage& wound) const
{
    Combatant& target = encounter.edit(id);
    target.hitPoints = std::max(0, target.hitPoints - wound.through);

    if (target.hitPoints == 0 && target.life == Life::Up)
        setLife(encounter, id, target.isCharacter() ? Life::Dying : Life::Dead);
}

void RuleSet::heal(Encounter& encounter, CombatantId id, int amount) const
{
    Combatant& target = encounter.edit(id);
    const int regained = std::min(amount, target.maxHitPoints - target.hitPoints);

    target.hitPoints += regained;
    encounter.log.append({LogEvent::Healed, target.name, regained});
    if (target.hitPoints > 0 && amount > 0)
        setLife(encounter, id, Life::Up);
}

void RuleSet::stabilise(Encounter& encounter, CombatantId id) const
{
    setLife(encounter, id, Life::Stable);
}

void RuleSet::rollAgainstDeath(Encounter& /*encounter*/, CombatantId /*id*/, int /*face*/) const {}

int RuleSet::healingOfLongRest(const Combatant& combatant) const
{
    return combatant.maxHitPoints;
}

/// These follow from a stat block, whatever the system.
void RuleSet::turnBegins(Encounter& encounter, CombatantId id) const
{
    if (encounter.find(id)->legendarySpent > 0)
        encounter.edit(id).legendarySpent = 0;
    if (encounter.find(id)->attacksMade > 0)
        encounter.edit(id).attacksMade = 0;
    renew(encounter, id, {Renewal::EachTurn});

    for (const FeatureId feature : encounter.find(id)->spentUses) {
        if (const Feature& spent = encounter.creatureOf(id).features[feature.value];
            spent.usage.renewal == Renewal::Roll)
            encounter.prompts.append({Reminder::Recharge, id, spent.name, spent.usage.leastRoll});
    }

    offerLegendaryActions(encounter, id);
}

void RuleSet::turnEnds(Encounter& encounter, CombatantId id) const
{
    workEffects(encounter, id, TurnEdge::End);
}

void RuleSet::offerLegendaryActions(Encounter& encounter, CombatantId acting)
{
    for (const Combatant& other : encounter.combatants) {
        const int left = other.legendaryActions - other.legendarySpent;
        if (other.id != acting && left > 0 && !isIncapacitated(encounter, other.id))
            encounter.prompts.append({Reminder::Legendary, other.id, {}, left});
    }
}

void RuleSet::setLife(Encounter& encounter, CombatantId id, Life life)
{
    Combatant& combatant = encounter.edit(id);
    const Life before = std::exchange(combatant.life, life);
    if (before == life)
        return;

    // A monster that drops is simply out of the fight.
    if (before == Life::Up && (life != Life::Dead || !combatant.isCharacter()))
        encounter.log.append({LogEvent::Fell, combatant.name});
    else if (life == Life::Stable || life == Life::Dead)
        encounter.log.append({life == Life::Stable ? LogEvent::Stabilised : LogEvent::Died, combatant.name});

    if (life != Life::Dying) {
        // In Pathfinder 2e, each recovery from dying raises the wounded value.
        const bool returns = combatant.death.dying > 0 && life != Life::Dead;
        combatant.death = {.wounded = combatant.death.wounded + (returns ? 1 : 0)};
    }
    if (life != Life::Up)
        combatant.stance = Stance::Normal;
    if (life != Life::Stable)
        combatant.mayRegenerate = false;

    encounter.prompts.removeIf([&](const Prompt& prompt) {
        return prompt.combatant == id && prompt.kind != Reminder::Defence &&
               (life == Life::Dead || !prompt.outlastsTurn());
    });
}

void RuleSet::promptToConcentrate(Encounter& encounter, CombatantId id, Reminder kind, int difficulty)
{
    if (const QList<EffectId> spells = encounter.concentrationOf(id); !spells.isEmpty())
        encounter.prompts.append({kind, id, encounter.find(spells.first())->spellOrName(), difficulty});
}

void RuleSet::endWhatNeedsItAble(Encounter& encounter, CombatantId id)
{
    if (encounter.contains(id) && isIncapacitated(encounter, id))
        ring::endEffects(encounter, encounter.effectsHeldBy(id));
}

const RuleSet& genericRules()
{
    static const RuleSet rules;
    return rules;
}

const RuleSet& ruleSetOf(Rules rules)
{
    return *findRuleSet(rules);
}

const RuleSet& ruleSetOf(const Encounter& encounter)
{
    return ruleSetOf(encounter.rules);
}

QList<const RuleSet*> allRuleSets()
{
    QList<const RuleSet*> all;
    while (const RuleSet* next = findRuleSet(Rules(all.size())))
        all << next;
    return all;
}

QStringList ruleSetKeys()
{
    QStringList keys;
    for (const RuleSet* rules : allRuleSets())
        keys << rules->key();
    return keys;
}

Codec<Rules> rulesCodec()
{
    std::vector<codec::Named<Rules>> names;
    for (const RuleSet* rules : allRuleSets())
        names.push_back({Rules(names.size()), rules->key(), rules->title()});
    return codec::choice(names);
}

} // namespace kostka::combat
