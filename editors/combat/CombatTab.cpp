#include "editors/combat/CombatTab.h"

#include "editors/combat/CombatEditor.h"
#include "editors/combat/map/OrderAndMap.h"
#include "libgame/combat/TableFile.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/files/UnreadFiles.h"

namespace kostka::combat {

namespace {

/// A file that no tab reads comes here too if the importer can say what it is.
bool isForTheBestiary(const QByteArray& bytes)
{
    return looksLikeCreatures(bytes) || !checkKindOfFile(bytes);
}

} // namespace
namespace {

std::vector<Text> combatHelp()
{
    std::vector<Text> sections;

    for (const CommandHelp& help : commandHelp())
        sections.push_back(
            Text::verbatim("**%1** – %2 `%3`").arg(titleOf(help.verb)).arg(help.meaning).arg(localExampleOf(help)));
    return sections;
}

} // namespace

TabSpec tabSpec()
{
    return {
        .key = "combat",
        .title = translate("CombatTab", "Combat Tracker"),
        .format = fileFormat,
        .formatTitle = translate("CombatTab", "Encounters"),
        .importers = {{translate("CombatTab", "Monsters and parties"), creatureFilePatterns(), isForTheBestiary},
                      {translate("MapPanel", "Battle maps"), mapFilePatterns(), isMapFile}},
        .furtherHelp = combatHelp(),
        .autosaveDelay = {},
        .create = [](const Settings& /*settings*/, const Workspace& /*workspace*/) { return new CombatEditor; },
    };
}

} // namespace kostka::combat
