#include "libgame/dungeon/play/fight/Meetings.h"

#include "libgame/dungeon/play/engine/Dialogues.h"
#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/engine/LooseItems.h"
#include "libgame/dungeon/play/fight/Blows.h"
#include "libgame/dungeon/play/fight/Tactics.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/monsters/Life.h"
#include "libgame/dungeon/play/monsters/Monsters.h"
#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::fight {
namespace {

void meetOne(Engine& engine, MonsterId id)
{
    const World& world = engine.world();
    const Monster& monster = *world.find(id);
    const MonsterKind& kind = *world.kindOf(monster);

    if (monsters::isTalker(world, monster) && !world.fight)
        Dialogues(engine).startDialogue(ScriptId(kind.dialogue), id);
    else if (isHostile(kind, monster) || (world.peaceful && !monsters::isTalker(world, monster)))
        anger(engine, id);
    else if (hasBody(world, monster))
        engine.say(translate("Dungeon", "%1 is in the way.").arg(nameOf(world, id)));
}

void removeMonster(Engine& engine, MonsterId id, bool isEarned)
{

    World& world = engine.world();
    const Monster monster = *world.find(id);
    const MonsterKind& kind = *world.kindOf(monster);

    if (isEarned)
        engine.say(translate("Dungeon", "%1 is slain.").arg(nameOf(world, id)));
    engine.sound(event::SoundCue::Death, monster.place.sector);
    withdraw(engine, id);
    world.here().monsters.removeIf([id](const Monster& each) { return each.id == id; });

    monsters::awaitRevival(world, monster);
    Dialogues(engine).startAfterFight(ScriptId(kind.deathScript));

    const auto bounded = [](int amount) { return std::clamp(amount, 0, script::largestNumber / 2); };
    if (const int experience = bounded(kind.experience) + bounded(kind.killBonus); isEarned && experience > 0)
        engine.giveExperience(experience);

    for (const ItemId item : monster.carried)
        LooseItems(engine).dropItem(monster.place, item);
    if (monster.money > 0)
        LooseItems(engine).dropMoney(monster.place, monster.money);
    Floors(engine).weighPlate(monster.place.sector);
}

} // namespace

void watch(monsters::ActingMonster& actor)
{
    if (monsters::lookOut(actor) && canEngage(actor))
        join(actor.engine(), actor.id());
}

bool meet(Engine& engine, SectorId sector)
{
    const World& world = engine.world();
    for (const MonsterId id : monsters::allIn(world, sector)) {
        if (world.find(id))
            meetOne(engine, id);
    }
    return standingIn(world, sector).empty();
}

bool intercept(Engine& engine, const FlyingThing& thing)
{
    const World& world = engine.world();
    for (const MonsterId id : standingIn(world, thing.place.sector)) {
        if (!monsters::isTalker(world, *world.find(id))) {
            strikeWithThing(engine, thing, id);
            return true;
        }
    }
    return false;
}

void provoke(Engine& engine, std::optional<MonsterId> speaker)
{
    const World& world = engine.world();
    for (const MonsterId id : speaker ? std::vector{*speaker} : monsters::nearParty(world)) {
        if (world.find(id))
            anger(engine, id);
    }
}

void kill(Engine& engine, MonsterId id)
{
    removeMonster(engine, id, takesPart(engine.world(), id));
}

void slay(Engine& engine, MonsterId id)
{
    removeMonster(engine, id, true);
}

} // namespace kostka::dungeon::fight
