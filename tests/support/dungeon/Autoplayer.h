#pragma once

#include "libgame/dungeon/play/Playthrough.h"

namespace kostka::test {

/// Walks to where it is told, and fights and rests on the way as a sensible beginner would.
/// It notes its moves as `kostka-cli dungeon play` reads them, and throws std::runtime_error when it cannot go on.
class Autoplayer
{
public:
    explicit Autoplayer(dungeon::Playthrough game);

    const dungeon::World& world() const { return m_game.world(); }
    const QStringList& record() const { return m_record; }

    /// The least share of its full health that the party has had, in percent.
    int lowestHealth() const { return m_lowestHealth; }

    void remark(const QString& words);

    void play(const QString& line);

    /// On the party's map. It opens plain doors, and picks up what lies on its way, though not from a plate.
    void goTo(dungeon::Cell cell);

    /// Goes there, faces that way and makes the moves.
    void at(dungeon::Cell cell, dungeon::Direction direction, const QStringList& lines);

    /// Chooses the answers that begin with these words, one after another.
    void answer(const QStringList& beginnings);

    /// Seeks out and kills the monsters of that name, and picks up what they leave.
    void hunt(const QString& name);

    void restIfWorn();

private:
    void make(const dungeon::PartyMove& move);
    void face(dungeon::Direction direction);
    void stepTowards(dungeon::SectorId goal);
    void gather();

    void fightOn();
    void takeTurn(dungeon::HeroId hero);
    void closeIn();
    bool tryTo(const QString& line);

    [[noreturn]] void giveUp(const QString& reason) const;

    dungeon::Playthrough m_game;
    QStringList m_record;
    int m_moves = 0;
    int m_lowestHealth = 100;
};

/// The way through ownAdventure(), from its start to its ending.
void playOwnAdventure(Autoplayer& player);

} // namespace kostka::test
