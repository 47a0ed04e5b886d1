#include "libgame/dungeon/play/state/Queries.h"

#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/play/state/Keys.h"

namespace kostka::dungeon {

QList<Reachable> withinReach(const World& world)
{
    const Map& map = world.map();

    QList<Reachable> found;
    if (canReach(world, ItemPlace::Niche)) {
        for (const ItemId item : nicheAt(map, world.party)->items)
            found.append({item, ItemPlace::Niche});
    }

    const auto addFloor = [&](SectorId sector, ItemPlace itemPlace) {
        for (const Pile& pile : map.piles) {
            for (qsizetype i = 0; pile.corner.sector == sector && i < pile.items.size(); ++i)
                found.append({pile.items[i].kind, itemPlace});
        }
    };
    addFloor(world.party.sector, ItemPlace::Floor);
    if (canReach(world, ItemPlace::Beyond))
        addFloor(*map.exitOf(world.party), ItemPlace::Beyond);

    found.removeIf([&](const Reachable& each) { return !world.adventure.itemKind(each.item); });
    return found;
}

bool canReach(const World& world, ItemPlace itemPlace)
{
    const Map& map = world.map();
    if (itemPlace == ItemPlace::Beyond) {
        const auto beyond = map.exitOf(world.party);
        return map.side(world.party).takesItemsBeyond && beyond && beyond != world.party.sector;
    }
    return itemPlace == ItemPlace::Floor || (nicheAt(map, world.party) && !isShutChest(map, world.party));
}

int countCarried(const World& world, ItemId item)
{
    qsizetype count = world.pack.count(item) + (world.hand == item ? 1 : 0);
    for (const Hero& hero : world.heroes)
        count += hero.equipment.count(item);
    return int(count);
}

std::optional<HeroId> actingHero(const World& world)
{
    const std::optional<Someone> acting = world.fight ? world.fight->acting() : std::nullopt;
    return acting && std::holds_alternative<HeroId>(*acting) ? std::optional(std::get<HeroId>(*acting)) : std::nullopt;
}

const Monster* speakerAhead(const World& world)
{
    // One can talk through bars.
    const SideFlags flags = world.map().side(world.party).flags;
    const bool isShutOff = flags.testFlag(SideFlag::BlocksParty) && !flags.testFlag(SideFlag::SeeThrough);
    const auto ahead = isShutOff ? std::nullopt : world.map().exitOf(world.party);

    for (const Monster& monster : world.here().monsters) {
        if (monster.place.sector != ahead && monster.place.sector != world.party.sector)
            continue;
        if (const MonsterKind* kind = world.kindOf(monster);
            kind && world.adventure.script(ScriptKind::Dialogue, ScriptId(kind->dialogue)))
            return &monster;
    }
    return nullptr;
}

bool partyIs(const World& world, Condition condition)
{
    return std::ranges::all_of(world.heroes, [&](const Hero& hero) {
        return !hero.isUp() || hasCondition(statsOf(world.adventure, hero), condition);
    });
}

bool isExposedIllusion(const World& world, Place side)
{
    return world.isLit() && world.map().side(side).flags.testFlag(SideFlag::Illusion);
}

Text nameOf(const World& world, ItemId item)
{
    // The money that programs and monsters drop has no name.
    if (const ItemKind* kind = world.adventure.itemKind(item);
        kind && kind->itemClass == ItemClass::Money && kind->name.isEmpty())
        return translate("Dungeon", "Coins (%1)").arg(kind->price);
    return titleOf(world.adventure, item);
}

Text nameOf(const World& world, Someone who)
{
    if (const auto* hero = std::get_if<HeroId>(&who))
        return world.has(*hero) ? world.adventure.shown(world.hero(*hero).name) : Text();

    const Monster* monster = world.find(std::get<MonsterId>(who));
    return monster ? titleOf(world.adventure, world.mapId(), monster->kind) : Text();
}

QList<Text> storyOf(const World& world, QuestId quest)
{
    QList<Text> texts;
    for (const StoryEntry& entry : world.story) {
        if (entry.quest != quest)
            continue;
        const QString words = entry.words.isEmpty() ? world.adventure.map(entry.map).text(entry.text) : entry.words;
        if (!words.isEmpty())
            texts << world.adventure.shown(words);
    }
    return texts;
}

QList<QuestId> questsOf(const World& world)
{
    QList<QuestId> quests;
    for (const StoryEntry& entry : world.story) {
        if (entry.quest != QuestId() && !quests.contains(entry.quest))
            quests << entry.quest;
    }
    return quests;
}

bool isCompleted(const World& world, QuestId quest)
{
    return std::ranges::any_of(world.story,
                               [&](const StoryEntry& entry) { return entry.quest == quest && entry.completes; });
}

PartyMove touchingMove(const World& world)
{
    if (speakerAhead(world))
        return move::Talk();
    if (const auto key = keyForLockAhead(world))
        return move::Use{*key};
    return BasicMove::Touch;
}

PartyMove obviousMove(const World& world)
{
    if (world.conversation && !world.isTalking())
        return move::Pass();
    if (world.fight)
        return move::Attack();
    return touchingMove(world);
}

bool takesPart(const World& world, Someone who)
{
    return world.fight && world.fight->combatantOf(who);
}

bool hasBody(const World& world, const Monster& monster)
{
    return !world.kindOf(monster)->traits.testFlag(Trait::Bodiless);
}

std::vector<MonsterId> standingIn(const World& world, SectorId sector)
{
    std::vector<MonsterId> ids;
    for (const Monster& monster : world.here().monsters) {
        if (monster.place.sector == sector && hasBody(world, monster))
            ids.push_back(monster.id);
    }
    return ids;
}

} // namespace kostka::dungeon
