#include "libgame/battle/Battle.h"

#include "libgame/core/Codecs.h"

namespace kostka::battle {

Description<Seats> Seats::describe()
{
    const auto seat = codec::choice<Seat>({{Seat::Person, "person", translate("Battle", "Person")},
                                           {Seat::Classic, "classic", translate("Battle", "Computer")}});
    return Description<Seats>()
        .field("soviet", translate("Battle", "Soviets"), &Seats::soviet, seat)
        .field("german", translate("Battle", "Germans"), &Seats::german, seat);
}

Battle::Battle(Scenario scenario, Seats seats, Random seed)
    : m_scenario(std::move(scenario))
    , m_seats(seats)
    , m_seed(seed)
    , m_order(m_scenario.actingOrder())
    , m_position(m_scenario.startingPosition())
{}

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
    return m_position.checkMove(move).map([&] {
        m_reports.append(preview(move));
        m_position = m_position.after(move);
    });
}

Text Battle::tell(const Report& report) const
{
    const Text actor = typeOf(report.stack).displayName();
    if (!report.move.target && report.move.to == report.from)
        return translate("Battle", "%1 hold their ground.").arg(actor);
    if (!report.move.target)
        return translate("Battle", "%1 move.").arg(actor);

    const Text line = report.destroyed ? translate("Battle", "%1 attack. %2 are destroyed.")
                                       : translate("Battle", "%1 attack. %2: damage %3, losses %4.");
    return line.arg(actor).arg(typeOf(*report.move.target).displayName()).arg(report.damage).arg(report.losses);
}

} // namespace kostka::battle
