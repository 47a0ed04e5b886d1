// Fits the battle evaluation's weights to self-play, and prints them for libgame/battle/engine/Weights.h.
// Usage: kostka-model-bench battle-tuner [ROUNDS [GAMES [NODES]]]

#include "libgame/battle/RandomArmies.h"
#include "libgame/battle/engine/SearchEngine.h"
#include "tests/bench/Benchmarks.h"

#include <cmath>
#include <cstdio>

namespace kostka::battle::engine::tuner {
namespace {

/// Matches and benchmarks use small seeds, so they never meet an army that was tuned on.
constexpr quint64 tuningSeed = 0x7475'6e69'6e67;

constexpr int turnsPerExperiment = 16; ///< one move in so many is random, to show what bad positions are like
constexpr double traceDecay = 0.94;    ///< the lambda of TD(lambda)
constexpr double steepness = 4;        ///< of the chance to win, over the edge
constexpr double restraint = 4e-6;     ///< keeps weights that the games say little about where they are
constexpr int fittingSteps = 2;

constexpr int weightCount = sizeof(Weights) / sizeof(float);
using Vector = std::array<double, weightCount>;
using Matrix = std::vector<Vector>;

Weights changed(const Weights& weights, const Vector& changes)
{
    auto numbers = std::bit_cast<std::array<float, weightCount>>(weights);
    for (int index = 0; index < weightCount; ++index)
        numbers[index] += float(changes[index]);
    return std::bit_cast<Weights>(numbers);
}

double chanceOf(double edge)
{
    return 1 / (1 + std::exp(-steepness * edge));
}

struct Sample
{
    SearchState state;
    bool isExperiment = false; ///< the move from here was random
};

struct Game
{
    SearchRules rules;
    std::vector<Sample> samples;
};

/// Plays until the result is clear, or until a lull lets impatience colour the moves.
Game selfPlay(SearchEngine& engine, qint64 nodes, Random random)
{
    constexpr int clearScore = PositionScorer::fullEdge * 9 / 10;
    constexpr int longestLull = 5;

    Position position = randomScenario(Random(random.next())).startingPosition();
    Game game{SearchRules(position)};
    for (SearchState state = game.rules.start(); !position.outcome();) {
        const SearchRules rules(position);
        const SearchResult finding = engine.think(rules, Random(random.next()), {.nodes = nodes});
        const bool isExperiment = random.below(turnsPerExperiment) == 0;
        game.samples.push_back({state, isExperiment});
        if (std::abs(finding.score) > clearScore || position.quietRounds >= longestLull)
            break;

        // The game's rules number the stacks as the position does; later ones skip the fallen.
        const std::vector<SearchMove> actions = rules.actions(rules.start());
        const Move move = rules.toMove(isExperiment ? actions[random.below(int(actions.size()))] : finding.action);
        state =
            game.rules.after(state, {cellOf(move.to), move.target ? quint8(move.target->value) : SearchMove::nobody});
        position = position.after(move);
    }
    return game;
}

std::vector<double> edges(const Game& game, const Evaluation& evaluation)
{
    std::vector<double> edges;
    edges.reserve(game.samples.size());
    for (const Sample& sample : game.samples)
        edges.push_back(evaluation.sovietEdge(sample.state));
    return edges;
}

/// What each position turned out to be worth: a blend of the later ones, up to the next experiment.
std::vector<double> edgesInHindsight(const Game& game, const Evaluation& evaluation)
{
    std::vector<double> hindsight = edges(game, evaluation);
    double lead = 0;
    for (auto i = std::ssize(hindsight) - 1; i >= 0; --i) {
        const double stakes = evaluation.stakes(game.samples[i].state);
        const bool isLast = i + 1 == std::ssize(hindsight) || game.samples[i].isExperiment;
        const double own = hindsight[i] * stakes;
        if (!isLast)
            hindsight[i] = lead / stakes;
        lead = isLast ? own : std::lerp(own, lead, traceDecay);
    }
    return hindsight;
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
Vector solved(Matrix matrix, Vector right)
{
    for (int pivot = 0; pivot < weightCount; ++pivot) {
        for (int row = 0; row < weightCount; ++row) {
            const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            for (int column = 0; column < weightCount; ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
            right[row] -= factor * right[pivot];
        }
    }
    for (int row = 0; row < weightCount; ++row)
        right[row] /= matrix[row][row];
    return right;
}

/// One Gauss-Newton step towards the least squared error, with slopes taken numerically.
Weights improved(const Weights& weights, const std::vector<Game>& games)
{
    constexpr double nudge = 0.01;

    const auto terrain = std::make_unique<Terrain>();
    Matrix curvature(weightCount);
    Vector descent{};
    double squaredError = 0;
    double samples = 0;

    for (const Game& game : games) {
        terrain->survey(game.rules);
        const Evaluation evaluation(game.rules, *terrain, weights);
        const std::vector<double> predicted = edges(game, evaluation);
        const std::vector<double> hindsight = edgesInHindsight(game, evaluation);

        std::vector<Vector> slopes(predicted.size());
        for (int index = 0; index < weightCount; ++index) {
            Vector changes{};
            changes[index] = nudge;
            const std::vector<double> nudged = edges(game, Evaluation(game.rules, *terrain, changed(weights, changes)));
            for (size_t i = 0; i < slopes.size(); ++i)
                slopes[i][index] = (chanceOf(nudged[i]) - chanceOf(predicted[i])) / nudge;
        }

        for (size_t i = 0; i < slopes.size(); ++i) {
            if (game.samples[i].isExperiment)
                continue;

            const double error = chanceOf(hindsight[i]) - chanceOf(predicted[i]);
            squaredError += error * error;
            ++samples;
            for (int row = 0; row < weightCount; ++row) {
                descent[row] += slopes[i][row] * error;
                for (int column = 0; column < weightCount; ++column)
                    curvature[row][column] += slopes[i][row] * slopes[i][column];
            }
        }
    }
    std::printf("// %.0f positions, root mean square error %.4f\n", samples, std::sqrt(squaredError / samples));

    for (int index = 0; index < weightCount; ++index)
        curvature[index][index] += restraint * samples;
    return changed(weights, solved(curvature, descent));
}

void print(const Weights& weights)
{
    const auto printRow = [](const auto& row) {
        for (size_t i = 0; i < row.size(); ++i)
            std::printf("%s%.3ff", i == 0 ? "    {" : ", ", double(row[i]));
        std::puts("},");
    };
    printRow(weights.general);
    for (const Gap::Weights& table : {weights.firstBlow, weights.laterBlows}) {
        std::puts("    {{");
        std::ranges::for_each(table, printRow);
        std::puts("    }},");
    }
    std::fflush(stdout);
}

void tune(int rounds, int gamesPerRound, qint64 nodes)
{
    Random random(tuningSeed);
    Weights weights = tunedWeights;

    for (int round = 0; round < rounds; ++round) {
        SearchEngine engine(weights);
        std::vector<Game> games;
        games.reserve(gamesPerRound);
        for (int game = 0; game < gamesPerRound; ++game)
            games.push_back(selfPlay(engine, nodes, Random(random.next())));

        for (int step = 0; step < fittingSteps; ++step)
            weights = improved(weights, games);
        print(weights);
    }
}

void start(int argc, char** argv)
{
    const auto argument = [&](int index, int usual) {
        return index < argc ? std::max(1, std::atoi(argv[index])) : usual;
    };
    tune(argument(1, 2), argument(2, 1500), argument(3, 2000));
}

const bool isEnlisted = bench::enlist("battle-tuner", start);

} // namespace
} // namespace kostka::battle::engine::tuner
