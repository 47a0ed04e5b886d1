#include "libgame/dungeon/model/Identity.h"

#include <QDataStream>
#include <QIODevice>

namespace kostka::dungeon {
namespace {

/// Stores the adventure's id and the maps' serials, which until the first edit are only derived.
void fixIdentities(Adventure& adventure)
{
    const Adventure implied = adventure;
    adventure.id = identityOf(implied);
    for (MapId id; id.value < adventure.maps.size(); ++id.value) {
        const int serial = serialOf(implied, id);
        adventure.lastSerial = std::max(adventure.lastSerial, serial);
        if (adventure.map(id).serial != serial)
            adventure.edit(id).serial = serial;
    }
}

/// Carries Sector::generation over the edit. Edits replace whole sectors, so it is done here once for all of them.
void countGenerations(const Map& before, Adventure& adventure, MapId id)
{
    for (const qsizetype index : adventure.map(id).sectors.differencesFrom(before.sectors)) {
        if (index >= adventure.map(id).sectors.size())
            break;

        const SectorId sector = SectorId(int(index));
        const bool isErased = before.has(sector) && !adventure.map(id).has(sector);
        const int generation = index < before.sectors.size() ? before.sector(sector).generation + int(isErased) : 0;
        if (adventure.map(id).sector(sector).generation != generation)
            adventure.edit(id).edit(sector).generation = generation;
    }
}

} // namespace

QUuid identityOf(const Adventure& adventure)
{
    if (!adventure.id.isNull())
        return adventure.id;

    // Do not change these bytes: stored expeditions hold their hash.
    QByteArray layout;
    QDataStream stream(&layout, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    for (const Map& map : adventure.maps) {
        stream << map.name.toUtf8().append('\n');
        map.forEachSector([&](SectorId id, const Sector& sector) {
            stream << id.value << sector.cell.x << sector.cell.y << sector.cell.layer;
            for (const SectorId exit : sector.exits)
                stream << exit.value;
        });
    }
    return QUuid::createUuidV5(QUuid(), layout);
}

int serialOf(const Adventure& adventure, MapId map)
{
    const int serial = adventure.map(map).serial;
    return serial > 0 ? serial : adventure.lastSerial + map.value + 1;
}

std::optional<MapId> mapWithSerial(const Adventure& adventure, int serial)
{
    for (MapId id; id.value < adventure.maps.size(); ++id.value) {
        if (serialOf(adventure, id) == serial)
            return id;
    }
    return std::nullopt;
}

Result<> editKeepingIdentity(Adventure& adventure, const std::function<Result<>(Adventure&)>& edit)
{
    Adventure before = adventure;
    fixIdentities(before);

    Adventure after = before;
    if (auto done = edit(after); !done || after == before)
        return done;

    // Maps that come from elsewhere bring serials that mean nothing here, and are added after ours.
    QSet<int> taken;
    for (MapId id; id.value < after.maps.size(); ++id.value) {
        const int serial = after.map(id).serial;
        if (const auto former = mapWithSerial(before, serial); former && !taken.contains(serial))
            countGenerations(before.map(*former), after, id);
        else
            after.edit(id).serial = ++after.lastSerial;
        taken << after.map(id).serial;
    }

    adventure = after;
    return {};
}

} // namespace kostka::dungeon
