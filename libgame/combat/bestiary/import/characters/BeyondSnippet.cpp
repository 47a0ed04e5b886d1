#include "libgame/combat/bestiary/import/characters/BeyondFeatures.h"

#include <QRegularExpression>

#include <cmath>

namespace kostka::combat {

namespace {

/// Works out a tag such as "1+(classlevel/2)@roundup". What it cannot read gives NaN.
class SnippetTag
{
public:
    SnippetTag(const BeyondCharacter& character, const Node& action, const QString& formula)
        : m_character(character)
        , m_action(action)
        , m_rest(formula)
    {}

    double value()
    {
        const double result = sum();
        return m_rest.isEmpty() ? result : NAN;
    }

private:
    bool take(const QString& word)
    {
        const bool isNext = m_rest.startsWith(word);
        if (isNext)
            m_rest.remove(0, word.size());
        return isNext;
    }

    double sum()
    {
        double total = product();
        while (m_rest.startsWith(u'+') || m_rest.startsWith(u'-')) {
            const int sign = take("+") ? 1 : -int(take("-"));
            total += sign * product();
        }
        return total;
    }

    double product()
    {
        double total = bounded();
        while (m_rest.startsWith(u'*') || m_rest.startsWith(u'/')) {
            const bool divides = take("/") || !take("*");
            total = divides ? total / bounded() : total * bounded();
        }
        return total;
    }

    double bounded()
    {
        double result = term();
        while (take("@") || take(",")) {
            if (take("roundup"))
                result = std::ceil(result);
            else if (take("rounddown"))
                result = std::floor(result);
            else if (take("min:"))
                result = std::max(result, term());
            else if (take("max:"))
                result = std::min(result, term());
            else
                return NAN;
        }
        return result;
    }

    double term()
    {
        static const QRegularExpression number(R"(^\d{1,4})");
        if (take("(")) {
            const double inner = sum();
            return take(")") ? inner : NAN;
        }
        if (const QString digits = number.match(m_rest).captured(); !digits.isEmpty() && take(digits))
            return digits.toInt();
        if (take("proficiency"))
            return m_character.proficiency();
        if (take("characterlevel"))
            return m_character.level();
        if (take("limiteduse"))
            return usageOfBeyond(m_character, m_action["limitedUse"]).uses;
        if (const auto* feature = m_character.featureBehind(m_action); feature && take("classlevel"))
            return feature->classLevel;
        if (take("savedc:"))
            return 8 + m_character.proficiency() + bestModifier();
        if (take("spellattack:"))
            return m_character.proficiency() + bestModifier();
        return take("modifier:") ? bestModifier() : NAN;
    }

    /// Of "str" or "str,dex".
    double bestModifier()
    {
        double best = NAN;
        for (size_t i = 0; i < m_character.scores().size(); ++i) {
            if (take(keyOf(Ability(i))) || take(u',' + keyOf(Ability(i))))
                best = std::fmax(best, m_character.modifier(Ability(i)));
        }
        return best;
    }

    const BeyondCharacter& m_character;
    const Node& m_action;
    QString m_rest;
};

QString wordsOfTag(const BeyondCharacter& character, const Node& action, const QString& tag)
{
    const QString formula = tag.section(u'#', 0, 0).remove(u' ');
    const QString sign = tag.section(u'#', 1);
    if (const auto* feature = character.featureBehind(action); feature && formula == "scalevalue") {
        const Node scale = feature->feature["levelScale"];
        const QString amount = scale["dice.diceString"].orElse(scale["fixedValue"]).text();
        return sign == "signed" && !amount.isEmpty() ? u'+' + amount : amount;
    }

    const double value = std::floor(SnippetTag(character, action, formula).value());
    if (std::isnan(value) || std::abs(value) > largestFigure)
        return {};
    const bool isSigned =
        sign == "signed" || (sign.isEmpty() && (formula.startsWith("modifier") || formula.startsWith("spellattack")));
    return QString::asprintf(isSigned ? "%+d" : "%d", int(value));
}

} // namespace

QString filledSnippet(const BeyondCharacter& character, const Node& action)
{
    static const QRegularExpression tags(R"(\{\{([^{}]{1,200})\}\})");
    const QString snippet = action["snippet"].text();
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& tag : tags.globalMatch(snippet)) {
        const QString words = wordsOfTag(character, action, tag.captured(1).toLower());
        if (words.isEmpty())
            return {};
        filled += snippet.mid(done, tag.capturedStart() - done) + words;
        done = tag.capturedEnd();
    }
    return filled + snippet.mid(done);
}

} // namespace kostka::combat
