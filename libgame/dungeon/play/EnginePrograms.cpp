#include "libgame/core/Limits.h"
#include "libgame/dungeon/play/Run.h"
#include "libgame/dungeon/wording/Sentences.h"

namespace kostka::dungeon {

Engine::Run::Run(Engine& engine, Place here, Triggers event)
    : m_engine(engine)
    , m_world(engine.m_world)
    , m_here(here)
    , m_event(event)
    , m_beganWithParty(reachesParty())
{}

void Engine::Run::through(Place owner)
{
    const Program program = m_world.map().side(owner).program;
    const ActionCode received = m_world.lastAction;
    for (LineId id; id.value < program.size() && !m_engine.m_ranAway;) {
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
        if (line.once)
            m_world.spentLines.insert({owner, present});
        if (!flow.lockIsOpen.value_or(!line.stops))
            return;
    }
}

bool Engine::Run::reachesParty() const
{
    return m_world.party.sector == m_here.sector ||
           m_event.testAnyFlags(Trigger::Passed | Trigger::Bumped | Trigger::Leaving);
}

bool Engine::Run::raise(Trigger outcome)
{
    // A line that waits for its own outcome would raise it without end.
    if (m_event.testFlag(outcome))
        return true;

    m_engine.runProgram(m_here, outcome);
    return std::ranges::any_of(m_world.map().side(m_here).program,
                               [&](const Line& line) { return line.triggers.testFlag(outcome); });
}

void Engine::runProgram(Place place, Triggers event)
{
    Run(*this, place, event).through(place);
}

void Engine::guard(Place place, const std::function<void()>& work)
{
    // Actions and programs call each other, so their depth is bounded too, to spare the stack.
    constexpr int deepest = 256;

    if (m_ranAway)
        return;
    if (++m_steps > limits::scriptSteps || m_depth == deepest) {
        stopRunaway(place);
        return;
    }

    ++m_depth;
    work();
    --m_depth;
}

void Engine::stopRunaway(Place place)
{
    m_ranAway = true;
    m_world.delayed.clear();
    say(translate("Dungeon", "An endless script was stopped at %1.").arg(place.text()));
}

} // namespace kostka::dungeon
