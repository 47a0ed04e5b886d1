// How often the two bots win generated dungeons.
// Arguments: the first seed, the games for each theme, the sectors, a difficulty and a theme. Each may be left out.

#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/generate/GeneratorData.h"
#include "tests/bench/Benchmarks.h"
#include "tests/support/dungeon/bots/CarefulBot.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdio>

namespace kostka::dungeon::botBench {
namespace {

/// The figures were tuned on the seeds below this one.
constexpr int firstUntunedSeed = 1000;

struct BotScore
{
    int won = 0;
    int killedByBoss = 0;
    int stuck = 0;
    int levels = 0;

    void add(test::Bot&& bot)
    {
        const test::BotOutcome outcome = bot.play();
        const World& world = bot.world();
        const auto isBossFighting = [&](const Monster& monster) {
            return monster.kind == world.map().monsters.last().kind && world.fight &&
                   world.fight->combatantOf(monster.id);
        };

        won += outcome == test::BotOutcome::Won;
        stuck += outcome == test::BotOutcome::Stuck;
        killedByBoss += outcome == test::BotOutcome::Died && std::ranges::any_of(world.here().monsters, isBossFighting);
        levels += world.heroes.first().level;
    }

    void print(const char* name, int games) const
    {
        std::printf("  %s: won %3d, killed by the boss %3d, stuck %d, level %.1f", name, won, killedByBoss, stuck,
                    double(levels) / games);
    }
};

void playGames(int firstSeed, int games, int sectors, const GeneratorOptions& options)
{
    BotScore plain;
    BotScore careful;
    for (int seed = firstSeed; seed < firstSeed + games; ++seed) {
        const Random random{quint64(seed)};
        const Playthrough game =
            Playthrough::begin(generateAdventure(sectors, random, options).value(), random).value();
        plain.add(test::Bot(game));
        careful.add(test::CarefulBot(game));
    }

    std::printf("%-6s %-6s", qPrintable(options.difficulty), qPrintable(options.theme));
    plain.print("plain", games);
    careful.print("careful", games);
    std::printf("\n");
    std::fflush(stdout);
}

void start(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto number = [&](int index, int usual) { return arguments.value(index, QString::number(usual)).toInt(); };

    const int firstSeed = number(0, firstUntunedSeed);
    const int games = number(1, 100);
    const int sectors = number(2, usualGeneratedSectors);
    std::printf("%d games each, from seed %d, with %d sectors\n", games, firstSeed, sectors);

    for (const DungeonDifficulty& difficulty : generatorData().difficulties) {
        for (const DungeonTheme& theme : generatorData().themes) {
            if (arguments.value(3, difficulty.key) == difficulty.key && arguments.value(4, theme.key) == theme.key)
                playGames(firstSeed, games, sectors, {theme.key, difficulty.key});
        }
    }
}

const bool isEnlisted = bench::enlist("dungeon-bots", start);

} // namespace
} // namespace kostka::dungeon::botBench
