#include "libgame/battle/Stock.h"

#include "libgame/battle/BattleFile.h"
#include "libgame/core/files/Files.h"

#include <QDir>

// The macro works only outside a namespace.
static void registerScenarioFiles()
{
    Q_INIT_RESOURCE(scenarios);
}

namespace kostka::battle {
namespace {

/// In the order of their names.
QFileInfoList stockFiles(const QString& pattern)
{
    registerScenarioFiles();
    return QDir(":/scenarios").entryInfoList({pattern}, QDir::Files, QDir::Name);
}

QFileInfoList stockScenarioFiles()
{
    return stockFiles("[0-9]*.kbattle");
}

Scenario readStockFile(const QFileInfo& file)
{
    return parseFile(file.filePath(), readBattle).value().scenario();
}

} // namespace

Scenario defaultScenario()
{
    static const Scenario scenario = readStockFile(stockScenarioFiles().constFirst());
    return scenario;
}

const QList<Scenario>& stockScenarios()
{
    static const QList<Scenario> scenarios = [] {
        QList<Scenario> read;
        std::ranges::transform(stockScenarioFiles(), std::back_inserter(read), readStockFile);
        return read;
    }();
    return scenarios;
}

const Scenario& stockUnits()
{
    static const Scenario scenario = readStockFile(stockFiles("unit-types.kbattle").constFirst());
    return scenario;
}

bool isStockName(const QString& name)
{
    const auto hasIt = [&](const Scenario& scenario) { return scenario.texts().contains(name); };
    return hasIt(stockUnits()) || std::ranges::any_of(stockScenarios(), hasIt);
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

std::optional<Gait> gaitOfUnitPictured(const QString& picture)
{
    static const QStringList onFoot{"soviet-riflemen", "soviet-guards",   "soviet-cavalry", "soviet-snipers",
                                    "german-infantry", "german-pioneers", "german-mortar",  "german-howitzer"};
    static const QStringList motorised{"soviet-car",       "soviet-tank",        "soviet-rockets",
                                       "german-halftrack", "german-assault-gun", "german-tank"};

    if (onFoot.contains(picture))
        return Gait::OnFoot;
    return motorised.contains(picture) ? std::optional(Gait::Motorised) : std::nullopt;
}

const StockObstacle* stockObstaclePictured(const QString& picture)
{
    const auto found = std::ranges::find(stockObstacles(), picture, &StockObstacle::picture);
    return found == stockObstacles().end() ? nullptr : &*found;
}

} // namespace kostka::battle
