#include "libgame/combat/bestiary/import/Measures.h"

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Wording.h"

#include <QHash>

namespace kostka::combat {

QString measuresOf(const Node& measures)
{
    if (!measures.isObject())
        return measures.texts().join(", ");

    const QString unit = measures["units"].orElse(measures["unit"]).text();
    const QString suffix = unit.isEmpty() || unit.startsWith(u'f') ? " ft." : u' ' + unit;

    QStringList parts;
    for (auto [key, value] : measures.members()) {
        if (key.startsWith("unit") || (!value.isTrue() && (value.text().isEmpty() || value.text() == "0")))
            continue;

        const bool isDistance = value.real() != 0 && !key.startsWith("passive");
        const QString amount = value.text() + (isDistance ? suffix : QString());
        if (key == "walk")
            parts.prepend(amount);
        else
            parts << (key == "special" || key == "notes" ? amount : joinFilled({key.replace(u'_', u' '), amount}, " "));
    }
    return parts.join(", ");
}

QString savingThrowsOf(const Node& saves)
{
    QStringList parts;
    for (size_t i = 0; i < longAbilityKeys.size(); ++i) {
        if (const Node save = saves[longAbilityKeys[i]]; !save.isBlank())
            parts << capitalised(shortAbilityKeys[i]) + u' ' + withSign(save.number());
    }
    return saves.isObject() ? parts.join(", ") : saves.text();
}

QString skillsOf(const Node& skills)
{
    QStringList parts;
    for (auto [key, value] : skills.members()) {
        if (!value.isBlank())
            parts << capitalised(key.replace(u'_', u' ')) + u' ' + withSign(value["base"].orElse(value).number());
    }
    return skills.isObject() ? parts.join(", ") : skills.text();
}

QString withSubtype(const QString& type, const QString& subtype)
{
    return subtype.isEmpty() || type.isEmpty() ? type + subtype : QString("%1 (%2)").arg(type, subtype);
}

QString sizeCalled(const QString& code)
{
    static const QHash<QString, QString> sizes{
        {"t", "Tiny"},  {"s", "Small"},  {"sm", "Small"}, {"m", "Medium"},     {"med", "Medium"},
        {"l", "Large"}, {"lg", "Large"}, {"h", "Huge"},   {"g", "Gargantuan"}, {"grg", "Gargantuan"}};
    return sizes.value(code.toLower(), capitalised(code));
}

const QStringList& fifthEditionSkills()
{
    static const QStringList skills =
        QString("Acrobatics,Animal Handling,Arcana,Athletics,Deception,History,Insight,Intimidation,Investigation,"
                "Medicine,Nature,Perception,Performance,Persuasion,Religion,Sleight of Hand,Stealth,Survival")
            .split(u',');
    return skills;
}

QList<int> spellSlotsOf(int casterLevel, int pactLevel)
{
    // The caster's levels that each bring one more slot.
    static const QList<QList<int>> gains{{1, 1, 2, 3}, {3, 3, 4}, {5, 5, 6}, {7, 8, 9}, {9, 10, 18},
                                         {11, 19},     {13, 20},  {15},      {17}};
    static const QList<int> pactGains{1, 2, 11, 17};
    constexpr int highestPactSlot = 5;
    const auto reached = [](const QList<int>& levels, int level) {
        return int(std::ranges::upper_bound(levels, level) - levels.begin());
    };

    QList<int> counts;
    for (const QList<int>& levels : gains)
        counts << reached(levels, casterLevel);
    if (pactLevel > 0)
        counts[std::min(highestPactSlot - 1, (pactLevel - 1) / 2)] += reached(pactGains, pactLevel);
    while (counts.endsWith(0))
        counts.removeLast();
    return counts;
}

int experienceIn(const QString& text)
{
    constexpr int most = 1'000'000'000;
    return std::clamp(text.toInt(), 0, most);
}

} // namespace kostka::combat
