#pragma once

#include "libgame/dungeon/formats/Imported.h"

#include <QHash>
#include <QPoint>

namespace kostka::dungeon::generators {

/// Generators give a door a whole square. We hang it on one of that square's edges.
enum class DoorKind { None, Open, Door, Gate, Secret };

/// Stairs lead nowhere until the author draws the next level. Nothing keeps the party out of a column's square.
enum class SquareFeature { None, StairsUp, StairsDown, Column };

struct LevelSquare
{
    QPoint at;
    SquareFeature feature = SquareFeature::None;
    DoorKind doorway = DoorKind::None;
    std::optional<Direction> front; ///< the edge for the door, if the file tells
    bool isWet = false;
    QStringList notes;
    QString treasure;
    int roomNumber = 0;
    QList<MonsterKindId> monsters;
    std::array<bool, 4> open{}; ///< by Direction

    /// Leaves out what is empty, or was just said.
    void note(const QString& words);
    void note(const Text& words) { note(words.toString()); }
};

QPoint beside(QPoint point, Direction direction);

/// One level as the generators see it: squares of floor, walled in except where they are joined.
class ImportedLevel
{
public:
    /// The square there, which is added if it is new. The pointer lasts until the next is added.
    Result<LevelSquare*> add(QPoint at);

    /// Null for rock.
    LevelSquare* find(QPoint at);

    /// Does nothing if either is rock.
    void join(QPoint at, Direction direction);

    /// Joins all neighbours, doorways aside.
    void joinFloors();

    /// Joins each doorway with the squares before and behind it.
    void joinDoorways();

    /// The first one that is floor counts. Without any, the party starts on stairs, or else in the first square.
    void offerStart(QPoint at, std::optional<Direction> facing = {});

    QPoint start() const;

    /// For the note of the square where the party starts.
    void noteAtStart(const QString& words) { m_generalNotes.append(words); }

    Result<Imported> build(const QString& title, const QList<Text>& remarks);

private:
    Direction frontOf(const LevelSquare& doorway);
    size_t fallbackStart() const;

    std::vector<LevelSquare> m_squares;
    QHash<QPoint, size_t> m_indices;
    std::optional<size_t> m_start;
    std::optional<Direction> m_facing;
    QStringList m_generalNotes;
};

/// The refusal of a file with more floor than a map can hold.
Error tooManySquares();

} // namespace kostka::dungeon::generators
