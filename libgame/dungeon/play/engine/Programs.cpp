#include "libgame/dungeon/play/engine/Programs.h"

#include "libgame/core/Limits.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/play/engine/Dialogues.h"
#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/engine/LooseItems.h"
#include "libgame/dungeon/play/engine/SideActions.h"
#include "libgame/dungeon/play/engine/Trading.h"
#include "libgame/dungeon/play/engine/Writings.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/wording/Sentences.h"

namespace kostka::dungeon {
namespace {

/// One pass of an event through one program. A new multiaction needs a play() here.
class ProgramRun
{
public:
    ProgramRun(Engine& engine, Place here, Triggers event, ActionCode received);

    /// Runs the program of `owner` as though it stood on this side.
    void through(Place owner);

private:
    /// What a line says about the lines after it.
    struct Flow
    {
        std::optional<LineId> jump;
        std::optional<bool> lockIsOpen; ///< set by locks, which disregard their own stop bit
    };

    template <class Test>
    static Flow jumpIf(bool holds, const Test& test)
    {
        return holds != test.inverted ? Flow{test.jump} : Flow();
    }

    /// Whether a line that works on "the party" reaches it: it is going through the side, or stands in its sector.
    bool reachesParty() const;

    /// Runs this side's program for an outcome of the present line. Returns whether any line waits for it.
    bool raise(Trigger outcome);

    // These are kept in the map, and not played.
    static Flow play(const op::Nothing& /*nothing*/) { return {}; }
    static Flow play(const op::PlayVideo& /*video*/) { return {}; }
    static Flow play(const op::HookEvent& /*hook*/) { return {}; }
    static Flow play(const op::Unknown& /*unknown*/) { return {}; }

    Flow play(const op::IfAction& test) const { return jumpIf(m_received == test.code, test); }
    Flow play(const op::IfFlag& test) const { return jumpIf(m_world.gameFlags[test.flag], test); }

    // The lines that work on the map, and those that steer a program.

    Flow play(const op::PlaySound& sound)
    {
        using enum op::SoundOption;
        if (!sound.options.testFlag(m_world.map().side(m_here).isOpening() ? SilentOpening : SilentClosing))
            m_engine.playSound(m_here, sound);
        return {};
    }

    Flow play(const op::ChangePlaylist& change)
    {
        m_world.playlist = storedText(m_world.map(), change.text);
        return {};
    }

    /// These texts belong to Skeldal itself, and no map brings them along.
    Flow play(const op::ShowGameText& show)
    {
        if (show.number > 0)
            m_engine.say(translate("Dungeon", "Here the original game shows its message number %1.").arg(show.number));
        return {};
    }

    Flow play(const op::AddToStory& add)
    {
        Writings(m_engine).writeInJournal({m_world.mapId(), add.text, {}, QuestId(add.quest), add.completes});
        return {};
    }

    Flow play(const op::WriteInBook& open)
    {
        Writings(m_engine).openBook(BookId(open.paragraph));
        return {};
    }

    Flow play(const op::OpenShop& open)
    {
        Trading(m_engine).openShop(ShopId(open.shop));
        return {};
    }

    Flow play(const op::SendAction& send)
    {
        if (send.delay <= 0)
            SideActions(m_engine).sendFrom(m_engine.locationOf(m_here), send.action);
        else if (m_world.delayed.size() < limits::scriptSteps)
            m_world.delayed.append({send.action, m_world.tick + send.delay});
        else
            m_engine.stopRunaway(m_here);
        return {};
    }

    Flow play(const op::FireProjectile& fire)
    {
        constexpr int usualSpeed = 32;

        LooseItems(m_engine).launch({.item = fire.item,
                                     .place = {m_here.sector, opposite(m_here.direction)},
                                     .depth = fire.depth,
                                     .across = fire.across,
                                     .height = fire.height,
                                     .speed = fire.speed > 0 ? fire.speed : usualSpeed,
                                     .range = FlyingThing::rangeOfTrap});
        return {};
    }

    Flow play(const op::SendMonster& send)
    {
        if (m_world.map().has(send.from) && m_world.map().has(send.to))
            m_engine.creatures().send(m_engine, send.from, send.to);
        return {};
    }

    Flow play(const op::IfSideFlag& test)
    {
        constexpr int flagBits = 32;
        constexpr int maskShift = 24;

        if (MonsterTest(test.bit) == MonsterTest::AnyLives)
            return jumpIf(!m_world.here().monsters.isEmpty(), test);
        if (MonsterTest(test.bit) == MonsterTest::AnyInReach)
            return jumpIf(m_here.sector != nowhere && m_engine.creatures().canBeReached(m_world, m_here.sector), test);

        const Side& side = m_world.map().side(m_here);
        const quint32 bits = side.flags.toInt() | (side.action.mask & maskableFlags).toInt() << maskShift;
        return jumpIf(test.bit >= 0 && test.bit < flagBits && (bits >> test.bit & 1U) != 0, test);
    }

