#include "libgame/dungeon/formats/Migration.h"

#include "libgame/combat/creature/reading/Reader.h"

#include <QJsonArray>

namespace kostka::dungeon {
namespace {

/// Whatever is faulty should stay as it is, so that reading names its place.
QJsonValue withMonsterKindsChanged(const QJsonValue& owner, void (*change)(QJsonObject& kind))
{
    QJsonArray kinds = owner["monster_kinds"].toArray();
    if (kinds.isEmpty())
        return owner;

    for (QJsonValueRef kind : kinds) {
        if (kind.isObject()) {
            QJsonObject fields = kind.toObject();
            change(fields);
            kind = fields;
        }
    }

    QJsonObject migrated = owner.toObject();
    migrated["monster_kinds"] = kinds;
    return migrated;
}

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
    return withMonsterKindsChanged(owner, [](QJsonObject& kind) {
        if (const QJsonValue block = kind.value("stat_block"); block.isObject())
            kind["stat_block"] = combat::migratedCreature(block).value_or(block);
    });
}

QJsonValue withLootAndSpellsListed(const QJsonValue& owner)
{
    return withMonsterKindsChanged(owner, [](QJsonObject& kind) {
        if (kind.value("spell").isDouble()) {
            if (const QJsonValue spell = kind.take("spell"); spell.toDouble() > 0)
                kind["spells"] = QJsonArray{spell};
        }

        if (kind.value("carried_items").isArray()) {
            QJsonArray loot;
            for (const auto& entry : kind.take("carried_items").toArray()) {
                if (!entry.isDouble())
                    loot.append(entry);
                else if (entry.toDouble() > 0)
                    loot.append(entry.toDouble() - 1);
            }
            kind["loot"] = loot;
        }
    });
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
