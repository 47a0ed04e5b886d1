#pragma once

#include "editors/dungeon/play/LiveGame.h"
#include "editors/dungeon/render/scene/Scene.h"

#include <QElapsedTimer>

namespace kostka {
class Settings;
}

namespace kostka::dungeon {

/// Makes smooth motion of a world that goes by ticks: the scene at any moment between them.
class Animator : public QObject
{
public:
    Animator(const LiveGame& game, const Settings& settings);

    /// Monsters have their ids for tags.
    Scene scene() const;

    /// Whether the scene would be different a moment from now.
    bool isMoving() const;

    /// Whether the party is in the first half of a step or turn of that kind.
    bool isBeginning(BasicMove command) const;

private:
    /// Something that began at a moment of the clock.
    struct Span
    {
        qint64 start = 0;
        qint64 length = 0;
    };

    struct Glide
    {
        Place from; ///< the side that it left by
        Span time;
    };

    struct ShownStrike
    {
        event::Strike strike;
        Span time;
    };

    /// One that the world has lost already.
    struct FallingMonster
    {
        Monster monster;
        Span time;
    };

    Span begin(std::chrono::milliseconds normalLength, qint64 delay = 0);
    double progressOf(Span span) const;

    void noteMove(const PartyMove& move, Place from);
    void noteEvent(const Event& event);
    void noteWound(MonsterId id);
    void noteChange();
    void reset();

    Camera camera() const;
    void addMonsters(Scene& scene) const;
    Figure figureOf(const Monster& monster) const;
    void addFlyingThings(Scene& scene) const;

    const LiveGame& m_game;
    const Settings& m_settings;
    QElapsedTimer m_clock;
    qint64 m_busyUntil = 0;

    BasicMove m_command = BasicMove::Touch;
    Place m_movedFrom;
    Span m_step;

    qint64 m_tickSeen = 0;
    std::map<MonsterId, Glide> m_glides;
    std::map<MonsterId, Span> m_hurts;
    std::vector<ShownStrike> m_strikes;
    std::map<MonsterId, FallingMonster> m_falling;
    MapId m_mapSeen;
    std::vector<Monster> m_monstersSeen; ///< before the last change

    // The items are laid out anew only when they are different.
    std::pair<QList<Pile>, QList<Niche>> m_itemsSeen;
    std::vector<Figure> m_items;
};

} // namespace kostka::dungeon
