#include "libgame/dungeon/play/fight/Tactics.h"

#include "libgame/dungeon/play/fight/Blows.h"
#include "libgame/dungeon/play/fight/Meetings.h"
#include "libgame/dungeon/play/fight/Reach.h"
#include "libgame/dungeon/play/fight/Spells.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/play/monsters/Specproc.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::fight {
namespace {

using monsters::ActingMonster;
using monsters::Crowds;

// In steps.
constexpr int longestApproach = 8;
constexpr int longestSidestep = 4; ///< from a square that it shares, to a flank of its own
constexpr int joiningDistance = 3;

bool isInRange(const ActingMonster& actor, int range)
{
    const auto bearing = actor.bearing();
    return bearing && (bearing->isInReach || bearing->distance <= std::min(range, actor.kind().sight));
}

bool canUseWeapon(const ActingMonster& actor)
{
    return isInRange(actor, actor.specproc().shoots(actor) ? monsters::Bearing::longestShot : 0);
}

/// Whether a monster's spell on its own side would heal a wound or leave a new effect. Any other is always worth it.
bool wouldHelp(const World& world, const script::Compiled& spell, MonsterId caster)
{
    const bool heals = std::ranges::count(spell.code, script::Op::Heal, &script::Instruction::op) > 0;
    if (!heals && spell.effects.isEmpty())
        return true;

    return std::ranges::any_of(targetsOf(world, spell, caster, {}), [&](Someone who) {
        const auto isNew = [&](const script::EffectPattern& effect) {
            return std::ranges::none_of(
                world.find(std::get<MonsterId>(who))->effects,
                [&](const LastingEffect& lasting) { return lasting.effect.name == effect.name; });
        };
        return (heals && missingHealth(world, who) > 0) || std::ranges::any_of(spell.effects, isNew);
    });
}

/// Those that would reach the party, or do its own side some good.
std::vector<const script::Compiled*> usefulSpells(const ActingMonster& actor)
{
    const World& world = actor.world();
    const auto isUseful = [&](const script::Compiled& spell) {
        if (isAimedAtEnemies(spell))
            return isInRange(actor, rangeOf(spell));
        return takesPart(world, actor.id()) && wouldHelp(world, spell, actor.id());
    };

    std::vector<const script::Compiled*> spells;
    for (const ScriptId id : actor.specproc().spells(actor)) {
        if (const auto* spell = actor.engine().scripts().find(ScriptKind::Spell, id); spell && isUseful(*spell))
            spells.push_back(spell);
    }
    return spells;
}

bool canStrike(const ActingMonster& actor)
{
    return canUseWeapon(actor) ||
           std::ranges::any_of(usefulSpells(actor), [](const auto* spell) { return isAimedAtEnemies(*spell); });
}

/// A monster that can both cast and use its weapon chooses at random.
void strikeParty(ActingMonster& actor)
{
    actor.faceParty();
    const World& world = actor.world();
    const auto spells = usefulSpells(actor);

    if (spells.empty() || (canUseWeapon(actor) && actor.random().below(2) == 0)) {
        const Weapon weapon = actor.isBesideParty() ? Weapon::Hand : Weapon::Missile;
        const bool getsPastRanks = weapon == Weapon::Missile || actor.kind().hasReach;
        const HeroId victim =
            actor.specproc().victim(actor, getsPastRanks ? world.heroesUp() : exposedTo(world, *actor.bearing()));
        strike(actor.engine(), actor.id(), victim, weapon);
        return;
    }

    const script::Compiled& spell = *spells[size_t(actor.random().below(int(spells.size())))];
    std::optional<Someone> chosen;
    if (isAimedAtEnemies(spell))
        chosen = actor.specproc().victim(actor, world.heroesUp());
    runSpell(actor.engine(), spell, actor.id(), targetsOf(world, spell, actor.id(), chosen));
}

enum class Flank { Empty, WithRoom, Any };

/// To one of the squares from which a blow reaches the party.
std::optional<QList<Direction>> wayToFlank(const ActingMonster& actor, Flank wanted, int mostSteps)
{
    QVarLengthArray<SectorId, 4> flanks;
    for (const Direction direction : allDirections) {
        const Place side{actor.world().party.sector, direction};
        const auto flank = actor.map().exitOf(side);
        if (flank && !actor.map().side(side).flags.testFlag(SideFlag::BlocksParty) &&
            (wanted != Flank::Empty || actor.scene().isEmpty(*flank)))
            flanks.append(*flank);
    }

    return actor.wayTo([&](SectorId sector) { return flanks.contains(sector); }, mostSteps,
                       wanted == Flank::Any ? Crowds::Ignored : Crowds::Avoided);
}

bool stepToFlank(ActingMonster& actor, Flank wanted, int mostSteps)
{
    const auto way = wayToFlank(actor, wanted, mostSteps);
    if (!way || way->isEmpty() || !actor.canGo(way->first()))
        return false;

    actor.go(way->first());
    return true;
}

/// Each monster heads for a free square beside the party, so together they surround it. The rest queue up.
bool closeIn(ActingMonster& actor)
{
    return stepToFlank(actor, Flank::Empty, longestApproach) || stepToFlank(actor, Flank::WithRoom, longestApproach) ||
           stepToFlank(actor, Flank::Any, longestApproach);
}

bool spreadOut(ActingMonster& actor)
{
    return actor.isBesideParty() && !actor.scene().isAlone(actor.sector(), actor.kind()) &&
           stepToFlank(actor, Flank::Empty, longestSidestep);
}

/// Returns whether it has taken a step. With the last one it is out of the fight.
bool runAway(ActingMonster& actor)
{
    if (actor.self().fleeing == 0)
        return false;

    const bool hasMoved = monsters::flee(actor);
    if (actor.exists() && actor.self().fleeing == 0 && (hasMoved || !canStrike(actor)))
        withdraw(actor.engine(), actor.id());
    return hasMoved || !takesPart(actor.world(), actor.id());
}

/// These return whether the turn goes on.
bool playFirstTick(ActingMonster& actor)
{
    actor.specproc().beginTurn(actor);
    if (runAway(actor) || actor.specproc().manoeuvre(actor) || spreadOut(actor))
        return true;

    if (canStrike(actor)) {
        actor.faceParty();
        return true;
    }
    if (actor.specproc().seeksFight(actor) && canEngage(actor))
        return closeIn(actor);

    withdraw(actor.engine(), actor.id());
    return false;
}

void playSecondTick(ActingMonster& actor)
{
    if (runAway(actor) || spreadOut(actor))
        return;

    if (canStrike(actor))
        strikeParty(actor);
    else if (!actor.specproc().manoeuvre(actor) && actor.specproc().seeksFight(actor))
        closeIn(actor);
}

std::vector<MonsterId> bystandersOf(const World& world)
{
    std::vector<MonsterId> ids;
    for (const Monster& monster : world.here().monsters) {
        if (!takesPart(world, monster.id) && monsters::isRestless(world, *world.kindOf(monster), monster))
            ids.push_back(monster.id);
    }
    return ids;
}

} // namespace

