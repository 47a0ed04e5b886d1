#include "libgame/dungeon/play/Playthrough.h"

#include "libgame/dungeon/play/Creatures.h"
#include "libgame/dungeon/play/engine/Dialogues.h"
#include "libgame/dungeon/play/engine/Hazards.h"
#include "libgame/dungeon/play/engine/Hooks.h"
#include "libgame/dungeon/play/engine/Walking.h"
#include "libgame/dungeon/play/engine/Writings.h"
#include "libgame/dungeon/play/fight/Fighting.h"
#include "libgame/dungeon/play/monsters/Monsters.h"
#include "libgame/dungeon/play/moves/Mover.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/script/Interpreter.h"

namespace kostka::dungeon {
namespace {

void gatherParty(World& world)
{
    const Adventure& adventure = world.adventure;
    const QList<HeroKind> kinds = adventure.heroes.isEmpty() ? defaultParty() : adventure.heroes;
    for (const HeroKind& kind : kinds.mid(0, HeroKind::largestParty))
        world.heroes << heroFrom(adventure, kind, world.pack);
}

} // namespace

Playthrough::Playthrough(World world)
    : m_world(std::move(world))
    , m_scripts(std::make_shared<script::CompiledScripts>(m_world.adventure))
{}

Result<Playthrough> Playthrough::begin(const Adventure& adventure, Random random, const PlayOptions& options)
{
    const bool hasMap = options.map.value >= 0 && options.map.value < adventure.maps.size();
    const Place start = hasMap ? options.start.value_or(adventure.map(options.map).start) : Place();
    if (!hasMap || !adventure.map(options.map).has(start.sector))
        return fail(translate("Dungeon", "The dungeon has no start. Set one with the Start tool."));

    World world;
    world.adventure = adventure;
    world.mapIndex = options.map.value;
    world.party = start;
    world.peaceful = options.peaceful;
    world.random = random;
    for (const Map& map : adventure.maps)
        world.mapStates.emplace_back().automap.addPremapped(map);
    gatherParty(world);
    monsters::spawn(world);

    Playthrough game(std::move(world));
    game.setTracing(options.tracing);
    Engine engine = game.newEngine();
    for (const Script& source : adventure.scripts)
        Dialogues(engine).reportMistake(source);
    Walking(engine).enterMap();
    engine.settle();
    return game;
}

Result<Playthrough> Playthrough::resume(const World& world)
{
    if (const auto sound = world.validate(); !sound)
        return fail(sound.error());

    Playthrough game(world);
    if (world.isTalking()) {
        const script::State& state = world.scriptState;
        const script::Compiled* dialogue = game.scripts().find(ScriptKind::Dialogue, state.dialogue);
        if (!dialogue || std::ssize(script::answers(*dialogue, state)) != state.offered.size() ||
            state.offered.size() != world.conversation->answers.size())
            return fail(misfitIn("conversation"));

        // The file has them in the language in which it was saved.
        MessageLog& answers = game.m_world.conversation->answers;
        std::ranges::copy(script::answers(*dialogue, state), answers.begin());
    }
    return game;
}

Engine Playthrough::newEngine()
{
    return {m_world, *m_scripts, m_eventQueue, creatureRules};
}

Result<> Playthrough::perform(const PartyMove& move)
{
    if (const auto* waiting = std::get_if<move::Wait>(&move)) {
        wait(waiting->ticks);
        return {};
    }
    if (m_world.isOver() && !Mover::isTimeless(move))
        return fail(translate("Dungeon", "The game is over."));
    if (m_world.isTalking() && !std::holds_alternative<move::Answer>(move) && !Mover::isTimeless(move))
        return fail(translate("Dungeon", "Choose an answer first."));

    // Outside a fight no plain command is refused, so there is nothing to put back.
    if (std::holds_alternative<BasicMove>(move) && !m_world.fight)
        return attempt(move);

    const Playthrough before = *this;
    const Result<> outcome = attempt(move);
    if (!outcome)
        *this = before;
    return outcome;
}

Result<> Playthrough::attempt(const PartyMove& move)
{
    if (Mover::isTimeless(move)) {
        Engine engine = newEngine();
        return Mover(engine).make(move).map([&] {
            if (engine.hasAnnounced())
                engine.settle();
        });
    }
    m_world.shop.reset();
    Engine closing = newEngine();
    Writings(closing).closeBook();

    // Closing a dialogue's last words with Pass takes no game time.
    const bool hadLastWords = m_world.conversation && !m_world.isTalking();
    if (hadLastWords)
        m_world.conversation.reset();
    if (hadLastWords && std::holds_alternative<move::Pass>(move))
        return {};

    // While waiting for a hero's turn, something may happen after which the move is dropped, such as the party's death.
    if (!Mover::isFree(move) && !awaitTurn())
        return {};

    Engine engine = newEngine();
    if (auto made = Mover(engine).make(move); !made)
        return made;

    engine.settle();
    if (std::holds_alternative<move::Rest>(move))
        rest();
    else if (!m_world.isTalking())
        engine.tick();
    return {};
}

bool Playthrough::awaitTurn()
{
    constexpr int longestWait = 10'000;

    for (int waited = 0; m_world.fight && !actingHero(m_world); ++waited) {
        if (waited == longestWait || !isBusy())
            return false;
        newEngine().tick();
    }
    return !m_world.isOver() && !m_world.isTalking();
}

/// The world goes on meanwhile, and may cut the rest short.
void Playthrough::rest()
{
    constexpr int watches = 10;
    constexpr int ticksInWatch = 10;
    if (!notify(GameEvent::BeforeSleep))
        return;

    for (int watch = 0; watch < watches; ++watch) {
        for (int tick = 0; tick < ticksInWatch; ++tick) {
            wait();
            if (m_world.fight || m_world.isOver() || m_world.isTalking() || Hazards::isInHazard(m_world)) {
                newEngine().say(translate("Dungeon", "Your rest is cut short."));
                notify(GameEvent::AfterSleep);
                return;
            }
        }

        Engine engine = newEngine();
        for (HeroId id; m_world.has(id); ++id.value) {
            const Stats stats = statsOf(m_world.adventure, m_world.hero(id));
            const auto share = [&](Stat most, Stat recovery) {
                return (statIn(stats, most) + watches - 1) / watches + std::max(0, statIn(stats, recovery));
            };
            engine.heal(id, share(Stat::MostHealth, Stat::HealthRecovery));
            engine.refresh(id, share(Stat::MostMana, Stat::ManaRecovery),
                           share(Stat::MostStamina, Stat::StaminaRecovery));
        }
    }
    newEngine().say(translate("Dungeon", "You wake up refreshed."));
    notify(GameEvent::AfterSleep);
}

void Playthrough::wait(qint64 ticks)
{
    for (; ticks > 0 && isBusy(); --ticks)
        newEngine().tick();
    if (ticks > 0 && !m_world.isTalking())
        m_world.tick += ticks;
}

bool Playthrough::notify(GameEvent event)
{
    if (!m_world.hooks.contains(event) || m_world.isOver())
        return true;

    Engine engine = newEngine();
    const bool goesOn = Hooks(engine).raise(event);
    engine.settle();
    return goesOn;
}

void Playthrough::reenterMap()
{
    if (m_world.isOver() || m_world.fight || m_world.isTalking())
        return;

    Engine engine = newEngine();
    Walking(engine).raiseMapEntered();
    engine.settle();
}

void Playthrough::forgetHistory()
{
    m_eventQueue.events = {};
    m_world.messages = {};
}

bool Playthrough::isBusy() const
{
    if (m_world.isOver() || m_world.isTalking())
        return false;
    return !m_world.animated.empty() || !m_world.delayed.isEmpty() || !m_world.here().flying.isEmpty() ||
           Hazards::isInHazard(m_world) || Hooks::waitForTime(m_world) || monsters::isBusy(m_world) ||
           fight::isBusy(m_world);
}

QList<CastableSpell> Playthrough::spellsOf(HeroId hero) const
{
    const Hero& caster = m_world.hero(hero);
    const bool canAct =
        caster.isUp() && !m_world.isOver() && !m_world.isTalking() && (!m_world.fight || actingHero(m_world) == hero);

    QList<CastableSpell> spells;
    for (const ScriptId id : caster.spells) {
        if (const script::Compiled* spell = m_scripts->find(ScriptKind::Spell, id)) {
            spells.append(
                {id, m_world.adventure.shown(spell->name), spell->header, canAct && caster.mana >= spell->header.cost});
        }
    }
    return spells;
}

} // namespace kostka::dungeon
