#pragma once

#include "libgame/combat/commands/Verb.h"

/// The parts of a line that several commands read alike.
namespace kostka::combat {

/// "Goblin 1, Ann 14 slashing 2d6 fire magical".
struct DamagePhrase
{
    Phrase names;
    QList<DamagePart> parts;
    HitKind kind;
};

/// Names may end in numbers, so an amount counts only if it is the last one or has a type after it.
DamagePhrase readDamagePhrase(PhraseReader& reader, const Phrase& phrase);

/// The words that may follow an amount of damage.
std::vector<CompletionTerm> damageTerms();

/// "Dragon Fire Breath on Ann, Bob adv d20 14".
struct ActionPhrase
{
    CombatantId actor;
    Phrase what;
    QList<CombatantId> targets; ///< those after "on"
    GivenRolls rolls;
    Clauses options;
};

/// `numbered` and `flags` are the command's own keywords, with and without numbers after them. If the phrase names no
/// actor, it is `usualActor`, or else the selection.
ActionPhrase readActionPhrase(PhraseReader& reader, const Phrase& phrase, std::optional<CombatantId> usualActor,
                              const QList<Word>& numbered = {}, const QList<Word>& flags = {});

/// The keywords of every ActionPhrase, with the names of the combatants and `more`.
std::vector<CompletionTerm> actionTerms(const std::vector<CompletionTerm>& more);

/// The targets of an action that names none: the selection, without the actor.
QList<CombatantId> selectedBeside(const PhraseReader& reader, CombatantId actor);

/// "Dragon Fire Breath": the longest beginning that names somebody, and the rest.
std::pair<CombatantId, Phrase> combatantAndRest(PhraseReader& reader, const Phrase& phrase,
                                                std::optional<CombatantId> usual = std::nullopt);

/// The index of what the phrase names, in English or as the catalogue of rules translates it.
qsizetype readRulesName(PhraseReader& reader, const Phrase& phrase, const QStringList& english);

/// Takes "adv" or "dis" off the end.
RollMode takeRollMode(Phrase& phrase);

struct TypedVerdict
{
    Degree degree = Degree::Success;
    bool isOfAttack = false;
};

/// Takes "hit", "miss", "critical", "success" or "critical failure" off the end.
std::optional<TypedVerdict> takeVerdict(Phrase& phrase);

/// "dex 15", "Wisdom 12" or Pathfinder's "will 20".
SavingThrow readSavingThrow(PhraseReader& reader, const Phrase& phrase);

/// One creature of the bestiary, which goes by its English or its translated name, whichever was typed.
AddCreatures creatureNamed(PhraseReader& reader, const QString& name);

QStringList bestiaryNames(const CommandContext& context);

} // namespace kostka::combat
