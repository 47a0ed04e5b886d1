#include "libgame/dungeon/model/Monster.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/model/Script.h"

namespace kostka::dungeon {
namespace {

Codec<MonsterKindId> monsterKindCodec()
{
    return codec::reference<MonsterKindId>(domain::monsterKind, INT16_MIN, INT16_MAX);
}

Codec<QFlags<Behaviour>> behaviourCodec()
{
    using enum Behaviour;
    return codec::flags<Behaviour>(
        {
            {Walks, "walks", translate("Dungeon", "Walks about")},
            {Hunts, "hunts", translate("Dungeon", "Hunts the party")},
            {Hears, "hears", translate("Dungeon", "Hears noise")},
            {Big, "big", translate("Dungeon", "Fills a whole square")},
            {Guards, "guards", translate("Dungeon", "Returns to its post")},
            {Collects, "collects", translate("Dungeon", "Collects items")},
            {Shoots, "shoots", translate("Dungeon", "Shoots")},
        },
        UINT8_MAX);
}

Codec<QFlags<Trait>> traitsCodec()
{
    using enum Trait;
    return codec::flags<Trait>(
        {
            {Casts, "casts", translate("Dungeon", "Casts its spells")},
            {SensesInvisible, "senses-invisible", translate("Dungeon", "Senses the invisible")},
            {Revives, "revives", translate("Dungeon", "Comes back to life")},
            {EntersPartySquare, "enters-party-square", translate("Dungeon", "May enter the party's square")},
            {Bodiless, "bodiless", translate("Dungeon", "Takes up no room")},
            {LoopsSound, "loops-sound", translate("Dungeon", "Repeats its walking sound")},
        },
        UINT8_MAX);
}

/// The fourth sound is a spare.
Codec<std::array<int, 4>> monsterSoundsCodec()
{
    return codec::series<std::array<int, 4>>(
        shortCodec(), 4,
        {translate("Dungeon", "Walking"), translate("Dungeon", "Attacking"), translate("Dungeon", "Being hit")});
}

/// Its words are for the tracker, which does not know the adventure's translations.
Codec<std::optional<combat::Creature>> statBlockCodec()
{
    auto statBlock = codec::optional(codec::record<combat::Creature>());
    statBlock.visitTexts = {};
    return statBlock;
}

Codec<QList<ScriptId>> monsterSpellsCodec()
{
    constexpr int most = 32;
    return codec::list(codec::reference<ScriptId>(domain::spell, 0, Script::highestId), 0, most);
}

} // namespace

Description<MonsterKind> MonsterKind::describe()
{
    constexpr int mostFrames = 16;
    constexpr int mostLoot = 64;
    return Description<MonsterKind>()
        .field("name", translate("Dungeon", "Name"), &MonsterKind::name, codec::words())
        .field("picture", translate("Dungeon", "Picture"), &MonsterKind::picture, codec::name(domain::picture))
        .field("size", translate("Dungeon", "Size in percent"), &MonsterKind::size, codec::number(25, 200))
        .field("frames", translate("Dungeon", "Further frames"), &MonsterKind::frames,
               codec::list(codec::name(domain::picture), 0, mostFrames))
        .field("attack_picture", translate("Dungeon", "Picture when attacking"), &MonsterKind::attackPicture,
               codec::name(domain::picture))
        .field("hurt_picture", translate("Dungeon", "Picture when hit"), &MonsterKind::hurtPicture,
               codec::name(domain::picture))
        .field("cry", translate("Dungeon", "Cry", "of a monster"), &MonsterKind::cry, codec::name(domain::sound))
        .field("creature", translate("Dungeon", "Creature in the tracker"), &MonsterKind::creatureName,
               codec::identifier())
        .field("level", translate("Dungeon", "Level", "of a party"), &MonsterKind::level, levelCodec())
        .field("health", translate("Dungeon", "Health"), &MonsterKind::health, shortCodec())
        .field("speed", translate("Dungeon", "Speed"), &MonsterKind::speed, shortCodec())
        .field("sight", translate("Dungeon", "Sight in squares"), &MonsterKind::sight, shortCodec())
        .field("fight_distance", translate("Dungeon", "Fights from distance"), &MonsterKind::fightDistance,
               shortCodec())
        .field("readiness_to_flee", translate("Dungeon", "Readiness to flee"), &MonsterKind::readinessToFlee,
               byteCodec())
        .field("stats", translate("Dungeon", "Stats"), &MonsterKind::stats,
               codec::series<Stats>(shortCodec(), 24, statLabels()))
        .field("reach", translate("Dungeon", "Reaches the back rank"), &MonsterKind::hasReach, codec::flag())
        .field("loot", translate("Dungeon", "Loot"), &MonsterKind::loot, codec::list(itemCodec(), 0, mostLoot))
        .field("behaviour", translate("Dungeon", "Behaviour"), &MonsterKind::behaviour, behaviourCodec())
        .field("traits", translate("Dungeon", "Traits"), &MonsterKind::traits, traitsCodec())
        .field("specproc", translate("Dungeon", "Special routine"), &MonsterKind::specproc,
               withOptions(shortCodec(), monsterSpecprocOptions()))
        .field("spells", translate("Dungeon", "Spells"), &MonsterKind::spells, monsterSpellsCodec())
        .field("experience", translate("Dungeon", "Experience"), &MonsterKind::experience, longCodec())
        .field("kill_bonus", translate("Dungeon", "Bonus for the kill"), &MonsterKind::killBonus, shortCodec())
        .field("money", translate("Dungeon", "Money"), &MonsterKind::money, shortCodec())
        .field("dialogue", translate("Dungeon", "Dialogue"), &MonsterKind::dialogue,
               scriptNumberCodec(ScriptKind::Dialogue, shortCodec()))
        .field("death_script", translate("Dungeon", "Script on death"), &MonsterKind::deathScript,
               scriptNumberCodec(ScriptKind::Dialogue, codec::number(0, Script::highestId)))
        .field("dialogue_flags", translate("Dungeon", "Dialogue flags"), &MonsterKind::dialogueFlags, byteCodec())
        .field("sounds", translate("Dungeon", "Sound numbers"), &MonsterKind::sounds, monsterSoundsCodec())
        .field("picture_stem", translate("Dungeon", "Skeldal pictures"), &MonsterKind::pictureStem, codec::identifier())
        .field("palette", translate("Dungeon", "Colour palette"), &MonsterKind::palette, byteCodec())
        .field("hit_frame", translate("Dungeon", "Frame of the blow"), &MonsterKind::hitFrame, byteCodec())
        .stored("id", &MonsterKind::id, monsterKindCodec())
        .stored("frame_counts", &MonsterKind::frameCounts, codec::array<6>(byteCodec()))
        .stored("picture_centres", &MonsterKind::pictureCentres, codec::array<96>(shortCodec()))
        .stored("placeholder", &MonsterKind::isPlaceholder, codec::flag())
        .stored("stat_block", &MonsterKind::statBlock, statBlockCodec())
        .stored("spare", &MonsterKind::spare, codec::bytes());
}

Description<PlacedMonster> PlacedMonster::describe()
{
    return Description<PlacedMonster>()
        .stored("monster", &PlacedMonster::kind, monsterKindCodec())
        .stored("place", &PlacedMonster::place, codec::record<Place>());
}

} // namespace kostka::dungeon
