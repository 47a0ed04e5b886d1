#include "libgame/combat/variants/Scaling.h"

#include "libgame/combat/creature/DiceInText.h"
#include "libgame/combat/rules/DiceSums.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace kostka::combat {

namespace {

struct TypicalFigures
{
    double hitPoints = 0;
    double damage = 0; ///< in a round
    int armorClass = 0;
    int attackBonus = 0;
    int difficulty = 0;
};

/// Straight lines through the creatures of the System Reference Document, and a curve below rating 1.
TypicalFigures typicalFiguresOf(Challenge challenge)
{
    const double rating = std::max(0.0, valueOf(challenge));
    const double curve = std::sqrt(rating);

    return {.hitPoints = rating < 1 ? 3 + 27 * curve : 14 + 16 * rating,
            .damage = rating < 1 ? 1 + 9 * curve : 4 + 6 * rating,
            .armorClass = 12 + int((rating + 2) / 3),
            .attackBonus = 3 + int(std::ceil(rating / 2 + 0.25)),
            .difficulty = 11 + int(rating / 2)};
}

/// Dice of the same kind, as many as the factor asks for, with a number that brings their average to `average`.
Dice resized(const Dice& dice, double factor, std::optional<double> average = {})
{
    static const QRegularExpression leadingDice(R"(^(\d+)d(\d+))");
    const auto match = leadingDice.match(dice.toString());
    const double wanted = average.value_or(averageOf(dice) * factor);
    if (!match.hasMatch())
        return dice.isPlainNumber() && wanted > 0 ? Dice(std::clamp(qRound(wanted), 1, largestFigure)) : dice;

    const int sides = match.captured(2).toInt();
    const int count = std::max(1, qRound(match.captured(1).toInt() * factor));
    int bonus = int(std::ceil(wanted - count * (sides + 1) / 2.0 - 0.25));

    // Damage keeps its look: a breath gains no number, and a bite no penalty.
    if (!average)
        bonus = match.captured() == dice.toString() && match.captured(1).toInt() > 2 ? 0 : std::max(bonus, 0);
    if (!average && factor < 1 && count * (sides + 1) / 2.0 + bonus > averageOf(dice))
        return dice;

    const QString number = bonus == 0 ? QString() : QString::asprintf("%+d", bonus);
    return Dice::parse(QString("%1d%2").arg(count).arg(sides) + number).value_or(dice);
}

/// Changes one feature's figures, and then the same figures where its text states them.
class FeatureScaler
{
public:
    FeatureScaler(const TypicalFigures& from, const TypicalFigures& to)
        : m_factor(to.damage / from.damage)
        , m_attackChange(to.attackBonus - from.attackBonus)
        , m_difficultyChange(to.difficulty - from.difficulty)
    {}

    void scale(Feature& feature)
    {
        if (feature.rules.attack)
            scaleBonus(feature.rules.attack->bonus);
        scaleOutcome(feature.rules.outcome);

        if (auto& save = feature.rules.save) {
            scaleDifficulty(save->difficulty);
            scaleOutcome(save->onFailure);
        }

        if (auto& casting = feature.spellcasting) {
            scaleDifficulty(casting->difficulty);
            if (casting->attackBonus)
                scaleBonus(*casting->attackBonus);
        }

        rewriteDice(feature.text);
        rewriteDifficulties(feature.text);
    }

private:
    void scaleBonus(int& bonus)
    {
        m_bonuses << bonus;
        bonus = std::clamp(bonus + m_attackChange, -largestFigure, largestFigure);
    }

    void scaleDifficulty(int& difficulty)
    {
        if (difficulty > 0) {
            m_difficulties << difficulty;
            difficulty = changedDifficulty(difficulty);
        }
    }

    int changedDifficulty(int difficulty) const
    {
        return std::clamp(difficulty + m_difficultyChange, 1, largestFigure);
    }

    void scaleOutcome(Outcome& outcome)
    {
        for (DamagePart& part : outcome.damage) {
            m_damage << part.dice;
            part.dice = resized(part.dice, m_factor);
        }
        for (Rider& rider : outcome.riders)
            scaleDifficulty(rider.escapeDifficulty);
    }

