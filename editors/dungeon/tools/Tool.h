#pragma once

#include "editors/dungeon/EditingContext.h"

namespace kostka::dungeon {

/// What a tool shows on the plan of a gesture that is not finished.
struct GesturePreview
{
    std::vector<QRect> areas; ///< in cells
    std::optional<Place> wireFrom;
};

/// Turns gestures on the plan into edits. One gesture is one undo step.
class Tool
{
public:
    explicit Tool(EditingContext& editing)
        : m_editing(editing)
    {}
    virtual ~Tool() = default;

    virtual void press(Spot spot, Qt::KeyboardModifiers modifiers) = 0;
    virtual void drag(Spot /*spot*/) {}
    virtual void release(Spot /*spot*/) {}
    virtual void doubleClick(Spot spot, Qt::KeyboardModifiers modifiers) { press(spot, modifiers); }

    /// Drops a gesture that is half done.
    virtual void cancel() {}

    /// Turns what the tool carries. Returns false if it carries nothing.
    virtual bool turn(int /*quarters*/) { return false; }

    /// Whether it would work on a whole cell there, and not on a side.
    virtual bool takesWholeCell(Spot /*spot*/) const { return false; }

    virtual GesturePreview sketch(Spot /*cursor*/) const { return {}; }

    /// What to do next, if that is not what the tool's hint says.
    virtual Text prompt() const { return {}; }

    /// A tool that was taken up for one job is put down when that is done.
    virtual bool isDone() const { return false; }

protected:
    EditingContext& editing() const { return m_editing; }

    /// Tells the author if there is no sector there.
    std::optional<Place> demandPlace(Spot spot) const;

private:
    EditingContext& m_editing;
};

/// The cells between two corners, both included.
QRect areaBetween(Cell one, Cell other);

/// The cells as few rectangles, a row at a time. Layers are not told apart.
std::vector<QRect> runsOf(std::vector<Cell> cells);

} // namespace kostka::dungeon
