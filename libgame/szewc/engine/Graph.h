#pragma once

#include <QtGlobal>

#include <array>
#include <span>

namespace kostka::szewc::engine {

/// Where a strand ends: a box with three or four free edges (a joint), or one of the two values below.
using End = quint8;
constexpr End ground = 0;  ///< beyond the border
constexpr End nowhere = 1; ///< both ends of a loop
constexpr End firstJoint = 2;

constexpr bool isJoint(End end)
{
    return end >= firstJoint;
}

/// A whole chain or loop. With no boxes, it is one free edge that gives nothing away.
struct Strand
{
    static constexpr int longChain = 3;
    static constexpr int longLoop = 4;

    End from;
    End to;
    quint8 boxes;
    quint8 name; ///< tells it from the others of one search, for ordering moves

    bool isLoop() const { return from == nowhere; }

    /// Whether it can be taken in a way that hands the move back.
    bool isLong() const { return boxes >= (isLoop() ? longLoop : longChain); }
};

/// What cutting a strand offers to the opponent.
struct Sacrifice
{
    static constexpr int chainHandOver = 2;
    static constexpr int loopHandOver = 4;

    int boxes = 0;
    int handOver = 0; ///< how many of them the opponent may leave to hand the move back, or 0 if there is no way

    bool isLoony() const { return handOver > 0; }
};

/// A position with nothing to take, reduced to what decides its value.
class Graph
{
public:
    static constexpr int mostStrands = 220;
    static constexpr int mostEnds = firstJoint + 100;

    Graph() = default;
    Graph(const Graph& other);
    Graph& operator=(const Graph&) = delete;

    End addJoint();
    void add(Strand strand);

    std::span<const Strand> strands() const { return {m_strands.data(), size_t(m_strandCount)}; }
    int strandCount() const { return m_strandCount; }
    int boxes() const { return m_boxes; }

    /// Joints are numbered below this. One that is gone has no strands.
    End endCount() const { return End(m_endCount); }
    int degreeOf(End joint) const { return m_degrees[joint]; }

    Sacrifice giftOf(int strand) const;

    /// Cuts the strand and takes its gift away. The other strands may change places.
    void cut(int strand);
    [[nodiscard]] Graph without(int strand) const;

    /// The same joints and strands, but with no boxes on the strands.
    [[nodiscard]] Graph skeleton() const;

    /// The binary logarithm of the number of positions that can follow, roughly.
    double complexity() const;

private:
    bool isNoose(const Strand& strand) const;
    int stemOf(End joint) const;
    Strand take(int strand);
    void dissolveIfInChain(End joint);

    // The arrays are left unset beyond their counts: a search copies millions of graphs a second.
    std::array<Strand, mostStrands> m_strands;
    std::array<quint8, mostEnds> m_degrees;
    int m_strandCount = 0;
    int m_endCount = firstJoint;
    int m_boxes = 0;
};

} // namespace kostka::szewc::engine
