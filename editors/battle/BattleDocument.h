#pragma once

#include "editors/common/ValueDocument.h"
#include "libgame/battle/Battle.h"

namespace kostka::battle {

class BattleDocument : public ValueDocument<Battle>
{
public:
    BattleDocument();

    Result<> play(const Move& move);
    void setSeats(Seats seats);

protected:
    void restore(const Battle& loaded) override;

private:
    Step nextStep() const;
};

} // namespace kostka::battle
