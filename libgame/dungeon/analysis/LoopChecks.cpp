#include "libgame/dungeon/analysis/Checks.h"
#include "libgame/dungeon/analysis/Fixes.h"
#include "libgame/dungeon/analysis/Wiring.h"

#include <map>
#include <set>

namespace kostka::dungeon::analysis {
namespace {

/// An edge of a graph whose nodes are numbered from 0.
struct Arc
{
    int from = 0;
    int to = 0;
    Location location; ///< what makes it
};

/// The arcs that close a ring, found depth first. Without them the graph has none.
std::vector<Location> closingArcs(const std::vector<Arc>& arcs)
{
    enum class Visit { Not, OnPath, Done };
    constexpr int none = -1;

    size_t nodes = 0;
    for (const Arc& arc : arcs)
        nodes = std::max({nodes, size_t(arc.from) + 1, size_t(arc.to) + 1});

    // Each node has a linked list of the arcs that are yet to be followed from it.
    std::vector<int> firstArc(nodes, none);
    std::vector<int> nextArc(arcs.size());
    for (int i = int(arcs.size()) - 1; i >= 0; --i)
        nextArc[i] = std::exchange(firstArc[arcs[i].from], i);

    std::vector<Location> closing;
    std::vector<Visit> visits(nodes);
    std::vector<int> path;
    for (const Arc& root : arcs) {
        for (path = {root.from}; !path.empty();) {
            const int node = path.back();
            const int arc = firstArc[node];
            visits[node] = arc == none ? Visit::Done : Visit::OnPath;
            if (arc == none) {
                path.pop_back();
                continue;
            }

            firstArc[node] = nextArc[arc];
            if (visits[arcs[arc].to] == Visit::OnPath)
                closing.push_back(arcs[arc].location);
            else if (visits[arcs[arc].to] == Visit::Not)
                path.push_back(arcs[arc].to);
        }
    }
    return closing;
}

/// An event runs only the lines that wait for it, so each trigger has a graph of its own.
using ArcsByTrigger = std::map<Trigger, std::vector<Arc>>;

std::set<Location> closingArcs(const ArcsByTrigger& graphs)
{
    std::set<Location> closing;
    for (const auto& [trigger, arcs] : graphs) {
        const std::vector<Location> found = closingArcs(arcs);
        closing.insert(found.begin(), found.end());
    }
    return closing;
}

/// Whether the program may do something else after this line than run the next one.
bool divertsFlow(const Line& line)
{
    return line.stops || jumpOf(line) || isLock(line);
}

bool mayChangeTests(const Line& line)
{
    using namespace effect;
    return hasAny<WritesFlag, SendsAction, RunsProgram, RaisesEvents, SwapsSectors, MovesParty, GivesItem, TakesItem,
                  TakesHeldItem>(effectsOf(line));
}

/// A graph of the program's jumps. A jump has an arc only if it is certain, or if once taken it must be taken again.
std::vector<Arc> jumpArcs(const SideProgram& owner, Trigger trigger)
{
    const Program& program = *owner.program;
    const int end = int(program.size());

    std::vector<int> nextDiversion(size_t(end) + 1, end);
    for (int i = end - 1; i >= 0; --i)
        nextDiversion[i] = program[i].triggers.testFlag(trigger) && divertsFlow(program[i]) ? i : nextDiversion[i + 1];

    std::vector<Arc> arcs;
    int lastChange = -1;
    for (int i = 0; i < end; ++i) {
        const Line& line = program[i];
        if (!line.triggers.testFlag(trigger))
            continue;
        lastChange = mayChangeTests(line) ? i : lastChange;

        const int target = jumpOf(line).value_or(LineId(end)).value;
        const GameEffects effects = effectsOf(line);
        const auto rolls = only<effect::RollsDice>(effects);
        const std::optional<int> percent = rolls.empty() ? std::nullopt : rolls.front().percent;
        if (target < 0 || target >= end || (percent && *percent <= 0))
            continue;

        // The random roll and the received action are fixed for a whole run, so a test of either gives the same answer
        // again.
        const bool answerStays = lastChange < target || hasAny<effect::RollsDice, effect::ReadsLastAction>(effects);
        const bool isCertain = percent && *percent >= 100;
        if (isCertain || (nextDiversion[target] == i && answerStays))
            arcs.push_back({i, nextDiversion[target], owner.locationOf(i)});
    }
    return arcs;
}

/// The side whose program a line runs at once, and the events that it hands on unchanged.
struct Call
{
    Place callee;
    Triggers triggers;
};

/// Sides that relay or answer actions are left out, because the engine stops a ring of those by itself.
std::vector<Call> callsOf(const Line& line)
{
    constexpr std::array runNoProgram{ActionCode::ShowText,       ActionCode::OpenTeleport, ActionCode::CloseTeleport,
                                      ActionCode::ToggleTeleport, ActionCode::OpenPit,      ActionCode::ClosePit,
                                      ActionCode::TogglePit};
    const GameEffects effects = effectsOf(line);

    std::vector<Call> calls;
    for (const auto& run : only<effect::RunsProgram>(effects))
        calls.push_back({run.side, line.triggers});
    for (const auto& send : only<effect::SendsAction>(effects)) {
        if (send.delay <= 0 && std::ranges::count(runNoProgram, send.action.code) == 0)
            calls.push_back({send.action.target, line.triggers & Trigger::ActionReceived});
    }
    return calls;
}

/// The place of a side's program among all of them, which are in order.
std::optional<int> programNumber(const AdventureLookup& lookup, MapId map, Place place)
{
    const auto keyOf = [](const SideProgram& owner) { return std::pair(owner.map, owner.place); };
    const auto found = std::ranges::lower_bound(lookup.programs(), std::pair(map, place), {}, keyOf);
    if (found == lookup.programs().end() || keyOf(*found) != std::pair(map, place))
        return std::nullopt;
    return int(found - lookup.programs().begin());
}

/// Arcs between scripts, for the calls that no jump, lock or stop stands before.
ArcsByTrigger callArcs(const AdventureLookup& lookup)
{
    ArcsByTrigger graphs;
    for (int caller = 0; caller < std::ssize(lookup.programs()); ++caller) {
        const SideProgram& owner = lookup.programs()[caller];
        Triggers diverted;
        for (qsizetype i = 0; i < owner.program->size(); ++i) {
            const Line& line = owner.program->at(i);
            for (const Call& call : callsOf(line)) {
                const Triggers sure = call.triggers & ~diverted;
                if (const auto callee = sure ? programNumber(lookup, owner.map, call.callee) : std::nullopt) {
                    for (const Trigger trigger : eachOf(sure))
                        graphs[trigger].push_back({caller, *callee, owner.locationOf(i)});
                }
            }
            if (divertsFlow(line))
                diverted |= line.triggers;
        }
    }
    return graphs;
}

} // namespace

void checkJumpLoops(const AdventureLookup& lookup, Problems& problems)
{
    for (const SideProgram& owner : lookup.programs()) {
        Triggers jumpBack;
        for (int i = 0; i < owner.program->size(); ++i) {
            if (const auto jump = jumpOf(owner.program->at(i)); jump && jump->value <= i)
                jumpBack |= owner.program->at(i).triggers;
        }

        ArcsByTrigger graphs;
        for (const Trigger trigger : eachOf(jumpBack))
            graphs[trigger] = jumpArcs(owner, trigger);

        for (const Location& here : closingArcs(graphs)) {
            problems.push_back({Severity::Warning, "endless-jump", here,
                                translate("Dungeon", "Once this jump is taken, the program never ends.")});
        }
    }
}

void checkCallLoops(const AdventureLookup& lookup, Problems& problems)
{
    for (const Location& here : closingArcs(callArcs(lookup))) {
        const Line& line = lookup.adventure().map(here.map).side(sideAt(here)).program[lineAt(here).value];
        if (hasAny<effect::RunsProgram>(effectsOf(line))) {
            problems.push_back(fix::byRemovingLine({Severity::Warning, "endless-sharing", here,
                                                    translate("Dungeon", "The program runs itself without end.")}));
        } else {
            problems.push_back(fix::byDelaying(
                {Severity::Warning, "endless-actions", here,
                 translate("Dungeon", "The action comes back here at once, and is sent without end.")}));
        }
    }
}

void checkPitRings(const AdventureLookup& lookup, Problems& problems)
{
    for (const MapId map : lookup.maps()) {
        std::vector<Arc> falls;
        lookup.adventure().map(map).forEachSector([&](SectorId id, const Sector& sector) {
            if (sector.type == SectorType::Pit && lookup.sector(map, sector.target.sector) != nullptr)
                falls.push_back({id.value, sector.target.sector.value, {map, id}});
        });

        for (const Location& here : closingArcs(falls)) {
            problems.push_back(fix::byClearingTarget(
                {Severity::Warning, "pit-ring", here,
                 translate("Dungeon", "Whoever falls into this pit falls back into it for ever.")}));
        }
    }
}

} // namespace kostka::dungeon::analysis
