#include "libgame/battle/Stock.h"

namespace kostka::battle {

const QList<StockUnit>& stockUnits()
{
    constexpr auto motorised = StockUnit::Gait::Motorised;

    // Figures are attack, defence, hit points, range, and whether the unit shoots.
    static const QList<StockUnit> units{
        {{QT_TRANSLATE_NOOP("BattleContent", "Riflemen"), "soviet-riflemen", {5, 4, 8, 3}}},
        {{QT_TRANSLATE_NOOP("BattleContent", "Guards"), "soviet-guards", {9, 6, 11, 4}}},
        {{QT_TRANSLATE_NOOP("BattleContent", "Cavalry"), "soviet-cavalry", {9, 5, 14, 7}}},
        {{QT_TRANSLATE_NOOP("BattleContent", "Snipers"), "soviet-snipers", {8, 3, 7, 3, true}}},
        {{QT_TRANSLATE_NOOP("BattleContent", "Armoured cars"), "soviet-car", {13, 7, 20, 8}}, motorised},
        {{QT_TRANSLATE_NOOP("BattleContent", "T-34 tanks"), "soviet-tank", {30, 12, 45, 5}}, motorised},
        {{QT_TRANSLATE_NOOP("BattleContent", "Katyushas"), "soviet-rockets", {20, 4, 25, 2, true}}, motorised},
        {{QT_TRANSLATE_NOOP("BattleContent", "Grenadiers"), "german-infantry", {6, 5, 8, 3}}},
        {{QT_TRANSLATE_NOOP("BattleContent", "Pioneers"), "german-pioneers", {10, 6, 11, 4}}},
        {{QT_TRANSLATE_NOOP("BattleContent", "Mortars"), "german-mortar", {9, 3, 9, 2, true}}},
        {{QT_TRANSLATE_NOOP("BattleContent", "Half-tracks"), "german-halftrack", {14, 7, 22, 6}}, motorised},
        {{QT_TRANSLATE_NOOP("BattleContent", "Assault guns"), "german-assault-gun", {27, 14, 42, 4}}, motorised},
        {{QT_TRANSLATE_NOOP("BattleContent", "Panzer IV tanks"), "german-tank", {32, 11, 44, 5}}, motorised},
        {{QT_TRANSLATE_NOOP("BattleContent", "Howitzers"), "german-howitzer", {19, 5, 24, 1, true}}},
    };
    return units;
}

const QList<StockObstacle>& stockObstacles()
{
    constexpr int low = 70;
    constexpr int middling = 150;
    constexpr int tall = 220;

    static const QList<StockObstacle> obstacles{
        {"ruin", translate("Battle", "Ruin"), middling},
        {"tower", translate("Battle", "Block of flats"), tall},
        {"chimney", translate("Battle", "Factory chimney"), tall},
        {"cottage", translate("Battle", "Cottage"), low},
        {"cistern", translate("Battle", "Oil tank"), low},
        {"fountain", translate("Battle", "Fountain"), low},
        {"rubble", translate("Battle", "Rubble"), low},
        {"tree", translate("Battle", "Bare tree"), middling},
        {"pine", translate("Battle", "Pine"), tall},
        {"hedgehogs", translate("Battle", "Tank traps"), low},
        {"bunker", translate("Battle", "Bunker"), low},
        {"wreck", translate("Battle", "Burnt-out lorry"), low},
        {"tram", translate("Battle", "Tram"), low},
        {"wagon", translate("Battle", "Goods wagon"), low},
        {"plane", translate("Battle", "Crashed aircraft"), low},
    };
    return obstacles;
}

const StockUnit* stockUnitPictured(const QString& picture)
{
    const auto found =
        std::ranges::find(stockUnits(), picture, [](const StockUnit& unit) { return unit.type.picture; });
    return found == stockUnits().end() ? nullptr : &*found;
}

const StockObstacle* stockObstaclePictured(const QString& picture)
{
    const auto found = std::ranges::find(stockObstacles(), picture, &StockObstacle::picture);
    return found == stockObstacles().end() ? nullptr : &*found;
}

} // namespace kostka::battle