    Flow play(const op::ShowText& show)
    {
        m_engine.showText(show.text);
        return {};
    }

    Flow play(const op::CancelAction& cancel)
    {
        for (qsizetype i = m_world.delayed.size() - 1; i >= 0; --i) {
            if (m_world.delayed[i].action.target == cancel.target) {
                m_world.delayed.removeAt(i);
                break;
            }
        }
        return {};
    }

    Flow play(const op::CodeLock& lock)
    {
        constexpr int remembered = 8;
        QString& entered = m_world.codeLocks[lock.lock];
        entered = (entered + lock.character).right(std::max<qsizetype>(remembered, lock.code.size()));
        return {.lockIsOpen = (m_isSimplified || !lock.code.isEmpty()) && entered.endsWith(lock.code)};
    }

    Flow play(const op::SwapSectors& swap)
    {
        Map& map = m_engine.map();
        if (!map.has(swap.first) || !map.has(swap.second))
            return {};

        // Each keeps its place on the plan and its programs.
        Sector one = map.sector(swap.first);
        Sector other = map.sector(swap.second);
        std::swap(one.cell, other.cell);
        std::swap(one.flags, other.flags);
        one.simplifiedRules = other.simplifiedRules = one.simplifiedRules || other.simplifiedRules;
        for (const Direction direction : allDirections) {
            std::swap(one.sides[size_t(direction)].program, other.sides[size_t(direction)].program);
            m_world.animated.insert({{swap.first, direction}, {swap.second, direction}});
        }
        for (const Direction direction : allDirections) {
            auto ofFirst = m_world.notedFlags.extract({swap.first, direction});
            if (const auto ofSecond = m_world.notedFlags.extract({swap.second, direction}))
                m_world.notedFlags[{swap.first, direction}] = ofSecond.mapped();
            if (ofFirst)
                m_world.notedFlags[{swap.second, direction}] = ofFirst.mapped();
        }
        map.edit(swap.first) = other;
        map.edit(swap.second) = one;
        if (!m_isSimplified) {
            Floors(m_engine).settleFloor(swap.first);
            Floors(m_engine).settleFloor(swap.second);
        }
        return {};
    }

    Flow play(const op::ChangeFlag& change)
    {
        auto flag = m_world.gameFlags[change.flag];
        flag = change.change == op::FlagChange::Toggle ? !flag : change.change == op::FlagChange::Set;
        return {};
    }

    /// One roll serves the whole run, so rising thresholds make a weighted choice.
    Flow play(const op::RandomJump& jump)
    {
        if (!m_roll)
            m_roll = m_world.random.below(100);
        return *m_roll < jump.percent ? Flow{jump.jump} : Flow();
    }

    Flow play(const op::ShareProgram& share)
    {
        if (m_world.map().receives(share.side))
            through(share.side);
        return {};
    }

    Flow play(const op::EndGame& /*end*/)
    {
        m_world.finished = m_world.alive;
        return {};
    }

    // The lines that work on the party and its items.

    Flow play(const op::KeyLock& lock)
    {
        constexpr int lockpick = ItemKind::lockpickNumber;

        // A monster that tries a lock has no use of the party's key.
        if (m_event.testFlag(Trigger::Touched) && !reachesParty())
            return {.lockIsOpen = false};

        const ItemKind* held = m_world.hand ? m_world.adventure.itemKind(*m_world.hand) : nullptr;
        const bool holdsPick = held && held->keyNumber == lockpick && lock.keyNumber != lockpick;
        const bool isPicked = holdsPick && lock.canBePicked();
        const bool opens = isPicked ? picks(lock) : held && lock.keyNumber != 0 && held->keyNumber == lock.keyNumber;
        m_engine.sound(opens ? event::SoundCue::Unlocked : event::SoundCue::Locked, m_here.sector);

        if (opens || isPicked)
            return {.lockIsOpen = opens};
        if (!held && !raise(Trigger::LockTouched))
            m_engine.say(translate("Dungeon", "It is locked."));
        if (holdsPick)
            m_engine.say(translate("Dungeon", "This lock cannot be picked."));
        if (held && !(holdsPick && m_isSimplified) && !raise(Trigger::WrongKey) && !holdsPick)
            m_engine.say(translate("Dungeon", "That does not fit the lock."));
        return {.lockIsOpen = false};
    }

