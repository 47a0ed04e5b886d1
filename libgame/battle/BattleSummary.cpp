#include "libgame/battle/BattleSummary.h"

namespace kostka::battle {

BattleSummary BattleSummary::of(const Battle& battle)
{
    BattleSummary chronicle;
    Position position = battle.scenario().startingPosition();
    const auto noteMoment = [&](int round) {
        chronicle.moments.push_back({round, position.strength(Faction::Soviet), position.strength(Faction::German)});
    };

    for (const Stack& stack : position.stacks)
        chronicle.stacks.push_back({.unitsAtStart = stack.count});
    noteMoment(position.round);

    for (const Report& report : battle.reports()) {
        if (report.move.target) {
            Deeds& deeds = chronicle.stacks[report.stack.value];
            deeds.damage += std::min(report.damage, position.stack(*report.move.target).totalHitPoints());
            deeds.kills += report.losses;
        }
        position = position.after(report.move);
        noteMoment(report.round);
    }
    return chronicle;
}

} // namespace kostka::battle
