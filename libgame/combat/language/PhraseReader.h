#pragma once

#include "libgame/combat/language/Language.h"
#include "libgame/combat/language/Phrase.h"

namespace kostka::combat {

/// Reads the parts of one command. After an error it keeps that error and returns blank values, so callers need to
/// check only once, at the end.
class PhraseReader
{
public:
    explicit PhraseReader(const CommandContext& context)
        : m_context(context)
    {}

    const CommandContext& context() const { return m_context; }
    const Encounter& fight() const { return m_context.table.fight; }

    void refuse(const Text& cause);
    const std::optional<Error>& error() const { return m_error; }

    template <class T>
    T take(const Result<T>& result)
    {
        if (!result)
            refuse(result.error().cause);
        return result.value_or(T());
    }

    void expectNothing(const Phrase& phrase);

    /// Whether a keyword that takes no value is there.
    bool flag(const Clauses& clauses, Word word);
    std::optional<int> number(const Clauses& clauses, Word word);
    int number(const Phrase& phrase);
    Dice dice(const Phrase& phrase);

    /// Names between commas. With none, the selection.
    QList<CombatantId> combatants(const Phrase& phrase);
    CombatantId combatant(const Phrase& phrase);

    /// As combatants(), but `g1` is the hidden "Goblin (1)" even beside a "Goblin 1".
    QList<CombatantId> preferablyHidden(const Phrase& phrase);

    /// Whether the whole phrase names somebody.
    bool namesSomebody(const Phrase& phrase) const;

    /// "Goblin 1 12 fire" as names, an amount and the rest. Names may end in numbers, so the last amount counts.
    struct Amounted
    {
        QList<CombatantId> targets;
        Dice amount;
        Phrase rest;
    };
    Amounted amounted(const Phrase& phrase);

    /// "Goblin 1" or "Goblin 1 17": a name, and a number if one is left over.
    std::pair<CombatantId, std::optional<int>> combatantAndNumber(const Phrase& phrase);

private:
    Result<QList<CombatantId>> find(const Phrase& phrase, const QList<CombatantId>& among) const;

    const CommandContext& m_context;
    std::optional<Error> m_error;
};

} // namespace kostka::combat
