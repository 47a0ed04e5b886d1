#pragma once

#include "libgame/combat/commands/Commands.h"

namespace kostka::combat {

enum class StoredKind { Party, Prepared, Paused };

/// A party, the monsters of a prepared encounter, or a whole fight that is paused.
struct Stored
{
    StoredKind kind = StoredKind::Party;
    QString name;
    Encounter encounter;

    static Description<Stored> describe();
    bool operator==(const Stored&) const = default;
};

/// All that a game master has at hand: the fight on the table, and what is put aside.
struct Table
{
    Encounter fight;
    QString partyName; ///< of the characters in the fight, once they have been saved
    QList<Stored> stored;

    /// Whatever the letter case. Null if there is none.
    const Stored* find(StoredKind kind, const QString& name) const;

    static Description<Table> describe();
    bool operator==(const Table&) const = default;
};

/// A party stays in the fight, and its entry follows its wounds and experience until a member leaves.
/// Prepared monsters leave the fight if it has not started. Pausing leaves the party as it is, with no monsters.
/// An empty name is made up from who is there.
struct Store
{
    StoredKind kind = StoredKind::Party;
    QString name;

    Result<> apply(Table& table) const;
    Text stepName() const;
};

/// Whatever is in the way is put aside first: the present party, or a fight that has started.
struct Fetch
{
    StoredKind kind = StoredKind::Party;
    QString name;
    bool joins = false; ///< as reinforcements, in the fight that is running

    Result<> apply(Table& table) const;
    Text stepName() const;
};

struct Forget
{
    StoredKind kind = StoredKind::Party;
    QString name;

    Result<> apply(Table& table) const;
    Text stepName() const;
};

/// Gives the characters their newer sheets, in the fight and in all that is put aside. Each keeps its wounds, its
/// effects and what it has spent.
struct ImportCharacters
{
    QList<Creature> sheets;
    bool joins = false; ///< those who are not in the fight join it

    Result<> apply(Table& table) const;
    Text stepName() const;
};

/// Puts other monsters, notes and treasure in the place of a prepared encounter, or adds one as the last entry.
struct Rewrite
{
    QString name;    ///< if no prepared encounter has it, this is a new one
    QString newName; ///< it gets a number if it is taken
    Encounter encounter;
    Text step;
    QString typedField; ///< if it is a keystroke: those in one field are undone together

    Result<> apply(Table& table) const;
    Text stepName() const { return step; }
};

/// Monsters join the fight, all of them or none. Their notes and treasure follow those that it has.
struct AddEncounter
{
    QList<AddCreatures> bands;
    QString notes;
    QString treasure;

    Result<> apply(Table& table) const;
    Text stepName() const;
};

/// Those of the fight.
struct SetNotesAndTreasure
{
    QString notes;
    QString treasure;

    Result<> apply(Table& table) const;
    Text stepName() const;
};

using TableCommand =
    std::variant<Command, Store, Fetch, Forget, ImportCharacters, Rewrite, AddEncounter, SetNotesAndTreasure>;

Result<Table> after(Table table, const TableCommand& command);
Text stepName(const TableCommand& command);

/// Commands in a row that have the same key, if it is not empty, are one undo step.
QString mergeKeyOf(const TableCommand& command);

/// About how many bytes an undo history needs for this table, if it shares only logs and stat blocks with the others.
qint64 memoryOfVersion(const Table& table);

/// "Bugbear, 3 × Goblin".
QString summaryOf(const Encounter& encounter, Role role);

/// A party and an ambush, ready to start.
Table sampleTable(Random random);

} // namespace kostka::combat
