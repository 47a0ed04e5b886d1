#include "libgame/combat/bestiary/import/foundry/Formula.h"

#include "libgame/combat/creature/ActionRules.h"

#include <QRegularExpression>

#include <cmath>
#include <functional>

namespace kostka::combat {
namespace {

/// It bounds the recursion too.
constexpr qsizetype longestFormula = 500;

/// A number plus dice. A fault makes the number NaN, which every later step passes on.
struct FormulaValue
{
    double number = 0;
    QList<std::pair<double, double>> dice; ///< count and sides

    double plain() const { return dice.isEmpty() ? number : qQNaN(); }
};

double resultOfFunction(QStringView name, const QList<double>& values)
{
    if (std::ranges::any_of(values, [](double value) { return std::isnan(value); }))
        return qQNaN();

    const double first = values.first();
    const double second = values.value(1, qQNaN());
    const std::array<std::pair<QStringView, double>, 12> results{
        {{u"floor", std::floor(first)},
         {u"ceil", std::ceil(first)},
         {u"round", std::round(first)},
         {u"abs", std::abs(first)},
         {u"max", std::ranges::max(values)},
         {u"min", std::ranges::min(values)},
         {u"eq", first == second},
         {u"gt", first > second},
         {u"gte", first >= second},
         {u"lt", first < second},
         {u"lte", first <= second},
         {u"ternary", values.value(first != 0 ? 1 : 2, qQNaN())}}};
    const auto found = std::ranges::find(results, name, &std::pair<QStringView, double>::first);
    return found == results.end() ? qQNaN() : found->second;
}

/// Recursive descent.
class Calculator
{
public:
    explicit Calculator(QStringView text)
        : m_rest(text)
    {}

    FormulaValue result()
    {
        const FormulaValue value = sum();
        return m_rest.isEmpty() ? value : FormulaValue{qQNaN()};
    }

private:
    bool takes(QChar token)
    {
        const bool isNext = m_rest.startsWith(token);
        m_rest = m_rest.sliced(isNext ? 1 : 0);
        return isNext;
    }

    QStringView takeWhile(bool (*belongs)(QChar))
    {
        const QStringView taken(m_rest.begin(), std::ranges::find_if_not(m_rest, belongs));
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    FormulaValue sum()
    {
        FormulaValue value = product();
        while (m_rest.startsWith(u'+') || m_rest.startsWith(u'-')) {
            const FormulaValue term = product();
            value.number += term.number;
            value.dice += term.dice;
        }
        return value;
    }

    FormulaValue product()
    {
        FormulaValue value = signedRoll();
        while (true) {
            if (takes(u'*'))
                value = {value.plain() * signedRoll().plain()};
            else if (takes(u'/'))
                value = {value.plain() / signedRoll().plain()};
            else
                return value;
        }
    }

    FormulaValue signedRoll()
    {
        if (takes(u'+'))
            return signedRoll();
        if (takes(u'-')) {
            FormulaValue value = signedRoll();
            value.number = -value.number;
            for (auto& [count, sides] : value.dice)
                count = -count;
            return value;
        }

        FormulaValue count = m_rest.startsWith(u'd') ? FormulaValue{1} : operand();
        return takes(u'd') ? FormulaValue{0, {{count.plain(), operand().plain()}}} : count;
    }

    FormulaValue operand()
    {
        const QStringView function = takeWhile([](QChar letter) { return letter.isLetter(); });
        if (!takes(u'(')) {
            bool isNumber = false;
            const double value =
                takeWhile([](QChar letter) { return letter.isDigit() || letter == u'.'; }).toDouble(&isNumber);
            return {isNumber && function.isEmpty() ? value : qQNaN()};
        }

        FormulaValue value = sum();
        if (!function.isEmpty()) {
            QList<double> arguments{value.plain()};
            while (takes(u','))
                arguments << sum().plain();
            value = {resultOfFunction(function, arguments)};
        }
        return takes(u')') ? value : FormulaValue{qQNaN()};
    }

    QStringView m_rest;
};

QString withVariables(const QString& formula, const std::function<QString(const QString&)>& valueOf)
{
    static const QRegularExpression reference(R"(@([a-zA-Z](?:\w|\.(?=\w)|-(?=[a-z])){0,100}))");
    if (!formula.contains(u'@'))
        return formula;

    QString text;
    qsizetype done = 0;
    for (const auto& match : reference.globalMatch(formula)) {
        text += formula.sliced(done, match.capturedStart() - done) + valueOf(match.captured(1));
        done = match.capturedEnd();
    }
    return text + formula.sliced(done);
}

FormulaValue valueOfFormula(const QString& formula, const Variables& variables)
{
    if (formula.size() > longestFormula)
        return {qQNaN()};

    QString text = withVariables(formula, [&](const QString& name) {
        const QString value = variables.text(name);
        return value.isEmpty() ? "?" : value;
    });

    // Kostka's dice have no minimum and no rerolls, which the feature that gives them speaks of.
    static const QRegularExpression rerolls(R"(d\d++\K(?:min|rr?[<=]*+)\d++)");
    text = text.simplified().remove(u' ').remove("Math.").remove(rerolls);
    if (text.isEmpty())
        return {};
    return text.size() <= longestFormula ? Calculator(text).result() : FormulaValue{qQNaN()};
}

bool isWithinFigures(double value)
{
    return std::abs(value) <= largestFigure;
}

} // namespace

QString Variables::text(const QString& name) const
{
    constexpr qsizetype longest = 200;
    if (const auto found = derived.find(name); found != derived.end())
        return *found;
    if (const QString value = name.size() <= longest ? stored[name.toStdString()].text() : QString(); !value.isEmpty())
        return value.left(longest);
    return outer ? outer->text(name) : QString();
}

std::optional<int> evaluate(const QString& formula, const Variables& variables)
{
    const double value = valueOfFormula(formula, variables).plain();
    return isWithinFigures(value) ? std::optional(int(std::floor(value))) : std::nullopt;
}

std::optional<RollFormula> simplifyRoll(const QString& formula, const Variables& variables)
{
    const FormulaValue value = valueOfFormula(formula, variables);
    const double number = std::floor(value.number);
    double average = number;
    QString text;
    const auto add = [&](double signedAmount, const QString& die) {
        text += signedAmount < 0 ? (text.isEmpty() ? "-" : " - ") : (text.isEmpty() ? "" : " + ");
        text += QString::number(int(std::abs(signedAmount))) + die;
    };

    for (const auto& [count, sides] : value.dice) {
        if (!isWithinFigures(count) || !isWithinFigures(sides) || sides < 1)
            return std::nullopt;
        if (int(count) != 0)
            add(count, u'd' + QString::number(int(sides)));
        average += std::trunc(count) * (std::trunc(sides) + 1) / 2;
    }
    if (!isWithinFigures(number) || !isWithinFigures(average))
        return std::nullopt;
    if (number != 0 || text.isEmpty())
        add(number, {});
    return RollFormula{text, int(std::floor(average))};
}

QString formulaInWords(const QString& formula, const Variables& variables)
{
    static const QHash<QString, QString> meanings{{"item.level", "spell level"},
                                                  {"flags.dnd5e.summon.level", "spell level"},
                                                  {"flags.dnd5e.summon.mod", "spellcasting modifier"},
                                                  {"mod", "modifier"},
                                                  {"prof", "proficiency bonus"}};
    return withVariables(formula.left(longestFormula), [&](const QString& name) {
        const QString value = variables.text(name);
        return value.isEmpty() ? meanings.value(name, name.section(u'.', -2).replace(u'.', u' ')) : value;
    });
}

} // namespace kostka::combat
