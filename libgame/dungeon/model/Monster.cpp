#include "libgame/dungeon/model/Monster.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {
namespace {

Codec<MonsterKindId> monsterKindCodec()
{
    return codec::reference<MonsterKindId>(domain::monsterKind, INT16_MIN, INT16_MAX);
}

} // namespace

Description<MonsterKind> MonsterKind::describe()
{
    using enum Behaviour;
    using enum Trait;

    return Description<MonsterKind>()
        .stored("id", &MonsterKind::id, monsterKindCodec())
        .stored("name", &MonsterKind::name, codec::words())
        .stored("stats", &MonsterKind::stats, codec::array<24>(shortCodec()))
        .stored("health", &MonsterKind::health, shortCodec())
        .stored("speed", &MonsterKind::speed, shortCodec())
        .stored("sight", &MonsterKind::sight, shortCodec())
        .stored("fight_distance", &MonsterKind::fightDistance, shortCodec())
        .stored("readiness_to_flee", &MonsterKind::readinessToFlee, byteCodec())
        .stored("behaviour", &MonsterKind::behaviour,
                codec::flags<Behaviour>({{Walks, "walks"},
                                         {Hunts, "hunts"},
                                         {Hears, "hears"},
                                         {Big, "big"},
                                         {Guards, "guards"},
                                         {Collects, "collects"},
                                         {Shoots, "shoots"}},
                                        UINT8_MAX))
        .stored("traits", &MonsterKind::traits,
                codec::flags<Trait>({{EntersPartySquare, "enters-party-square"},
                                     {SensesInvisible, "senses-invisible"},
                                     {Bodiless, "bodiless"},
                                     {Revives, "revives"},
                                     {Casts, "casts"},
                                     {LoopsSound, "loops-sound"}},
                                    UINT8_MAX))
        .stored("specproc", &MonsterKind::specproc, shortCodec())
        .stored("spell", &MonsterKind::spell, shortCodec())
        .stored("dialogue", &MonsterKind::dialogue, shortCodec())
        .stored("dialogue_flags", &MonsterKind::dialogueFlags, byteCodec())
        .stored("carried_items", &MonsterKind::carriedItems, codec::array<16>(shortCodec()))
        .stored("money", &MonsterKind::money, shortCodec())
        .stored("experience", &MonsterKind::experience, longCodec())
        .stored("kill_bonus", &MonsterKind::killBonus, shortCodec())
        .stored("picture", &MonsterKind::picture, codec::name(domain::picture))
        .stored("picture_stem", &MonsterKind::pictureStem, codec::words())
        .stored("frame_counts", &MonsterKind::frameCounts, codec::array<6>(byteCodec()))
        .stored("picture_centres", &MonsterKind::pictureCentres, codec::array<96>(shortCodec()))
        .stored("hit_frame", &MonsterKind::hitFrame, byteCodec())
        .stored("palette", &MonsterKind::palette, byteCodec())
        .stored("sounds", &MonsterKind::sounds, codec::array<4>(shortCodec()))
        .stored("placeholder", &MonsterKind::isPlaceholder, codec::flag())
        .stored("spare", &MonsterKind::spare, codec::bytes());
}

Description<PlacedMonster> PlacedMonster::describe()
{
    return Description<PlacedMonster>()
        .stored("monster", &PlacedMonster::kind, monsterKindCodec())
        .stored("place", &PlacedMonster::place, codec::record<Place>());
}

} // namespace kostka::dungeon
