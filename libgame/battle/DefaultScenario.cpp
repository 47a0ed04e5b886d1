#include "libgame/battle/Scenario.h"

namespace kostka::battle {

Scenario defaultScenario()
{
    Scenario scenario{.name = QT_TRANSLATE_NOOP("BattleContent", "The Tractor Works")};

    const auto deploy = [&](Side side, int row, int count, const UnitType& type) {
        scenario.stacks.append({side, UnitTypeId(int(scenario.unitTypes.size())), count, row});
        scenario.unitTypes.append(type);
    };

    // Figures are attack, defence, hit points, range, and whether the unit shoots.
    deploy(Side::Soviet, 1, 16, {QT_TRANSLATE_NOOP("BattleContent", "Cavalry"), "soviet-cavalry", {9, 5, 14, 7}});
    deploy(Side::Soviet, 3, 45, {QT_TRANSLATE_NOOP("BattleContent", "Riflemen"), "soviet-riflemen", {5, 4, 8, 3}});
    deploy(Side::Soviet, 6, 5,
           {QT_TRANSLATE_NOOP("BattleContent", "Katyushas"), "soviet-rockets", {20, 4, 25, 2, true}});
    deploy(Side::Soviet, 8, 6, {QT_TRANSLATE_NOOP("BattleContent", "T-34 tanks"), "soviet-tank", {30, 12, 45, 5}});
    deploy(Side::Soviet, 10, 22, {QT_TRANSLATE_NOOP("BattleContent", "Guards"), "soviet-guards", {9, 6, 11, 4}});

    deploy(Side::German, 10, 9,
           {QT_TRANSLATE_NOOP("BattleContent", "Half-tracks"), "german-halftrack", {14, 7, 22, 6}});
    deploy(Side::German, 8, 36, {QT_TRANSLATE_NOOP("BattleContent", "Grenadiers"), "german-infantry", {6, 5, 8, 3}});
    deploy(Side::German, 5, 5,
           {QT_TRANSLATE_NOOP("BattleContent", "Howitzers"), "german-howitzer", {19, 5, 24, 1, true}});
    deploy(Side::German, 3, 6, {QT_TRANSLATE_NOOP("BattleContent", "Panzer IV tanks"), "german-tank", {32, 11, 44, 5}});
    deploy(Side::German, 1, 20, {QT_TRANSLATE_NOOP("BattleContent", "Pioneers"), "german-pioneers", {10, 6, 11, 4}});

    scenario.obstacles = {
        {{4, 1}, "pine", 220},   {{7, 2}, "chimney", 220}, {{8, 2}, "ruin", 150},     {{11, 3}, "tree", 150},
        {{4, 4}, "rubble", 70},  {{5, 4}, "ruin", 150},    {{9, 5}, "hedgehogs", 70}, {{5, 6}, "hedgehogs", 70},
        {{10, 7}, "rubble", 70}, {{9, 7}, "wreck", 70},    {{3, 8}, "tree", 150},     {{7, 9}, "tower", 220},
        {{6, 9}, "rubble", 70},  {{10, 10}, "pine", 220},
    };
    return scenario;
}

} // namespace kostka::battle
