#pragma once

#include "libgame/core/Description.h"
#include "libgame/core/Id.h"

#include <variant>

namespace kostka::dungeon {

/// Counted from 0 in the party.
using HeroId = Id<struct HeroTag>;

/// Counted from 1 over all maps, and never used again.
using MonsterId = Id<struct MonsterTag>;

using Someone = std::variant<HeroId, MonsterId>;

Codec<HeroId> heroIdCodec();
Codec<MonsterId> monsterIdCodec();
Codec<Someone> someoneCodec();

/// A moment of play, as World::tick counts them.
Codec<qint64> tickCodec();

} // namespace kostka::dungeon
