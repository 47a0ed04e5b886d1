#include "libgame/dungeon/play/SavedGame.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/formats/Migration.h"
#include "libgame/dungeon/formats/MigrationOfTranslations.h"

namespace kostka::dungeon {

QByteArray writeSavedGame(const World& world)
{
    return savedGameFormat.wrap(descriptionOf<World>().write(world));
}

Result<Playthrough> readSavedGame(const QByteArray& bytes)
{
    auto file = savedGameFormat.open(bytes);
    if (!file)
        return fail(file.error());

    const QJsonValue outline = file->content.take("adventure");
    auto adventure = outline.isUndefined() ? Adventure() : readAdventureIn(file->json, outline, file->version < 2);
    if (!adventure)
        return fail(adventure.error().under("adventure"));
    if (file->version < 2) {
        migrateToSimplifiedRules(*adventure);
        migrateOwnTranslations(*adventure);
    }

    auto world = descriptionOf<World>().read(file->content);
    if (world)
        world->adventure = std::move(*adventure);
    return world.and_then(&Playthrough::resume);
}

Result<Playthrough> loadSavedGame(const QByteArray& bytes)
{
    Result<Playthrough> game = readSavedGame(bytes);
    if (game)
        game->reenterMap();
    return game;
}

} // namespace kostka::dungeon
