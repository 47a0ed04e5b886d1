#include "editors/battle/Options.h"

#include "editors/common/Settings.h"
#include "libgame/core/Codecs.h"

namespace kostka::battle {
namespace {

constexpr auto optionsKey = "battle";

} // namespace

Options Options::in(const Settings& settings)
{
    return settings.optionsOf<Options>(optionsKey);
}

void Options::storeIn(Settings& settings) const
{
    settings.setOptionsOf(optionsKey, *this);
}

Description<Options> Options::describe()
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
    return Description<Options>()
        .stored("seats", &Options::seats, codec::record<Seats>())
        .field("thinking", translate("BattleTab", "Thinking"), &Options::thinking, times)
        .field("speed", translate("BattleTab", "Animation"), &Options::speed, speeds)
        .field("colour_blind", translate("BattleTab", "Colour-blind palette"), &Options::suitsColourBlind,
               codec::flag())
        .stored("enemy_reach", &Options::showsEnemyReach, codec::flag());
}

std::chrono::milliseconds animationLength(const Settings& settings, std::chrono::milliseconds normal)
{
    return settings.paced(Options::in(settings).paced(normal));
}

} // namespace kostka::battle
