#include "libgame/dungeon/model/NamedNumbers.h"

#include "libgame/dungeon/model/Action.h"

#include <bit>

namespace kostka::dungeon {
namespace {

/// Adds the values from `first` to `last`, whose keys and labels count from 1.
void addNumberedOptions(std::vector<Option>& options, int first, int last, const QString& key, const Text& label)
{
    for (int value = first; value <= last; ++value) {
        const int ordinal = value - first + 1;
        options.push_back({value, key.arg(ordinal), label.arg(ordinal)});
    }
}

} // namespace

Codec<int> withOptions(Codec<int> number, std::vector<Option> options)
{
    number.type.options = std::move(options);
    return number;
}

std::vector<Text> statLabels()
{
    return {
        translate("Dungeon", "Strength"),         translate("Dungeon", "Magic"),
        translate("Dungeon", "Mobility"),         translate("Dungeon", "Dexterity"),
        translate("Dungeon", "Maximum health"),   translate("Dungeon", "Stamina"),
        translate("Dungeon", "Maximum mana"),     translate("Dungeon", "Defence from"),
        translate("Dungeon", "Defence to"),       translate("Dungeon", "Attack from"),
        translate("Dungeon", "Attack to"),        translate("Dungeon", "Fire resistance"),
        translate("Dungeon", "Water resistance"), translate("Dungeon", "Earth resistance"),
        translate("Dungeon", "Air resistance"),   translate("Dungeon", "Mind resistance"),
        translate("Dungeon", "Health recovery"),  translate("Dungeon", "Mana recovery"),
        translate("Dungeon", "Stamina recovery"), translate("Dungeon", "Magic attack from"),
        translate("Dungeon", "Magic attack to"),  translate("Dungeon", "Attack's element"),
        translate("Dungeon", "Extra damage"),     translate("Dungeon", "Effect bits"),
    };
}

std::vector<Option> pictureModeOptions()
{
    std::vector<Option> options{
        {0, "one", translate("Dungeon", "One picture")},
        {1, "alternating", translate("Dungeon", "Two, alternating")},
        {2, "by-axis", translate("Dungeon", "Two, by axis")},
        {3, "by-axis-alternating", translate("Dungeon", "Four, by axis, alternating")},
        {4, "by-facing", translate("Dungeon", "Four, by facing")},
        {5, "by-facing-alternating", translate("Dungeon", "Eight, by facing, alternating")},
        {6, "chequerboard", translate("Dungeon", "Chequerboard")},
    };
    addNumberedOptions(options, 8, 15, "animated-%1", translate("Dungeon", "Animated, frames: %1"));
    return options;
}

std::vector<Option> sideTestOptions()
{
    constexpr int firstMaskBit = 24;

    std::vector<Option> options;
    std::vector<Option> ofMask;
    const FieldType flags = sideFlagsCodec().type;
    for (const Option& flag : flags.options) {
        const int bit = std::countr_zero(quint32(flag.value));
        options.push_back({bit, flag.key, flag.label});
        if (maskableFlags.testFlag(SideFlag(flag.value)))
            ofMask.push_back(
                {firstMaskBit + bit, "flips-" + flag.key, translate("Dungeon", "Action flips: %1").arg(flag.label)});
    }

    options.insert(options.end(), ofMask.begin(), ofMask.end());
    options.push_back({int(MonsterTest::AnyLives), "monster-lives", translate("Dungeon", "Any monster lives")});
    options.push_back(
        {int(MonsterTest::AnyInReach), "monster-in-reach", translate("Dungeon", "A monster can be reached")});
    return options;
}

std::vector<Option> sideSpecprocOptions()
{
    using enum SideSpecproc;
    return {
        {int(TeleportEveryone), "teleport-everyone", translate("Dungeon", "Teleport everyone here")},
        {int(Snare), "snare", translate("Dungeon", "Fatal snare")},
        {int(Identify), "identify", translate("Dungeon", "Identify the held item")},
        {int(Test), "test", translate("Dungeon", "Test routine")},
    };
}

std::vector<Option> monsterSpecprocOptions()
{
    using enum MonsterSpecproc;
    return {
        {int(None), "none", translate("Dungeon", "No routine")},
        {int(OpensDoors), "opens-doors", translate("Dungeon", "Opens doors")},
        {int(OpensDoorsLater), "opens-doors-later", translate("Dungeon", "Opens doors after a fight")},
        {int(KeepsDistance), "keeps-distance", translate("Dungeon", "Keeps a distance")},
        {int(BacksAway), "backs-away", translate("Dungeon", "Backs away and shoots")},
        {int(Shouts), "shouts", translate("Dungeon", "Shouts in a fight")},
        {int(PicksWeakest), "picks-weakest", translate("Dungeon", "Goes for the weakest")},
        {int(Lures), "lures", translate("Dungeon", "Lures onto a trap")},
        {int(GuardsRoom), "guards-room", translate("Dungeon", "Guards its room")},
        {int(HoldsGround), "holds-ground", translate("Dungeon", "Holds its ground")},
        {int(FiveSpells), "five-spells", translate("Dungeon", "Picks among five spells")},
        {int(TurnsRight), "turns-right", translate("Dungeon", "Keeps turning right")},
        {int(Test), "test", translate("Dungeon", "Test routine")},
    };
}

std::vector<Option> gameEventOptions()
{
    std::vector<Option> options{
        {0, "leaving-map", translate("Dungeon", "Leaving the map")},
        {1, "before-sleep", translate("Dungeon", "Before sleep")},
        {2, "after-sleep", translate("Dungeon", "After sleep")},
        {3, "before-saving", translate("Dungeon", "Before saving")},
        {4, "after-saving", translate("Dungeon", "After saving")},
        {5, "before-casting", translate("Dungeon", "Before casting")},
        {6, "after-casting", translate("Dungeon", "After casting")},
        {7, "before-automap", translate("Dungeon", "Before the automap")},
        {8, "after-automap", translate("Dungeon", "After the automap")},
        {9, "before-fight", translate("Dungeon", "Before a fight")},
        {10, "after-fight", translate("Dungeon", "After a fight")},
        {11, "before-book", translate("Dungeon", "Before the book")},
        {12, "after-book", translate("Dungeon", "After the book")},
        {13, "round", translate("Dungeon", "Each round")},
        {14, "man-dies", translate("Dungeon", "A man dies")},
        {15, "woman-dies", translate("Dungeon", "A woman dies")},
        {16, "everyone-dies", translate("Dungeon", "Everyone dies")},
        {17, "man-hit", translate("Dungeon", "A man is hit")},
        {18, "woman-hit", translate("Dungeon", "A woman is hit")},
        {19, "rune-found", translate("Dungeon", "A rune is found")},
        {20, "item-picked-up", translate("Dungeon", "An item is picked up")},
        {21, "step", translate("Dungeon", "The party steps")},
        {22, "turn", translate("Dungeon", "The party turns")},
        {23, "alarm", translate("Dungeon", "An alarm sounds")},
        {24, "fire-magic", translate("Dungeon", "Fire magic")},
        {25, "water-magic", translate("Dungeon", "Water magic")},
        {26, "earth-magic", translate("Dungeon", "Earth magic")},
        {27, "air-magic", translate("Dungeon", "Air magic")},
        {28, "mind-magic", translate("Dungeon", "Mind magic")},
    };
    addNumberedOptions(options, 29, 37, "spell-%1", translate("Dungeon", "Chosen spell %1"));
    addNumberedOptions(options, 38, 41, "timer-%1", translate("Dungeon", "Timer %1"));
    addNumberedOptions(options, 42, 49, "tune-%1", translate("Dungeon", "Flute tune %1"));
    return options;
}

} // namespace kostka::dungeon
