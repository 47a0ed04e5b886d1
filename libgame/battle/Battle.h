#pragma once

#include "libgame/battle/Scenario.h"
#include "libgame/battle/players/BattleComputer.h"
#include "libgame/core/Random.h"
#include "libgame/core/Seats.h"
#include "libgame/core/SharedList.h"

template <>
kostka::Description<kostka::SeatsOf<kostka::battle::Faction>> kostka::SeatsOf<kostka::battle::Faction>::describe();

namespace kostka::battle {

inline const Levels levels{Level::Easy, Level::Classic, Level::Greedy, Level::Strong, Level::Best};

/// The Soviets have the first seat.
using BattleSeats = SeatsOf<Faction>;

/// A move that was made, and what came of it.
struct Report
{
    int round = 0;
    StackId stack;
    Hex from;
    Move move;
    int damage = 0;
    int losses = 0; ///< units of the target
    bool destroyed = false;

    bool operator==(const Report&) const = default;
};

/// A scenario and the moves made in it.
class Battle
{
public:
    /// The scenario must be valid.
    explicit Battle(Scenario scenario = defaultScenario(), BattleSeats seats = {}, Random seed = Random());

    const Scenario& scenario() const { return m_scenario; }
    const Position& position() const { return m_position; }
    const SharedList<Report>& reports() const { return m_reports; }
    const UnitType& typeOf(StackId stack) const { return m_scenario.unitTypes[m_order[stack.value].type.value]; }
    Text nameOf(StackId stack) const { return m_scenario.nameOf(typeOf(stack)); }

    const BattleSeats& seats() const { return m_seats; }
    Seat actingSeat() const { return m_seats.of(m_position.activeStack().side); }
    void setSeats(BattleSeats seats) { m_seats = std::move(seats); }

    /// They change no rule, so the moves stay.
    void setTranslations(const ContentTranslations& translations) { m_scenario.translations = translations; }

    /// What the computer's choices are drawn from.
    Random seed() const { return m_seed; }

    /// The position's, unless a side has given up. Empty while the battle goes on.
    std::optional<BattleOutcome> outcome() const;

    std::optional<Faction> sideThatGaveUp() const { return m_gaveUp; }
    Result<> giveUp(Faction side);

    /// A stack faces the way that it last went or struck.
    bool facesLeft(StackId stack) const { return m_facingLeft[stack.value]; }

    /// The battle as it stood after so many of its moves.
    Battle rewoundTo(qsizetype moves) const;

    /// What a legal move would do.
    Report preview(const Move& move) const;

    /// Moves the acting stack. A refusal changes nothing.
    Result<> play(const Move& move);

    /// The report as a line of the log.
    Text tell(const Report& report) const;

    bool operator==(const Battle&) const = default;

private:
    void carryOut(const Move& move);

    Scenario m_scenario;
    BattleSeats m_seats;
    Random m_seed;
    QList<Deployment> m_order;
    Position m_position;
    SharedList<Report> m_reports;
    std::bitset<2LL * Stack::mostPerSide> m_facingLeft;
    std::optional<Faction> m_gaveUp;
};

} // namespace kostka::battle
