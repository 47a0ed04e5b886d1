#pragma once

#include "editors/common/Widgets.h"
#include "editors/dungeon/DungeonDocument.h"
#include "editors/dungeon/Spot.h"

namespace kostka::dungeon {

enum class Tool { Select, Draw, Erase, Door, Lever, Wire, Start };

struct ToolSpec
{
    Tool tool;
    ActionSpec action;
    Text hint;
};

std::vector<ToolSpec> toolSpecs();

/// Turns gestures on the plan into edits. One gesture is one undo step.
class PlanTools : public QObject
{
    Q_OBJECT

public:
    explicit PlanTools(DungeonDocument& document);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);

    void press(Spot spot);
    void drag(Spot spot);
    void release(Spot spot);

    /// Drops a wire that has only one end.
    void cancel();
    std::optional<Place> looseWire() const { return m_looseWire; }

    /// The side that a spot means. Just outside a sector, that is the wall seen from within.
    std::optional<Place> placeAt(Spot spot) const;

    /// Whether the tool would work on a whole sector there, and not on a side.
    bool takesWholeCell(Spot spot) const;

signals:
    void picked(kostka::dungeon::Place place);
    void refused(const kostka::Text& reason);
    void looseWireChanged();

private:
    void sweep(Cell cell);
    void useOnSide(Place place);
    void finishWire(Place to);
    bool run(const Text& name, const std::function<Result<>(Map&)>& work);

    DungeonDocument& m_document;
    Tool m_tool = Tool::Select;
    int m_gesture = 0;
    std::optional<Cell> m_sweptTo;
    std::optional<Place> m_looseWire;
};

} // namespace kostka::dungeon
