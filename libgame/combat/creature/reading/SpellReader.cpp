#include "libgame/combat/creature/reading/SpellReader.h"

#include "libgame/combat/creature/reading/Actions.h"
#include "libgame/combat/creature/reading/Outcomes.h"
#include "libgame/combat/creature/reading/Scanner.h"

#include <QHash>

namespace kostka::combat {

namespace {

int countOfSpellWord(const QString& word)
{
    static const QStringList words{"one", "two", "three", "four", "five", "six", "seven", "eight"};
    return int(words.indexOf(word)) + 1;
}

int roundsOfDuration(const QString& duration)
{
    static const QRegularExpression counted(R"(\b(\d{1,3}) (round|minute|hour))");
    static const QHash<QString, int> roundsIn{{"round", 1}, {"minute", 10}, {"hour", 600}};

    const auto match = counted.match(duration);
    return std::min(largestFigure, match.captured(1).toInt() * roundsIn.value(match.captured(2)));
}

/// Damage or healing that needs no roll of a d20.
void readSureEffect(const QString& text, Spell& spell)
{
    static const QRegularExpression healing(
        R"(\b(?:regains?|restores?) (?:(?:a number of )?hit points equal to (\d+d\d+)|(\d+d\d+(?: ?\+ ?\d+)?|\d\d+) hit points))");
    static const QRegularExpression temporary(R"(\bgains? (\d+d\d+(?: ?\+ ?\d+)?|\d+) temporary hit points)");
    static const QRegularExpression dart(R"(\b(?:dart|missile|bolt) deals (?=\d))");

    Scanner scanner(text);
    Outcome& outcome = spell.rules.outcome;
    if (scanner.take(healing))
        outcome.healing = diceOfWords(scanner.word(1) + scanner.word(2)).value_or(Dice());
    else if (scanner.take(temporary))
        outcome.temporaryHitPoints = diceOfWords(scanner.word(1)).value_or(Dice());
    else if (scanner.take(dart))
        takeDamage(scanner, outcome);
}

/// A spell states no bonus and no DC. With a 0 put in for them, it reads like a creature's action.
ActionRules rulesOfSpellText(QString text)
{
    static const QRegularExpression attack(R"(\b(melee|ranged) spell attack)");
    static const QRegularExpression hit(R"(\b(?:on a hit|if (?:the attack|it) hits|hit or miss), )");
    static const QRegularExpression save(
        R"(\b(?:makes?|succeeds? on|make on) an? \K(?=(?:strength|dexterity|constitution|intelligence|wisdom|charisma) sav))");
    static const QRegularExpression typeLast(R"(([a-z]+) damage equal to (\d+d\d+))");

    text.replace(typeLast, "\\2 \\1 damage");
    const qsizetype saveAt = text.indexOf(save);
    if (saveAt >= 0)
        text.insert(saveAt, "dc 0 ");

    if (Scanner scanner(text); scanner.take(attack)) {
        const QString opening = scanner.word(1) + " spell attack: +0 to hit. hit: ";
        if (scanner.take(hit))
            return readActionRules(opening + scanner.rest());
    }
    return saveAt >= 0 ? readActionRules(text) : ActionRules();
}

void readSpellScaling(const QString& text, Spell& spell)
{
    static const QRegularExpression more(
        R"((?:increases?|increase) by (\d+d\d+|\d+)\b|an? (?:additional|extra) (\d+d\d+))");
    static const QRegularExpression repeats(R"(one (?:more|additional) (?:dart|ray|beam|bolt|missile)|two beams)");

    const Outcome& outcome = spell.rules.outcome;
    const auto match = more.match(text);
    const Dice dice = diceOfWords(match.captured(match.lastCapturedIndex())).value_or(Dice());
    if (text.contains(repeats))
        spell.scaling.repeats = 1;
    else if (outcome.healing != Dice())
        spell.scaling.healing = dice;
    else if (outcome.temporaryHitPoints != Dice())
        spell.scaling.temporaryHitPoints = dice;
    else if (match.captured().contains(QRegularExpression(R"(\dd\d)")) &&
             (!outcome.damage.isEmpty() || (spell.rules.save && !spell.rules.save->onFailure.damage.isEmpty())))
        spell.scaling.damage = dice;

    if (spell.scaling != Scaling() && text.contains("every two"))
        spell.scaling.step = 2;
}

} // namespace

Spell readSpell(const SpellText& printed)
{
    constexpr int highestLevel = 9;
    static const QRegularExpression higher(
        R"(at higher levels|using a higher-level spell slot|cantrip upgrade|when you cast this spell using a (?:spell )?slot)"
        R"(|(?:this|the) spell(?:'s damage increases| creates more than one))");
    static const QRegularExpression several(
        R"(\byou (?:create|hurl) ([a-z]+) (?:[a-z]+ )?(?:darts|rays|beams|bolts)\b)");
    static const QRegularExpression feet(R"(^(\d{1,4}) ?f)");
    static const QRegularExpression concentration(R"(^concentration,? ?(?:up to )?)");
    static const QRegularExpression ritual(R"(^1 (?=action|bonus|reaction)| or ritual$)");

    const QString duration = printed.duration.toLower().simplified();
    const QString castingTime = printed.castingTime.toLower().simplified();
    Spell spell{.name = printed.name.simplified(),
                .level = std::clamp(printed.level, 0, highestLevel),
                .school = printed.school.toLower(),
                .castingTime = QString(castingTime).remove(ritual),
                .range = printed.range.toLower().replace("feet", "ft."),
                .components = printed.components,
                .duration = QString(duration).remove(concentration),
                .rounds = roundsOfDuration(duration),
                .concentration = printed.concentration || duration.contains(concentration),
                .ritual = printed.ritual || castingTime.endsWith("ritual"),
                .text = printed.text};

    const qsizetype higherAt = printed.text.toLower().replace(u'’', u'\'').indexOf(higher);
    const QString text = plainWording(printed.text.left(higherAt));
    spell.rules = rulesOfSpellText(text);
    if (!spell.rules.attack && !spell.rules.save)
        readSureEffect(text, spell);
    if (spell.rules == ActionRules())
        return spell;

    const int range = feet.match(spell.range).captured(1).toInt();
    if (spell.rules.attack && spell.rules.attack->reach == 0)
        spell.rules.attack->range = range;
    else if (!spell.rules.attack)
        spell.rules.range = range;

    if (spell.rules.save) {
        for (Rider& rider : spell.rules.save->onFailure.riders) {
            if (rider.lasts == Lasting::UntilRemoved && rider.name != "Prone" && spell.rounds > 0) {
                rider.lasts = Lasting::Rounds;
                rider.rounds = spell.rounds;
            }
        }
    }
    spell.repeats = std::max(1, countOfSpellWord(several.match(text).captured(1)));
    spell.addsModifier =
        text.contains("+ your spellcasting ability mod") || text.contains("plus your spellcasting ability mod");
    if (higherAt >= 0)
        readSpellScaling(plainWording(printed.text.mid(higherAt)), spell);
    return spell;
}

} // namespace kostka::combat
