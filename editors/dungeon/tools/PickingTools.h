#pragma once

#include "editors/dungeon/tools/Tool.h"
#include "libgame/dungeon/edit/Recipes.h"

/// Temporary tools. When their one job is done, the previous tool comes back.
namespace kostka::dungeon {

/// Asks for a side on behalf of a form.
class PickTool : public Tool
{
public:
    PickTool(EditingContext& editing, OnPick onPick);

    void press(Spot spot, Qt::KeyboardModifiers modifiers) override;
    Text prompt() const override;
    bool isDone() const override { return m_isDone; }

private:
    OnPick m_onPick;
    int m_layer; ///< to which the plan goes back
    bool m_isDone = false;
};

/// Builds a recipe anew after each click, all in one undo step.
class RecipeTool : public Tool
{
public:
    RecipeTool(EditingContext& editing, const Recipe& recipe);

    void press(Spot spot, Qt::KeyboardModifiers modifiers) override;
    Text prompt() const override { return m_recipe.prompts[std::min(m_picks.size(), m_recipe.prompts.size() - 1)]; }
    bool isDone() const override { return m_picks.size() == m_recipe.mostPicks; }

private:
    const Recipe& m_recipe;
    Adventure m_before;
    Step m_step;
    std::vector<Place> m_picks;
};

/// Carries copied sectors under the pointer until they are put down.
class PasteTool : public Tool
{
public:
    PasteTool(EditingContext& editing, CopiedSectors copied, PasteTarget pasteTarget);

    void press(Spot spot, Qt::KeyboardModifiers modifiers) override;
    bool turn(int quarters) override;
    bool takesWholeCell(Spot /*spot*/) const override { return true; }
    GesturePreview sketch(Spot cursor) const override;
    Text prompt() const override;
    bool isDone() const override { return m_isDone; }

private:
    CopiedSectors m_copied;
    PasteTarget m_pasteTarget;
    Motion m_motion;            ///< brings the middle of the copy to cell (0, 0, 0)
    std::vector<QRect> m_areas; ///< after that motion
    bool m_isDone = false;
};

} // namespace kostka::dungeon
