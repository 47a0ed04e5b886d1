#pragma once

#include "libgame/dungeon/edit/Editing.h"

namespace kostka::dungeon {

/// A line that opens a door when its side is touched.
Line openingLine(Place door);

/// Puts messages, doors, locks and plates into one map with the editor's own operations.
class Furnisher
{
public:
    Furnisher(Adventure& adventure, MapId map);

    Adventure& adventure() const { return m_adventure; }
    Map& map() const { return m_adventure.edit(m_mapId); }

    void hang(Look look, Place place) const;

    /// Jumps count from the first of these lines.
    void add(Place place, const Program& lines) const;

    /// Adds a line that shows these words, and returns it.
    Line& say(Place place, Triggers triggers, const QString& words) const;

    /// A door or gate that does not open by touch.
    void bar(Place place, Look look = Look::Gate) const;

    /// A door that opens once, and keeps the key.
    void lock(Place place, const ItemKind& key, const QString& whenLocked) const;

    /// Only the keyhole and its test. Lines that are added next run when the key has fitted.
    void fitLock(Place place, const ItemKind& key, const QString& whenLocked) const;

    /// It sends the action when it goes down, and again when it comes up.
    void layPlate(SectorId sector, const Action& action) const;

private:
    Adventure& m_adventure;
    MapId m_mapId;
};

} // namespace kostka::dungeon
