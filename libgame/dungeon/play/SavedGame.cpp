#include "libgame/dungeon/play/SavedGame.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {

QByteArray writeSavedGame(const World& world)
{
    return savedGameFormat.wrap(descriptionOf<World>().write(world));
}

Result<Playthrough> readSavedGame(const QByteArray& bytes)
{
    return savedGameFormat.unwrap(bytes).and_then(codec::record<World>().read).and_then(&Playthrough::resume);
}

} // namespace kostka::dungeon
