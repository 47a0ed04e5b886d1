#include "libgame/dungeon/table/RoomMonsters.h"

#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/variants/StandIn.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/table/RoomNotes.h"

#include <map>

namespace kostka::dungeon {
namespace {

/// Dungeons have no armour class, so one is made by adding a kind's defence to this.
constexpr int bareArmorClass = 10;

int healthInDungeon(const combat::Creature& creature)
{
    return std::clamp(creature.maxHitPoints.value_or(1), 1, int(INT16_MAX));
}

/// The one of our drawings that the name has as a word, as "Giant Rat" has; empty if there is none.
QString figureInName(const QString& name)
{
    for (const QString& word : name.toLower().split(u' ')) {
        if (const OwnFigure* figure = ownFigureNamed(word); figure && figure->group == FigureGroup::Monster)
            return word;
    }
    return {};
}

/// The drawing that is nearest to its type, size and way of moving.
QString figureLike(const combat::Creature& creature)
{
    const auto isOfType = [&](const char* type) { return creature.type.contains(type, Qt::CaseInsensitive); };
    const bool isSmall = QStringList{"tiny", "small"}.contains(creature.size, Qt::CaseInsensitive);
    const bool flies = creature.speed.contains("fly", Qt::CaseInsensitive);

    if (isOfType("undead"))
        return flies ? "ghost" : "skeleton";
    if (isOfType("ooze") || isOfType("plant") || isOfType("aberration"))
        return "slime";
    if (flies)
        return "bat";
    if (isOfType("beast") || isOfType("animal"))
        return "rat";
    if (isSmall)
        return "goblin";
    return creature.type.isEmpty() || isOfType("humanoid") ? "knight" : "golem";
}

combat::Creature statBlockFromFigures(const MonsterKind& kind)
{
    combat::Creature creature{.armorClass = bareArmorClass + std::max(0, statIn(kind.stats, Stat::MostDefence))};

    const int least = std::max(0, statIn(kind.stats, Stat::LeastAttack));
    if (const int spread = statIn(kind.stats, Stat::MostAttack) - least; spread > 0 || least > 0) {
        const QString bonus = least == 1 ? QString() : QString::asprintf("%+d", least - 1);
        const QString dice = spread > 0 ? QString("1d%1%2").arg(spread + 1).arg(bonus) : QString::number(least);
        creature.features.append({combat::FeatureKind::Action, translate("DungeonTable", "Attack").toString(),
                                  translate("DungeonTable", "Damage: %1.").arg(dice).toString()});
    }
    return creature;
}

/// Null if the kind names none, or none that is known.
const combat::Creature* creatureNamedBy(const MonsterKind* kind, const QList<combat::Creature>& bestiary,
                                        combat::Rules rules)
{
    if (!kind || kind->creatureName.isEmpty())
        return nullptr;

    const auto found = std::ranges::find_if(bestiary, [&](const combat::Creature& each) {
        return !each.isPlayerCharacter && each.name.compare(kind->creatureName, Qt::CaseInsensitive) == 0;
    });
    return found != bestiary.end() ? &*found : combat::findInEitherDocument(rules, kind->creatureName);
}

/// What the room has in words, what lies there, and what these monsters carry.
QString treasureOf(const Adventure& adventure, MapId map, const std::vector<SectorId>& room,
                   const QList<RoomMonster>& monsters)
{
    QList<Text> treasure = writtenTreasureIn(adventure, map, room) + itemsIn(adventure, map, room);
    qint64 money = 0;
    for (const RoomMonster& monster : monsters) {
        const MonsterKind* kind = adventure.monsterKind(adventure.map(map), monster.kind);
        if (!kind)
            continue;

        money += kind->money;
        for (const ItemId item : kind->loot)
            treasure << titleOf(adventure, item);
    }

    if (money > 0)
        treasure << translate("DungeonTable", "Coins: %1").arg(money);
    return joined(treasure, "\n").toString();
}

void markDead(MapProgress& progress, const RoomMonster& roomMonster, bool isDead)
{
    if (!isDead)
        progress.dead.removeAll(roomMonster);
    else if (!progress.dead.contains(roomMonster))
        progress.dead.append(roomMonster);
}

} // namespace

MonsterKind kindLike(const combat::Creature& creature)
{
    MonsterKind kind = newMonsterKind();
    kind.name = combat::titleOf(creature).toString();
    kind.health = kind.stats[size_t(Stat::MostHealth)] = healthInDungeon(creature);
    kind.picture = figureInName(creature.name);
    if (kind.picture.isEmpty())
        kind.picture = figureLike(creature);
    return kind;
}

MonsterKindId adoptCreature(Adventure& adventure, const combat::Creature& creature)
{
    for (const MonsterKind& kind : std::as_const(adventure.monsterKinds)) {
        if (kind.statBlock == creature)
            return kind.id;
    }

    MonsterKind kind = kindLike(creature);
    kind.statBlock = creature;
    return addMonsterKind(adventure, kind);
}

combat::Creature statBlockOf(const Adventure& adventure, MapId map, MonsterKindId id)
{
    const MonsterKind* found = adventure.monsterKind(adventure.map(map), id);
    const MonsterKind kind = found ? *found : MonsterKind();

    combat::Creature creature = kind.statBlock.value_or(statBlockFromFigures(kind));
    if (!kind.statBlock || kind.health != healthInDungeon(creature))
        creature.maxHitPoints = std::max(1, kind.health);
    if (!kind.statBlock || kind.name != creature.name)
        creature.name = titleOf(adventure, map, id).toString();
    creature.isPlayerCharacter = false;
    return creature;
}

QList<RoomMonster> roomMonstersIn(const Map& map, const std::vector<SectorId>& room)
{
    std::map<RoomMonster, int> twins;

    QList<RoomMonster> roomMonsters;
    for (const PlacedMonster& monster : map.monsters) {
        if (std::ranges::binary_search(room, monster.place.sector)) {
            const SectorMark sector = SectorMark::of(map, monster.place.sector);
            roomMonsters.append({sector, monster.kind, twins[{sector, monster.kind}]++});
        }
    }
    return roomMonsters;
}

const combat::Combatant* combatantOf(const TrackedMonster& engagement, const combat::Encounter& fight)
{
    const combat::Combatant* combatant = fight.find(engagement.combatant);
    return combatant && fight.creatureOf(combatant->id).source == engagement.source ? combatant : nullptr;
}

bool isFighting(const MapProgress& progress, const RoomMonster& roomMonster, const combat::Encounter& fight)
{
    return std::ranges::any_of(progress.engagements, [&](const TrackedMonster& engagement) {
        return engagement.roomMonster == roomMonster && combatantOf(engagement, fight);
    });
}

void setDead(const Adventure& adventure, Expedition& expedition, MapId map, const RoomMonster& roomMonster, bool isDead)
{
    markDead(editProgress(adventure, expedition, map), roomMonster, isDead);
}

QList<RoomMonster> monstersToMeet(const Adventure& adventure, const Expedition& expedition, MapId map,
                                  const std::vector<SectorId>& room, const combat::Encounter& fight)
{
    const MapProgress progress = progressIn(adventure, expedition, map);
    QList<RoomMonster> monsters = roomMonstersIn(adventure.map(map), room);
    monsters.removeIf(
        [&](const RoomMonster& each) { return progress.dead.contains(each) || isFighting(progress, each, fight); });
    return monsters;
}

RoomEncounter RoomEncounter::of(const Adventure& adventure, const Expedition& expedition, MapId map,
                                const std::vector<SectorId>& room, const combat::Encounter& fight,
                                const QList<combat::Creature>& bestiary)
{
    std::map<MonsterKindId, QList<RoomMonster>> byKind;
    for (const RoomMonster& roomMonster : monstersToMeet(adventure, expedition, map, room, fight))
        byKind[roomMonster.kind].append(roomMonster);

    RoomEncounter roomEncounter;
    for (const auto& [id, members] : byKind) {
        combat::AddCreatures band{.count = int(members.size())};
        const MonsterKind* kind = adventure.monsterKind(adventure.map(map), id);
        if (const combat::Creature* named = creatureNamedBy(kind, bestiary, fight.rules)) {
            band.creature = *named;
            band.name = (kind->name == named->name ? combat::titleOf(*named) : titleOf(adventure, map, id)).toString();
        } else {
            band.creature = statBlockOf(adventure, map, id);
        }

        band.creature.source =
            QString("%1 #%2").arg(adventure.map(map).name, QString::number(members.constFirst().sector.id.value));
        roomEncounter.bands << band;
        roomEncounter.roomMonsters += members;
    }

    roomEncounter.treasure = treasureOf(adventure, map, room, roomEncounter.roomMonsters);
    return roomEncounter;
}

void engage(const Adventure& adventure, Expedition& expedition, MapId map, const RoomEncounter& roomEncounter,
            const combat::Encounter& fight)
{
    QList<TrackedMonster>& engagements = editProgress(adventure, expedition, map).engagements;
    engagements.removeIf(
        [&](const TrackedMonster& former) { return roomEncounter.roomMonsters.contains(former.roomMonster); });

    // The newest combatants have the highest numbers.
    QList<combat::CombatantId> ids;
    for (const combat::Combatant& combatant : fight.combatants)
        ids << combatant.id;
    std::ranges::sort(ids);
    ids = ids.last(roomEncounter.roomMonsters.size());

    for (qsizetype i = 0; i < ids.size(); ++i)
        engagements.append({roomEncounter.roomMonsters[i], ids[i], fight.creatureOf(ids[i]).source});
}

void countTheDead(Expedition& expedition, const combat::Encounter& fight)
{
    for (MapProgress& progress : expedition.visitedMaps) {
        for (const TrackedMonster& engagement : std::as_const(progress.engagements)) {
            if (const combat::Combatant* combatant = combatantOf(engagement, fight))
                markDead(progress, engagement.roomMonster, combatant->isDefeated());
        }
    }
}

} // namespace kostka::dungeon
