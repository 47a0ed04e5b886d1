#include "libgame/dungeon/formats/Migration.h"

#include "libgame/combat/creature/reading/Reader.h"

#include <QJsonArray>

namespace kostka::dungeon {
namespace {

void migrateSector(Sector& sector, SectorId id)
{
    sector.simplifiedRules = true;

    // A plate had no mask of its own, and flipped all that blocks.
    if (sector.isPlate() && !sector.targetIsText())
        sector.plateMask = blocksAll;

    // The form left this mask behind, and it let the party through a shut door.
    for (const Direction direction : allDirections) {
        Side& side = sector.sides[size_t(direction)];
        if (side.isDoor() && side.action.code == ActionCode::None && side.action.target == Place{id, direction})
            side.action.mask = {};
    }
}

} // namespace

QJsonValue withStatBlocksRead(const QJsonValue& owner)
{
    QJsonArray kinds = owner["monster_kinds"].toArray();
    if (kinds.isEmpty())
        return owner;

    // One that is faulty stays as it is, so that reading names its place.
    for (QJsonValueRef kind : kinds) {
        if (QJsonObject fields = kind.toObject(); fields.value("stat_block").isObject()) {
            fields["stat_block"] =
                combat::migratedCreature(fields.value("stat_block")).value_or(fields.value("stat_block"));
            kind = fields;
        }
    }

    QJsonObject migrated = owner.toObject();
    migrated["monster_kinds"] = kinds;
    return migrated;
}

void migrateToSimplifiedRules(Adventure& adventure)
{
    for (Map& map : adventure.maps) {
        for (SectorId id; id.value < map.sectors.size(); ++id.value) {
            if (id == nowhere || map.has(id))
                migrateSector(map.edit(id), id);
        }
    }

    // Dust could be carried.
    for (ItemKind& kind : adventure.itemKinds) {
        if (kind.itemClass == ItemClass::Dust)
            kind.itemClass = ItemClass::Other;
    }
}

} // namespace kostka::dungeon
