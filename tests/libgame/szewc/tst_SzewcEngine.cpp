#include "libgame/core/Random.h"
#include "libgame/szewc/engine/Control.h"
#include "libgame/szewc/engine/Key.h"
#include "libgame/szewc/engine/Reduction.h"
#include "libgame/szewc/engine/Solver.h"
#include "tests/support/Registry.h"

#include <rapidcheck.h>

namespace kostka::szewc::engine {

/// Holds each shortcut to a search that tries every cut. Chains this long are beyond a solver that draws single edges.
class TestSzewcEngine : public QObject
{
    Q_OBJECT

    struct Truth
    {
        int value = 0;
        bool moverLosesControl = true;
    };

    using Listing = std::vector<std::array<int, 3>>;

    static Truth truthOf(const Graph& graph, std::map<Listing, Truth>& known)
    {
        Listing listing;
        for (const Strand& strand : graph.strands())
            listing.push_back({std::min(strand.from, strand.to), std::max(strand.from, strand.to), strand.boxes});
        std::ranges::sort(listing);
        if (listing.empty() || known.contains(listing))
            return known[listing];

        Truth truth{INT_MIN};
        for (int strand = 0; strand < graph.strandCount(); ++strand) {
            const Sacrifice gift = graph.giftOf(strand);
            const Truth rest = truthOf(graph.without(strand), known);

            int theirs = gift.boxes + rest.value;
            if (gift.isLoony())
                theirs = std::max(theirs, gift.boxes - 2 * gift.handOver - rest.value);
            else if (rest.moverLosesControl)
                truth.moverLosesControl = false;
            truth.value = std::max(truth.value, -theirs);
        }
        return known[listing] = truth;
    }

    static Graph graphOf(int joints, const Listing& strands)
    {
        Graph graph;
        for (int joint = 0; joint < joints; ++joint)
            graph.addJoint();
        for (const auto& [from, to, boxes] : strands)
            graph.add({End(from), End(to), quint8(boxes), quint8(graph.strandCount())});
        return graph;
    }

    /// Ends are paired at random, which makes nooses, double strands and loops of any length.
    static Graph anyGraph(Random random)
    {
        const int joints = random.between(0, 5);
        const auto touchesGround = size_t(random.below(2));
        std::vector<int> ends(touchesGround * random.between(1, 3), ground);
        for (int joint = 0; joint < joints; ++joint)
            ends.insert(ends.end(), random.below(4) == 0 ? 4 : 3, firstJoint + joint);
        ends.insert(ends.end(), ends.size() % 2, ground);
        random.shuffle(ends);

        const int longest = random.between(1, 7);
        Listing strands;
        for (size_t end = 0; end < ends.size(); end += 2)
            strands.push_back({ends[end], ends[end + 1], random.between(int(ends[end] == ends[end + 1]), longest)});
        for (int loops = random.between(int(strands.empty()), 2); loops > 0; --loops)
            strands.push_back({nowhere, nowhere, random.between(2, longest + 2)});
        return graphOf(joints, strands);
    }

    static Graph renumbered(const Graph& graph, Random random)
    {
        std::vector<int> numbers(graph.endCount());
        std::iota(numbers.begin(), numbers.end(), 0);
        auto joints = std::span(numbers).subspan(firstJoint);
        random.shuffle(joints);

        Listing strands;
        for (const Strand& strand : graph.strands())
            strands.push_back({numbers[strand.to], numbers[strand.from], strand.boxes});
        random.shuffle(strands);
        return graphOf(int(joints.size()), strands);
    }

private slots:
    void everyShortcutAgreesWithAFullSearch()
    {
        BoundsTable table;
        table.prepare(16);
        int timesControlPaid = 0;

        QVERIFY(rc::check([&](quint64 seed) {
            const Graph graph = anyGraph(Random(seed));
            std::map<Listing, Truth> known;
            const Truth truth = truthOf(graph, known);

            Worker worker(table, nullptr, {}, {});
            RC_ASSERT(Nimstring(worker).moverLosesControl(graph).value() == truth.moverLosesControl);
            RC_ASSERT(Solver(worker).solve(graph, 0).value.lower == truth.value);

            if (const auto lead = Control(worker).sureLead(graph)) {
                RC_ASSERT((truth.moverLosesControl ? -truth.value : truth.value) >= *lead);
                ++timesControlPaid;
            }
        }));
        QVERIFY(timesControlPaid >= 20);
    }

    /// A refactoring must leave the count alone. A change of the search records the new one.
    void aFixedSearchVisitsTheRecordedNodes()
    {
        BoundsTable table;
        table.prepare(16);
        Worker worker(table, nullptr, {}, {});

        const Proof proof = Solver(worker).solve(Reduction(Board({Topology::Flat, 3, 3})).graph, 0);
        QVERIFY(proof.isComplete());
        QCOMPARE(proof.value.lower, -3);
        QCOMPARE(worker.nodes(), 40'514);
    }

    void controlMayEndInGivingAShortLoopAway()
    {
        // The opponent opens the nine, and the controller takes them and must give the three that are left.
        BoundsTable table;
        table.prepare(0);
        Worker worker(table, nullptr, {}, {});
        QCOMPARE(Control(worker).sureLead(graphOf(2, {{2, 3, 0}, {2, 3, 1}, {2, 3, 9}})), 9 - 3);
        QVERIFY(!Control(worker).sureLead(graphOf(0, {{ground, ground, 2}})));
    }

    void aKeyHardlyEverDependsOnNumbering()
    {
        int same = 0;
        for (int seed = 0; seed < 200; ++seed) {
            const Graph graph = anyGraph(Random(seed));
            same += int(keyOf(graph) == keyOf(renumbered(graph, Random(seed))));
        }
        QVERIFY(same >= 198);
    }

    void aKeyTellsApartGraphsThatLookAlikeFromEveryJoint()
    {
        const Listing prism{{2, 3}, {3, 4}, {4, 2}, {5, 6}, {6, 7}, {7, 5}, {2, 5}, {3, 6}, {4, 7}};
        const Listing utilities{{2, 5}, {2, 6}, {2, 7}, {3, 5}, {3, 6}, {3, 7}, {4, 5}, {4, 6}, {4, 7}};
        QVERIFY(keyOf(graphOf(6, prism)) != keyOf(graphOf(6, utilities)));
    }
};

KOSTKA_TEST(TestSzewcEngine);

} // namespace kostka::szewc::engine

#include "tst_SzewcEngine.moc"
