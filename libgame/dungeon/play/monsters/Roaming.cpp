#include "libgame/dungeon/play/monsters/Roaming.h"

#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/play/monsters/Specproc.h"

namespace kostka::dungeon::monsters {
namespace {

bool runErrand(ActingMonster& actor)
{
    // A door on the way may be opening, or a crowd may clear.
    constexpr int mostFailures = 16;

    if (actor.self().goal == nowhere)
        return false;

    const Progress progress = actor.walkTo(actor.self().goal);
    if (actor.exists()) {
        Monster& monster = actor.edit();
        monster.failures = progress == Progress::Blocked ? monster.failures + 1 : 0;
        if (monster.place.sector == monster.goal || monster.failures > mostFailures) {
            monster.goal = nowhere;
            monster.failures = 0;
        }
    }
    return true;
}

bool hunt(ActingMonster& actor)
{
    constexpr int longestChase = 2 * Sight::farthest;

    if (actor.self().lastSeen == nowhere)
        return false;
    if (actor.walkTo(actor.self().lastSeen, longestChase) == Progress::UnderWay)
        return true;

    actor.edit().lastSeen = nowhere;
    return actor.seesParty();
}

bool followArrow(ActingMonster& actor)
{
    const auto direction = directionOfArrow(actor.map().sector(actor.sector()).type);
    if (!direction || !actor.canGo(*direction))
        return false;

    actor.go(*direction);
    return true;
}

/// A guard that walks about does so until it finds itself in a plain corridor; any other goes straight back.
bool returnToPost(ActingMonster& actor, bool isInPlainCorridor)
{
    constexpr int detour = 4;

    const Monster& monster = actor.self();
    const Place home = monster.home;
    const bool strolls = actor.has(Behaviour::Walks);
    const bool isOnItsWay = monster.pathEnd == home.sector && !monster.path.isEmpty();
    if (!actor.has(Behaviour::Guards) || monster.roused > 0 || (strolls && !isInPlainCorridor && !isOnItsWay))
        return false;

    const Progress progress = actor.walkTo(home.sector);
    if (progress == Progress::Blocked)
        actor.edit().roused = detour;
    if (progress == Progress::Arrived && !strolls)
        actor.edit().place = home;
    return progress == Progress::UnderWay;
}

/// Ahead, left or right at random; back only if none of them is free.
void turnAnyWay(ActingMonster& actor)
{
    const Direction facing = actor.self().place.direction;

    QVarLengthArray<Direction, 3> free;
    for (const int quarters : {0, -1, 1}) {
        if (actor.canGo(turned(facing, quarters)))
            free.append(turned(facing, quarters));
    }

    if (!free.isEmpty())
        actor.go(free[actor.random().below(int(free.size()))]);
    else if (actor.canGo(opposite(facing)))
        actor.go(opposite(facing));
}

void wander(ActingMonster& actor)
{
    const Place place = actor.self().place;
    const auto exits = int(std::ranges::count_if(
        allDirections, [&](Direction direction) { return actor.beyond({place.sector, direction}) != nowhere; }));
    const int before = std::exchange(actor.edit().exitCount, exits);
    const bool isUnchanged = before == exits || before == 0;

    const bool walks = actor.has(Behaviour::Walks) || actor.self().roused > 0;
    if ((walks && followArrow(actor)) || returnToPost(actor, isUnchanged) || !walks)
        return;

    if (isUnchanged && actor.canGo(place.direction))
        actor.go(place.direction);
    else
        turnAnyWay(actor);
}

} // namespace

bool isRestless(const World& world, const MonsterKind& kind, const Monster& monster)
{
    if (isHostile(kind, monster))
        return !world.peaceful;

    const bool isOffPost = kind.behaviour.testFlag(Behaviour::Guards) && monster.place != monster.home;
    return kind.behaviour.testFlag(Behaviour::Walks) || kind.specproc != 0 || isOffPost || monster.goal != nowhere ||
           monster.roused > 0 || monster.fleeing > 0;
}

bool isTalker(const World& world, const Monster& monster)
{
    const MonsterKind& kind = *world.kindOf(monster);
    return !isHostile(kind, monster) && world.adventure.script(ScriptKind::Dialogue, ScriptId(kind.dialogue));
}

bool lookOut(ActingMonster& actor)
{
    if (actor.self().calm > 0 || actor.self().fleeing > 0 || actor.has(Condition::Petrified))
        return false;

    actor.specproc().watch(actor);
    if (!actor.exists() || !isHostile(actor.kind(), actor.self()) || !actor.seesParty())
        return false;

    actor.edit().lastSeen = actor.world().party.sector;
    const bool isNear = actor.lineFromParty()->squares() <= actor.kind().fightDistance || actor.isBesideParty();
    return isNear && actor.specproc().seeksFight(actor);
}

void decide(ActingMonster& actor)
{
    Monster& monster = actor.edit();
    monster.rest = paceOf(actor.kind());
    monster.roused = std::max(0, monster.roused - 1);
    monster.calm = std::max(0, monster.calm - 1);

    if (actor.has(Condition::Petrified) || (monster.fleeing > 0 && flee(actor)))
        return;
    if (runErrand(actor) || actor.specproc().roam(actor) || !actor.exists() || hunt(actor))
        return;

    // One that can be talked to does not walk off meanwhile.
    if (isTalker(actor.world(), actor.self()) && actor.isBesideParty())
        actor.faceParty();
    else
        wander(actor);
}

bool flee(ActingMonster& actor)
{
    const int stepsLeft = std::exchange(actor.edit().fleeing, 0);
    if (!actor.retreat())
        return false;

    if (actor.exists()) {
        actor.edit().fleeing = stepsLeft - 1;
        calmDown(actor.edit());
    }
    return true;
}

void calmDown(Monster& monster)
{
    constexpr int decisions = 10;

    monster.calm = decisions;
    monster.lastSeen = nowhere;
}

} // namespace kostka::dungeon::monsters
