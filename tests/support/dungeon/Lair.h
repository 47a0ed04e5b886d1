#pragma once

#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "tests/support/dungeon/Corridor.h"

#include <stdexcept>

namespace kostka::dungeon {

/// A tiny map of any shape, with monsters on it and the default party.
class Lair : public Corridor
{
public:
    static constexpr HeroId radim{0};
    static constexpr HeroId jitka{1};
    static constexpr HeroId marek{2};
    static constexpr HeroId zora{3};

    /// A sector for each character but a space. The party stands on P and faces east; a letter names its sector.
    void draw(const QStringList& rows)
    {
        startOver({.maps = {newMap()}, .heroes = defaultParty()});
        m_named.clear();

        for (int y = 0; y < rows.size(); ++y) {
            for (int x = 0; x < rows[y].size(); ++x) {
                if (rows[y][x] != u' ')
                    m_named[rows[y][x].toLatin1()] = drawSector(map(), {x, y}).value();
            }
        }
        map().start = side('P', East);
    }

    SectorId sector(char name) const { return m_named.at(name); }
    Place side(char name, Direction direction) const { return {sector(name), direction}; }
    Sector& ground(char name) { return map().edit(sector(name)); }

    /// Harmless, and takes a step every two ticks.
    static MonsterKind walker(QFlags<Behaviour> behaviour = Behaviour::Walks)
    {
        return {.name = "Rat", .health = 5, .speed = 16, .behaviour = behaviour};
    }

    /// Stands until it sees the party, and always hits for 1 against no defence.
    static MonsterKind hunter(int health = 500, MonsterSpecproc specproc = MonsterSpecproc::None)
    {
        return {.name = "Orc",
                .stats = statsWith({{Stat::LeastMagicAttack, 1}, {Stat::MostMagicAttack, 1}}),
                .health = health,
                .speed = 16,
                .sight = 5,
                .fightDistance = 1,
                .behaviour = Behaviour::Hunts,
                .specproc = int(specproc)};
    }

    /// Monsters are numbered from 1 in the order of these calls.
    void put(const MonsterKind& kind, char name, Direction facing = West)
    {
        map().monsters.append({addMonsterKind(adventure, kind), side(name, facing)});
    }

    ScriptId write(ScriptKind kind, const QString& name, const QString& source)
    {
        const ScriptId id(int(std::ranges::count(adventure.scripts, kind, &Script::kind)) + 1);
        adventure.scripts.append({id, kind, name, source});
        return id;
    }

    bool lives(int number = 1) { return world().find(MonsterId(number)) != nullptr; }
    Monster monster(int number = 1) { return lives(number) ? *world().find(MonsterId(number)) : Monster(); }

    /// The name of a sector, or a dot.
    char nameOf(SectorId id) const
    {
        const auto found = std::ranges::find_if(m_named, [id](const auto& named) { return named.second == id; });
        return found == m_named.end() ? '.' : found->first;
    }

    char where(int number = 1) { return nameOf(monster(number).place.sector); }
    char party() { return nameOf(world().party.sector); }

    /// Waits, and returns the sectors that a monster steps into meanwhile.
    QString trail(int ticks, int number = 1)
    {
        QString names;
        for (; ticks > 0; --ticks) {
            const SectorId before = monster(number).place.sector;
            game().wait();
            if (monster(number).place.sector != before)
                names += QLatin1Char(where(number));
        }
        return names;
    }

    int wounds()
    {
        int sum = 0;
        for (const Hero& hero : world().heroes)
            sum += statIn(hero.stats, Stat::MostHealth) - hero.health;
        return sum;
    }

    /// Until a hero has the turn, or there is no fight.
    void awaitTurn()
    {
        while (world().fight && game().isBusy() && !actingHero(world()))
            game().wait();
    }

    /// A hero who is to attack in a fight, and is refused, passes.
    static Result<> performOrPass(Playthrough& game, const PartyMove& move)
    {
        const Result<> made = game.perform(move);
        return !made && game.world().fight && move == PartyMove(move::Attack()) ? game.perform(move::Pass()) : made;
    }

    /// Makes the same move for that many rounds, or until the fight is over. Returns the last round.
    int fightOn(const PartyMove& move, int rounds = 1000)
    {
        awaitTurn();
        int round = world().fight ? world().fight->ring.round : 0;
        for (const int end = round + rounds; world().fight && !world().isOver() && world().fight->ring.round < end;) {
            round = world().fight->ring.round;
            if (const Result<> made = performOrPass(game(), move); !made)
                throw std::runtime_error(made.error().message().toStdString());
            awaitTurn();
        }
        return round;
    }

private:
    // They are not in this party.
    using Corridor::ann;
    using Corridor::bob;

    std::map<char, SectorId> m_named;
};

} // namespace kostka::dungeon
