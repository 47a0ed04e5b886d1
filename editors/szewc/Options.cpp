#include "editors/szewc/Options.h"

#include "libgame/core/Codecs.h"

namespace kostka::szewc {

Description<Options> Options::describe()
{
    return Description<Options>()
        .stored("seats", &Options::seats, codec::record<Seats>())
        .stored("recipe", &Options::recipe, codec::record<BoardRecipe>())
        .stored("thinking", &Options::thinking, codec::record<ThinkingTime>())
        .field("pace", translate("SzewcTab", "Speed"), &Options::pace,
               codec::choice<Pace>({{Pace::Slow, "slow", translate("SzewcTab", "Slow")},
                                    {Pace::Normal, "normal", translate("SzewcTab", "Normal")},
                                    {Pace::Fast, "fast", translate("SzewcTab", "Fast")},
                                    {Pace::Instant, "instant", translate("SzewcTab", "No waiting")}}))
        .stored("showsChains", &Options::showsChains, codec::flag())
        .stored("showsValues", &Options::showsValues, codec::flag())
        .stored("colourBlind", &Options::suitsColourBlind, codec::flag())
        .stored("tally", &Options::tally, codec::record<Tally>());
}

} // namespace kostka::szewc
