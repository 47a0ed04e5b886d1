#pragma once

#include "editors/dungeon/tools/Tool.h"

namespace kostka::dungeon {

/// Works on every cell that the pointer is dragged over.
class StrokeTool : public Tool
{
public:
    using Tool::Tool;

    void press(Spot spot, Qt::KeyboardModifiers modifiers) override;
    void drag(Spot spot) override;
    void release(Spot /*spot*/) override { cancel(); }
    void cancel() override { m_sweptTo.reset(); }
    bool takesWholeCell(Spot /*spot*/) const override { return true; }

protected:
    virtual void sweep(const std::vector<Cell>& cells) = 0;

    std::vector<SectorId> sectorsAt(const std::vector<Cell>& cells) const;

private:
    std::optional<Cell> m_sweptTo;
};

class PencilTool : public StrokeTool
{
public:
    using StrokeTool::StrokeTool;

protected:
    void sweep(const std::vector<Cell>& cells) override;
};

/// A click takes away the topmost thing: a fitting, then what lies or stands there, then the sector.
class EraserTool : public StrokeTool
{
public:
    using StrokeTool::StrokeTool;

    void press(Spot spot, Qt::KeyboardModifiers modifiers) override;
    bool takesWholeCell(Spot spot) const override;

protected:
    void sweep(const std::vector<Cell>& cells) override;
};

/// Closes sectors to monsters, or opens them if the stroke begins on a closed one.
class NoGoTool : public StrokeTool
{
public:
    using StrokeTool::StrokeTool;

    void press(Spot spot, Qt::KeyboardModifiers modifiers) override;

protected:
    void sweep(const std::vector<Cell>& cells) override;

private:
    bool m_closes = true;
};

/// Fills a rectangle that is dragged out, or whose corners are clicked in turn.
class RoomTool : public Tool
{
public:
    using Tool::Tool;

    void press(Spot spot, Qt::KeyboardModifiers modifiers) override;
    void release(Spot spot) override;
    void cancel() override { m_corner.reset(); }
    bool takesWholeCell(Spot /*spot*/) const override { return true; }
    GesturePreview sketch(Spot cursor) const override;
    Text prompt() const override;

protected:
    virtual void fill(const std::vector<Cell>& cells);

private:
    void finish(Cell otherCorner);

    std::optional<Cell> m_corner;
};

} // namespace kostka::dungeon
