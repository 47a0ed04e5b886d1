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

} // namespace kostka::combat
