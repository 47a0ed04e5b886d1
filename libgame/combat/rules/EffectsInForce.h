#pragma once

#include "libgame/combat/ring/Encounter.h"
#include "libgame/combat/rules/Conditions.h"

namespace kostka::combat {

/// The reasons for and against a d20. Any of each cancel out.
struct RollOdds
{
    bool advantage = false;
    bool disadvantage = false;

    void add(RollMode mode);
    RollMode mode() const;
};

/// What someone's conditions and effects come to at one moment. Making one reads through all effects of the fight.
class EffectsInForce
{
public:
    struct Held
    {
        const ConditionRules* condition = nullptr;
        int level = 1;
        std::optional<CombatantId> source;
    };

    EffectsInForce(const Encounter& encounter, CombatantId id);

    /// Each once, with those that others imply. Whoever is down is unconscious.
    const QList<Held>& conditions() const { return m_conditions; }

    /// Of its conditions and effects. Effects of one name count once.
    const QList<EffectChanges>& changes() const { return m_changes; }

    bool has(bool ConditionRules::* flag) const;
    int levelOf(const QString& condition) const;
    int changeTo(RollFigure figure) const;

    /// Empty if it has none.
    std::optional<int> armorClass(bool againstRanged = false) const;

    /// Those of its effects, and of its stat block where the rules use them.
    QList<Defence> defences() const;

    bool isImmuneTo(const QString& effectName) const;

private:
    void hold(const Held& held);

    const ConditionList* m_known;
    std::optional<int> m_armorClass;
    QList<Defence> m_ownDefences;
    QStringList m_ownImmunities;
    QList<Held> m_conditions;
    QList<EffectChanges> m_changes;
};

/// Down, or under a condition that allows no actions.
bool isIncapacitated(const Encounter& encounter, CombatantId id);

/// Null if the effect is no condition under the fight's rules.
const ConditionRules* conditionOf(const Encounter& encounter, const Effect& effect);

} // namespace kostka::combat
