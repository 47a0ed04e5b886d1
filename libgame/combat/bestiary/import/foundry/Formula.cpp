#include "libgame/combat/bestiary/import/foundry/Formula.h"

#include "libgame/combat/creature/Creature.h"

#include <QRegularExpression>

#include <cmath>

namespace kostka::combat {
namespace {

/// Recursive descent. A fault gives NaN, which every later step passes on.
class Calculator
{
public:
    explicit Calculator(QStringView text)
        : m_rest(text)
    {}

    double result()
    {
        const double value = sum();
        return m_rest.isEmpty() ? value : qQNaN();
    }

private:
    bool takes(QStringView token)
    {
        const bool isNext = m_rest.startsWith(token);
        m_rest = m_rest.sliced(isNext ? token.size() : 0);
        return isNext;
    }

    double sum()
    {
        double value = product();
        while (m_rest.startsWith(u'+') || m_rest.startsWith(u'-'))
            value += product();
        return value;
    }

    double product()
    {
        double value = factor();
        while (true) {
            if (takes(u"*"))
                value *= factor();
            else if (takes(u"/"))
                value /= factor();
            else
                return value;
        }
    }

    double closed(double value) { return takes(u")") ? value : qQNaN(); }

    double extreme(bool wantsLargest)
    {
        double value = sum();
        while (takes(u",")) {
            const double other = sum();
            value = std::isnan(other) || (wantsLargest ? other > value : other < value) ? other : value;
        }
        return closed(value);
    }

    double factor()
    {
        if (takes(u"+"))
            return factor();
        if (takes(u"-"))
            return -factor();
        if (takes(u"("))
            return closed(sum());
        if (takes(u"floor("))
            return std::floor(closed(sum()));
        if (takes(u"ceil("))
            return std::ceil(closed(sum()));
        if (takes(u"max("))
            return extreme(true);
        if (takes(u"min("))
            return extreme(false);

        const auto* end =
            std::ranges::find_if(m_rest, [](QChar letter) { return !letter.isDigit() && letter != u'.'; });
        const QStringView digits(m_rest.begin(), end);
        takes(digits);
        bool isNumber = false;
        const double value = digits.toDouble(&isNumber);
        return isNumber ? value : qQNaN();
    }

    QStringView m_rest;
};

} // namespace

QString substitute(const QString& formula, const Variables& variables)
{
    static const QRegularExpression reference(R"(@([\w.]*\w))");

    QString text;
    qsizetype done = 0;
    for (const auto& match : reference.globalMatch(formula)) {
        if (const auto value = variables.find(match.captured(1)); value != variables.end()) {
            text += formula.sliced(done, match.capturedStart() - done) + QString::number(*value);
            done = match.capturedEnd();
        }
    }
    return text.append(formula.sliced(done)).replace("+ -", "- ").replace("+-", "-");
}

std::optional<int> evaluate(const QString& formula, const Variables& variables)
{
    constexpr qsizetype longest = 500; // bounds the recursion too

    const QString text = substitute(formula, variables).simplified().remove(u' ');
    if (text.isEmpty())
        return 0;

    const double value = text.size() <= longest ? Calculator(text).result() : qQNaN();
    return std::abs(value) <= largestFigure ? std::optional(int(std::floor(value))) : std::nullopt;
}

} // namespace kostka::combat
