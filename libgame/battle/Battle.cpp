#include "libgame/battle/Battle.h"

#include "libgame/core/Codecs.h"

namespace kostka::battle {
namespace {

bool liesLeftOf(Hex hex, Hex other)
{
    return 2 * hex.x + hex.y % 2 < 2 * other.x + other.y % 2;
}

} // namespace

Battle::Battle(Scenario scenario, BattleSeats seats, Random seed)
    : m_scenario(std::move(scenario))
    , m_seats(std::move(seats))
    , m_seed(seed)
    , m_order(m_scenario.actingOrder())
    , m_position(m_scenario.startingPosition())
{
    for (const StackId stack : m_position.stacksOf(Faction::German))
        m_facingLeft.set(stack.value);
}

std::optional<BattleOutcome> Battle::outcome() const
{
    return m_gaveUp ? BattleOutcome{opponentOf(*m_gaveUp), Ending::Surrender} : m_position.outcome();
}

Result<> Battle::giveUp(Faction side)
{
    if (outcome())
        return fail(translate("Battle", "The battle is over."));
    m_gaveUp = side;
    return {};
}

Battle Battle::rewoundTo(qsizetype moves) const
{
    if (moves >= m_reports.size())
        return *this;

    Battle earlier(m_scenario, m_seats, m_seed);
    for (qsizetype i = 0; i < moves; ++i)
        earlier.carryOut(m_reports[i].move);
    return earlier;
}

Report Battle::preview(const Move& move) const
{
    Report report{m_position.round, m_position.active, m_position.activeStack().at, move};
    if (move.target) {
        const Stack& target = m_position.stack(*move.target);
        report.damage = m_position.activeStack().damageTo(target);
        report.losses = target.count - target.afterDamage(report.damage).count;
        report.destroyed = report.losses == target.count;
    }
    return report;
}

Result<> Battle::play(const Move& move)
{
    if (m_gaveUp)
        return fail(translate("Battle", "The battle is over."));
    return m_position.checkMove(move).map([&] { carryOut(move); });
}

void Battle::carryOut(const Move& move)
{
    const StackId actor = m_position.active;
    if (move.target) {
        m_facingLeft[actor.value] = liesLeftOf(m_position.stack(*move.target).at, move.to);
    } else if (move.to != m_position.activeStack().at) {
        const std::vector<Hex> path = m_position.pathsOf(actor).pathTo(move.to);
        m_facingLeft[actor.value] = liesLeftOf(move.to, path[path.size() - 2]);
    }

    m_reports.append(preview(move));
    m_position = m_position.after(move);
}

Text Battle::tell(const Report& report) const
{
    const Text actor = nameOf(report.stack);
    if (!report.move.target && report.move.to == report.from)
        return translate("Battle", "%1 hold their ground.").arg(actor);
    if (!report.move.target)
        return translate("Battle", "%1 move.").arg(actor);

    const Text line = report.destroyed ? translate("Battle", "%1 attack. %2 are destroyed.")
                                       : translate("Battle", "%1 attack. %2 take %3 damage and lose %4.");
    return line.arg(actor).arg(nameOf(*report.move.target)).arg(report.damage).arg(report.losses);
}

} // namespace kostka::battle

template <>
kostka::Description<kostka::battle::BattleSeats> kostka::battle::BattleSeats::describe()
{
    return Description<SeatsOf>()
        .field("soviet", translate("Battle", "Soviets"), &SeatsOf::first, seatCodec(battle::levels))
        .field("german", translate("Battle", "Germans"), &SeatsOf::second, seatCodec(battle::levels));
}
