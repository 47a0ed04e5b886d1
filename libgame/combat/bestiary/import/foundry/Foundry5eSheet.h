#pragma once

#include "libgame/combat/bestiary/import/foundry/FoundryText.h"

#include <QSet>

namespace kostka::combat {

/// A dnd5e actor as its sheet shows it: with its species and its lasting effects applied. An empty one stands for
/// nobody in particular.
struct Sheet5e
{
    QString name;
    bool isCharacter = false;
    bool isOf2024 = false;
    int level = 0; ///< of all its classes

    Node system;
    Node flags;
    QSet<QString> knownWeapons; ///< such as "sim" and "rapier"
    QList<FoundryItem> items;
    QHash<QString, qsizetype> itemIndex; ///< by id, and by the id of the item's original
    Variables variables;

    static Sheet5e of(const Node& actor);

    int proficiency() const { return variables.number("prof"); }
    int modifier(const QString& ability) const { return variables.number("abilities." + ability + ".mod"); }

    /// The key of its ability for spells, such as "wis".
    QString castingAbility() const { return variables.text("attributes.spellcasting"); }

    /// The value of a formula under `system`. What cannot be worked out, such as a die, counts as 0.
    int bonus(std::string_view path) const { return evaluate(system[path].text(), variables).value_or(0); }

    /// Null if the link leads to none of its items.
    const FoundryItem* itemAt(const QString& link) const;
};

struct FoundrySkill
{
    const char* key;
    const char* name;
    const char* ability;
};

const QList<FoundrySkill>& foundrySkills();

/// Whether it has this one of properties such as "fin" and "concentration".
bool hasProperty(const FoundryItem& item, const char* key);

} // namespace kostka::combat
