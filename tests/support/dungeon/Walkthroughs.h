#pragma once

#include "libgame/dungeon/play/Playthrough.h"
#include "libgame/dungeon/play/moves/MoveText.h"

#include <stdexcept>

namespace kostka::test {

/// Makes the move that a line of `dungeon play` names.
inline Result<> obey(dungeon::Playthrough& game, const QString& line)
{
    return dungeon::parseMove(game.world(), line).and_then([&](const dungeon::PartyMove& move) {
        return game.perform(move);
    });
}

/// A refused line throws.
inline void obeyAll(dungeon::Playthrough& game, const QStringList& lines)
{
    for (const QString& line : lines) {
        if (const Result<> made = obey(game, line); !made)
            throw std::runtime_error((line + ": " + made.error().message()).toStdString());
    }
}

/// A peaceful game after those lines. A refused one throws.
inline dungeon::Playthrough afterCommands(const dungeon::Adventure& adventure, const QStringList& commands)
{
    dungeon::Playthrough game = dungeon::Playthrough::begin(adventure, Random(), {.peaceful = true}).value();
    obeyAll(game, commands);
    return game;
}

} // namespace kostka::test
