#pragma once

#include "editors/common/ValueDocument.h"
#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// An adventure, of which the editor works on the first map.
class DungeonDocument : public ValueDocument<Adventure>
{
public:
    DungeonDocument();

    const Map& map() const { return state().maps.first(); }

    /// Runs `work` on a copy of the map, and makes that one undo step.
    void edit(const Step& step, const std::function<void(Map&)>& work);

    /// The same for work that may be refused, which then changes nothing.
    Result<> tryEdit(const Step& step, const std::function<Result<>(Map&)>& work);
};

/// A step that joins the one before it if both changed the same field at the same place, as typing does.
Step fieldStep(const Text& text, Place place, const QString& field);

} // namespace kostka::dungeon
