#include "libgame/dungeon/formats/AdventureFile.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/formats/Migration.h"

namespace kostka::dungeon {

QByteArray writeAdventure(const Adventure& adventure)
{
    return fileFormat.wrap(descriptionOf<Adventure>().write(adventure));
}

Result<Adventure> readAdventure(const QByteArray& bytes)
{
    int version = 0;
    auto adventure = fileFormat.unwrap(bytes, version).and_then(codec::record<Adventure>().read);
    const auto lacksSectors = [](const Map& map) { return map.sectors.isEmpty(); };
    if (adventure && (adventure->maps.isEmpty() || std::ranges::any_of(adventure->maps, lacksSectors)))
        return fail(Error{translate("Dungeon", "A dungeon needs a map with a list of sectors.")}.under("maps"));
    if (adventure && version < 3)
        migrateToSkeldalRules(*adventure);
    return adventure;
}

} // namespace kostka::dungeon
