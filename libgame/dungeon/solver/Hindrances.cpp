#include "libgame/dungeon/solver/Hindrances.h"

#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/script/CommandEffects.h"
#include "libgame/dungeon/solver/StateGraph.h"

#include <algorithm>
#include <cmath>

namespace kostka::dungeon::solver {

namespace {

constexpr qsizetype mostHindrancesOfAKind = 3;

/// Empty unless the part is one that can take many values by itself.
Text wordsForCounter(const StatePart& part, const Relevance& relevance)
{
    using enum StatePart::Kind;
    if (part.kind == Money)
        return translate("DungeonProof", "The party's money decides something, and can be many different sums.");
    if (part.kind == Variable) {
        return translate("DungeonProof", "The variable “%1” decides something, and takes many different values.")
            .arg(*std::next(relevance.needs().variables.begin(), part.subject));
    }
    if (part.kind == Item && relevance.adventure().itemKind(ItemId(int(part.subject)))) {
        return translate("DungeonProof", "“%1” decides something, and the party can have many different numbers of it.")
            .arg(titleOf(relevance.adventure(), ItemId(int(part.subject))));
    }
    if (part.kind == Pile || part.kind == Niche)
        return translate("DungeonProof", "Items that decide something can heap up here in many different ways.");
    return {};
}

/// Parts that have few values each, but multiply the states together.
enum class PartGroup { Fittings, Things, Memory, None };

PartGroup groupOf(StatePart::Kind kind)
{
    using enum StatePart::Kind;
    switch (kind) {
    case Side:
    case Sector:
    case Timer: return PartGroup::Fittings;
    case Pile:
    case Niche:
    case Monster:
    case Stock: return PartGroup::Things;
    case Line:
    case Hook:
    case Flag:
    case Code:
    case Variable:
    case Script: return PartGroup::Memory;
    // These follow from the others.
    case Item:
    case Money:
    case Region: break;
    }
    return PartGroup::None;
}

Text wordsForGroup(PartGroup group)
{
    if (group == PartGroup::Fittings)
        return translate("DungeonProof", "Squares whose doors, levers or floors change, in many combinations: %1.");
    if (group == PartGroup::Things)
        return translate("DungeonProof",
                         "Places and monsters with something to take or to leave, in many combinations: %1.");
    return translate("DungeonProof", "Flags, variables, answers and lines that change, in many combinations: %1.");
}

} // namespace

void StateVariety::add(const std::vector<StatePart>& state)
{
    constexpr size_t mostValues = 256;
    std::map<decltype(m_parts)::key_type, Hash> sums;
    for (const StatePart& part : state)
        sums[{part.kind, part.map, part.sector, part.subject}] += hashOf({part.value});
    for (const auto& [part, sum] : sums) {
        Values& values = m_parts[part];
        if (values.different.size() < mostValues)
            values.different.insert(sum);
        ++values.states;
    }
    ++m_states;
}

QList<Finding> StateVariety::causes(const Relevance& relevance) const
{
    constexpr int leastValuesOfCounter = 6;
    struct Cause
    {
        double doublings = 0;
        Finding finding;
    };
    std::vector<Cause> causes;
    // A door's two faces and its lever change together, so a group counts squares and not sides.
    std::map<PartGroup, std::set<std::tuple<MapId, SectorId, qint64>>> groups;
    for (const auto& [key, values] : m_parts) {
        const auto& [kind, map, sector, subject] = key;
        const int count = int(values.different.size()) + int(values.states < m_states);
        const Text words =
            count >= leastValuesOfCounter ? wordsForCounter({kind, map, sector, subject}, relevance) : Text();
        if (!words.isEmpty())
            causes.push_back({std::log2(count), {{map, sector}, words}});
        else if (count > 1 && groupOf(kind) != PartGroup::None)
            groups[groupOf(kind)].insert({map, sector, sector == nowhere ? subject : 0});
    }
    for (const auto& [group, members] : groups) {
        const auto& [map, sector, subject] = *members.rbegin();
        if (members.size() > 1)
            causes.push_back(
                {double(members.size()) / 2, {{map, sector}, wordsForGroup(group).arg(std::ssize(members))}});
    }
    std::ranges::stable_sort(causes, std::greater(), &Cause::doublings);
    QList<Finding> findings;
    for (const Cause& cause : causes) {
        if (findings.size() < mostHindrancesOfAKind && 3 * cause.doublings >= causes.front().doublings)
            findings << cause.finding;
    }
    return findings;
}

QList<Finding> limitsMetBy(const StateGraph& graph, const NodeCounter& meter, const Budget& budget,
                           const std::stop_token& stop)
{
    Text limit = translate("DungeonProof", "The search ran out of time. States tried: %1.");
    if (stop.stop_requested())
        limit = translate("DungeonProof", "The search was stopped. States tried: %1.");
    else if (!meter.isSpent())
        limit = translate("DungeonProof", "The search ran out of memory. States tried: %1.");
    else if (budget.nodes && meter.nodes() >= *budget.nodes)
        limit = translate("DungeonProof", "The search used up its moves. States tried: %1.");
    return QList<Finding>{{{}, limit.arg(graph.size())}} + graph.variety().causes(graph.relevance());
}

QList<Finding> doubtsAbout(const Relevance& relevance)
{
    const Adventure& adventure = relevance.adventure();
    QList<Finding> luck;
    for (const Location& place : relevance.placesOfLuck())
        luck.append(
            {place, translate("DungeonProof", "Chance decides something here, and the search cannot try every roll.")});
    QList<Finding> flight;
    for (const QString& name : relevance.meansOfFlight()) {
        flight.append({{},
                       translate("DungeonProof", "With “%1” heroes can fly, and the search does not try that.")
                           .arg(adventure.shown(name))});
    }
    QList<Finding> spells;
    for (int index = 0; index < adventure.scripts.size(); ++index) {
        const Script& source = adventure.scripts[index];
        const script::Compiled* spell = relevance.beginning().scripts().find(source.kind, source.id);
        const auto decides = [&](const effect::WritesFlag& write) {
            return relevance.needs().flags.test(size_t(write.flag));
        };
        if (spell && source.kind == ScriptKind::Spell &&
            std::ranges::any_of(only<effect::WritesFlag>(effectsOf(*spell)), decides)) {
            spells.append(
                {{.script = ScriptPlace{index, 1, 1}},
                 translate("DungeonProof",
                           "This spell changes a flag that decides something, and the search casts no spell.")});
        }
    }
    QList<Finding> hooks;
    for (const Location& place : relevance.untriedHooks())
        hooks.append(
            {place, translate("DungeonProof", "This line waits for an event that the search does not bring about.")});
    return hooks.mid(0, mostHindrancesOfAKind) + luck.mid(0, mostHindrancesOfAKind) +
           flight.mid(0, mostHindrancesOfAKind) + spells.mid(0, mostHindrancesOfAKind);
}

QList<Finding> thwartedIn(const StateGraph& graph)
{
    if (graph.thwartedWay().empty())
        return {};
    const Finding step = Walkthrough::of(graph.relevance(), graph.thwartedWay()).stages.constLast().macroMove;
    return {{step.location, translate("DungeonProof", "Something got in the way of this step: %1").arg(step.text)}};
}

} // namespace kostka::dungeon::solver
