#include "editors/battle/BattleDocument.h"

#include "editors/common/Seeds.h"
#include "libgame/battle/BattleFile.h"

namespace kostka::battle {
namespace {

Step surrenderStep()
{
    return {translate("BattleTab", "giving up")};
}

qint64 memoryOfChange(const Battle& before, const Battle& after)
{
    // A new seed or scenario drops all moves, so the undo step must hold the old ones.
    const qsizetype oldMoves = before.reports().size();
    qint64 memory = after.reports().size() < oldMoves ? oldMoves * qint64(sizeof(Report)) : 0;

    const QList<UnitType>& oldTypes = before.scenario().unitTypes;
    const QList<UnitType>& newTypes = after.scenario().unitTypes;
    for (qsizetype i = 0; !oldTypes.isSharedWith(newTypes) && i < oldTypes.size(); ++i) {
        const QByteArray& picture = oldTypes[i].ownPicture;
        memory += qint64(sizeof(UnitType)) + (picture.isSharedWith(newTypes.value(i).ownPicture) ? 0 : picture.size());
    }
    return memory;
}

} // namespace

BattleDocument::BattleDocument(const BattleSeats& seats)
    : ValueDocument(Battle(defaultScenario(), seats, Random(freshSeed())), readBattle, writeBattle, memoryOfChange)
{}

Result<> BattleDocument::play(const Move& move)
{
    Battle battle = state();
    return battle.play(move).map([&] { commit(battle, nextStep()); });
}

Result<> BattleDocument::giveUp(Faction side)
{
    Battle battle = state();
    return battle.giveUp(side).map([&] { commit(battle, surrenderStep()); });
}

void BattleDocument::setSeats(const BattleSeats& seats)
{
    Battle battle = state();
    battle.setSeats(seats);
    commit(battle, {translate("BattleTab", "change of players")});
}

void BattleDocument::startAgain()
{
    commit(Battle(scenario(), state().seats(), Random(freshSeed())), {translate("BattleTab", "new start")});
}

void BattleDocument::rewindTo(qsizetype moves)
{
    commit(state().rewoundTo(moves), {translate("BattleTab", "return to an earlier move")});
}

Result<> BattleDocument::edit(const Result<Scenario>& edited, const Step& step)
{
    return edited.map([&](const Scenario& next) {
        if (next != scenario())
            commit(Battle(next, state().seats(), state().seed()), step);
    });
}

void BattleDocument::restore(const Battle& loaded)
{
    Battle battle(loaded.scenario(), loaded.seats(), loaded.seed());
    beginHistory(battle);
    for (const Report& report : loaded.reports()) {
        battle.play(report.move);
        record(battle, nextStep());
    }
    if (loaded.sideThatGaveUp())
        record(loaded, surrenderStep());
}

Step BattleDocument::nextStep() const
{
    return {translate("BattleTab", "turn (%1)").arg(state().nameOf(state().position().active)),
            state().actingSeat() == person ? Author::Person : Author::Computer};
}

} // namespace kostka::battle
