#pragma once

#include "libgame/dungeon/generate/Furnisher.h"

#include <map>

namespace kostka::dungeon {

/// Draws a plan of characters into a map, and adds the usual puzzles. Every character but a space is a sector, and
/// serves as its mark.
class Site : public Furnisher
{
public:
    Site(Adventure& adventure, MapId id, const QStringList& rows)
        : Furnisher(adventure, id)
    {
        std::vector<Cell> cells;
        for (int y = 0; y < rows.size(); ++y) {
            for (int x = 0; x < rows[y].size(); ++x) {
                if (rows[y][x] != u' ')
                    cells.push_back({x, y});
            }
        }

        const std::vector<SectorId> sectors = drawSectors(map(), cells).value();
        for (size_t i = 0; i < cells.size(); ++i)
            m_marks.try_emplace(rows[cells[i].y][cells[i].x].toLatin1(), sectors[i]);
    }

    SectorId at(char mark) const { return m_marks.at(mark); }
    Place at(char mark, Direction direction) const { return {at(mark), direction}; }

    void lever(Place place, Place door) const
    {
        placeLever(map(), place);
        wire(map(), place, door);
    }

    /// A door that opens by touch if the test holds: that jumps over the refusal.
    template <class Test>
    void doorIf(Place place, Test test, const QString& refusal) const
    {
        bar(place, Look::Door);
        say(place, Trigger::Touched, refusal).stops = true;
        add(place, {openingLine(place)});

        test.jump = LineId(2);
        map().edit(place).program.prepend({test});
    }

    /// A gate that a lever opens for some ticks. From behind it opens by touch, so nobody is shut in.
    void timedGate(Place gate, Place lever, int ticks) const
    {
        bar(gate);
        placeLever(map(), lever);
        add(lever, {{op::CancelAction{gate}},
                    openingLine(gate),
                    {op::SendAction{{ActionCode::Close, gate, blocksAll}, ticks}}});
        add(map().facing(gate).value(), {openingLine(gate)});
    }

    /// A gate, and buttons that open it when they are pressed in this order.
    void codeLock(Place gate, const QList<Place>& buttons) const
    {
        const QString code = QString("ABCDEFGH").left(buttons.size());

        bar(gate);
        for (qsizetype i = 0; i < buttons.size(); ++i) {
            hang(Look::Button, buttons[i]);
            add(buttons[i], {{op::CodeLock{code[i], code}}});
        }
        add(buttons.last(), {openingLine(gate)});
    }

private:
    std::map<char, SectorId> m_marks;
};

} // namespace kostka::dungeon
