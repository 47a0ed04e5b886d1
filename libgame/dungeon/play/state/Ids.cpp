#include "libgame/dungeon/play/state/Ids.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/Hero.h"

namespace kostka::dungeon {
namespace {

constexpr int highestMonsterId = 1'000'000'000;

} // namespace

Codec<HeroId> heroIdCodec()
{
    return codec::reference<HeroId>("hero", 0, HeroKind::largestParty - 1);
}

Codec<MonsterId> monsterIdCodec()
{
    return codec::reference<MonsterId>("monster", 0, highestMonsterId);
}

/// A hero counts from 0 up, and a monster from -1 down.
Codec<Someone> someoneCodec()
{
    return codec::storedAs<Someone>(
        codec::number(-highestMonsterId, HeroKind::largestParty - 1),
        [](const Someone& who) {
            const auto* hero = std::get_if<HeroId>(&who);
            return hero ? hero->value : -std::get<MonsterId>(who).value;
        },
        [](int number) { return number >= 0 ? Someone(HeroId(number)) : Someone(MonsterId(-number)); });
}

Codec<qint64> tickCodec()
{
    const FieldType type{.kind = FieldKind::Number, .most = qint64(1) << 52};
    return {type, [](const qint64& tick) { return QJsonValue(tick); },
            [type](const QJsonValue& json) { return type.readNumber(json); }};
}

} // namespace kostka::dungeon
