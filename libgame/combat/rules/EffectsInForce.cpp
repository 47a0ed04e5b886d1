#include "libgame/combat/rules/EffectsInForce.h"

#include "libgame/combat/rules/RuleSet.h"

#include <numeric>

namespace kostka::combat {

void RollOdds::add(RollMode mode)
{
    advantage = advantage || mode == RollMode::Advantage;
    disadvantage = disadvantage || mode == RollMode::Disadvantage;
}

RollMode RollOdds::mode() const
{
    return advantage == disadvantage ? RollMode::Plain : advantage ? RollMode::Advantage : RollMode::Disadvantage;
}

EffectsInForce::EffectsInForce(const Encounter& encounter, CombatantId id)
    : m_known(&ruleSetOf(encounter).conditions())
    , m_armorClass(encounter.find(id)->armorClass)
    , m_ownImmunities(encounter.creatureOf(id).conditionImmunities)
{
    if (ruleSetOf(encounter).traits().usesDefences)
        m_ownDefences = encounter.creatureOf(id).defences;

    QStringList names; // of m_changes
    for (const Effect& effect : encounter.effects) {
        if (!effect.targets.contains(id))
            continue;
        if (const ConditionRules* condition = conditionOf(encounter, effect))
            hold({condition, std::max(1, splitLevel(effect.name).second), effect.source});
        if (!effect.changes)
            continue;

        if (const qsizetype twin = names.indexOf(effect.name.toLower()); twin < 0) {
            names << effect.name.toLower();
            m_changes << *effect.changes;
        } else if (effect.changes->maxHitPoints >= m_changes[twin].maxHitPoints) {
            m_changes[twin] = *effect.changes;
        }
    }
    if (encounter.find(id)->life != Life::Up)
        hold({m_known->find(QStringLiteral("Unconscious"))});

    for (const Held& held : std::as_const(m_conditions)) {
        if (held.level >= held.condition->leastLevel)
            m_changes << held.condition->changes;
    }
}

void EffectsInForce::hold(const Held& held)
{
    if (const auto same = std::ranges::find(m_conditions, held.condition, &Held::condition);
        same != m_conditions.end()) {
        const bool adds = held.condition->levels == ConditionLevels::Adding;
        same->level = adds ? std::min(largestFigure, same->level + held.level) : std::max(same->level, held.level);
        return;
    }

    m_conditions << held;
    if (held.condition->levels == ConditionLevels::None)
        m_conditions.last().level = 1;
    for (const QString& implied : held.condition->implies)
        hold({m_known->find(implied)});
}

bool EffectsInForce::has(bool ConditionRules::* flag) const
{
    return std::ranges::any_of(m_conditions, [flag](const Held& held) { return held.condition->*flag; });
}

int EffectsInForce::levelOf(const QString& condition) const
{
    const auto held = std::ranges::find(m_conditions, m_known->find(condition), &Held::condition);
    return held == m_conditions.end() ? 0 : held->level;
}

int EffectsInForce::changeTo(RollFigure figure) const
{
    int total = 0;
    QHash<QString, int> worstByType;
    for (const Held& held : m_conditions) {
        for (const FigureChange& change : held.condition->figures) {
            if (!change.figures.testFlag(figure))
                continue;
            if (const int amount = change.amount * held.level; change.type.isEmpty())
                total += amount;
            else
                worstByType[change.type] = std::min(worstByType.value(change.type), amount);
        }
    }
    return std::accumulate(worstByType.cbegin(), worstByType.cend(), total);
}

std::optional<int> EffectsInForce::armorClass(bool againstRanged) const
{
    if (!m_armorClass)
        return std::nullopt;

    qint64 total = *m_armorClass + changeTo(againstRanged ? RollFigure::RangedArmor : RollFigure::MeleeArmor);
    int least = 0;
    for (const EffectChanges& changes : m_changes) {
        total += changes.armorClass;
        least = std::max(least, changes.leastArmorClass);
    }
    return int(std::clamp<qint64>(total, least, largestFigure));
}

QList<Defence> EffectsInForce::defences() const
{
    QList<Defence> all = m_ownDefences;
    for (const EffectChanges& changes : m_changes)
        all += changes.defences;
    return all;
}

bool EffectsInForce::isImmuneTo(const QString& effectName) const
{
    QStringList immunities = m_ownImmunities;
    for (const EffectChanges& changes : m_changes)
        immunities += changes.conditionImmunities;

    const ConditionRules* condition = m_known->find(effectName);
    return std::ranges::any_of(immunities, [&](const QString& name) {
        if (condition && !condition->hurtsAt)
            return m_known->find(name) == condition;
        return name.compare(splitLevel(effectName).first, Qt::CaseInsensitive) == 0;
    });
}

bool isIncapacitated(const Encounter& encounter, CombatantId id)
{
    const auto incapacitates = [&](const Effect& effect) {
        const ConditionRules* condition = effect.targets.contains(id) ? conditionOf(encounter, effect) : nullptr;
        return condition && condition->incapacitates;
    };
    return encounter.find(id)->life != Life::Up || std::ranges::any_of(encounter.effects, incapacitates);
}

const ConditionRules* conditionOf(const Encounter& encounter, const Effect& effect)
{
    return effect.kind == EffectKind::Cooldown ? nullptr : ruleSetOf(encounter).conditions().find(effect.name);
}

} // namespace kostka::combat
