#include "libgame/dungeon/play/engine/Programs.h"

#include "libgame/dungeon/play/engine/lines/ProgramRun.h"
#include "libgame/dungeon/wording/Sentences.h"

namespace kostka::dungeon {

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

void runProgram(Engine& engine, Place place, Triggers event, ActionCode received)
{
    ProgramRun(engine, place, event, received).through(place);
}

} // namespace kostka::dungeon
