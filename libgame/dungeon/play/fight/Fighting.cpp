#include "libgame/dungeon/play/fight/Fighting.h"

namespace kostka::dungeon::fight {

void tick(Engine& /*engine*/) {}

bool isBusy(const World& /*world*/)
{
    return false;
}

void spendTurn(Engine& /*engine*/) {}

Result<> attack(Engine& engine, HeroId /*hero*/, std::optional<MonsterId> /*target*/)
{
    engine.strikeWall();
    return {};
}

Result<> cast(Engine& /*engine*/, HeroId /*hero*/, ScriptId /*spell*/, std::optional<Someone> /*target*/)
{
    return {};
}

Result<> castFromItem(Engine& /*engine*/, HeroId /*hero*/, ScriptId /*spell*/, std::optional<Someone> /*target*/)
{
    return {};
}

void addEffect(Engine& engine, Someone who, const script::TimedEffect& effect)
{
    if (const auto* hero = std::get_if<HeroId>(&who))
        engine.world().edit(*hero).effects.append({effect});
}

Result<> validate(const World& world)
{
    return world.fight ? world.fight->ring.validate() : Result<>();
}

} // namespace kostka::dungeon::fight
