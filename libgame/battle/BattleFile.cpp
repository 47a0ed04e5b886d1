#include "libgame/battle/BattleFile.h"

#include "libgame/battle/Stock.h"
#include "libgame/core/Codecs.h"

namespace kostka::battle {
namespace {

struct StoredBattle
{
    Scenario scenario;
    BattleSeats seats;
    Random seed;
    QList<Move> moves;
    std::optional<Faction> gaveUp;

    static Description<StoredBattle> describe()
    {
        return Description<StoredBattle>()
            .stored("scenario", &StoredBattle::scenario, codec::record<Scenario>())
            .stored("seats", &StoredBattle::seats, codec::record<BattleSeats>())
            .stored("seed", &StoredBattle::seed, codec::random())
            .stored("moves", &StoredBattle::moves, codec::list(codec::record<Move>()))
            .stored("gave_up", &StoredBattle::gaveUp,
                    codec::optional(codec::choiceInOrder<Faction>({"soviet", "german"})));
    }
};

/// Before version 3 the program translated our own names, so a file that has them gets their translations.
void adoptStockTranslations(Scenario& scenario)
{
    for (const Scenario& stock : stockScenarios()) {
        if (stock.name == scenario.name)
            scenario.translations.adopt(stock.translations, {stock.name});
    }
    for (const UnitType& stock : stockUnits().unitTypes) {
        const auto isOurs = [&](const UnitType& type) {
            return type.name == stock.name && type.picture == stock.picture;
        };
        if (std::ranges::any_of(std::as_const(scenario.unitTypes), isOurs))
            scenario.translations.adopt(stockUnits().translations, {stock.name});
    }
}

Result<Battle> replay(const StoredBattle& stored)
{
    if (const auto valid = stored.scenario.validate(); !valid)
        return fail(valid.error().under("scenario"));

    Battle battle(stored.scenario, stored.seats, stored.seed);
    for (qsizetype i = 0; i < stored.moves.size(); ++i) {
        if (const auto played = battle.play(stored.moves[i]); !played)
            return fail(played.error().under(i).under("moves"));
    }
    if (stored.gaveUp) {
        if (const auto given = battle.giveUp(*stored.gaveUp); !given)
            return fail(given.error().under("gave_up"));
    }
    return battle;
}

/// Reads the fields that `Record` describes. Other programs may send more keys, but must send the `required` ones.
template <class Record>
Result<Record> readKnownFields(const Description<Record>& description, const QJsonValue& json,
                               const QStringList& required)
{
    QJsonObject known;
    for (const FieldInfo& field : description.fields()) {
        if (!json[field.key].isUndefined())
            known[field.key] = json[field.key];
        else if (required.contains(field.key))
            return fail(Error{translate("Battle", "This field is missing.")}.under(field.key));
    }
    return description.read(known);
}

Result<Stack> readStack(const QJsonValue& json)
{
    static const auto description =
        Description<Stack>()
            .stored("side", &Stack::side, codec::choice<Faction>({{Faction::Soviet, "0"}, {Faction::German, "1"}}, 1))
            .stored("at", &Stack::at, Hex::codec())
            .stored("count", &Stack::count, codec::number(1, Stack::mostUnits))
            .stored("top_hp", &Stack::topHitPoints, codec::number(1, 100));

    const auto figures = readKnownFields(descriptionOf<Figures>(), json, {"attack", "defence", "hp", "range"});
    if (!figures)
        return fail(figures.error());

    auto stack = readKnownFields(description, json, {"side", "at", "count", "top_hp"});
    if (stack && stack->topHitPoints > figures->hitPoints)
        return fail(Error{translate("Battle", "The top unit has more hit points than its type.")}.under("top_hp"));
    if (stack)
        stack->figures = *figures;
    return stack;
}

Codec<HexSet> hexSetCodec()
{
    const auto toSet = [](const QList<Hex>& hexes) {
        HexSet set;
        for (const Hex hex : hexes)
            set.insert(hex);
        return set;
    };
    return {.read = [toSet](const QJsonValue& json) { return codec::list(Hex::codec()).read(json).map(toSet); }};
}

} // namespace

QByteArray writeBattle(const Battle& battle)
{
    StoredBattle stored{battle.scenario(), battle.seats(), battle.seed(), {}, battle.sideThatGaveUp()};
    for (const Report& report : battle.reports())
        stored.moves.append(report.move);
    return fileFormat.wrap(descriptionOf<StoredBattle>().write(stored));
}

Result<Battle> readBattle(const QByteArray& bytes)
{
    const auto file = fileFormat.open(bytes);
    if (!file)
        return fail(file.error());

    auto stored = descriptionOf<StoredBattle>().read(file->content);
    if (stored && file->version < 3)
        adoptStockTranslations(stored->scenario);
    return stored.and_then(replay);
}

QList<SourceText> sourceTextsOf(const Scenario& scenario)
{
    QList<SourceText> texts;
    for (const QString& name : scenario.texts())
        texts.append({name == scenario.name ? "Scenario" : "Unit types", name});
    return texts;
}

Result<Position> readPosition(const QJsonValue& json)
{
    static const auto description =
        Description<Position>()
            .stored("blocked", &Position::blocked, hexSetCodec())
            .stored("active", &Position::active, codec::reference<StackId>("stack", 0, 2 * Stack::mostPerSide - 1))
            .stored("quiet_rounds", &Position::quietRounds, codec::number(0, Position::quietRoundsToEnd - 1))
            .stored("hurt_this_round", &Position::hurtThisRound, codec::flag());

    auto position = readKnownFields(description, json, {"active"});
    if (!position)
        return position;

    const auto stacks = codec::list(Codec<Stack>{.read = readStack}).read(json["stacks"]);
    if (!stacks)
        return fail(stacks.error().under("stacks"));

    position->stacks.assign(stacks->begin(), stacks->end());
    return position->validate().map([&] { return *position; });
}

} // namespace kostka::battle