    bool picks(const op::KeyLock& lock)
    {
        constexpr int usualDifficulty = 100;
        constexpr int breaksOnceIn = 4;

        int dexterity = 0;
        for (const HeroId id : m_world.heroesUp())
            dexterity = std::max(dexterity, statIn(statsOf(m_world.adventure, m_world.hero(id)), Stat::Dexterity));
        if (dexterity + m_world.random.between(1, 100) > (lock.difficulty == 0 ? usualDifficulty : lock.difficulty))
            return true;

        const bool breaks = m_world.random.below(breaksOnceIn) == 0;
        if (breaks)
            m_world.hand.reset();
        m_engine.say(breaks ? translate("Dungeon", "The lockpick breaks.") : translate("Dungeon", "The lock holds."));
        return false;
    }

    Flow play(const op::IfItem& test) const
    {
        if (test.inHand)
            return jumpIf(m_world.hand == test.item, test);

        const bool isAsked = test.anywhere || m_isSimplified || m_beganWithParty || reachesParty();
        return jumpIf(isAsked && countCarried(m_world, test.item) > 0, test);
    }

    Flow play(const op::DestroyHeldItem& /*destroy*/)
    {
        m_world.hand.reset();
        return {};
    }

    /// A program that keeps making things stops when the floor is full.
    bool floorHasRoom() const
    {
        constexpr qsizetype mostOnFloor = 1000;

        qsizetype count = 0;
        for (const Pile& pile : m_world.map().piles)
            count += pile.corner.sector == m_here.sector ? pile.items.size() : 0;
        return count < mostOnFloor;
    }

    Flow play(const op::CreateItem& create)
    {
        const ItemKind* kind = m_world.adventure.itemKind(create.item);
        if (!kind)
            return {};

        if (!create.inHand) {
            if (floorHasRoom())
                LooseItems(m_engine).dropItem(m_here, create.item);
        } else if (kind->itemClass == ItemClass::Money) {
            m_engine.receive(create.item);
        } else if (const auto held = std::exchange(m_world.hand, create.item)) {
            m_engine.receive(*held);
        }
        return {};
    }

    Flow play(const op::CreateUniqueItem& create)
    {
        const auto item = create.item.isEmpty() ? std::nullopt : LooseItems(m_engine).uniqueItem(create.item.first());
        return item ? play(op::CreateItem{*item, create.inHand}) : Flow();
    }

    Flow play(const op::DropMoney& drop)
    {
        if (floorHasRoom())
            LooseItems(m_engine).dropMoney(m_here, rollBetween(m_world.random, drop.least, drop.most));
        return {};
    }

    Flow play(const op::Wound& wound)
    {
        std::vector<HeroId> victims = m_world.heroesUp();
        if (!reachesParty() || victims.empty())
            return {};
        if (!wound.everyone)
            victims = {victims[size_t(m_world.random.below(int(victims.size())))]};

        for (const HeroId id : victims) {
            const Stats stats = statsOf(m_world.adventure, m_world.hero(id));
            int amount = rollBetween(m_world.random, wound.least, wound.most);
            if (wound.how == op::WoundKind::AgainstDefence)
                amount = pastDefence(m_world.random, stats, amount);
            else if (wound.how >= op::WoundKind::Fire && wound.how <= op::WoundKind::Mind)
                amount = pastResistance(stats, amount, script::Element(int(wound.how) - int(op::WoundKind::Fire) + 1));
            m_engine.hurt(id, amount);
        }
        return {};
    }

    Flow play(const op::GiveExperience& give)
    {
        m_engine.giveExperience(give.amount);
        return {};
    }

    Flow play(const op::TeleportParty& teleport)
    {
        if (!m_world.map().has(teleport.target.sector) || !reachesParty())
            return {};

        if (teleport.showsEffect)
            m_engine.sound(event::SoundCue::Teleport, teleport.target.sector);
        Floors(m_engine).moveParty(teleport.target);
        return {};
    }

    Flow play(const op::GoToMap& go)
    {
        if (go.file.isEmpty())
            return {};

        const auto id = m_world.adventure.mapCalled(go.file);
        Place arrival{SectorId(go.sector), go.direction};
        if (id && arrival.sector == nowhere)
            arrival = m_world.adventure.map(*id).start;

        if (!id || !m_world.adventure.map(*id).has(arrival.sector))
            m_engine.say(translate("Dungeon", "This way leads to “%1”, beyond this adventure.").arg(go.file));
        else if (m_world.fight)
            m_engine.say(translate("Dungeon", "You cannot leave in the middle of a fight."));
        else if (!m_world.waiting.isEmpty())
            m_engine.say(translate("Dungeon", "You cannot leave while some of you wait."));
        else
            m_engine.departLater({*id, arrival});
        return {};
    }

