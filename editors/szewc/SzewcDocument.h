#pragma once

#include "editors/common/ValueDocument.h"
#include "libgame/szewc/Game.h"

namespace kostka::szewc {

class SzewcDocument : public ValueDocument<Game>
{
public:
    SzewcDocument();

    Result<> play(Edge edge);
    void setSeats(Seats seats);

protected:
    void restore(const Game& loaded) override;

private:
    Step nextStep() const;
};

} // namespace kostka::szewc
