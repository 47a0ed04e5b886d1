#include "libgame/audio/OwnSounds.h"

#include "libgame/audio/synth/Scores.h"

namespace kostka::audio {

std::span<const OwnSound> ownSounds()
{
    static const std::vector<OwnSound> sounds{
        {"step", translate("SoundTitle", "Step"), score::step},
        {"bump", translate("SoundTitle", "Bump"), score::bump},
        {"door", translate("SoundTitle", "Door"), score::door},
        {"lever", translate("SoundTitle", "Lever"), score::lever},
        {"plate", translate("SoundTitle", "Pressure plate"), score::plate},
        {"locked", translate("SoundTitle", "Lock holding"), score::locked},
        {"unlocked", translate("SoundTitle", "Lock opening"), score::unlocked},
        {"take", translate("SoundTitle", "Picking up"), score::take},
        {"drop", translate("SoundTitle", "Putting down"), score::drop},
        {"hurl", translate("SoundTitle", "Throw"), score::hurl},
        {"splash", translate("SoundTitle", "Splash"), score::splash},
        {"fall", translate("SoundTitle", "Fall"), score::fall},
        {"teleport", translate("SoundTitle", "Teleport"), score::teleport},
        {"alarm", translate("SoundTitle", "Alarm"), score::alarm},
        {"drink", translate("SoundTitle", "Drinking"), score::drink},
        {"flute", translate("SoundTitle", "Flute"), score::flute},
        {"bell", translate("SoundTitle", "Bell"), score::bell},
        {"drips", translate("SoundTitle", "Dripping water"), score::drips},

        {"swing", translate("SoundTitle", "Swing of a weapon"), score::swing},
        {"blow", translate("SoundTitle", "Blow"), score::blow},
        {"wound", translate("SoundTitle", "Wound"), score::wound},
        {"healing", translate("SoundTitle", "Healing"), score::healing},
        {"death", translate("SoundTitle", "Death"), score::death},
        {"spell", translate("SoundTitle", "Spell"), score::spell},
        {"level-up", translate("SoundTitle", "New level"), score::levelUp},
        {"prowl", translate("SoundTitle", "Monster's steps"), score::prowl},
        {"shout", translate("SoundTitle", "Shout"), score::shout},
        {"growl", translate("SoundTitle", "Growl"), score::growl},
        {"squeak", translate("SoundTitle", "Squeak"), score::squeak},
        {"hiss", translate("SoundTitle", "Hiss"), score::hiss},
        {"rattle", translate("SoundTitle", "Rattle of bones"), score::rattle},
        {"wail", translate("SoundTitle", "Wail"), score::wail},

        {"refusal", translate("SoundTitle", "Refusal"), score::refusal},
        {"win", translate("SoundTitle", "Victory"), score::win},
        {"loss", translate("SoundTitle", "Defeat"), score::loss},
        {"line", translate("SoundTitle", "Pencil stroke"), score::line},
        {"box", translate("SoundTitle", "Two chimes"), score::box},
        {"engine", translate("SoundTitle", "Engine"), score::engine},
        {"boots", translate("SoundTitle", "Boots"), score::boots},
        {"shot", translate("SoundTitle", "Shot"), score::shot},
        {"hit", translate("SoundTitle", "Explosion"), score::hit},
        {"turn", translate("SoundTitle", "Chime"), score::turn},
        {"expiry", translate("SoundTitle", "Falling chimes"), score::expiry},

        {"cloister", translate("SoundTitle", "The Cloister"), score::cloister, SoundKind::Music},
        {"depths", translate("SoundTitle", "The Depths"), score::depths, SoundKind::Music},
        {"crypt", translate("SoundTitle", "The Crypt"), score::crypt, SoundKind::Music},
        {"belfry", translate("SoundTitle", "The Belfry"), score::belfry, SoundKind::Music},
    };
    return sounds;
}

const OwnSound* ownSoundNamed(const QString& name)
{
    const auto sounds = ownSounds();
    const auto found = std::ranges::find(sounds, name, &OwnSound::name);
    return found == sounds.end() ? nullptr : &*found;
}

} // namespace kostka::audio
