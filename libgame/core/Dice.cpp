#include "libgame/core/Dice.h"

#include "libgame/core/Limits.h"

#include <QRegularExpression>

#include <numeric>

namespace kostka {
namespace {

constexpr int mostDiceTerms = 100;

enum class Advantage { None, Higher, Lower };

/// Takes "adv" or "dis" out of the text. With no dice beside it, it means a d20.
Advantage takeAdvantage(QString& text)
{
    static const QRegularExpression word("adv(antage)?|dis(adv(antage)?)?");

    const auto match = word.match(text);
    if (!match.hasMatch())
        return Advantage::None;

    const Advantage advantage = match.captured().startsWith(u'a') ? Advantage::Higher : Advantage::Lower;
    text = text.remove(match.capturedStart(), match.capturedLength()).trimmed();
    if (!text.contains(u'd') && !text.contains(u'k'))
        text.prepend(text.isEmpty() || !text[0].isDigit() ? "d20" : "d20+");
    return advantage;
}

} // namespace

Dice::Dice(int number)
{
    // Most dice in a stat block are left at 0, and share one list.
    static const QList<Term> nothing(1);

    m_terms = number == 0 ? nothing : QList<Term>{{number < 0, std::abs(number)}};
}

Result<Dice> Dice::parse(const QString& text)
{
    static const QRegularExpression termPattern(
        R"(\G\s*(?<sign>^[+-]?|[+-])\s*(?:(?<count>\d{0,6})[dk](?<sides>\d{1,4}|%)(?:k(?<keep>[hl])(?<kept>\d{0,4}))?|(?<number>\d{1,6})))");

    QString rest = text.toLower().trimmed().replace(u'−', u'-').replace(u'–', u'-');
    Advantage advantage = takeAdvantage(rest);
    const auto notDice = fail(translate("Core", "“%1” is not a number or dice such as 2d6+3.").arg(text));

    Dice dice;
    dice.m_terms.clear();
    qsizetype end = 0;
    int diceCount = 0;

    for (const QRegularExpressionMatch& match : termPattern.globalMatch(rest)) {
        const auto numberOr = [&](const char* name, int fallback) {
            return match.captured(name).isEmpty() ? fallback : match.captured(name).toInt();
        };
        Term term{.subtracts = match.captured("sign") == "-", .count = numberOr("number", numberOr("count", 1))};

        if (!match.captured("sides").isEmpty()) {
            term.sides = match.captured("sides") == "%" ? 100 : numberOr("sides", 0);
            term.kept = numberOr("kept", match.captured("keep").isEmpty() ? term.count : 1);
            term.keepsLowest = match.captured("keep") == "l";

            if (term.count == 1 && advantage != Advantage::None) {
                term.count = 2;
                term.keepsLowest = std::exchange(advantage, Advantage::None) == Advantage::Lower;
            }
            if (term.sides < 1 || term.kept < 1 || term.kept > term.count)
                return notDice;
            diceCount += term.count;
        }

        dice.m_terms.append(term);
        end = match.capturedEnd();
        if (diceCount > limits::dice || dice.m_terms.size() > mostDiceTerms)
            return fail(
                translate("Core", "A roll has at most %1 dice and %2 terms.").arg(limits::dice).arg(mostDiceTerms));
    }

    if (dice.m_terms.isEmpty() || end != rest.size() || advantage != Advantage::None)
        return notDice;
    return dice;
}

bool Dice::isPlainNumber() const
{
    return m_terms.size() == 1 && m_terms.first().sides == 0;
}

Roll Dice::roll(Random& random) const
{
    Roll sum;
    for (const Term& term : m_terms) {
        const Roll part = rollTerm(term, random);
        const char* sign = term.subtracts ? " - " : " + ";

        sum.total += term.subtracts ? -part.total : part.total;
        sum.working += (sum.working.isEmpty() ? (term.subtracts ? "-" : "") : sign) + part.working;
    }
    return sum;
}

Roll Dice::rollTerm(const Term& term, Random& random)
{
    if (term.sides == 0)
        return {term.count, QString::number(term.count)};

    std::vector<int> faces(size_t(term.count));
    std::ranges::generate(faces, [&] { return random.between(1, term.sides); });
    if (term.kept < term.count)
        std::ranges::sort(faces, [&](int one, int other) { return term.keepsLowest ? one < other : one > other; });

    QStringList shown;
    for (const int face : faces)
        shown << QString(shown.size() < term.kept ? "%1" : "(%1)").arg(face);
    return {std::accumulate(faces.begin(), faces.begin() + term.kept, 0), u'[' + shown.join(", ") + u']'};
}

QString Dice::toString() const
{
    QString text;
    for (const Term& term : m_terms) {
        text += term.subtracts ? "-" : text.isEmpty() ? "" : "+";
        text += QString::number(term.count);

        if (term.sides > 0)
            text += u'd' + QString::number(term.sides);
        if (term.sides > 0 && term.kept < term.count)
            text += (term.keepsLowest ? "kl" : "kh") + QString::number(term.kept);
    }
    return text;
}

} // namespace kostka
