#pragma once

#include "libgame/dungeon/play/MoveText.h"
#include "libgame/dungeon/play/Playthrough.h"

#include <stdexcept>

namespace kostka::test {

/// A peaceful game after those lines of `dungeon play`. A refused one throws.
inline dungeon::Playthrough afterCommands(const dungeon::Adventure& adventure, const QStringList& commands)
{
    dungeon::Playthrough game = dungeon::Playthrough::begin(adventure, Random(), {.peaceful = true}).value();
    for (const QString& line : commands) {
        const Result<> made = dungeon::parseMove(game.world(), line).and_then([&](const dungeon::Move& move) {
            return game.perform(move);
        });
        if (!made)
            throw std::runtime_error((line + ": " + made.error().message()).toStdString());
    }
    return game;
}

} // namespace kostka::test
