#include "libgame/dungeon/play/SavedGame.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/formats/Migration.h"

namespace kostka::dungeon {

QByteArray writeSavedGame(const World& world)
{
    return savedGameFormat.wrap(descriptionOf<World>().write(world));
}

Result<Playthrough> readSavedGame(const QByteArray& bytes)
{
    int version = 0;
    auto world = savedGameFormat.unwrap(bytes, version).and_then(codec::record<World>().read);
    if (world && version < 2 && world->validate())
        migrateToSkeldalRules(*world);
    return world.and_then(&Playthrough::resume);
}

} // namespace kostka::dungeon
