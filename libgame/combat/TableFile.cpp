#include "libgame/combat/TableFile.h"

#include "libgame/combat/creature/reading/Reader.h"
#include "libgame/combat/map/Tokens.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/core/Codecs.h"
#include "libgame/core/Limits.h"

#include <QHash>

namespace kostka::combat {
namespace {

/// Leaves room to count on without overflowing.
constexpr int largestCount = 1'000'000'000;

template <class IdType>
Codec<IdType> idCodec()
{
    return codec::reference<IdType>("id", 0, largestCount);
}

struct StoredPlace
{
    std::optional<CombatantId> combatant;
    std::optional<EffectId> effect;

    static Description<StoredPlace> describe()
    {
        return Description<StoredPlace>()
            .stored("combatant", &StoredPlace::combatant, codec::optional(idCodec<CombatantId>()))
            .stored("effect", &StoredPlace::effect, codec::optional(idCodec<EffectId>()));
    }
};

/// {"combatant": 3} or {"effect": 7}.
Codec<RingPlace> placeCodec()
{
    const auto pack = [](const RingPlace& place) {
        const auto* combatant = std::get_if<CombatantId>(&place);
        return combatant ? StoredPlace{.combatant = *combatant} : StoredPlace{.effect = std::get<EffectId>(place)};
    };
    const auto unpack = [](const StoredPlace& stored) -> Result<RingPlace> {
        if (stored.combatant.has_value() == stored.effect.has_value())
            return fail(translate("Combat", "Expected either a combatant or an effect."));
        return stored.combatant ? RingPlace(*stored.combatant) : RingPlace(*stored.effect);
    };
    return codec::storedAs<RingPlace>(codec::record<StoredPlace>(), pack, unpack);
}

template <class Record>
Codec<IdList<Record>> idListCodec(qsizetype most = codec::anyLength)
{
    const auto unpack = [](QList<Record> records) -> Result<IdList<Record>> {
        std::ranges::sort(records, {}, &Record::id);
        if (const auto twin = std::ranges::adjacent_find(records, {}, &Record::id); twin != records.end())
            return fail(translate("Combat", "The entry with the id %1 does not fit the rest of the fight.")
                            .arg(twin->id.value));

        IdList<Record> list;
        for (const Record& record : std::as_const(records))
            list.append(record);
        return list;
    };
    const auto pack = [](const IdList<Record>& list) { return QList<Record>(list.begin(), list.end()); };
    return codec::storedAs<IdList<Record>>(codec::list(codec::record<Record>(), 0, most), pack, unpack);
}

/// Version 1 stored stat blocks as text. One that is faulty stays as it is, so that reading names its place.
QJsonValue migratedEncounter(const QJsonValue& version1)
{
    QJsonObject encounter = version1.toObject();
    QJsonArray creatures = encounter.value("creatures").toArray();
    if (creatures.isEmpty())
        return version1;

    for (QJsonValueRef creature : creatures)
        creature = migratedCreature(creature).value_or(QJsonValue(creature));
    encounter["creatures"] = creatures;
    return encounter;
}

QJsonObject migratedTable(QJsonObject table)
{
    if (table.contains("fight"))
        table["fight"] = migratedEncounter(table.take("fight"));

    QJsonArray stored = table.value("stored").toArray();
    for (QJsonValueRef entry : stored) {
        if (QJsonObject fields = entry.toObject(); fields.contains("encounter")) {
            fields["encounter"] = migratedEncounter(fields.take("encounter"));
            entry = fields;
        }
    }
    if (!stored.isEmpty())
        table["stored"] = stored;
    return table;
}

/// Those of the fight and of all that is put aside.
QList<MapPicture*> picturesIn(Table& table)
{
    QList<MapPicture*> pictures;
    const auto note = [&](Encounter& encounter) {
        if (encounter.map && encounter.map->picture)
            pictures << &*encounter.map->picture;
    };
    note(table.fight);
    for (Stored& entry : table.stored)
        note(entry.encounter);
    return pictures;
}

/// A file holds each picture once, however many maps show it. Base64 needs no escaping, so it is added to the finished
/// text: taking megabytes through Qt's JSON would make every autosave several times as slow.
void appendPictures(QByteArray& file, Table table)
{
    QMap<QByteArray, QByteArray> pictures;
    for (const MapPicture* picture : picturesIn(table))
        pictures[picture->digest] = picture->bytes;
    if (pictures.isEmpty())
        return;

    file.truncate(file.lastIndexOf('\n', file.lastIndexOf('}')));
    file += ",\n\t\"pictures\": {";
    for (const auto& [digest, bytes] : pictures.asKeyValueRange())
        file.append("\n\t\t\"" + digest.toHex() + "\": \"").append(bytes.toBase64()).append("\",");
    file.chop(1);
    file += "\n\t}\n}\n";
}

Result<Table> withPictures(Table table, const QJsonObject& pictures)
{
    QHash<QByteArray, QByteArray> decoded;
    for (MapPicture* picture : picturesIn(table)) {
        const QString key = picture->digest.toHex();
        const auto bytes =
            decoded.contains(picture->digest) ? decoded[picture->digest] : codec::blob().read(pictures[key]);
        if (!bytes)
            return fail(bytes.error().under(key).under("pictures"));
        picture->bytes = decoded[picture->digest] = *bytes;
    }
    return table;
}

Codec<Encounter> soundEncounterCodec()
{
    return codec::storedAs<Encounter>(codec::record<Encounter>(), std::identity(), [](const Encounter& encounter) {
        return encounter.validate().map([&] { return encounter; });
    });
}

} // namespace

Description<DeathTrack> DeathTrack::describe()
{
    const auto count = codec::number(0, largestFigure);

    return Description<DeathTrack>()
        .stored("successes", &DeathTrack::successes, count)
        .stored("failures", &DeathTrack::failures, count)
        .stored("dying", &DeathTrack::dying, count)
        .stored("wounded", &DeathTrack::wounded, count);
}

Description<MaximumChange> MaximumChange::describe()
{
    return Description<MaximumChange>()
        .stored("raised", &MaximumChange::raised, codec::number(0, largestFigure))
        .stored("lowered", &MaximumChange::lowered, codec::number(0, largestFigure));
}

Description<CasterFigures> CasterFigures::describe()
{
    const auto figure = codec::optional(codec::number(-largestFigure, largestFigure));
    return Description<CasterFigures>()
        .stored("dc", &CasterFigures::difficulty, figure)
        .stored("attack_bonus", &CasterFigures::attackBonus, figure)
        .stored("modifier", &CasterFigures::modifier, figure);
}

Description<TakenShape> TakenShape::describe()
{
    const auto figure = codec::number(0, largestFigure);
    return Description<TakenShape>()
        .stored("creature", &TakenShape::creature, idCodec<CreatureId>())
        .stored("health", &TakenShape::health,
                codec::choiceInOrder<ShapeHealth>({"own-pool", "while-temporary", "kept"}))
        .stored("hp", &TakenShape::hitPoints, codec::number(-largestFigure, largestFigure))
        .stored("max_hp", &TakenShape::maxHitPoints, figure)
        .stored("max_hp_change", &TakenShape::maximumChange, codec::record<MaximumChange>())
        .stored("ac", &TakenShape::armorClass, codec::optional(figure))
        .stored("spent_uses", &TakenShape::spentUses, codec::list(idCodec<FeatureId>()));
}

Codec<CombatSide> combatSideCodec()
{
    return codec::choiceInOrder<CombatSide>({"party", "ally", "enemy"});
}

Description<Combatant> Combatant::describe()
{
    const auto figure = codec::number(0, largestFigure);
    const auto signedFigure = codec::number(-largestFigure, largestFigure);

    return Description<Combatant>()
        .stored("id", &Combatant::id, idCodec<CombatantId>())
        .stored("name", &Combatant::name, codec::words())
        .stored("role", &Combatant::role, codec::choiceInOrder<Role>({"monster", "pc"}))
        .stored("creature", &Combatant::creature, codec::optional(idCodec<CreatureId>()))
        .stored("hidden", &Combatant::hidden, codec::flag())
        .stored("hp", &Combatant::hitPoints, signedFigure)
        .stored("max_hp", &Combatant::maxHitPoints, figure)
        .stored("temp_hp", &Combatant::temporaryHitPoints, figure)
        .stored("ac", &Combatant::armorClass, codec::optional(figure))
        .stored("constitution", &Combatant::constitution, figure)
        .stored("life", &Combatant::life, codec::choiceInOrder<Life>({"up", "dying", "stable", "dead"}))
        .stored("death", &Combatant::death, codec::record<DeathTrack>())
        .stored("initiative", &Combatant::initiative, signedFigure)
        .stored("init_mod", &Combatant::initiativeModifier, signedFigure)
        .stored("awaits_roll", &Combatant::awaitsRoll, codec::flag())
        .stored("stance", &Combatant::stance,
                codec::choiceInOrder<Stance>({"normal", "delaying", "readied", "resumed"}))
        .stored("cr", &Combatant::challenge, codec::optional(Challenge::codec()))
        .stored("xp", &Combatant::experience, codec::number(0, largestCount))
        .stored("legendary_actions", &Combatant::legendaryActions, figure)
        .stored("legendary_spent", &Combatant::legendarySpent, figure)
        .stored("spent_uses", &Combatant::spentUses, codec::list(idCodec<FeatureId>()))
        .stored("spent_slots", &Combatant::spentSlots, codec::list(figure))
        .stored("spent_spells", &Combatant::spentSpells, codec::list(codec::words()))
        .stored("spent_hit_dice", &Combatant::spentHitDice, codec::list(figure))
        .stored("casting", &Combatant::casting, codec::record<CasterFigures>())
        .stored("ally", &Combatant::isAlly, codec::flag())
        .stored("in_lair", &Combatant::isInLair, codec::flag())
        .stored("shape", &Combatant::shape, codec::optional(codec::record<TakenShape>()))
        .stored("max_hp_change", &Combatant::maximumChange, codec::record<MaximumChange>())
        .stored("attacks_made", &Combatant::attacksMade, codec::number(0, largestCount))
        .stored("may_regenerate", &Combatant::mayRegenerate, codec::flag())
        .stored("regeneration_stopped", &Combatant::regenerationStopped, codec::flag())
        .stored("square", &Combatant::square, codec::optional(squareCodec()))
        .stored("awaits_sight", &Combatant::awaitsSight, codec::flag())
        .stored("note", &Combatant::note, codec::words())
        .stored("portrait", &Combatant::portrait, codec::blob());
}

Description<Anchor> Anchor::describe()
{
    return Description<Anchor>()
        .stored("combatant", &Anchor::combatant, idCodec<CombatantId>())
        .stored("edge", &Anchor::edge, codec::choiceInOrder<TurnEdge>({"start", "end"}))
        .stored("turn_has_begun", &Anchor::turnHasBegun, codec::flag());
}

Description<RepeatedSave> RepeatedSave::describe()
{
    return Description<RepeatedSave>()
        .field("ability", translate("StatBlock", "Ability"), &RepeatedSave::ability, abilityCodec())
        .field("dc", translate("StatBlock", "DC"), &RepeatedSave::difficulty, codec::number(0, largestFigure))
        .field("against_magic", translate("StatBlock", "Against magic"), &RepeatedSave::isAgainstMagic, codec::flag());
}

Description<Effect> Effect::describe()
{
    return Description<Effect>()
        .stored("id", &Effect::id, idCodec<EffectId>())
        .stored("name", &Effect::name, codec::words())
        .stored("kind", &Effect::kind, codec::choiceInOrder<EffectKind>({"passive", "active", "cooldown", "lair"}))
        .stored("targets", &Effect::targets, codec::list(idCodec<CombatantId>(), 0, limits::combatants))
        .stored("source", &Effect::source, codec::optional(idCodec<CombatantId>()))
        .stored("rounds", &Effect::rounds, codec::optional(codec::number(1, mostRounds)))
        .stored("passes", &Effect::passes, codec::number(0, mostRounds))
        .stored("ends_at_source_turn", &Effect::endsAtSourceTurn, codec::flag())
        .stored("until", &Effect::until, codec::optional(codec::record<Anchor>()))
        .stored("concentration", &Effect::concentration, codec::flag())
        .stored("secret", &Effect::secret, codec::flag())
        .stored("changes", &Effect::changes, codec::optional(codec::record<EffectChanges>()))
        .stored("save", &Effect::save, codec::optional(codec::record<RepeatedSave>()))
        .stored("escape_dc", &Effect::escapeDifficulty, codec::number(0, largestFigure))
        .stored("ends_with_source", &Effect::endsWithSource, codec::flag())
        .stored("ends_with_rest", &Effect::endsWithRest,
                codec::optional(codec::choiceInOrder<RestLength>({"short", "long"})))
        .stored("spell", &Effect::spell, codec::words());
}

Description<Threat> Threat::describe()
{
    return Description<Threat>()
        .stored("source", &Threat::source, codec::optional(idCodec<CombatantId>()))
        .stored("name", &Threat::name, codec::words())
        .stored("rules", &Threat::rules, codec::record<ActionRules>())
        .stored("traits", &Threat::traits, blowTraitsCodec())
        .stored("described", &Threat::isDescribed, codec::flag())
        .stored("concentration", &Threat::concentration, codec::flag())
        .stored("mode", &Threat::mode, codec::choiceInOrder<RollMode>({"plain", "advantage", "disadvantage"}))
        .stored("three_saves", &Threat::hasThreeSaves, codec::flag())
        .stored("step", &Threat::step, codec::number(0, largestCount))
        .stored("damage_so_far", &Threat::damageSoFar, codec::number(0, largestCount))
        .stored("given_damage", &Threat::givenDamage, codec::list(codec::number(0, largestFigure)))
        .stored("ends", &Threat::ends, codec::optional(idCodec<EffectId>()))
        .stored("breaks_concentration", &Threat::breaksConcentration, codec::flag());
}

Description<Prompt> Prompt::describe()
{
    return Description<Prompt>()
        .stored("kind", &Prompt::kind, reminderCodec())
        .stored("combatant", &Prompt::combatant, idCodec<CombatantId>())
        .stored("subject", &Prompt::subject, codec::words())
        .stored("number", &Prompt::number, codec::number(-largestCount, largestCount))
        .stored("threat", &Prompt::threat, codec::optional(codec::record<Threat>()));
}

Description<PublicTurn> PublicTurn::describe()
{
    return Description<PublicTurn>()
        .stored("acting", &PublicTurn::acting, codec::optional(placeCodec()))
        .stored("round", &PublicTurn::round, codec::number(0, largestCount))
        .stored("ended_since", &PublicTurn::endedSince, codec::list(codec::record<Effect>()));
}

Description<Encounter> Encounter::describe()
{
    return Description<Encounter>()
        .stored("rules", &Encounter::rules, rulesCodec())
        .stored("combatants", &Encounter::combatants, idListCodec<Combatant>(limits::combatants))
        .stored("effects", &Encounter::effects, idListCodec<Effect>())
        .stored("creatures", &Encounter::creatures, codec::sharedList(codec::record<Creature>()))
        .stored("ring", &Encounter::ring, codec::list(placeCodec()))
        .stored("acting", &Encounter::acting, codec::optional(placeCodec()))
        .stored("round", &Encounter::round, codec::number(0, largestCount))
        .stored("public_turn", &Encounter::publicTurn, codec::record<PublicTurn>())
        .stored("prompts", &Encounter::prompts, codec::list(codec::record<Prompt>()))
        .stored("cleared_away", &Encounter::clearedAway, codec::list(Challenge::codec()))
        .stored("last_id", &Encounter::lastId, codec::number(0, largestCount))
        .stored("rerolls_initiative", &Encounter::rerollsInitiative, codec::flag())
        .stored("notes", &Encounter::notes, codec::words())
        .stored("treasure", &Encounter::treasure, codec::words())
        .stored("loot", &Encounter::loot, codec::list(codec::words()))
        .stored("map", &Encounter::map, codec::optional(codec::record<BattleMap>()))
        .stored("random", &Encounter::random, codec::random())
        .stored("log", &Encounter::log, codec::sharedList(codec::record<LogEntry>()));
}

Description<Stored> Stored::describe()
{
    return Description<Stored>()
        .stored("kind", &Stored::kind, codec::choiceInOrder<StoredKind>({"party", "prepared", "paused"}))
        .stored("name", &Stored::name, codec::words())
        .stored("encounter", &Stored::encounter, soundEncounterCodec());
}

Description<Table> Table::describe()
{
    return Description<Table>()
        .stored("fight", &Table::fight, soundEncounterCodec())
        .stored("party_name", &Table::partyName, codec::words())
        .stored("stored", &Table::stored, codec::list(codec::record<Stored>()));
}

QByteArray writeTable(const Table& table)
{
    QByteArray file = fileFormat.wrap(descriptionOf<Table>().write(table));
    appendPictures(file, table);
    return file;
}

Result<Table> readTable(const QByteArray& bytes)
{
    return fileFormat.open(bytes).and_then([](OpenedFile&& file) {
        const QJsonObject pictures = file.content.take("pictures").toObject();
        return descriptionOf<Table>()
            .read(file.version == 1 ? migratedTable(std::move(file.content)) : file.content)
            .and_then([&](Table&& table) {
                settleMap(table.fight);
                return withPictures(std::move(table), pictures);
            });
    });
}

QByteArray writeLog(const Encounter& encounter)
{
    QString text;
    for (const LogEntry& entry : encounter.log)
        text +=
            (entry.event == LogEvent::RoundBegan && !text.isEmpty() ? "\n" : "") + entry.fullText().toString() + u'\n';
    return text.toUtf8();
}

} // namespace kostka::combat
