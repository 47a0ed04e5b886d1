#pragma once

#include "editors/common/ValueDocument.h"
#include "libgame/battle/Battle.h"

namespace kostka::battle {

class BattleDocument : public ValueDocument<Battle>
{
public:
    explicit BattleDocument(const BattleSeats& seats);

    const Scenario& scenario() const { return state().scenario(); }

    Result<> play(const Move& move);
    Result<> giveUp(Faction side);
    void setSeats(const BattleSeats& seats);

    /// With another seed, so that the computer need not repeat itself.
    void startAgain();

    /// Takes back all but so many moves.
    void rewindTo(qsizetype moves);

    /// Takes over an edited scenario, or passes on its refusal. The battle starts again.
    Result<> edit(const Result<Scenario>& edited, const Step& step);

protected:
    void restore(const Battle& loaded) override;

private:
    Step nextStep() const;
};

} // namespace kostka::battle
