#include "libgame/combat/EncounterFile.h"

#include "libgame/core/Codecs.h"
#include "libgame/core/Limits.h"

namespace kostka::combat {
namespace {

/// Leaves room to count on without overflowing.
constexpr int largestCount = 1'000'000'000;

Codec<CombatantId> combatantIdCodec()
{
    return codec::reference<CombatantId>("combatant", 0, largestCount);
}

Codec<EffectId> effectIdCodec()
{
    return codec::reference<EffectId>("effect", 0, largestCount);
}

/// {"combatant": 3} or {"effect": 7}.
Codec<Place> placeCodec()
{
    const auto write = [](const Place& place) {
        const char* key = std::holds_alternative<CombatantId>(place) ? "combatant" : "effect";
        return QJsonValue(QJsonObject{{key, std::visit([](auto id) { return id.value; }, place)}});
    };
    const auto read = [](const QJsonValue& json) {
        return json["effect"].isUndefined() ? Result<Place>(combatantIdCodec().read(json["combatant"]))
                                            : Result<Place>(effectIdCodec().read(json["effect"]));
    };
    return {{}, write, read};
}

template <class Record>
Codec<Record> codecOf(const Description<Record>& description)
{
    return {{},
            [description](const Record& record) { return QJsonValue(description.write(record)); },
            [description](const QJsonValue& json) { return description.read(json); }};
}

Description<Combatant> describeCombatant()
{
    const auto figure = codec::number(0, largestFigure);
    return Description<Combatant>()
        .stored("id", &Combatant::id, combatantIdCodec())
        .stored("name", &Combatant::name, codec::words())
        .stored("role", &Combatant::role,
                codec::choice<Role>({{Role::Monster, "monster"}, {Role::PlayerCharacter, "pc"}}))
        .stored("hp", &Combatant::hitPoints, figure)
        .stored("max_hp", &Combatant::maxHitPoints, figure)
        .stored("ac", &Combatant::armorClass, codec::optional(figure))
        .stored("initiative", &Combatant::initiative, codec::number(-largestFigure, largestFigure))
        .stored("creature", &Combatant::creature,
                codec::optional(codec::reference<CreatureId>("creature", 0, largestCount)));
}

Description<Effect> describeEffect()
{
    return Description<Effect>()
        .stored("id", &Effect::id, effectIdCodec())
        .stored("name", &Effect::name, codec::words())
        .stored("kind", &Effect::kind,
                codec::choice<EffectKind>({{EffectKind::Passive, "passive"}, {EffectKind::Active, "active"}}))
        .stored("targets", &Effect::targets, codec::list(combatantIdCodec(), 0, limits::combatants))
        .stored("source", &Effect::source, codec::optional(combatantIdCodec()))
        .stored("rounds", &Effect::rounds, codec::number(1, Effect::mostRounds))
        .stored("passes", &Effect::passes, codec::number(0, Effect::mostRounds));
}

const Codec<Encounter>& encounterCodec()
{
    static const Codec<Encounter> coding =
        codecOf(Description<Encounter>()
                    .stored("combatants", &Encounter::combatants,
                            codec::sharedList(codecOf(describeCombatant()), 0, limits::combatants))
                    .stored("effects", &Encounter::effects, codec::sharedList(codecOf(describeEffect())))
                    .stored("creatures", &Encounter::creatures, codec::sharedList(codec::record<Creature>()))
                    .stored("ring", &Encounter::ring, codec::list(placeCodec()))
                    .stored("acting", &Encounter::acting, codec::optional(placeCodec()))
                    .stored("round", &Encounter::round, codec::number(0, largestCount))
                    .stored("last_id", &Encounter::lastId, codec::number(0, largestCount))
                    .stored("random", &Encounter::random, codec::random())
                    .stored("log", &Encounter::log, codec::sharedList(codec::record<LogEntry>())));
    return coding;
}

} // namespace

QByteArray writeEncounter(const Encounter& encounter)
{
    return fileFormat.wrap(encounterCodec().write(encounter).toObject());
}

Result<Encounter> readEncounter(const QByteArray& bytes)
{
    return fileFormat.unwrap(bytes).and_then(encounterCodec().read).and_then([](const Encounter& encounter) {
        return encounter.validate().map([&] { return encounter; });
    });
}

} // namespace kostka::combat
