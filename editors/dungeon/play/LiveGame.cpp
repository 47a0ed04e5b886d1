#include "editors/dungeon/play/LiveGame.h"

#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {

LiveGame::LiveGame(const Playthrough& playthrough)
    : m_playthrough(playthrough)
{
    m_sinceTick.start();
    m_clock.setTimerType(Qt::PreciseTimer);
    m_clock.setInterval(Playthrough::tickLength);
    connect(&m_clock, &QTimer::timeout, this, &LiveGame::step);
}

void LiveGame::takeUp(const Playthrough& playthrough)
{
    m_playthrough = playthrough;
    m_playthrough.setTracing(m_isTracing);
    m_chosen = {};
    m_waiting.reset();

    emit replaced();
    tell();
}

HeroId LiveGame::hero() const
{
    return actingHero(world()).value_or(world().has(m_chosen) ? m_chosen : HeroId());
}

void LiveGame::chooseHero(HeroId hero)
{
    if (world().has(hero)) {
        m_chosen = hero;
        emit changed();
    }
}

bool LiveGame::allows(const PartyMove& move) const
{
    return Playthrough(m_playthrough).perform(move).has_value();
}

void LiveGame::perform(const PartyMove& move)
{
    // A book can be shut at any moment, even after the end.
    const bool closes = std::holds_alternative<move::Close>(move);
    if (world().isOver() && !closes)
        return;
    if (awaitsMonsters() && isRunning() && !closes) {
        m_waiting = move;
        return;
    }

    const Place from = world().party;
    if (const auto done = m_playthrough.perform(move); !done) {
        emit refused(done.error().text());
        return;
    }

    // The move took a tick, so the next one is a whole tick away.
    m_clock.stop();
    emit moved(move, from);
    tell();
}

void LiveGame::performAll(const QList<PartyMove>& moves)
{
    Playthrough trial = m_playthrough;
    for (const PartyMove& move : moves) {
        if (const auto done = trial.perform(move); !done) {
            emit refused(done.error().text());
            return;
        }
    }

    for (const PartyMove& move : moves)
        perform(move);
}

bool LiveGame::notify(GameEvent event)
{
    if (!world().hooks.contains(event))
        return true;

    const bool goesOn = m_playthrough.notify(event);
    tell();
    return goesOn;
}

void LiveGame::reenterMap()
{
    m_playthrough.reenterMap();
    tell();
}

void LiveGame::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    windClock();
}

void LiveGame::setReading(bool isReading)
{
    m_isReading = isReading;
    windClock();
}

void LiveGame::setTracing(bool isOn)
{
    m_isTracing = isOn;
    m_playthrough.setTracing(isOn);
}

void LiveGame::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    windClock();
    emit changed();
}

void LiveGame::setGuided(bool isGuided)
{
    m_isGuided = isGuided;
    windClock();
    emit changed();
}

void LiveGame::step()
{
    m_playthrough.wait();
    tell();

    if (m_waiting && !awaitsMonsters()) {
        // Drop a queued move if the fight has ended meanwhile, or an attack would hit the wall.
        if (const PartyMove move = *std::exchange(m_waiting, {}); world().fight)
            perform(move);
    }
}

double LiveGame::tickFraction() const
{
    return isRunning() ? std::min(1.0, double(m_sinceTick.elapsed()) / Playthrough::tickLength.count()) : 1;
}

bool LiveGame::awaitsMonsters() const
{
    return world().fight && !world().isTalking() && !actingHero(world());
}

void LiveGame::tell()
{
    m_sinceTick.restart();
    windClock();

    for (const Event& event : m_playthrough.takeEvents())
        emit happened(event);
    emit changed();
}

void LiveGame::windClock()
{
    if (!m_isWatched || m_isPaused || m_isGuided || (m_isReading && !world().fight) || !m_playthrough.isBusy())
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();
}

} // namespace kostka::dungeon
