#pragma once

#include "editors/dungeon/tools/Tool.h"

namespace kostka::dungeon {

/// Picks sides by a click and whole sectors by a frame, and drags those about.
class SelectTool : public Tool
{
public:
    using Tool::Tool;

    void press(Spot spot, Qt::KeyboardModifiers modifiers) override;
    void release(Spot spot) override;
    void doubleClick(Spot spot, Qt::KeyboardModifiers modifiers) override;
    void cancel() override { m_pressed.reset(); }
    GesturePreview sketch(Spot cursor) const override;

private:
    void click(Spot spot);
    void selectArea(const QRect& area);

    std::optional<Spot> m_pressed;
    Qt::KeyboardModifiers m_modifiers;
    std::vector<QRect> m_carried; ///< empty unless the selection is being dragged
};

/// Whether moves of one selection that follow each other are one undo step.
enum class Repeats { StayApart, Join };

/// Moves or turns the selected sectors, as one undo step.
bool moveSelection(EditingContext& editing, const Motion& motion, Repeats repeats = Repeats::StayApart);

/// Where the selected sectors of the shown layer lie.
std::vector<QRect> selectedAreas(const EditingContext& editing);

} // namespace kostka::dungeon
