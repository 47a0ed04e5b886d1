#pragma once

#include "libgame/combat/ring/Combatant.h"

#include <memory>

namespace kostka::combat {

/// For an attack, Success is a hit and CriticalSuccess a critical one.
enum class Degree { CriticalFailure, Failure, Success, CriticalSuccess };

/// The ability, or with `hasThreeSaves` Fortitude, Reflex or Will.
Text titleOfSave(Ability ability, bool hasThreeSaves);

enum class CheckKind { Attack, Save, Flat };

/// One attack roll or save of the last outcome.
struct Check
{
    /// Finds the same roll when the outcome is worked out again.
    struct Key
    {
        int command = 0; ///< 0 for the action, and from 1 for the answers to its prompts
        int step = 0;    ///< of a multiattack
        CheckKind kind = CheckKind::Attack;
        CombatantId target;

        bool operator==(const Key&) const = default;
    };

    Key key;
    Degree degree = Degree::Failure;
    qsizetype logLine = 0; ///< the entry of the log that tells of it
};

struct OutcomeReplay;

/// The last action with the answers to its prompts, as long as it can be overruled. It is not stored in files, so it
/// has no part in comparing fights.
struct LastOutcome
{
    QList<Check> checks;
    QList<Check> rulings; ///< what the game master has put in place of the dice
    int command = 0;      ///< the one that is being carried out
    std::shared_ptr<const OutcomeReplay> replay;

    bool operator==(const LastOutcome& /*other*/) const { return true; }
};

} // namespace kostka::combat
