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
            {Casts, "casts", translate("Dungeon", "Casts its spell")},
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

Codec<std::array<int, 16>> carriedItemsCodec()
{
    Codec<int> item = shortCodec();
    item.type.domain = domain::carriedItem;

    std::vector<Text> labels;
    for (int slot = 1; slot <= 16; ++slot)
        labels.push_back(translate("Dungeon", "Item %1").arg(slot));
    return codec::series<std::array<int, 16>>(item, std::ssize(labels), labels);
}

} // namespace

Description<MonsterKind> MonsterKind::describe()
{
    return Description<MonsterKind>()
        .field("name", translate("Dungeon", "Name"), &MonsterKind::name, codec::words())
        .field("picture", translate("Dungeon", "Picture"), &MonsterKind::picture, codec::name(domain::picture))
        .field("cry", translate("Dungeon", "Cry", "of a monster"), &MonsterKind::cry, codec::name(domain::sound))
        .field("creature", translate("Dungeon", "Creature in the tracker"), &MonsterKind::creatureName,
               codec::identifier())
        .field("health", translate("Dungeon", "Health"), &MonsterKind::health, shortCodec())
        .field("speed", translate("Dungeon", "Speed"), &MonsterKind::speed, shortCodec())
        .field("sight", translate("Dungeon", "Sight in squares"), &MonsterKind::sight, shortCodec())
        .field("fight_distance", translate("Dungeon", "Fights from distance"), &MonsterKind::fightDistance,
               shortCodec())
        .field("readiness_to_flee", translate("Dungeon", "Readiness to flee"), &MonsterKind::readinessToFlee,
               byteCodec())
        .field("stats", translate("Dungeon", "Stats"), &MonsterKind::stats,
               codec::series<Stats>(shortCodec(), 24, statLabels()))
        .field("carried_items", translate("Dungeon", "Carries"), &MonsterKind::carriedItems, carriedItemsCodec())
        .field("behaviour", translate("Dungeon", "Behaviour"), &MonsterKind::behaviour, behaviourCodec())
        .field("traits", translate("Dungeon", "Traits"), &MonsterKind::traits, traitsCodec())
        .field("specproc", translate("Dungeon", "Special routine"), &MonsterKind::specproc,
               withOptions(shortCodec(), monsterSpecprocOptions()))
        .field("spell", translate("Dungeon", "Spell"), &MonsterKind::spell,
               scriptNumberCodec(ScriptKind::Spell, shortCodec()))
        .field("experience", translate("Dungeon", "Experience"), &MonsterKind::experience, longCodec())
        .field("kill_bonus", translate("Dungeon", "Bonus for the kill"), &MonsterKind::killBonus, shortCodec())
        .field("money", translate("Dungeon", "Money"), &MonsterKind::money, shortCodec())
        .field("dialogue", translate("Dungeon", "Dialogue"), &MonsterKind::dialogue,
               scriptNumberCodec(ScriptKind::Dialogue, shortCodec()))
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
