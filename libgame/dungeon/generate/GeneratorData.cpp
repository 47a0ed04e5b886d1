#include "libgame/dungeon/generate/GeneratorData.h"

#include "libgame/core/Codecs.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Json.h"

/// The macro works only outside a namespace.
static void registerGeneratorFiles()
{
    Q_INIT_RESOURCE(generator);
}

namespace kostka::dungeon {
namespace {

Codec<Look> lookByNameCodec()
{
    return codec::storedAs<Look>(
        codec::identifier(), [](Look look) { return nameOf(look); },
        [](const QString& name) -> Result<Look> {
            if (const auto look = lookNamed(name))
                return *look;
            return fail(Text::verbatim("No picture is called %1.").arg(name));
        });
}

} // namespace

Description<LevelDecor> LevelDecor::describe()
{
    return Description<LevelDecor>()
        .stored("wall", &LevelDecor::wall, lookByNameCodec())
        .stored("floor", &LevelDecor::floor, lookByNameCodec())
        .stored("ceiling", &LevelDecor::ceiling, lookByNameCodec());
}

Description<RoomStyle> RoomStyle::describe()
{
    return Description<RoomStyle>()
        .stored("fittings", &RoomStyle::fittings, codec::list(lookByNameCodec(), 1))
        .stored("floor", &RoomStyle::floor, codec::optional(lookByNameCodec()));
}

Description<MonsterScale> MonsterScale::describe()
{
    return Description<MonsterScale>()
        .stored("health", &MonsterScale::health, codec::number(1, 1000))
        .stored("attack", &MonsterScale::attack, codec::number(1, 1000));
}

Description<DungeonTheme> DungeonTheme::describe()
{
    return Description<DungeonTheme>()
        .stored("key", &DungeonTheme::key, codec::identifier())
        .stored("title", &DungeonTheme::title, codec::words())
        .stored("map_name", &DungeonTheme::mapName, codec::words())
        .stored("opening", &DungeonTheme::opening, codec::words())
        .stored("warning", &DungeonTheme::warning, codec::words())
        .stored("ending", &DungeonTheme::ending, codec::words())
        .stored("playlist", &DungeonTheme::playlist, codec::identifier())
        .stored("fog", &DungeonTheme::fog, codec::array<3>(codec::number(0, 255)))
        .stored("levels", &DungeonTheme::levels, codec::list(codec::record<LevelDecor>(), 2))
        .stored("rooms", &DungeonTheme::rooms, codec::list(codec::record<RoomStyle>(), 1))
        .stored("boss_room", &DungeonTheme::bossRoom, codec::record<RoomStyle>())
        .stored("monsters", &DungeonTheme::monsters, codec::list(codec::identifier(), 1))
        .stored("bosses", &DungeonTheme::bosses, codec::list(codec::identifier(), 1))
        .stored("monster_scale", &DungeonTheme::monsterScale, codec::record<MonsterScale>())
        .stored("boss_scale", &DungeonTheme::bossScale, codec::record<MonsterScale>());
}

Description<DungeonDifficulty> DungeonDifficulty::describe()
{
    return Description<DungeonDifficulty>()
        .stored("key", &DungeonDifficulty::key, codec::identifier())
        .stored("title", &DungeonDifficulty::title, codec::words())
        .stored("summary", &DungeonDifficulty::summary, codec::words())
        .stored("group_size", &DungeonDifficulty::groupSize, codec::number(1, 1000))
        .stored("monster_scale", &DungeonDifficulty::monsterScale, codec::record<MonsterScale>())
        .stored("boss_scale", &DungeonDifficulty::bossScale, codec::record<MonsterScale>())
        .stored("chest_chance", &DungeonDifficulty::chestChance, codec::number(0, 100))
        .stored("supply_chance", &DungeonDifficulty::supplyChance, codec::number(0, 100))
        .stored("trap_chance", &DungeonDifficulty::trapChance, codec::number(0, 100));
}

Description<GeneratorTexts> GeneratorTexts::describe()
{
    return Description<GeneratorTexts>()
        .stored("door_is_locked", &GeneratorTexts::doorIsLocked, codec::words())
        .stored("exit_is_locked", &GeneratorTexts::exitIsLocked, codec::words())
        .stored("gate_rises", &GeneratorTexts::gateRises, codec::words())
        .stored("plate_hint", &GeneratorTexts::plateHint, codec::words())
        .stored("darts_fly", &GeneratorTexts::dartsFly, codec::words())
        .stored("shop_name", &GeneratorTexts::shopName, codec::words())
        .stored("shop_keeper", &GeneratorTexts::shopKeeper, codec::words())
        .stored("shop_greeting", &GeneratorTexts::shopGreeting, codec::words())
        .stored("key_note", &GeneratorTexts::keyNote, codec::words())
        .stored("lever_note", &GeneratorTexts::leverNote, codec::words())
        .stored("plate_note", &GeneratorTexts::plateNote, codec::words())
        .stored("trap_note", &GeneratorTexts::trapNote, codec::words())
        .stored("closet_note", &GeneratorTexts::closetNote, codec::words())
        .stored("cellar_note", &GeneratorTexts::cellarNote, codec::words())
        .stored("vault_note", &GeneratorTexts::vaultNote, codec::words())
        .stored("exit_note", &GeneratorTexts::exitNote, codec::words());
}

Description<GeneratorData> GeneratorData::describe()
{
    return Description<GeneratorData>()
        .stored("themes", &GeneratorData::themes, codec::list(codec::record<DungeonTheme>(), 1))
        .stored("difficulties", &GeneratorData::difficulties, codec::list(codec::record<DungeonDifficulty>(), 1))
        .stored("rooms_for_level", &GeneratorData::roomsForLevel, codec::number(1, 1000))
        .stored("highest_level", &GeneratorData::highestLevel, codec::number(1, 40))
        .stored("fight_chance", &GeneratorData::fightChance, codec::number(0, 100))
        .stored("rooms_for_shop", &GeneratorData::roomsForShop, codec::number(1, 1000))
        .stored("door_keys", &GeneratorData::doorKeys, codec::list(codec::identifier(), 1))
        .stored("exit_key", &GeneratorData::exitKey, codec::identifier())
        .stored("dart", &GeneratorData::dart, codec::identifier())
        .stored("staples", &GeneratorData::staples, codec::list(codec::identifier(), 1))
        .stored("texts", &GeneratorData::texts, codec::record<GeneratorTexts>())
        .stored("translations", &GeneratorData::translations, ContentTranslations::codec());
}

const GeneratorData& generatorData()
{
    static const GeneratorData data = [] {
        registerGeneratorFiles();

        // Each file holds some of the fields.
        Result<GeneratorData> read;
        for (const char* name : {"themes", "difficulties", "texts"}) {
            read = parseFile(QString(":/generator/%1.json").arg(name), [&](const QByteArray& bytes) {
                return parseJson(bytes).and_then(
                    [&](const QJsonValue& json) { return descriptionOf<GeneratorData>().read(json, *read); });
            });
            if (!read)
                qFatal("%s", qPrintable(read.error().message()));
        }
        return *read;
    }();
    return data;
}

} // namespace kostka::dungeon
