#include "libgame/battle/ScenarioEdits.h"

namespace kostka::battle {
namespace {

Result<Scenario> ifValid(const Scenario& scenario)
{
    for (const Deployment& stack : scenario.stacks) {
        if (obstacleAt(scenario, stack.start()) ||
            std::ranges::count(scenario.stacks, stack.start(), &Deployment::start) > 1)
            return fail(translate("Battle", "A stack needs a free hex to start on."));
    }
    return scenario.validate().map([&] { return withoutUnusedTranslations(scenario); });
}

template <class Items, class Projection>
std::optional<qsizetype> indexOfHex(const Items& items, Hex hex, Projection projection)
{
    const auto found = std::ranges::find(items, hex, projection);
    return found == items.end() ? std::nullopt : std::optional(found - items.begin());
}

} // namespace

QList<int> vacantRows(const Scenario& scenario, Faction side)
{
    QList<int> rows;
    for (Deployment place{.side = side}; place.row < Hex::rows; ++place.row) {
        if (!stackStartingAt(scenario, place.start()) && !obstacleAt(scenario, place.start()))
            rows.append(place.row);
    }
    return rows;
}

std::optional<qsizetype> stackStartingAt(const Scenario& scenario, Hex hex)
{
    return indexOfHex(scenario.stacks, hex, &Deployment::start);
}

std::optional<qsizetype> obstacleAt(const Scenario& scenario, Hex hex)
{
    return indexOfHex(scenario.obstacles, hex, &Obstacle::at);
}

Scenario withoutUnusedTranslations(Scenario scenario)
{
    ContentTranslations used;
    used.adopt(scenario.translations, scenario.texts());
    scenario.translations = used;
    return scenario;
}

Result<Scenario> withStackCopied(Scenario scenario, qsizetype index)
{
    Deployment stack = scenario.stacks.at(index);
    const Faction side = stack.side;

    const auto elbowRoom = [&](int row) {
        int least = Hex::rows;
        for (const Deployment& other : std::as_const(scenario.stacks))
            least = other.side == side ? std::min(least, std::abs(other.row - row)) : least;
        return least;
    };
    if (const QList<int> rows = vacantRows(scenario, side); !rows.isEmpty())
        stack.row = std::ranges::max(rows, {}, elbowRoom);

    scenario.stacks.append(stack);
    return ifValid(scenario);
}

Result<Scenario> withStack(Scenario scenario, qsizetype index, const Deployment& stack)
{
    scenario.stacks[index] = stack;
    return ifValid(scenario);
}

Result<Scenario> withoutStack(Scenario scenario, qsizetype index)
{
    scenario.stacks.removeAt(index);
    return ifValid(scenario);
}

Result<Scenario> withUnitTypeAdded(Scenario scenario, const UnitType& type, const ContentTranslations& translations)
{
    if (scenario.unitTypes.size() == Scenario::mostUnitTypes)
        return fail(translate("Battle", "A scenario holds at most %1 unit types.").arg(Scenario::mostUnitTypes));
    scenario.unitTypes.append(type);
    scenario.translations.adopt(translations, {type.name});
    return ifValid(scenario);
}

Result<Scenario> withUnitType(Scenario scenario, UnitTypeId id, const UnitType& type)
{
    scenario.unitTypes[id.value] = type;
    return ifValid(scenario);
}

Result<Scenario> withoutUnitType(Scenario scenario, UnitTypeId id)
{
    scenario.unitTypes.removeAt(id.value);
    scenario.stacks.removeIf([&](const Deployment& stack) { return stack.type == id; });
    for (Deployment& stack : scenario.stacks) {
        if (stack.type.value > id.value)
            --stack.type.value;
    }
    return ifValid(scenario);
}

Result<Scenario> withObstacle(Scenario scenario, const Obstacle& obstacle)
{
    if (const auto index = obstacleAt(scenario, obstacle.at))
        scenario.obstacles[*index] = obstacle;
    else
        scenario.obstacles.append(obstacle);

    // A file may block one hex twice, so the list can be full before the field is.
    if (scenario.obstacles.size() > Position::mostBlocked)
        return fail(translate("Battle", "Too many hexes are blocked; the limit is %1.").arg(Position::mostBlocked));
    return ifValid(scenario);
}

Result<Scenario> withoutObstacle(Scenario scenario, Hex hex)
{
    // Clearing the middle of a clump would leave a hex that nobody can reach.
    scenario.obstacles.removeIf([&](const Obstacle& obstacle) { return obstacle.at == hex; });
    return ifValid(scenario);
}

Result<Scenario> withSidesSwapped(Scenario scenario)
{
    for (Deployment& stack : scenario.stacks) {
        stack.side = opponentOf(stack.side);
        stack.row = Hex::rows - 1 - stack.row;
    }
    scenario.leadingSide = opponentOf(scenario.leadingSide);
    scenario.swapped = !scenario.swapped;
    return ifValid(scenario);
}

} // namespace kostka::battle
