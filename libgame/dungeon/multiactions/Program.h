#pragma once

#include "libgame/dungeon/multiactions/Multiaction.h"

namespace kostka::dungeon {

using op::Multiaction;

/// What makes a line run. The values are Skeldal's.
enum class Trigger {
    Passed = 1 << 0,
    Bumped = 1 << 1,
    Touched = 1 << 2,
    WrongKey = 1 << 3,
    LockTouched = 1 << 4,
    Leaving = 1 << 5,
    ActionReceived = 1 << 6,
    MapEntered = 1 << 7,
    Closed = 1 << 8,
    AnyFrame = 1 << 9,
    OddFrame = 1 << 10,
    ActionTookEffect = 1 << 11,
    SpecprocSucceeded = 1 << 12,
    Opened = 1 << 13,
    NicheChanged = 1 << 14,
    Struck = 1 << 15,
};

using Triggers = QFlags<Trigger>;
Q_DECLARE_OPERATORS_FOR_FLAGS(Triggers)

struct Line
{
    Multiaction multiaction;
    Triggers triggers = Trigger::Touched;
    bool once = false;
    bool stops = false;
    QByteArray spare; ///< what an imported line holds beyond its fields

    static Description<Line> describe();
    bool operator==(const Line&) const = default;
};

/// A side's lines, taken from top to bottom. Jumps hold the index of the line that they go to.
using Program = QList<Line>;

/// The multiaction's name in the user's language; its key in files if it has none.
Text titleOf(const Multiaction& multiaction);

/// What a form needs of a multiaction of any kind: its fields, their values, and the result of changing some.
const std::vector<FieldInfo>& fieldsOf(const Multiaction& multiaction);
QJsonObject valuesOf(const Multiaction& multiaction);
Result<Multiaction> withFields(const Multiaction& multiaction, const QJsonObject& change);

/// A blank one of each multiaction that an author can add.
std::vector<Multiaction> multiactionPalette();

/// Jumps to the removed line go to the one after it.
void removeLine(Program& program, LineId line);

/// Afterwards the line is at `to`. Jumps keep pointing at the same lines.
void moveLine(Program& program, LineId from, LineId to);

/// Jumps among the new lines count from the first of them. Those that led past the end still do.
void appendLines(Program& program, Program lines);

/// Where a line jumps to, if it is of a kind that does.
std::optional<LineId> jumpOf(const Line& line);

void renumberJumps(Program& program, const std::function<int(int)>& newNumber);

} // namespace kostka::dungeon
