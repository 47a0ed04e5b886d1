#include "editors/dungeon/DungeonTab.h"

#include "editors/dungeon/DungeonEditor.h"
#include "editors/dungeon/play/KeptGames.h"
#include "editors/dungeon/table/KeptExpeditions.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/table/Expedition.h"
#include "libgame/dungeon/table/ExpeditionFile.h"

namespace kostka::dungeon {
namespace {

std::vector<Importer> dungeonImporters()
{
    std::vector<Importer> importers;
    for (const ForeignFormat& format : foreignFormats())
        importers.push_back({format.title, format.patterns, format.recognises});
    importers.push_back({translate("DungeonTab", "Saved games"), QString("*.") + savedGameFormat.extension,
                         [](const QByteArray& bytes) { return savedGameFormat.recognises(bytes); }});
    importers.push_back({translate("DungeonTable", "Expeditions"), QString("*.") + expeditionFormat.extension,
                         [](const QByteArray& bytes) { return expeditionFormat.recognises(bytes); }});
    return importers;
}

} // namespace

TabSpec tabSpec()
{
    return {
        .key = "dungeon",
        .title = translate("DungeonTab", "Dungeon"),
        .format = fileFormat,
        .formatTitle = translate("DungeonTab", "Dungeons"),
        .importers = dungeonImporters(),
        .furtherWork = {KeptGames::gameKind(), KeptGames::quickSaveKind(), KeptExpeditions::kind()},

        .create = [](Settings& settings, Workspace& workspace) { return new DungeonEditor(settings, workspace); },
    };
}

} // namespace kostka::dungeon