    Flow play(const op::StartDialogue& start)
    {
        Dialogues(m_engine).startDialogue(ScriptId(start.paragraph));
        return {};
    }

    Flow play(const op::RunSpecproc& specproc)
    {
        bool succeeded = false;
        switch (SideSpecproc(specproc.number)) {
        case SideSpecproc::Test: succeeded = true; break;
        case SideSpecproc::TeleportEveryone: succeeded = teleportEveryone(SectorId(specproc.argument)); break;
        case SideSpecproc::Identify: succeeded = identifyHeldItem(); break;
        case SideSpecproc::Snare:
            succeeded = reachesParty();
            if (succeeded)
                m_engine.killParty(translate("Dungeon", "A snare closes on you."));
            break;
        }

        if (succeeded)
            raise(Trigger::SpecprocSucceeded);
        return {};
    }

    bool teleportEveryone(SectorId to)
    {
        if (!m_world.map().has(to))
            return false;

        const std::vector<MonsterId> standing = standingIn(m_world, m_here.sector);
        const bool takesParty = reachesParty();
        for (const MonsterId id : standing) {
            if (const Monster* monster = m_world.find(id))
                Floors(m_engine).moveMonster(id, {to, monster->place.direction});
        }
        if (takesParty)
            Floors(m_engine).moveParty({to, m_world.party.direction});
        return takesParty || !standing.empty();
    }

    bool identifyHeldItem()
    {
        const ItemKind* held = m_world.hand ? m_world.adventure.itemKind(*m_world.hand) : nullptr;
        if (held) {
            m_engine.say(translate("Dungeon", "Identified: %1.").arg(nameOf(m_world, *m_world.hand)));
            m_engine.say(m_world.adventure.shown(held->description));
        }
        return held != nullptr;
    }

    Engine& m_engine;
    World& m_world;
    Place m_here;
    Triggers m_event;
    ActionCode m_received; ///< in Skeldal, the last action anywhere as the present program began
    bool m_isSimplified;
    bool m_beganWithParty;
    std::optional<int> m_roll;
};

ProgramRun::ProgramRun(Engine& engine, Place here, Triggers event, ActionCode received)
    : m_engine(engine)
    , m_world(engine.world())
    , m_here(here)
    , m_event(event)
    , m_received(received)
    , m_isSimplified(m_world.map().isSimplified(here))
    , m_beganWithParty(reachesParty())
{}

void ProgramRun::through(Place owner)
{
    const Program program = m_world.map().side(owner).program;
    const ActionCode received = m_isSimplified ? m_received : m_world.lastAction;
    for (LineId id; id.value < program.size() && !m_engine.hasRunAway();) {
        const Line& line = program[id.value];
        const LineId present = std::exchange(id, LineId(id.value + 1));
        if (!(line.triggers & m_event) || m_world.spentLines.contains({owner, present}))
            continue;

        if (m_engine.tracesStep()) {
            m_engine.report(event::Trace{event::Trace::Kind::Line, m_engine.locationOf(owner, present),
                                         sentenceOf(m_world.adventure, m_world.map(), program, present)});
        }

        Flow flow;
        m_received = received;
        m_engine.guard(
            owner, [&] { flow = std::visit([this](const auto& each) { return this->play(each); }, line.multiaction); });

        if (flow.jump && flow.jump->value >= 0 && flow.jump->value < program.size()) {
            id = *flow.jump;
            continue;
        }
        if (line.once && !(m_isSimplified && flow.lockIsOpen == false))
            m_world.spentLines.insert({owner, present});
        if (!flow.lockIsOpen.value_or(!line.stops))
            return;
    }
}

bool ProgramRun::reachesParty() const
{
    return m_world.party.sector == m_here.sector ||
           m_event.testAnyFlags(Trigger::Passed | Trigger::Bumped | Trigger::Leaving);
}

bool ProgramRun::raise(Trigger outcome)
{
    // A line that waits for its own outcome would raise it without end.
    if (m_event.testFlag(outcome))
        return true;

    runProgram(m_engine, m_here, outcome);
    return std::ranges::any_of(m_world.map().side(m_here).program,
                               [&](const Line& line) { return line.triggers.testFlag(outcome); });
}

} // namespace

void runProgram(Engine& engine, Place place, Triggers event, ActionCode received)
{
    ProgramRun(engine, place, event, received).through(place);
}

} // namespace kostka::dungeon
