#include "libgame/battle/Stock.h"

namespace kostka::battle {
namespace {

struct Troop
{
    const char* picture;
    int count;
    int row;
};

struct ScenarioOutline
{
    const char* name;
    Ground ground;
    std::vector<Troop> soviets;
    std::vector<Troop> germans;
    std::vector<std::pair<Hex, const char*>> obstacles;
};

Scenario scenarioFrom(const ScenarioOutline& sketch)
{
    Scenario scenario{.name = sketch.name, .ground = sketch.ground};
    for (const Faction side : {Faction::Soviet, Faction::German}) {
        for (const Troop& troop : side == Faction::Soviet ? sketch.soviets : sketch.germans) {
            const UnitType& type = stockUnitPictured(troop.picture)->type;
            if (!scenario.unitTypes.contains(type))
                scenario.unitTypes.append(type);
            scenario.stacks.append({side, UnitTypeId(int(scenario.unitTypes.indexOf(type))), troop.count, troop.row});
        }
    }

    for (const auto& [at, picture] : sketch.obstacles)
        scenario.obstacles.append({at, picture, stockObstaclePictured(picture)->overhang});
    return scenario;
}

// clang-format off

ScenarioOutline tractorWorks()
{
    return {QT_TRANSLATE_NOOP("BattleContent", "The Tractor Works"), Ground::Works,
        {{"soviet-cavalry", 16, 1}, {"soviet-riflemen", 45, 3}, {"soviet-rockets", 5, 6}, {"soviet-tank", 6, 8},
         {"soviet-guards", 22, 10}},
        {{"german-halftrack", 10, 10}, {"german-infantry", 39, 8}, {"german-howitzer", 5, 5}, {"german-tank", 6, 3},
         {"german-pioneers", 21, 1}},
        {{{4, 1}, "cistern"}, {{7, 2}, "chimney"}, {{8, 2}, "ruin"}, {{11, 3}, "tree"}, {{4, 4}, "rubble"},
         {{5, 4}, "ruin"}, {{9, 5}, "hedgehogs"}, {{5, 6}, "hedgehogs"}, {{10, 7}, "rubble"}, {{9, 7}, "wreck"},
         {{3, 8}, "tree"}, {{7, 9}, "tower"}, {{6, 9}, "rubble"}, {{10, 10}, "wagon"}}};
}

ScenarioOutline pavlovsHouse()
{
    return {QT_TRANSLATE_NOOP("BattleContent", "Pavlov’s House"), Ground::Square,
        {{"soviet-guards", 30, 2}, {"soviet-snipers", 14, 5}, {"soviet-riflemen", 60, 7}, {"soviet-guards", 30, 10}},
        {{"german-pioneers", 33, 1}, {"german-mortar", 15, 4}, {"german-assault-gun", 5, 6}, {"german-infantry", 62, 9}},
        {{{3, 1}, "ruin"}, {{2, 1}, "rubble"}, {{11, 1}, "tower"}, {{10, 1}, "ruin"}, {{7, 1}, "tree"},
         {{3, 4}, "tower"}, {{2, 5}, "bunker"}, {{7, 5}, "fountain"}, {{11, 4}, "rubble"}, {{12, 6}, "tram"},
         {{5, 8}, "hedgehogs"}, {{9, 8}, "wreck"}, {{3, 10}, "ruin"}, {{4, 10}, "rubble"}, {{11, 10}, "tower"},
         {{10, 10}, "rubble"}, {{7, 11}, "tree"}}};
}

ScenarioOutline centralStation()
{
    return {QT_TRANSLATE_NOOP("BattleContent", "The Central Station"), Ground::Station,
        {{"soviet-car", 10, 0}, {"soviet-guards", 34, 3}, {"soviet-snipers", 12, 6}, {"soviet-tank", 4, 8},
         {"soviet-riflemen", 50, 11}},
        {{"german-infantry", 55, 0}, {"german-assault-gun", 5, 3}, {"german-mortar", 11, 5}, {"german-pioneers", 27, 8},
         {"german-halftrack", 9, 11}},
        {{{4, 2}, "wagon"}, {{5, 2}, "wagon"}, {{6, 2}, "wagon"}, {{10, 2}, "wagon"}, {{11, 2}, "wagon"},
         {{8, 0}, "ruin"}, {{3, 5}, "rubble"}, {{6, 6}, "wagon"}, {{7, 6}, "wagon"}, {{8, 6}, "wagon"},
         {{11, 5}, "cistern"}, {{3, 9}, "wagon"}, {{4, 9}, "wagon"}, {{8, 9}, "wagon"}, {{9, 9}, "wagon"},
         {{10, 9}, "wagon"}, {{6, 11}, "hedgehogs"}}};
}

ScenarioOutline volgaLanding()
{
    return {QT_TRANSLATE_NOOP("BattleContent", "The Volga Landing"), Ground::Riverbank,
        {{"soviet-riflemen", 70, 1}, {"soviet-guards", 32, 4}, {"soviet-rockets", 6, 6}, {"soviet-riflemen", 70, 8},
         {"soviet-guards", 32, 10}},
        {{"german-halftrack", 16, 2}, {"german-howitzer", 8, 5}, {"german-tank", 10, 7}, {"german-infantry", 69, 10}},
        {{{5, 1}, "cistern"}, {{6, 1}, "cistern"}, {{10, 1}, "ruin"}, {{11, 1}, "tower"}, {{5, 4}, "hedgehogs"},
         {{8, 4}, "bunker"}, {{11, 5}, "cottage"}, {{5, 7}, "hedgehogs"}, {{8, 7}, "wreck"}, {{11, 8}, "tree"},
         {{6, 10}, "rubble"}, {{9, 10}, "cottage"}, {{12, 11}, "ruin"}}};
}

ScenarioOutline mamayevKurgan()
{
    return {QT_TRANSLATE_NOOP("BattleContent", "Mamayev Kurgan"), Ground::Hill,
        {{"soviet-snipers", 14, 1}, {"soviet-riflemen", 80, 4}, {"soviet-tank", 6, 7}, {"soviet-rockets", 5, 10}},
        {{"german-howitzer", 5, 1}, {"german-assault-gun", 7, 4}, {"german-infantry", 67, 7}, {"german-mortar", 13, 10}},
        {{{7, 1}, "pine"}, {{3, 2}, "tree"}, {{11, 2}, "hedgehogs"}, {{5, 4}, "bunker"}, {{7, 5}, "cistern"},
         {{7, 6}, "rubble"}, {{9, 7}, "bunker"}, {{3, 9}, "hedgehogs"}, {{11, 9}, "tree"}, {{7, 10}, "wreck"}}};
}

ScenarioOutline pitomnikAirfield()
{
    return {QT_TRANSLATE_NOOP("BattleContent", "Pitomnik Airfield"), Ground::Airfield,
        {{"soviet-cavalry", 24, 1}, {"soviet-tank", 7, 4}, {"soviet-car", 12, 7}, {"soviet-tank", 7, 10}},
        {{"german-tank", 7, 1}, {"german-halftrack", 19, 4}, {"german-howitzer", 3, 6}, {"german-assault-gun", 7, 10}},
        {{{3, 0}, "pine"}, {{6, 2}, "plane"}, {{10, 1}, "cistern"}, {{11, 3}, "bunker"}, {{8, 6}, "plane"},
         {{4, 8}, "wreck"}, {{11, 9}, "plane"}, {{7, 10}, "cottage"}, {{2, 11}, "pine"}}};
}

// clang-format on

} // namespace

Scenario defaultScenario()
{
    return scenarioFrom(tractorWorks());
}

QList<Scenario> stockScenarios()
{
    QList<Scenario> scenarios;
    for (const auto sketch :
         {tractorWorks, pavlovsHouse, centralStation, volgaLanding, mamayevKurgan, pitomnikAirfield})
        scenarios.append(scenarioFrom(sketch()));
    return scenarios;
}

} // namespace kostka::battle
