#include "libgame/combat/creature/RulesText.h"

#include <QRegularExpression>

namespace kostka::combat {

Text rulesText(const QString& english)
{
    return translateContent("Rules", english);
}

Text titleOf(const Creature& creature)
{
    return creature.isBuiltIn ? rulesText(creature.name) : Text::verbatim(creature.name);
}

QStringList titlesOfAll(const QList<Creature>& creatures)
{
    QStringList titles;
    for (const Creature& creature : creatures)
        titles << (creature.isBuiltIn ? titleOf(creature).toString() : creature.name);
    return titles;
}

QString withLocalDice(QString text)
{
    static const QRegularExpression letter(R"((?<![\p{L}\d])\d*+\K[dk](?=\d++(?!\p{L})|\d++k[hl]))");

    //: The letter between the number of dice and their sides, as in 2d6. Only d and k are read as dice.
    return text.replace(letter, translate("StatBlock", "d", "dice").toString());
}

} // namespace kostka::combat
