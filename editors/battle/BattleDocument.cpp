#include "editors/battle/BattleDocument.h"

#include "editors/common/Widgets.h"
#include "libgame/battle/BattleFile.h"

namespace kostka::battle {

BattleDocument::BattleDocument()
    : ValueDocument(Battle(defaultScenario(), {}, Random(freshSeed())), readBattle, writeBattle)
{}

Result<> BattleDocument::play(const Move& move)
{
    Battle battle = state();
    return battle.play(move).map([&] { commit(battle, nextStep()); });
}

void BattleDocument::setSeats(Seats seats)
{
    Battle battle = state();
    battle.setSeats(seats);
    commit(battle, {translate("BattleTab", "change of players")});
}

void BattleDocument::restore(const Battle& loaded)
{
    Battle battle(loaded.scenario(), loaded.seats(), loaded.seed());
    beginHistory(battle);
    for (const Report& report : loaded.reports()) {
        battle.play(report.move);
        record(battle, nextStep());
    }
}

Step BattleDocument::nextStep() const
{
    return {translate("BattleTab", "turn (%1)").arg(state().typeOf(state().position().active).displayName()),
            state().actingSeat() == Seat::Person ? Author::Person : Author::Computer};
}

} // namespace kostka::battle