bool canEngage(const ActingMonster& actor)
{
    return canStrike(actor) || wayToFlank(actor, Flank::Any, longestApproach);
}

void anger(Engine& engine, MonsterId id)
{
    World& world = engine.world();
    if (world.peaceful) {
        slay(engine, id);
        return;
    }

    Monster& monster = world.edit(id);
    monster.isProvoked = true;
    monster.calm = 0;
    monster.lastSeen = world.party.sector;

    monsters::TickIndex scene(engine);
    if (!takesPart(world, id) && canEngage(ActingMonster(scene, id)))
        join(engine, id);
}

void gatherEnemies(Engine& engine)
{
    monsters::TickIndex scene(engine);
    for (const MonsterId id : bystandersOf(engine.world())) {
        const ActingMonster actor(scene, id);
        const Monster& monster = actor.self();
        if (isHostile(actor.kind(), monster) && monster.calm == 0 && monster.fleeing == 0 &&
            (actor.stepsFromParty() <= joiningDistance || actor.seesParty()) && actor.specproc().seeksFight(actor) &&
            canEngage(actor))
            join(engine, id);
    }
}

void moveBystanders(Engine& engine)
{
    constexpr int stepsInRound = 2;

    const World& world = engine.world();
    monsters::TickIndex scene(engine);
    for (const MonsterId id : bystandersOf(world)) {
        for (int step = 0; step < stepsInRound && world.find(id) && !world.isOver(); ++step) {
            ActingMonster actor(scene, id);
            watch(actor);
            if (actor.exists() && !takesPart(world, id))
                monsters::decide(actor);
        }
    }
}

bool playMonster(Engine& engine, MonsterId id, bool isSecondTick)
{
    monsters::TickIndex scene(engine);
    ActingMonster actor(scene, id);
    if (actor.has(Condition::Petrified) || engine.world().heroesUp().empty())
        return true;

    if (isSecondTick)
        playSecondTick(actor);
    return isSecondTick || !playFirstTick(actor);
}

} // namespace kostka::dungeon::fight
