#include "libgame/battle/BattleSummary.h"

namespace kostka::battle {

BattleSummary BattleSummary::of(const Battle& battle)
{
    BattleSummary summary;
    Position position = battle.scenario().startingPosition();
    const auto noteMoment = [&](int round) {
        summary.moments.push_back({round, position.strength(Faction::Soviet), position.strength(Faction::German)});
    };

    for (const Stack& stack : position.stacks)
        summary.stacks.push_back({.unitsAtStart = stack.count});
    noteMoment(position.round);

    for (const Report& report : battle.reports()) {
        if (report.move.target) {
            Totals& totals = summary.stacks[report.stack.value];
            totals.damage += std::min(report.damage, position.stack(*report.move.target).totalHitPoints());
            totals.kills += report.losses;
        }
        position = position.after(report.move);
        noteMoment(report.round);
    }
    return summary;
}

} // namespace kostka::battle
