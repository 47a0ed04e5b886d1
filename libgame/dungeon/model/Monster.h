#pragma once

#include "libgame/combat/creature/Creature.h"
#include "libgame/dungeon/model/Item.h"
#include "libgame/dungeon/model/Script.h"

#include <QFlags>
#include <QStringList>

namespace kostka::dungeon {

using MonsterKindId = Id<struct MonsterKindTag>;

/// The values are those of Skeldal's behaviour byte.
enum class Behaviour { Walks = 1, Hunts = 2, Hears = 4, Big = 8, Guards = 16, Collects = 64, Shoots = 128 };

/// The values are those of Skeldal's traits byte.
enum class Trait {
    EntersPartySquare = 2,
    SensesInvisible = 4,
    Bodiless = 8,
    Revives = 16,
    Casts = 32,
    LoopsSound = 64
};

/// What all monsters of one kind have in common.
struct MonsterKind
{
    MonsterKindId id;
    QString name;
    Stats stats{};
    int health = 0;
    int speed = 1;
    int sight = 0;
    int fightDistance = 0;
    int readinessToFlee = 0;
    QFlags<Behaviour> behaviour;
    QFlags<Trait> traits;
    int specproc = 0;
    QList<ScriptId> spells; ///< cast only with Trait::Casts
    int dialogue = -1;      ///< none
    int dialogueFlags = 0;

    QList<ItemId> loot;
    int money = 0;
    int experience = 0;
    int killBonus = 0;
    int deathScript = 0;   ///< a dialogue, or 0 for none
    int level = 0;         ///< of the party that it suits, or 0 if that is not said
    bool hasReach = false; ///< its blows get past the front rank

    QString picture; ///< one of the author's, or empty
    QString cry;     ///< the sound with which it joins a fight; if empty, one that suits its picture

    int size = 100;        ///< in percent of its picture's own
    QStringList frames;    ///< shown in turn after `picture`
    QString attackPicture; ///< this and the next may be empty
    QString hurtPicture;
    QString pictureStem;
    std::array<int, 6> frameCounts{};
    std::array<int, 96> pictureCentres{};
    int hitFrame = 0;
    int palette = 0;
    std::array<int, 4> sounds{};
    QByteArray spare;           ///< what an imported record holds beyond these fields
    bool isPlaceholder = false; ///< stands in for a kind that an import did not find

    QString creatureName; ///< in English; at the table, the bestiary's creature of that name comes before `statBlock`
    std::optional<combat::Creature> statBlock; ///< of a kind from the bestiary, for fights at the table

    /// All that it names, and so may include an empty one.
    QStringList pictures() const { return QStringList{picture, attackPicture, hurtPicture} + frames; }

    static Description<MonsterKind> describe();
    bool operator==(const MonsterKind&) const = default;
};

struct PlacedMonster
{
    MonsterKindId kind;
    Place place;

    static Description<PlacedMonster> describe();
    bool operator==(const PlacedMonster&) const = default;
};

} // namespace kostka::dungeon
