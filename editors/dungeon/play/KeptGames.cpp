#include "editors/dungeon/play/KeptGames.h"

#include "libgame/core/files/Files.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/model/Identity.h"
#include "libgame/dungeon/play/SavedGame.h"

namespace kostka::dungeon {
namespace {

/// A game with fewer moves is marked Draft::isTrifle: an author plays many of them, and each holds the whole adventure.
constexpr int movesOfRealGame = 50;

KeptWork::Snapshot snapshotOfGame(World world, const QUuid& dungeon, Draft header)
{
    const Text heroes = translate("DungeonTab", "%n hero(es) up", nullptr, int(world.heroesUp().size()));
    const Text sector = translate("Dungeon", "sector %1").arg(world.party.sector.value);
    header.summary = joined({titleOf(world.adventure, world.mapId()), sector, heroes}, ", ").toString();

    // Store the id explicitly. It may be derived from the layout, which changes when play swaps sectors.
    world.adventure.id = dungeon;
    return {header, [world] { return writeSavedGame(world); }};
}

} // namespace

WorkKind KeptGames::gameKind()
{
    return {"dungeon-game", translate("DungeonTab", "Dungeon game")};
}

WorkKind KeptGames::quickSaveKind()
{
    return {"quick-save", translate("DungeonTab", "Quick save")};
}

KeptGames::KeptGames(Workspace& workspace)
    : m_workspace(workspace)
    , m_draft(workspace, gameKind(), workspace.ownFile(gameKind().key),
              [this] { return snapshotOfGame(m_game->world(), m_dungeon, m_header); })
{
    migrateLastGame();
}

Result<Playthrough> KeptGames::gameInProgress()
{
    const auto load = [this](const Draft& draft) {
        return readSavedGame(draft.content).map([&](const Playthrough& game) { takeUp(game, draft); });
    };
    return (m_game ? Result<>() : m_draft.read(load)).map([this] { return *m_game; });
}

Result<> KeptGames::begin(const Playthrough& game, const Draft& origin)
{
    const auto isQuickSave = [&](const QuickSave& save) { return save.game && save.game->world() == game.world(); };

    // Forget the quick saves of other games. Their drafts then count as unread, so the next quick save moves them to
    // Unsaved Work instead of overwriting them.
    std::erase_if(m_quickSaves,
                  [&](const auto& each) { return !isQuickSave(each.second) && each.second.draft->storeNow(); });

    return m_draft.replaceAndTell([&] {
        takeUp(game, origin);
        m_draft.noteChange();
        return Result<>();
    });
}

void KeptGames::follow(const Playthrough& game)
{
    if (!game.world().isOver()) {
        m_game = game;
        m_game->takeEvents();
        m_draft.noteMinorChange();
    }
}

void KeptGames::noteMove()
{
    m_header.modified = true;
    m_header.isTrifle = ++m_header.changes < movesOfRealGame && m_header.isTrifle;
    m_draft.noteChange();
}

void KeptGames::quickSave()
{
    QuickSave& save = quickSaveOfGame();
    save.game = m_game;
    save.draft->noteChange();
}

Result<std::optional<Playthrough>> KeptGames::lastQuickSave()
{
    QuickSave& save = quickSaveOfGame();
    const auto load = [&](const Draft& draft) {
        return readSavedGame(draft.content).map([&](const Playthrough& game) { save.game = game; });
    };
    return (save.draft->isUnread() ? save.draft->read(load) : Result<>()).map([&] { return save.game; });
}

void KeptGames::takeUp(const Playthrough& game, const Draft& origin)
{
    m_game = game;
    m_dungeon = identityOf(game.world().adventure);
    m_header = {.modified = origin.modified, .changes = origin.changes, .isTrifle = origin.isTrifle};
}

KeptGames::QuickSave& KeptGames::quickSaveOfGame()
{
    QuickSave& save = m_quickSaves[m_dungeon];
    if (!save.draft) {
        const QString file = m_workspace.sharedFile("quick-save-" + m_dungeon.toString(QUuid::WithoutBraces));
        const auto takeSnapshot = [&save, dungeon = m_dungeon] {
            return snapshotOfGame(save.game->world(), dungeon, {.modified = true});
        };
        save.draft =
            std::make_unique<KeptWork>(m_workspace, quickSaveKind(), file, takeSnapshot, std::chrono::milliseconds(0));
    }
    return save;
}

/// Before drafts held it, the game that Continue takes up was a plain `.ksave`.
void KeptGames::migrateLastGame()
{
    const QString file = m_workspace.dataFolder().filePath("last-game.ksave");
    if (!QFile::exists(file))
        return;

    const auto moved = readFile(file).and_then([this](const QByteArray& content) {
        const Draft draft{.modified = true, .content = content};
        return m_draft.exists() ? m_workspace.unsavedWork().put(gameKind().key, draft)
                                : writeDraft(m_workspace.ownFile(gameKind().key), draft);
    });
    if (moved)
        QFile::remove(file);
    else
        emit m_workspace.problem(moved.error().text());
}

} // namespace kostka::dungeon
