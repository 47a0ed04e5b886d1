#pragma once

#include "editors/common/ValueDocument.h"
#include "editors/dungeon/Selection.h"
#include "editors/dungeon/plan/Spot.h"
#include "editors/dungeon/render/plan/PlanModel.h"
#include "libgame/dungeon/analysis/References.h"
#include "libgame/dungeon/edit/Copying.h"
#include "libgame/dungeon/edit/library/Naming.h"
#include "libgame/dungeon/formats/AdventureSize.h"

namespace kostka {
class Speaker;
}

namespace kostka::dungeon {

using DungeonDocument = ValueDocument<Adventure>;

/// Gets the side that the author clicked when a form asked for one.
using OnPick = std::function<void(Place)>;

/// What a search has found, for drawing on the plan.
struct Route
{
    QList<Location> trail;
    QList<Location> stops; ///< numbered from 1
    QList<Location> cutOff;

    /// The part of the trail that stands out.
    qsizetype legStart = 0;
    qsizetype legEnd = 0;
};

/// What the author is working on: the adventure, the map and layer that are shown, and what is selected there.
/// Tools, forms and panels know each other only through it.
class EditingContext : public QObject
{
    Q_OBJECT

public:
    EditingContext();

    DungeonDocument& document() { return m_document; }
    const Adventure& adventure() const { return m_document.state(); }

    /// It is set before the tab gets any input.
    Speaker& speaker() const { return *m_speaker; }
    void setSpeaker(Speaker& speaker) { m_speaker = &speaker; }

    MapId mapId() const { return m_map; }
    const Map& map() const { return m_plan.map(); }
    const PlanModel& plan() const { return m_plan; }
    void showMap(MapId map);

    int layer() const { return m_layer; }
    void showLayer(int layer);

    /// The layer beside this one that was shown last, or else the one under it, or else the one over it.
    int nextLayer() const;

    const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

    SideScope sideScope() const { return m_scope; }
    void setSideScope(SideScope scope);
    std::vector<Place> selectedSides() const { return m_selection.sides(map(), m_scope); }

    /// Empty if the adventure was edited since it was found.
    const Route& route() const { return m_route; }
    void showRoute(const Route& route);

    /// Shows its map and layer, and selects it. For a place in a script, it asks for that.
    void reveal(const Location& location);

    /// The side that a spot means. Just outside a sector, that is the wall seen from within.
    std::optional<Place> placeAt(Spot spot) const;

    // Each of these makes one undo step. A refusal changes nothing, and is told to the author.
    void edit(const Step& step, const std::function<void(Map&)>& work);
    bool tryEdit(const Step& step, const std::function<Result<>(Map&)>& work);
    void editAdventure(const Step& step, const std::function<void(Adventure&)>& work);
    bool tryEditAdventure(const Step& step, const std::function<Result<>(Adventure&)>& work);

    /// A step that joins the one before it if both changed the same field of the same selection, as typing does.
    Step fieldStep(const Text& text, const QString& field) const;

    /// Steps with the same text join until the next gesture begins.
    Step gestureStep(const Text& text) const;
    void beginGesture() { ++m_gesture; }

    /// Calls `work`, which makes an undo step, and applies `first` at the start of that same step.
    void editAlong(const std::function<void(Map&)>& first, const std::function<void()>& work);
    void editAdventureAlong(const std::function<void(Adventure&)>& first, const std::function<void()>& work);

    /// Whether something that was copied from that map would be pasted into the same one now.
    PasteTarget pasteTargetFrom(MapId map, int copiedInEra) const;

    /// Changes whenever maps are loaded, removed or reordered, after which an old MapId may mean another map.
    int era() const { return m_era; }

signals:
    /// The content, the map or layer that is shown, or the selection is different.
    void changed();

    /// Another map is shown. Comes after changed().
    void mapSwitched();

    void routeChanged();
    void revealed(const kostka::dungeon::Location& location);

    // As in Editor.
    void notice(const kostka::Text& text);
    void announcement(const kostka::Text& text);
    void problem(const kostka::Text& text);

    // What any part may ask of the others.
    void pickWanted(const kostka::dungeon::OnPick& onPick);
    void scriptWanted(const kostka::dungeon::ScriptPlace& place);
    void entryWanted(const kostka::dungeon::Subject& shopBookOrQuest);
    void toolWanted(const QString& name, const QJsonValue& choice);
    void referencesWanted(const kostka::dungeon::Subject& subject);

private:
    void takeUpNewFile();
    void followDocument();
    void enterMap(MapId map);

    DungeonDocument m_document;
    Adventure m_seen; ///< the document as it was at the last change
    SizeGuard m_sizeGuard;
    RenameFollower m_renames;
    PlanModel m_plan;
    Speaker* m_speaker = nullptr;

    MapId m_map;
    int m_layer = 0;
    int m_layerBefore = 0;
    Selection m_selection;
    Route m_route;
    SideScope m_scope = SideScope::Walls;

    int m_gesture = 0;
    int m_selections = 0;
    int m_era = 0;
    bool m_isEditing = false;
    std::function<void(Adventure&)> m_along;
};

} // namespace kostka::dungeon
