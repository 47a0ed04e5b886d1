#pragma once

#include "libgame/dungeon/play/Playthrough.h"
#include "tests/support/dungeon/bots/Explorer.h"

namespace kostka::test {

enum class BotOutcome { Won, Died, Stuck };

/// Plays a dungeon to its end by the moves that a player has. This one only attacks and rests, and never equips
/// anything. It picks up what it finds, since it needs the keys.
class Bot
{
public:
    explicit Bot(dungeon::Playthrough game);
    virtual ~Bot() = default;

    BotOutcome play();

    const dungeon::World& world() const { return m_game.world(); }
    const std::vector<dungeon::PartyMove>& moves() const { return m_moves; }

protected:
    const dungeon::Playthrough& game() const { return m_game; }

    /// Returns whether the game has accepted the move.
    bool tryTo(const dungeon::PartyMove& move);

    /// In percent.
    int shareLeft(dungeon::HeroId hero, int amount, dungeon::Stat most) const;
    int healthLeft(dungeon::HeroId hero) const;
    std::vector<dungeon::HeroId> party() const;

    /// Whatever is to be done before the party walks on, outside a fight.
    virtual void prepare() {}
    virtual bool isWorn(dungeon::HeroId hero) const;
    virtual void takeTurn(dungeon::HeroId hero);

private:
    /// Returns false if nothing is left to try.
    bool walkOn();

    dungeon::Playthrough m_game;
    Explorer m_explorer;
    std::vector<dungeon::PartyMove> m_moves;
};

} // namespace kostka::test
