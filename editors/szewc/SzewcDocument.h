#pragma once

#include "editors/common/ValueDocument.h"
#include "libgame/szewc/Game.h"

namespace kostka::szewc {

class SzewcDocument : public ValueDocument<Game>
{
public:
    explicit SzewcDocument(const Game& first);

    /// Makes a move in `game`, which is the document's own or an earlier stage of it.
    Result<> play(Game game, Edge edge, std::chrono::milliseconds thinking = {});

protected:
    void restore(const Game& loaded) override;
};

} // namespace kostka::szewc
