#include "libgame/core/Limits.h"
#include "libgame/dungeon/play/Engine.h"

namespace kostka::dungeon {

/// One pass of an event through one program.
class Engine::Run
{
public:
    Run(Engine& engine, Place here, Triggers event, ActionCode received)
        : m_engine(engine)
        , m_world(engine.m_world)
        , m_here(here)
        , m_event(event)
        , m_received(received)
    {}

    /// Runs the program of `owner` as though it stood on this side.
    void through(Place owner)
    {
        const Program program = m_engine.map().side(owner).program;
        for (LineId id; id.value < program.size() && !m_engine.m_ranAway;) {
            const Line& line = program[id.value];
            const LineId present = std::exchange(id, LineId(id.value + 1));
            if (!(line.triggers & m_event) || m_world.spentLines.contains({owner, present}))
                continue;

            Flow flow;
            m_engine.guard(owner, [&] {
                flow = std::visit([this](const auto& each) { return this->play(each); }, line.multiaction);
            });

            if (flow.jump && flow.jump->value >= 0 && flow.jump->value < program.size()) {
                id = *flow.jump;
                continue;
            }
            if (flow.lockIsOpen == false)
                return;
            if (line.once)
                m_world.spentLines.insert({owner, present});
            if (line.stops && !flow.lockIsOpen)
                return;
        }
    }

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

    /// Lines about sound, items, monsters and the party's figures are kept in the map, and passed over here.
    template <class Other>
    Flow play(const Other& /*multiaction*/)
    {
        return {};
    }

    Flow play(const op::ShowText& show)
    {
        m_engine.showText(show.text);
        return {};
    }

    Flow play(const op::SendAction& send)
    {
        if (send.delay == 0)
            m_engine.send(send.action);
        else
            m_world.delayed.append({send.action, m_world.tick + send.delay});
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
        return {.lockIsOpen = entered.endsWith(lock.code)};
    }

    /// The party has no items, so it has no key.
    static Flow play(const op::KeyLock& /*lock*/) { return {.lockIsOpen = false}; }
    static Flow play(const op::IfItem& test) { return jumpIf(false, test); }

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
        for (const Direction direction : allDirections) {
            std::swap(one.sides[size_t(direction)].program, other.sides[size_t(direction)].program);
            m_world.animated.insert({{swap.first, direction}, {swap.second, direction}});
        }
        map.edit(swap.first) = other;
        map.edit(swap.second) = one;
        return {};
    }

    Flow play(const op::IfSideFlag& test)
    {
        constexpr int flagBits = 32;
        constexpr int maskShift = 24;
        const Side& side = m_engine.map().side(m_here);
        const quint32 bits = side.flags.toInt() | (side.action.mask & maskableFlags).toInt() << maskShift;
        return jumpIf(test.bit < flagBits && (bits >> test.bit & 1U) != 0, test);
    }

    Flow play(const op::IfAction& test) { return jumpIf(m_received == test.code, test); }
    Flow play(const op::IfFlag& test) { return jumpIf(m_world.gameFlags[test.flag], test); }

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

    Flow play(const op::TeleportParty& teleport)
    {
        if (m_engine.map().has(teleport.target.sector) && m_world.party.sector == m_here.sector)
            m_engine.moveParty(teleport.target);
        return {};
    }

    Flow play(const op::ShareProgram& share)
    {
        if (m_engine.map().has(share.side.sector))
            through(share.side);
        return {};
    }

    Flow play(const op::EndGame& /*end*/)
    {
        m_world.finished = true;
        return {};
    }

    Engine& m_engine;
    World& m_world;
    Place m_here;
    Triggers m_event;
    ActionCode m_received;
    std::optional<int> m_roll;
};

void Engine::runProgram(Place place, Triggers event, ActionCode received)
{
    Run(*this, place, event, received).through(place);
}

void Engine::showText(TextId id)
{
    if (const Text text = map().text(id); !text.isEmpty())
        m_world.messages.append(text);
}

void Engine::guard(Place place, const std::function<void()>& work)
{
    // Actions and programs call each other, so their depth is bounded too, to spare the stack.
    constexpr int deepest = 256;

    if (m_ranAway)
        return;
    if (++m_steps > limits::scriptSteps || m_depth == deepest) {
        m_ranAway = true;
        m_world.delayed.clear();
        m_world.messages.append(translate("Dungeon", "An endless script was stopped at %1.").arg(place.text()));
        return;
    }

    ++m_depth;
    work();
    --m_depth;
}

} // namespace kostka::dungeon
