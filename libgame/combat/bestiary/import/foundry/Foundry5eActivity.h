#pragma once

#include "libgame/combat/bestiary/import/foundry/Foundry5eSheet.h"

namespace kostka::combat {

/// A roll of damage or healing.
struct TypedRoll
{
    QString formula;
    QStringList types; ///< to choose from
};

/// One thing that an item does. It refers to the sheet and the item, which must outlive it.
class Activity5e
{
public:
    Activity5e(const Sheet5e& sheet, const FoundryItem& item, Node data);

    /// In the order of the item's sheet. An old item has no activities, and they are made from its own fields.
    static std::vector<Activity5e> allOf(const Sheet5e& sheet, const FoundryItem& item);

    const Node& data() const { return m_data; }
    const QString& type() const { return m_type; }
    const Variables& variables() const { return m_variables; }

    /// Such as "target.template.size". The activity's own value, or else the item's.
    Node setting(const std::string& path) const;

    AttackRoll attack() const;
    QList<TypedRoll> damage(bool isTwoHanded = false) const;
    TypedRoll healing() const;

    /// Of a save or a check; 0 if it depends on a caster who is not known.
    int difficulty() const;

    /// Its figures, as far as they can be worked out.
    ActionRules rules() const;

private:
    bool isSpellAttack() const;
    bool isRanged() const;
    QString attackKind() const;
    int modifierUsed() const;
    bool isProficient() const;
    int magicalBonus() const;
    QList<DamagePart> damageParts() const;
    QList<Rider> riders() const;
    std::optional<Area> area() const;

    const Sheet5e* m_sheet;
    const FoundryItem* m_item;
    Node m_data;
    QString m_type;
    Variables m_variables;
};

} // namespace kostka::combat
