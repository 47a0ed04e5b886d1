#pragma once

#include "libgame/dungeon/solver/MacroMoves.h"

namespace kostka::dungeon::solver {

/// Turns a macro move into the moves of a real game, and makes them.
class MacroMovePlayer
{
public:
    /// `log` gets the moves, unless it is null.
    MacroMovePlayer(Playthrough& game, const Relevance& relevance, QList<PartyMove>* log = nullptr);

    /// `region` is that of the game as it stands. Returns false if something unforeseen was in the way. Afterwards
    /// nothing in the dungeon moves, unless a timer runs. A wounded party has also rested, if it could.
    bool carryOut(const MacroMove& macroMove, const Region& region);

    /// The end of every macro move, for a game that has just begun.
    void comeToRest();

private:
    bool attempt(const MacroMove& macroMove, const Region& region);
    bool act(const MacroMove& macroMove, Place site);
    bool actOnTheSpot(const MacroMove& macroMove);
    bool buy(ItemId item);
    bool sell(ItemId item, int kept);
    bool walkTo(SectorId id, const Region& region);
    bool fetchSpareItem(const Region& region);

    void stepThrough(Place side);
    void openPlainDoor(Place side);
    void awaitOpening(Place side);
    void awaitTimer();
    void face(Direction direction);

    /// Gets it off whoever wears it. Empty if the party has none.
    std::optional<ItemId> bringOut(ItemId item);
    bool fillHand(std::optional<ItemId> item);
    bool isSpare(ItemId item) const { return m_relevance.isSpare(m_world.adventure, item); }

    bool make(const PartyMove& move);
    bool isRace() const;
    /// Whether a rest would do more than heal.
    bool mustStayAwake() const;
    bool isStopped() const { return m_world.isOver() || m_world.isTalking(); }

    Playthrough& m_game;
    const World& m_world;
    const Relevance& m_relevance;
    QList<PartyMove>* m_log;
};

} // namespace kostka::dungeon::solver
