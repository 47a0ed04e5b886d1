#pragma once

#include "libgame/combat/bestiary/import/Node.h"
#include "libgame/combat/creature/Creature.h"

#include <QHash>

namespace kostka::combat {

/// What a player may change by hand in D&D Beyond, by its `typeId` among `characterValues`.
enum class BeyondCustom {
    ArmorClass = 1,
    ArmorMagicBonus = 2,
    ArmorOtherBonus = 3,
    BaseArmor = 4,
    PassivePerception = 5,
    PassiveInvestigation = 6,
    PassiveInsight = 7,
    Name = 8,
    DamageBonus = 10,
    AttackBonus = 12,
    Attack = 13,
    Skill = 23,
    SkillOtherBonus = 24,
    SkillMagicBonus = 25,
    SkillProficiency = 26,
    SkillAbility = 27,

    HexWeapon = 29,
    Save = 38,
    SaveOtherBonus = 39,
    SaveMagicBonus = 40,
    SaveProficiency = 41,
};

/// D&D Beyond stores no totals, only base values and modifiers. This finds the modifiers that apply, and works out the
/// scores on which all other figures rest.
class BeyondCharacter
{
public:
    explicit BeyondCharacter(const Node& record);

    /// A number of the file, kept small enough for any sum of them to be a figure.
    static int smallNumber(const Node& node);
    /// From an id that counts from 1.
    static std::optional<Ability> abilityOf(const Node& id);
    /// Such as "dexterity", as the modifiers' subtypes have it.
    static QString nameOf(Ability ability);
    /// The item's modifiers, without those that wait for attunement.
    static QList<Node> modifiersOfItem(const Node& item);

    const Node& record() const { return m_record; }
    int level() const { return m_level; }
    int proficiency() const { return m_proficiency; }
    const std::array<int, 6>& scores() const { return m_scores; }
    int modifier(Ability ability) const { return abilityModifier(m_scores[size_t(ability)]); }
    /// All of that type that apply, such as "resistance".
    QList<Node> modifiersOfType(const QString& type) const { return m_byType.value(type); }
    /// Those that hold under no condition.
    QList<Node> modifiers(const QString& type, const QString& subtype) const;
    bool has(const QString& type, const QString& subtype) const { return !modifiers(type, subtype).isEmpty(); }
    /// Its number, plus the ability modifier or the proficiency bonus that it names.
    int valueOf(const Node& modifier) const;
    /// The sum of the bonuses of that subtype.
    int bonus(const QString& subtype) const { return m_bonuses.value(subtype); }
    /// The highest value, or 0.
    int highest(const QString& type, const QString& subtype) const;
    /// Blank unless the player has set it. `subject` is the id of the item, skill or ability.
    Node custom(BeyondCustom what, const QString& subject = {}) const;

    struct ClassFeature
    {
        Node feature;
        int classLevel = 0;
        bool isOfFirstClass = false;
        bool isInForce = false; ///< its level is reached, and no optional feature replaces it
    };
    /// The class feature that grants a modifier, an action or a spell, also by way of an option. Null if none does.
    const ClassFeature* featureBehind(const Node& granted) const;
    /// Those in force, in the order of the file.
    const QList<Node>& classFeatures() const { return m_featuresInForce; }
    /// The class feature of that name; blank for anyone but a monk.
    const Node& martialArts() const { return m_martialArts; }
    /// False if it comes from a class feature that is not in force, or from an item that is not in use.
    bool isGranted(const Node& granted) const;

private:
    void findFeatures();
    void findModifiers();
    void addModifier(const Node& modifier);
    int scoreOf(Ability ability) const;

    Node m_record;
    int m_level = 0;
    int m_proficiency = 0;
    std::array<int, 6> m_scores{};
    QHash<QString, ClassFeature> m_features; ///< by their own ids and those of their options
    QList<Node> m_featuresInForce;
    Node m_martialArts;
    QHash<QString, bool> m_itemsInUse;
    QHash<QString, QList<Node>> m_byType;
    QHash<std::pair<QString, QString>, QList<Node>> m_unconditional;
    QHash<QString, int> m_bonuses;
    QHash<std::pair<int, QString>, Node> m_custom;
};

} // namespace kostka::combat
