#pragma once

#include "libgame/combat/ring/Combatant.h"

namespace kostka::combat {

using EffectId = Id<struct EffectTag>;

enum class EffectKind {
    Passive,  ///< passed silently, like an armour bonus
    Active,   ///< has a turn of its own, like poison
    Cooldown, ///< gives an ability back when it ends
    Lair,     ///< the turn of its target's lair
};

/// The start or the end of someone's next turn.
struct Anchor
{
    CombatantId combatant;
    TurnEdge edge = TurnEdge::Start;
    bool turnHasBegun = false;

    static Description<Anchor> describe();
    bool operator==(const Anchor&) const = default;
};

/// The save that a target makes at the end of each of its turns, to end an effect.
struct RepeatedSave
{
    Ability ability = Ability::Constitution;
    int difficulty = 0;
    bool isAgainstMagic = false;

    static Description<RepeatedSave> describe();
    bool operator==(const RepeatedSave&) const = default;
};

/// It lasts some rounds, or until an anchor, or with neither until it is removed.
struct Effect
{
    static constexpr int mostRounds = 99'999;

    EffectId id;
    QString name;
    EffectKind kind = EffectKind::Passive;
    QList<CombatantId> targets;
    std::optional<CombatantId> source; ///< may have left the fight since

    std::optional<int> rounds;
    int passes = 0;                ///< how often the turn has reached its place
    bool endsAtSourceTurn = false; ///< it ends as its source's turn starts; cleared if the source moves
    std::optional<Anchor> until;

    bool concentration = false;
    bool secret = false; ///< from the players

    std::optional<EffectChanges> changes;
    std::optional<RepeatedSave> save;
    int escapeDifficulty = 0;
    bool endsWithSource = false; ///< when that is incapacitated, as a grapple does
    std::optional<RestLength> endsWithRest;
    QString spell; ///< that made it, if it was cast

    /// What its source concentrates on.
    const QString& spellOrName() const { return spell.isEmpty() ? name : spell; }

    bool hasTurn() const { return kind == EffectKind::Active || kind == EffectKind::Lair; }
    bool hasPlace() const { return rounds || hasTurn(); }
    bool isSpent() const { return passes == rounds; }

    /// The running round counts as left.
    std::optional<int> roundsLeft() const
    {
        return rounds ? std::optional(*rounds - std::max(0, passes - 1)) : std::nullopt;
    }

    static Description<Effect> describe();
    bool operator==(const Effect&) const = default;
};

} // namespace kostka::combat
