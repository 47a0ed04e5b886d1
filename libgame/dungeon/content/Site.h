#pragma once

#include "libgame/dungeon/edit/Builder.h"

namespace kostka::dungeon::content {

struct Decor
{
    Look wall = Look::Stone;
    Look floor = Look::Flagstones;
    Look ceiling = Look::Earth;
};

/// The id of the kind with that name, which is added if the adventure lacks it.
ItemId enlist(Adventure& adventure, const ItemKind& kind);

/// Likewise. It carries the loot.
MonsterKindId enlist(Adventure& adventure, MonsterKind kind, const QList<ItemKind>& loot = {});

/// A line that opens a door when its side is touched.
Line opening(Place door);

/// One layer of a map while it is being furnished. In its plan, ^ > v and < have a torch on that wall.
/// The adventure must not gain maps, or be copied, meanwhile.
class Site : public Builder
{
public:
    Site(Adventure& adventure, MapId map, const QStringList& rows, Decor decor = {}, int layer = 0);

    Adventure& adventure() const { return m_adventure; }

    void decorate(Cell topLeft, Cell bottomRight, Decor decor) const;
    void note(char mark, const QString& words) const;

    /// Jumps count from the first of these lines.
    void add(Place place, const Program& lines) const;

    /// Said only the first time.
    void tell(Place place, const QString& words, Trigger trigger = Trigger::Passed) const;
    void plaque(Place place, const QString& words) const;

    /// A door or gate that does not open by touch.
    void bar(Place place, Look look = Look::Gate) const;
    void lever(Place place, Place door) const;

    /// A door that opens once, and keeps the key.
    void lock(Place place, const ItemKind& key, const QString& whenLocked) const;

    /// A door that opens by touch if the test holds: that jumps over the refusal.
    template <class Test>
    void doorIf(Place place, Test test, const QString& refusal) const
    {
        bar(place, Look::Door);
        say(place, Trigger::Touched, refusal).stops = true;
        add(place, {opening(place)});

        test.jump = LineId(2);
        map().edit(place).program.prepend({test});
    }

    /// A gate that a lever opens for some ticks. From behind it opens by touch, so nobody is shut in.
    void timedGate(Place gate, Place lever, int ticks) const;

    /// A gate, and buttons that open it when they are pressed in this order.
    void codeLock(Place gate, const QList<Place>& buttons) const;

    /// A gate that is open while something weighs on the plate.
    void plate(char mark, Place gate) const;

    /// A lever that wounds whoever stands on the mark, which needs a wall in the north.
    void rockfall(char mark, Place lever) const;
    void teleport(char mark, Place to) const;
    void illusion(Place passage) const;
    void closeToMonsters(const QByteArray& marks) const;

    /// For sectors where the party can never stand, and so could not fetch back a key that it had thrown.
    void closeToThings(const QByteArray& marks) const;

    /// Whoever goes through the passage comes out in another site's map.
    void lead(Place passage, const Site& other, Place arrival) const;

    void put(char mark, const QList<ItemKind>& items) const;
    void shelve(Place wall, const QList<ItemKind>& items) const;
    void post(Place place, const MonsterKind& kind, const QList<ItemKind>& loot = {}) const;

private:
    Adventure& m_adventure;
};

} // namespace kostka::dungeon::content