    void rewriteDice(QString& text) const
    {
        static const QRegularExpression averageBefore(R"(\d+(?= ?\($))");
        QList<DiceInText> found = findDice(text);
        std::ranges::reverse(found);

        for (const DiceInText& each : std::as_const(found)) {
            if (each.isCheck) {
                const int bonus = qRound(averageOf(each.dice) - 10.5);
                if (m_bonuses.contains(bonus))
                    text.replace(each.start, each.length, QString::asprintf("%+d", bonus + m_attackChange));
            } else if (m_damage.contains(each.dice)) {
                const Dice dice = resized(each.dice, m_factor);
                text.replace(each.start, each.length, dice.toString());

                constexpr qsizetype longestAverage = 8;
                const qsizetype from = std::max<qsizetype>(0, each.start - longestAverage);
                if (const auto average = averageBefore.match(text.sliced(from, each.start - from)); average.hasMatch())
                    text.replace(from + average.capturedStart(), average.capturedLength(),
                                 QString::number(int(averageOf(dice))));
            }
        }
    }

    void rewriteDifficulties(QString& text) const
    {
        static const QRegularExpression pattern(R"(\bDC ?\K\d{1,5}\b)");
        for (auto match = pattern.match(text); match.hasMatch();
             match = pattern.match(text, match.capturedStart() + 1)) {
            if (const int difficulty = match.captured().toInt(); m_difficulties.contains(difficulty))
                text.replace(match.capturedStart(), match.capturedLength(),
                             QString::number(changedDifficulty(difficulty)));
        }
    }

    double m_factor;
    int m_attackChange;
    int m_difficultyChange;

    // As they were.
    QList<Dice> m_damage;
    QList<int> m_bonuses;
    QList<int> m_difficulties;
};

} // namespace

double valueOf(Challenge rating)
{
    return double(rating.numerator) / rating.denominator;
}

const QList<Challenge>& usualRatings()
{
    static const QList<Challenge> ratings = [] {
        QList<Challenge> all{{0}, {1, 8}, {1, 4}, {1, 2}};
        for (int rating = 1; rating <= 30; ++rating)
            all << Challenge{rating};
        return all;
    }();
    return ratings;
}

Creature scaledTo(Creature creature, Challenge rating)
{
    const Challenge former = std::exchange(creature.challenge, rating).value_or(rating);
    if (former == rating)
        return creature;

    const TypicalFigures from = typicalFiguresOf(former);
    const TypicalFigures to = typicalFiguresOf(rating);
    if (creature.armorClass)
        creature.armorClass = std::clamp(*creature.armorClass + to.armorClass - from.armorClass, 0, largestFigure);
    for (Feature& feature : creature.features)
        FeatureScaler(from, to).scale(feature);
    return withHitPointsTimes(std::move(creature), to.hitPoints / from.hitPoints);
}

Creature withHitPointsTimes(Creature creature, double factor)
{
    if (!creature.maxHitPoints)
        return creature;

    creature.maxHitPoints = std::clamp(qRound(*creature.maxHitPoints * factor), 1, largestFigure);
    const Result<Dice> dice = Dice::parse(creature.hitDice);
    creature.hitDice =
        dice && !dice->isPlainNumber() ? resized(*dice, factor, *creature.maxHitPoints).toString() : QString();
    return creature;
}

Creature typicalCreature(Challenge rating)
{
    const TypicalFigures figures = typicalFiguresOf(rating);
    const Dice likeDamage = Dice::parse("1d6+2").value();

    Feature attack{.kind = FeatureKind::Action,
                   .name = translate("StatBlock", "Attack", "the name of an action").toString()};
    attack.rules.attack = AttackRoll{.bonus = figures.attackBonus, .reach = 5};
    attack.rules.outcome.damage << DamagePart{
        figures.damage < 4 ? Dice(1) : resized(likeDamage, figures.damage / averageOf(likeDamage))};

    Creature creature{.maxHitPoints = qRound(figures.hitPoints),
                      .armorClass = figures.armorClass,
                      .initiativeModifier = 1,
                      .challenge = rating};
    creature.features << attack;
    return creature;
}

} // namespace kostka::combat
