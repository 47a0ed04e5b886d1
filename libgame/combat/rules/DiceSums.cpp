#include "libgame/combat/rules/DiceSums.h"

#include <QRegularExpression>

namespace kostka::combat {

namespace {

struct SumTerm
{
    qint64 count = 0; ///< with its sign
    int sides = 0;
    QString kept; ///< such as "kh3"
};

QList<SumTerm> termsOf(const Dice& dice)
{
    static const QRegularExpression pattern(R"((-?\d+)(?:d(\d+)(k[hl]\d+)?)?)");

    QList<SumTerm> terms;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(dice.toString()))
        terms.append({match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3)});
    return terms;
}

Result<Dice> diceOfTerms(const QList<SumTerm>& terms)
{
    QList<SumTerm> merged;
    for (const SumTerm& term : terms) {
        const auto alike = std::ranges::find_if(merged, [&](const SumTerm& other) {
            return other.sides == term.sides && term.kept.isEmpty() && other.kept.isEmpty() &&
                   (term.sides == 0 || (term.count > 0) == (other.count > 0));
        });
        if (alike == merged.end())
            merged << term;
        else
            alike->count += term.count;
    }
    merged.removeIf([](const SumTerm& term) { return term.count == 0; });
    std::ranges::stable_partition(merged, [](const SumTerm& term) { return term.sides > 0; });

    QString text;
    for (const SumTerm& term : std::as_const(merged)) {
        text += QString::asprintf("%+lld", term.count);
        if (term.sides > 0)
            text += u'd' + QString::number(term.sides) + term.kept;
    }
    return merged.isEmpty() ? Dice() : Dice::parse(text);
}

} // namespace

Result<Dice> sumOf(const Dice& one, const Dice& other, int timesOther)
{
    QList<SumTerm> terms = termsOf(one);
    for (int i = 0; i < timesOther; ++i)
        terms += termsOf(other);
    return diceOfTerms(terms);
}

Result<Dice> withDiceTwice(const Dice& dice)
{
    QList<SumTerm> again = termsOf(dice);
    again.removeIf([](const SumTerm& term) { return term.sides == 0; });
    return diceOfTerms(termsOf(dice) + again);
}

double averageOf(const Dice& dice)
{
    double average = 0;
    for (const SumTerm& term : termsOf(dice))
        average += double(term.count) * (term.sides == 0 ? 1 : (term.sides + 1) / 2.0);
    return average;
}

} // namespace kostka::combat
