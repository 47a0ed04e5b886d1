#pragma once

#include "libgame/combat/bestiary/import/foundry/Foundry5eActivity.h"

namespace kostka::combat {

/// Writes out the description of a dnd5e item, whose tags mostly take their figures from its activities.
class ItemText5e
{
public:
    /// All three must outlive it.
    ItemText5e(const Sheet5e& sheet, const FoundryItem& item, const std::vector<Activity5e>& activities);

    QString description();

    /// "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 7 (1d8 + 3) piercing damage."
    QString attackLine(const Activity5e& activity);

    const QStringList& unsolvedFormulas() const { return m_unsolved; }
    bool hasTextElsewhere() const { return m_hasTextElsewhere; }

private:
    /// The words of a tag: those with a name, as in "dc=15", and the rest.
    struct TagArguments
    {
        QHash<QString, QString> named;
        QStringList words;

        explicit TagArguments(const QString& text);
        bool take(const QString& flag);
    };

    QString wordsOf(const FoundryTag& tag);
    const Activity5e& activityFor(const TagArguments& arguments, const QStringList& types) const;

    QString roll(const QString& formula, const Variables& variables, bool withAverage = false);
    QString lookUp(TagArguments arguments, const QString& fallback);
    QString valueAt(const QString& path, const Activity5e& activity);
    QString attack(TagArguments arguments, const QString& label);
    QString attackHeading(const AttackRoll& roll) const;
    QString damage(TagArguments arguments, bool isHealing);
    QString rolls(const QList<TypedRoll>& list, const Variables& variables, bool withAverage);
    QString test(TagArguments arguments, bool isSave);
    QString nameAt(const QString& link);

    const Sheet5e& m_sheet;
    const FoundryItem& m_item;
    const std::vector<Activity5e>& m_activities;
    Activity5e m_noActivity;
    QStringList m_unsolved;
    bool m_hasTextElsewhere = false;
};

} // namespace kostka::combat
