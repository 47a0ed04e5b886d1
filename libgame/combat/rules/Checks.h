#pragma once

#include "libgame/combat/rules/EffectsInForce.h"

namespace kostka::combat {

/// The dice of one action. Each roll has a stream of its own, so that overruling one, or a hidden creature among the
/// targets, changes no other.
class ActionDice
{
public:
    enum Purpose { Attack, Confirmation, Save, HitDamage, SaveDamage, EffectWork, Initiative };

    /// Takes one number from the fight's dice; for something hidden, none.
    ActionDice(Encounter& encounter, bool isHidden);

    Random streamOf(Purpose purpose, int step = 0, const QString& name = {}) const;

private:
    quint64 m_seed;
};

/// A d20 with all that is added to it.
struct CheckRoll
{
    int face = 0;
    int total = 0;
    QString working;
    QList<Circumstance> circumstances;

    /// With a `givenFace`, that is the die that counts.
    static CheckRoll of(Random& random, RollMode mode, std::optional<int> givenFace = std::nullopt);

    void add(const Dice& bonus, Random& random);
};

/// Logs a roll with its verdict, and lists it among those that can be overruled. Returns the verdict, which is the
/// game master's if it has been overruled.
Degree settleCheck(Encounter& encounter, CheckKind kind, CombatantId target, int step, LogEntry entry);

/// False for a character whose sheet has neither that save nor ability scores. The tracker then rolls none.
bool knowsSaveBonus(const Encounter& encounter, CombatantId id, Ability ability);

/// Whether a condition fails that save without a roll.
bool failsSave(const EffectsInForce& effects, Ability ability);

/// The threat must have a save. With the player's `total` nothing is rolled.
Degree rollSave(Encounter& encounter, CombatantId id, const Threat& threat, const ActionDice& dice,
                std::optional<int> total = std::nullopt);

} // namespace kostka::combat
