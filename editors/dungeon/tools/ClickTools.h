#pragma once

#include "editors/dungeon/tools/Tool.h"

namespace kostka::dungeon {

/// Makes one edit at the side that is clicked, and selects that.
class StampTool : public Tool
{
public:
    using Work = std::function<Result<>(Adventure&, Place, Spot)>;
    enum class Aim { Side, Cell };

    StampTool(EditingContext& editing, Text stepName, Aim aim, Work work);

    void press(Spot spot, Qt::KeyboardModifiers modifiers) override;
    bool takesWholeCell(Spot /*spot*/) const override { return m_aim == Aim::Cell; }

private:
    Text m_stepName;
    Aim m_aim;
    Work m_work;
};

/// Joins two places, by a drag or by two clicks, between which the author may go to another layer.
class LinkTool : public Tool
{
public:
    struct Link
    {
        Text stepName;
        Text prompt; ///< for the second end

        /// The second end is empty where there is no sector.
        std::function<Result<>(Map&, Place from, std::optional<Place> to)> finish;

        /// What the first click makes, if anything.
        std::function<void(Map&, Place)> begin;
    };

    LinkTool(EditingContext& editing, Link link);

    void press(Spot spot, Qt::KeyboardModifiers modifiers) override;
    void release(Spot spot) override;
    void cancel() override { m_from.reset(); }
    bool takesWholeCell(Spot /*spot*/) const override { return m_link.begin && !m_from; }
    GesturePreview sketch(Spot /*cursor*/) const override { return {.wireFrom = m_from}; }
    Text prompt() const override { return m_from ? m_link.prompt : Text(); }

private:
    void finish(Spot spot);

    Link m_link;
    std::optional<Place> m_from;
    Cell m_pressed;
    Step m_step;
};

} // namespace kostka::dungeon
