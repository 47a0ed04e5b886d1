#include "editors/szewc/SzewcOptions.h"

#include "libgame/core/Codecs.h"

namespace kostka::szewc {

Description<SzewcOptions> SzewcOptions::describe()
{
    return Description<SzewcOptions>()
        .stored("seats", &SzewcOptions::seats, codec::record<SzewcSeats>())
        .stored("recipe", &SzewcOptions::recipe, codec::record<BoardRecipe>())
        .stored("thinking", &SzewcOptions::thinking, codec::record<ThinkingTime>())
        .field("pace", translate("SzewcTab", "Speed"), &SzewcOptions::pace,
               codec::choice<Pace>({{Pace::Slow, "slow", translate("SzewcTab", "Slow")},
                                    {Pace::Normal, "normal", translate("SzewcTab", "Normal")},
                                    {Pace::Fast, "fast", translate("SzewcTab", "Fast")},
                                    {Pace::Instant, "instant", translate("SzewcTab", "No waiting")}}))
        .stored("showsChains", &SzewcOptions::showsChains, codec::flag())
        .stored("showsValues", &SzewcOptions::showsValues, codec::flag())
        .stored("colourBlind", &SzewcOptions::suitsColourBlind, codec::flag())
        .stored("tally", &SzewcOptions::tally, codec::record<Tally>());
}

} // namespace kostka::szewc
