#include "libgame/dungeon/play/Playthrough.h"

#include "libgame/dungeon/play/Engine.h"
#include "libgame/dungeon/play/monsters/Monsters.h"

namespace kostka::dungeon {
namespace {

void gatherParty(World& world)
{
    const Adventure& adventure = world.adventure;
    for (const HeroKind& kind : adventure.heroes.isEmpty() ? defaultParty() : adventure.heroes) {
        Hero hero{.name = kind.name, .portrait = kind.portrait, .stats = kind.stats, .spells = kind.spells};
        for (const ItemId item : kind.equipment) {
            if (adventure.itemKind(item))
                world.pack << wear(adventure, hero, item).value_or(QList{item});
        }

        const Stats stats = statsOf(adventure, hero);
        hero.health = std::max(1, statIn(stats, Stat::MostHealth));
        hero.mana = std::max(0, statIn(stats, Stat::MostMana));
        hero.stamina = std::max(0, statIn(stats, Stat::MostStamina));
        world.heroes << hero;
    }
}

} // namespace

std::optional<Direction> directionOfStep(Command command, Direction facing)
{
    switch (command) {
    case Command::Forward: return facing;
    case Command::StepRight: return turned(facing, 1);
    case Command::Back: return opposite(facing);
    case Command::StepLeft: return turned(facing, -1);
    default: return std::nullopt;
    }
}

Playthrough::Playthrough(World world)
    : m_world(std::move(world))
    , m_scripts(std::make_shared<script::CompiledScripts>())
{}

Result<Playthrough> Playthrough::begin(const Adventure& adventure, Random random, const PlayOptions& options)
{
    const bool hasMap = options.map.value >= 0 && options.map.value < adventure.maps.size();
    const Place start = hasMap ? options.start.value_or(adventure.map(options.map).start) : Place();
    if (!hasMap || !adventure.map(options.map).has(start.sector))
        return fail(translate("Dungeon", "The dungeon has no start. Set one with the Start tool."));

    World world;
    world.adventure = adventure;
    world.mapIndex = options.map.value;
    world.party = start;
    world.peaceful = options.peaceful;
    world.random = random;
    for (const Map& map : adventure.maps)
        world.mapStates.emplace_back().automap.addPremapped(map);
    gatherParty(world);
    monsters::spawn(world);

    Playthrough game(std::move(world));
    game.setTracing(options.tracing);
    Engine(game.m_world, *game.m_scripts, game.m_happenings).enterMap();
    return game;
}

void Playthrough::perform(Command command)
{
    if (m_world.isOver())
        return;

    Engine engine(m_world, *m_scripts, m_happenings);
    Direction& facing = m_world.party.direction;
    if (const auto direction = directionOfStep(command, facing))
        engine.step(*direction);
    else if (command == Command::Touch)
        engine.touch();
    else
        facing = turned(facing, command == Command::TurnRight ? 1 : -1);
    engine.tick();
    m_world.here().automap.look(m_world.map(), m_world.party);
}

void Playthrough::wait(qint64 ticks)
{
    for (; ticks > 0 && isBusy(); --ticks)
        Engine(m_world, *m_scripts, m_happenings).tick();
    m_world.tick += ticks;
}

bool Playthrough::isBusy() const
{
    return !m_world.isOver() && !(m_world.animated.empty() && m_world.delayed.isEmpty());
}

} // namespace kostka::dungeon
