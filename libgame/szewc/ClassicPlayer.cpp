#include "libgame/szewc/ClassicPlayer.h"

#include "libgame/szewc/Corridors.h"

namespace kostka::szewc {
namespace {

constexpr std::array<size_t, 4> candidatesByDepth{8, 5, 3, 2};

/// A whole turn, or the beginning of one.
struct Turn
{
    Board board;
    int points = 0;
    std::optional<Edge> firstEdge;

    void draw(Edge edge)
    {
        points += board.draw(edge);
        firstEdge = firstEdge.value_or(edge);
    }

    [[nodiscard]] Turn followedBy(Edge edge) const
    {
        Turn turn = *this;
        turn.draw(edge);
        return turn;
    }
};

/// How many boxes of a corridor must be left to the opponent to make them move next (a double-dealing move).
size_t handOverSize(const Corridor& corridor)
{
    return corridor.isClosedAtBothEnds() ? 4 : 2;
}

/// Takes all that can be taken, except the end of one corridor. Returns the edge that would hand that end over.
std::optional<Edge> takeAllButTheLastBoxes(Turn& turn)
{
    while (true) {
        std::vector<Corridor> corridors = corridorsToTake(turn.board);
        if (corridors.empty())
            return std::nullopt;

        // The corridor that is cheapest to hand over is taken last.
        std::ranges::stable_sort(corridors, std::greater(), [](const Corridor& corridor) {
            return corridor.boxes.size() < handOverSize(corridor) ? SIZE_MAX : handOverSize(corridor);
        });

        const Corridor& next = corridors.front();
        if (corridors.size() == 1 && next.boxes.size() == handOverSize(next))
            return next.edges[1];
        turn.draw(next.edges.front());
    }
}

void takeAll(Turn& turn)
{
    for (auto corridors = corridorsToTake(turn.board); !corridors.empty(); corridors = corridorsToTake(turn.board)) {
        for (const Edge edge : corridors.front().edges)
            turn.draw(edge);
    }
}

/// The mover's lead if, once no neutral edge is left, both always take all and give the shortest corridor.
int greedyValue(const Board& board)
{
    Turn turn{board};
    takeAll(turn);
    if (turn.board.isFull() || !neutralEdges(turn.board).empty())
        return turn.points;

    turn.draw(corridorsToGive(turn.board).front().opening());
    return turn.points - greedyValue(turn.board);
}

class ClassicSearch
{
public:
    ClassicSearch(Random random, NodeCounter meter)
        : m_random(random)
        , m_meter(std::move(meter))
    {}

    Edge bestEdge(const Board& board)
    {
        const std::vector<Turn> turns = candidates(board, candidatesByDepth.front());
        Edge best = *turns.front().firstEdge;
        if (std::ranges::all_of(turns, [&](const Turn& turn) { return turn.firstEdge == best; }))
            return best;

        int bestValue = INT_MIN;
        for (const Turn& turn : turns) {
            const int turnValue = turn.points - value(turn.board, 1);
            if (m_meter.isSpent())
                break;
            if (turnValue > bestValue) {
                bestValue = turnValue;
                best = *turn.firstEdge;
            }
        }
        return best;
    }

private:
    int value(const Board& board, size_t depth)
    {
        if (board.isFull() || !m_meter.spend())
            return 0;
        if (depth == candidatesByDepth.size())
            return greedyValue(board);

        int best = INT_MIN;
        for (const Turn& turn : candidates(board, candidatesByDepth[depth]))
            best = std::max(best, turn.points - value(turn.board, depth + 1));
        return best;
    }

    std::vector<Turn> candidates(const Board& board, size_t most)
    {
        Turn taking{board};
        std::optional<Turn> handOver;
        if (const auto edge = takeAllButTheLastBoxes(taking))
            handOver = taking.followedBy(*edge);
        takeAll(taking);
        if (taking.board.isFull())
            return {taking};

        std::vector<Edge> endings = neutralEdges(taking.board);
        m_random.shuffle(endings);
        for (const Corridor& corridor : corridorsToGive(taking.board))
            endings.push_back(corridor.opening());
        endings.resize(std::min(endings.size(), handOver ? most - 1 : most));

        std::vector<Turn> turns;
        turns.reserve(most);
        for (const Edge edge : endings)
            turns.push_back(taking.followedBy(edge));
        if (handOver)
            turns.push_back(*handOver);
        return turns;
    }

    Random m_random;
    NodeCounter m_meter;
};

} // namespace

Edge classicMove(const Board& board, Random random, const Budget& budget, const std::stop_token& stop)
{
    Q_ASSERT(!board.isFull());
    return ClassicSearch(random, NodeCounter(budget, stop)).bestEdge(board);
}

} // namespace kostka::szewc
