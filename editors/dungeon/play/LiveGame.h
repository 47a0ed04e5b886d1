#pragma once

#include "libgame/dungeon/play/Playthrough.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace kostka::dungeon {

/// A playthrough in real time. The parts of the play screen know each other only through it.
/// Its clock runs only while it is watched and something in the dungeon moves.
class LiveGame : public QObject
{
    Q_OBJECT

public:
    explicit LiveGame(const Playthrough& playthrough);

    void takeUp(const Playthrough& playthrough);

    const Playthrough& playthrough() const { return m_playthrough; }
    const World& world() const { return m_playthrough.world(); }

    /// In a fight the one whose turn it is, and otherwise the one that the player has chosen.
    HeroId hero() const;
    void chooseHero(HeroId hero);

    /// Whether the rules would accept the move now.
    bool allows(const PartyMove& move) const;

    /// During the monsters' turns the move is queued until a hero's turn, so that the player sees what they do.
    void perform(const PartyMove& move);

    /// Makes none of them if the rules would refuse one.
    void performAll(const QList<PartyMove>& moves);

    // As in Playthrough.
    bool notify(GameEvent event);
    void reenterMap();

    void setWatched(bool isWatched);
    void setTracing(bool isOn);

    /// While the player reads a sheet, time passes only in a fight.
    void setReading(bool isReading);

    bool isPaused() const { return m_isPaused; }
    void setPaused(bool isPaused);

    /// While a walkthrough is shown, it alone lets time pass.
    bool isGuided() const { return m_isGuided; }
    void setGuided(bool isGuided);

    /// Lets one tick pass.
    void step();

    bool isRunning() const { return m_clock.isActive(); }

    /// How much of the present tick has gone by, from 0 to 1.
    double tickFraction() const;

signals:
    /// Another game has begun. Comes before changed().
    void replaced();

    /// Comes before changed().
    void moved(const kostka::dungeon::PartyMove& move, kostka::dungeon::Place from);

    void changed();
    void happened(const kostka::dungeon::Event& event);
    void refused(const kostka::Text& reason);

private:
    bool awaitsMonsters() const;
    void tell();
    void windClock();

    Playthrough m_playthrough;
    HeroId m_chosen;
    std::optional<PartyMove> m_waiting;
    QTimer m_clock;
    QElapsedTimer m_sinceTick;
    bool m_isWatched = false;
    bool m_isReading = false;
    bool m_isTracing = false;
    bool m_isPaused = false;
    bool m_isGuided = false;
};

} // namespace kostka::dungeon
