#include "libgame/dungeon/play/fight/Fighting.h"

#include "libgame/dungeon/play/fight/Blows.h"
#include "libgame/dungeon/play/fight/Effects.h"
#include "libgame/dungeon/play/fight/Tactics.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::fight {
namespace {

// Whatever the figures of the two sides, the monsters break off after this many rounds.
constexpr int mostQuietRounds = 8;
constexpr int mostRounds = 100;

bool waitsForPlayer(const World& world)
{
    const auto hero = actingHero(world);
    return hero && isUp(world, *hero) && !hasCondition(statsOf(world, *hero), Condition::Petrified);
}

void playTurn(Engine& engine)
{
    World& world = engine.world();
    const combat::RingPlace turn = *world.fight->ring.acting;
    const std::optional<Someone> acting = world.fight->acting();

    if (!acting) {
        playEffect(engine, std::get<combat::EffectId>(turn));
    } else if (const auto* monster = std::get_if<MonsterId>(&*acting)) {
        const bool isSecondTick = std::exchange(world.fight->isMidTurn, true);
        if (!playMonster(engine, *monster, isSecondTick))
            return;
    }
    finishTurn(engine, turn);
}

void breakOff(Engine& engine)
{
    engine.say(translate("Dungeon", "The enemy loses interest."));
    for (const MonsterId id : enemiesOf(engine.world())) {
        monsters::calmDown(engine.world().edit(id));
        withdraw(engine, id);
    }
}

void regenerate(Engine& engine)
{
    const World& world = engine.world();
    for (const Fighter& fighter : QList(world.fight->fighters)) {
        const Stats stats = statsOf(world, fighter.who);
        if (isUp(world, fighter.who) && hasCondition(stats, Condition::Regenerating))
            mend(engine, fighter.who, std::max(1, statIn(stats, Stat::HealthRecovery)));
    }
}

void openRound(Engine& engine)
{
    Fight& fight = *engine.world().fight;
    fight.openedRound = fight.ring.round;
    if (++fight.quietRounds > mostQuietRounds || fight.ring.round > mostRounds) {
        breakOff(engine);
        return;
    }

    engine.announce(GameEvent::Round);
    regenerate(engine);
    moveBystanders(engine);
    if (engine.world().fight)
        gatherEnemies(engine);
}

} // namespace

void tick(Engine& engine)
{
    World& world = engine.world();
    if (!world.fight) {
        ageEffects(engine);
        return;
    }

    if (!world.fight->ring.hasStarted()) {
        gatherEnemies(engine);
        passTurn(engine);
        world.fight->openedRound = world.fight->ring.round;
        return;
    }

    if (!waitsForPlayer(world))
        playTurn(engine);

    // Skip the turns of heroes who cannot act.
    for (qsizetype left = world.heroes.size(); left > 0 && actingHero(world) && !waitsForPlayer(world); --left)
        passTurn(engine);

    if (world.fight && world.fight->openedRound != world.fight->ring.round && !world.isOver())
        openRound(engine);
}

bool isBusy(const World& world)
{
    if (!world.fight)
        return anyEffectLasts(world);
    return !waitsForPlayer(world) || world.fight->openedRound != world.fight->ring.round;
}

void spendTurn(Engine& engine)
{
    // What the hero did may have ended the fight, or only begun it.
    if (actingHero(engine.world()))
        passTurn(engine);
}

} // namespace kostka::dungeon::fight
