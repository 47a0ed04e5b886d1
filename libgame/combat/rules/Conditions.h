#pragma once

#include "libgame/combat/creature/ActionRules.h"

#include <QHash>

/// A condition is an effect with a known English name, which may be followed by a level, as in "Frightened 2".
/// What each one does is data, in resources/combat/conditions-*.json.
namespace kostka::combat {

/// The figures that a condition may change.
enum class RollFigure {
    MeleeAttack = 1,
    RangedAttack = 2,
    SpellAttack = 4,
    MeleeArmor = 8,
    RangedArmor = 16,
    Fortitude = 32,
    Reflex = 64,
    Will = 128,
    OtherSaves = 256,
    MeleeDamage = 512,
    RangedDamage = 1024,
    Difficulty = 2048,
    SpellDifficulty = 4096,
};

struct FigureChange
{
    QFlags<RollFigure> figures;
    int amount = 0; ///< for each level
    QString type;   ///< of several with one type only the worst counts; those with none add up

    static Description<FigureChange> describe();
    bool operator==(const FigureChange&) const = default;
};

enum class ConditionLevels {
    None,
    Noted,   ///< they are only shown
    Adding,  ///< as Exhaustion's
    Highest, ///< as Pathfinder's values
};

enum class ConditionFading { Never, EachTurn, LongRest };

struct ConditionRules
{
    QString name;
    QStringList otherNames; ///< in small letters
    QString summary;
    QStringList implies;
    bool isHelpful = false;
    bool incapacitates = false;

    ConditionLevels levels = ConditionLevels::None;
    ConditionFading fades = ConditionFading::Never; ///< by one level
    int deadlyLevel = 0;
    int leastLevel = 0;         ///< from which `changes` hold
    int halvesMaximumAt = 0;    ///< a level
    bool drainsMaximum = false; ///< by its level times the creature's

    EffectChanges changes;
    QList<FigureChange> figures;
    QList<Ability> failedSaves;
    QList<Ability> hinderedSaves;
    bool favoursMelee = false;         ///< attacks on it have advantage from nearby, and otherwise disadvantage
    bool isCriticalInMelee = false;    ///< every hit on it from nearby
    bool hindersAgainstOthers = false; ///< its attacks on anyone but the source have disadvantage

    bool isGrip = false;      ///< an action's grip ends when its source is incapacitated
    bool followsGrip = false; ///< and so does this, if the same action caused it

    std::optional<TurnEdge> hurtsAt; ///< its name may go on with dice and a type of damage
    int flatCheck = 0;               ///< the DC that ends that damage

    static Description<ConditionRules> describe();
    bool operator==(const ConditionRules&) const = default;
};

/// The conditions of one rule set.
class ConditionList
{
public:
    /// `key` is the rule set's.
    explicit ConditionList(const QString& key);

    const QList<ConditionRules>& all() const { return m_conditions; }

    /// Effects that are neither conditions nor spells, and are known by name, such as Rage.
    const QList<Rider>& commonEffects() const { return m_commonEffects; }

    /// By an effect's name. Its level, letter case and British or American spelling do not matter. Null if it is none.
    const ConditionRules* find(const QString& effectName) const;

private:
    QList<ConditionRules> m_conditions;
    QList<Rider> m_commonEffects;
    QHash<QString, qsizetype> m_indices;
};

/// "Frightened" and 2. The number is 0 if the name ends in none.
std::pair<QString, int> splitLevel(const QString& effectName);

/// An effect's name, translated if it is that of a condition or a built-in spell or feature.
Text effectTitle(const QString& name);

} // namespace kostka::combat
