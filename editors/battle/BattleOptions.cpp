#include "editors/battle/BattleOptions.h"

#include "editors/common/Settings.h"
#include "libgame/core/Codecs.h"

namespace kostka::battle {
namespace {

constexpr auto optionsKey = "battle";

} // namespace

BattleOptions BattleOptions::in(const Settings& settings)
{
    return settings.optionsOf<BattleOptions>(optionsKey);
}

void BattleOptions::storeIn(Settings& settings) const
{
    settings.setOptionsOf(optionsKey, *this);
}

Description<BattleOptions> BattleOptions::describe()
{
    const auto speeds = codec::choice<Speed>({{Speed::Slow, "slow", translate("BattleTab", "Slow")},
                                              {Speed::Normal, "normal", translate("BattleTab", "Normal")},
                                              {Speed::Fast, "fast", translate("BattleTab", "Fast")},
                                              {Speed::VeryFast, "very_fast", translate("BattleTab", "Very fast")},
                                              {Speed::Instant, "instant", translate("BattleTab", "Instant")}});
    const auto times = codec::choice<Thinking>({{Thinking::Glance, "0.1", translate("BattleTab", "0.1 s a move")},
                                                {Thinking::Short, "0.5", translate("BattleTab", "0.5 s a move")},
                                                {Thinking::Second, "1", translate("BattleTab", "1 s a move")},
                                                {Thinking::Long, "3", translate("BattleTab", "3 s a move")},
                                                {Thinking::VeryLong, "10", translate("BattleTab", "10 s a move")}});
    return Description<BattleOptions>()
        .stored("seats", &BattleOptions::seats, codec::record<BattleSeats>())
        .field("thinking", translate("BattleTab", "Thinking"), &BattleOptions::thinking, times)
        .field("speed", translate("BattleTab", "Animation"), &BattleOptions::speed, speeds)
        .field("colour_blind", translate("BattleTab", "Colour-blind palette"), &BattleOptions::suitsColourBlind,
               codec::flag())
        .stored("enemy_reach", &BattleOptions::showsEnemyReach, codec::flag());
}

std::chrono::milliseconds animationLength(const Settings& settings, std::chrono::milliseconds normal)
{
    return settings.paced(BattleOptions::in(settings).paced(normal));
}

} // namespace kostka::battle
