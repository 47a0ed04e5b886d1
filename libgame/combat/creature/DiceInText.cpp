#include "libgame/combat/creature/DiceInText.h"

#include <QRegularExpression>

namespace kostka::combat {

QList<DiceInText> findDice(const QString& text)
{
    // Dice with the word after them, or a signed number that stands by itself.
    static const QRegularExpression pattern(
        R"((?<dice>\b\d*[dk]\d+(?:\s?[+\-−–]\s?\d+(?:[dk]\d+)?)*)\b(?=\)?\s*(?<type>\p{L}*))|(?<![\w)])(?<bonus>[+\-−]\d{1,2})\b)");

    QList<DiceInText> found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const bool isCheck = match.hasCaptured(u"bonus");

        if (const auto dice = Dice::parse((isCheck ? "d20" : "") + match.captured())) {
            const QString type = match.captured(u"type");
            found.append({match.capturedStart(), match.capturedLength(), *dice, isCheck,
                          type.isEmpty() ? DamageType::Untyped : damageTypeNamed(type).value_or(DamageType::Untyped)});
        }
    }
    return found;
}

} // namespace kostka::combat
