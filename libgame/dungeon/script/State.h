#pragma once

#include "libgame/dungeon/model/Script.h"

namespace kostka::dungeon::script {

struct Variable
{
    QString name;
    int value = 0;

    static Description<Variable> describe();
    bool operator==(const Variable&) const = default;
};

/// A paragraph that was visited, or an answer that was used up.
struct Mark
{
    ScriptId dialogue;
    int number = 0;

    static Description<Mark> describe();
    auto operator<=>(const Mark&) const = default;
};

/// All that the scripts of one game remember. It holds only what can still matter, in a fixed order,
/// so two states that behave alike are equal.
struct State
{
    ScriptId dialogue;         ///< the one that waits for an answer, or 0
    QList<int> offered;        ///< its answers, as indices into Compiled::answers
    QList<Variable> variables; ///< by name; none is 0
    QList<Mark> marks;         ///< in order

    bool isTalking() const { return !offered.isEmpty(); }

    /// Breaks off the dialogue that waits, if any.
    void stopTalking();

    int variable(const QString& name) const;
    void setVariable(const QString& name, int value);

    bool has(Mark mark) const;
    void add(Mark mark);

    static Description<State> describe();
    bool operator==(const State&) const = default;
};

} // namespace kostka::dungeon::script
