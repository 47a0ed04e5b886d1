#pragma once

#include "libgame/core/ContentTranslations.h"
#include "libgame/dungeon/media/Looks.h"

/// What resources/generator holds. Monsters and items go by their names in the standard library.
namespace kostka::dungeon {

struct LevelDecor
{
    Look wall = Look::Stone;
    Look floor = Look::Flagstones;
    Look ceiling = Look::Earth;

    static Description<LevelDecor> describe();
    bool operator==(const LevelDecor&) const = default;
};

/// What a room was for, such as a library or a store.
struct RoomStyle
{
    QList<Look> fittings;      ///< furniture and ornaments, repeated along the walls of a large room
    std::optional<Look> floor; ///< instead of the level's

    static Description<RoomStyle> describe();
    bool operator==(const RoomStyle&) const = default;
};

/// In percent of a monster's figures in the library.
struct MonsterScale
{
    int health = 100;
    int attack = 100;

    static Description<MonsterScale> describe();
    bool operator==(const MonsterScale&) const = default;
};

struct DungeonTheme
{
    QString key;
    QString title;
    QString mapName;
    QString opening;
    QString warning; ///< on a sign before the boss
    QString ending;

    QString playlist;
    std::array<int, 3> fog{};
    QList<LevelDecor> levels; ///< from the top down, and then again
    QList<RoomStyle> rooms;
    RoomStyle bossRoom;

    QStringList monsters;
    QStringList bosses; ///< from the lowest level up

    // These make the themes equally hard.
    MonsterScale monsterScale;
    MonsterScale bossScale;

    static Description<DungeonTheme> describe();
    bool operator==(const DungeonTheme&) const = default;
};

struct DungeonDifficulty
{
    QString key;
    QString title;
    QString summary;

    int groupSize = 100; ///< in percent of one monster of the room's level
    MonsterScale monsterScale;
    MonsterScale bossScale;
    int chestChance = 0;  ///< in percent, for each room
    int supplyChance = 0; ///< in percent, for each table or shelf
    int trapChance = 0;   ///< in percent, for each chest in a room

    static Description<DungeonDifficulty> describe();
    bool operator==(const DungeonDifficulty&) const = default;
};

/// The messages and the author's notes that all themes share.
struct GeneratorTexts
{
    QString doorIsLocked;
    QString exitIsLocked;
    QString gateRises;
    QString plateHint;
    QString dartsFly;
    QString shopName;
    QString shopKeeper;
    QString shopGreeting;

    QString keyNote;
    QString leverNote;
    QString plateNote;
    QString trapNote;
    QString closetNote;
    QString cellarNote;
    QString vaultNote;
    QString exitNote;

    static Description<GeneratorTexts> describe();
    bool operator==(const GeneratorTexts&) const = default;
};

struct GeneratorData
{
    QList<DungeonTheme> themes;
    QList<DungeonDifficulty> difficulties; ///< from the easiest

    int roomsForLevel = 1; ///< the party gains a level in that many rooms
    int highestLevel = 1;  ///< a larger dungeon spreads the levels over more rooms
    int fightChance = 0;   ///< in percent, for each room
    int roomsForShop = 1;

    QStringList doorKeys;
    QString exitKey;
    QString dart;
    QStringList staples; ///< every shop has them

    GeneratorTexts texts;
    ContentTranslations translations;

    static Description<GeneratorData> describe();
};

/// It is read when it is first asked for.
const GeneratorData& generatorData();

} // namespace kostka::dungeon
