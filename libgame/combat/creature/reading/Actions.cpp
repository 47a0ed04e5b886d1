#include "libgame/combat/creature/reading/Actions.h"

#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/combat/creature/reading/Outcomes.h"

namespace kostka::combat {
namespace {

/// Those after it are about other things.
constexpr int mostSentences = 8;

/// "+7 to hit, reach 5 ft., one target. Hit:", after which the scanner stands.
std::optional<AttackRoll> takeAttack(Scanner& scanner)
{
    constexpr int usualReach = 5;
    static const QRegularExpression opening(
        // The kind of attack, if a label names it.
        R"(\A(?:[^\n]{0,200}?\n?((?:melee|ranged|weapon|spell)[a-z ]{0,30})[:.] *)?)"
        // The bonus. In 2024 no "to hit" follows it.
        R"(([-+]) ?(\d{1,3})(?: to hit|(?<=\d)(?=,? reach|,? range| \(with)))");
    static const QRegularExpression pathfinder1(
        // "Melee 2 +1 flaming longswords"
        R"(\A(?:(melee|ranged):? )?(?:\d )?(?:\+\d )?(?:[a-z][a-z' -]{0,40})?)"
        // "+12/+7 touch (", before the dice
        R"(([-+])(\d{1,3})(?:/[-+]\d+)*(?: melee| ranged)?(?: touch)? \((?=\d+d\d))");
    static const QRegularExpression toHit(R"(\G(?:(?!\d[d(]| \(\d)[^\n]){0,200}?\n?\bhit ?[:.] *)");
    static const QRegularExpression items(
        // Where there is no "Hit:", any number of remarks, distances and traits come before the damage.
        R"(\G(?:[,.; ]*+(?:\([a-z][^()]*+\)|(?:or )?(?:reach|range) [\d/]+ ?(?:ft|feet)\b)"
        R"(|spell\b|agile\b|touch\b|one (?:target|creature)\b))*+[,.:; \n]*+)");
    static const QRegularExpression reach(R"((?:reach |^, )(\d{1,4}) ?f)");
    static const QRegularExpression range(
        R"((?:ranged? (?:increment )?|^, (?=\d+/))(\d{1,4})(?: ?ft\.?)?(?:/(\d{1,4}))?)");

    const bool isUsual = scanner.take(opening);
    if (!isUsual && !scanner.take(pathfinder1))
        return std::nullopt;

    const QString kind = scanner.word(1);
    const bool isTouch = !isUsual && scanner.word(0).endsWith(" touch (");
    AttackRoll attack{.bonus = scanner.number(3) * (scanner.word(2) == "-" ? -1 : 1)};
    const QString header = isUsual && (scanner.take(toHit) || scanner.take(items)) ? scanner.word(0) : QString();

    const auto distances = range.match(header);
    attack.range = distances.captured(1).toInt();
    attack.longRange = distances.captured(2).toInt();
    attack.reach = reach.match(header).captured(1).toInt();
    if (kind.startsWith("ranged") && attack.range == 0)
        attack.range = std::exchange(attack.reach, 0);
    if (kind.startsWith("melee") && attack.reach == 0)
        attack.reach = usualReach;

    attack.isSpell = kind.contains("spell") || header.contains(", spell");
    attack.isAgile = header.contains("agile");
    attack.isTouch = isTouch || header.contains("(touch)") || header.startsWith(", touch");
    return attack;
}

/// Damage, conditions, or both, to the end of the sentence.
void takeOutcome(Scanner& scanner, Outcome& outcome, bool followsSave, std::optional<Size> largestTarget = {})
{
    static const QRegularExpression takes(R"(\G *(?:(?:(?:the|a|that) (?:target|creature)|it) )?(?:takes?|taking) )");

    if (Scanner ahead = scanner; ahead.take(takes) && takeDamage(ahead, outcome))
        scanner = ahead;
    else
        takeDamage(scanner, outcome);
    takeListedOutcomes(scanner, outcome);

    const QString clause = scanner.takeSentence();
    readConditions(clause, outcome, largestTarget);
    readSequel(clause, outcome, followsSave);
}

/// Whom a sentence is about: "if the target is a Large or smaller creature, ".
struct TargetClause
{
    bool isOrdinary = true; ///< it needs no circumstance
    std::optional<Size> largest;
    QString rest;
};

TargetClause targetClauseOf(const QString& sentence)
{
    static const QRegularExpression ordinary(
        R"(^if the target is (?:an? )?(?:([a-z]+) or smaller ?)?)"
        // The kinds that it names are read by readKinds().
        R"((?:non-[a-z]+ )?(?:creature|humanoid)?(?: (?:other than|that isn't|and doesn't already have) [a-z ]+)?, )");
    static const QRegularExpression doubt(
        R"(^(?:if|when|whenever|while|until|instead|on a|every|at the|as an?|otherwise|after)\b)");

    if (const auto match = ordinary.match(sentence); match.hasMatch())
        return {true, sizeOfWord(match.captured(1)), sentence.sliced(match.capturedEnd())};
    return {!sentence.contains(doubt), {}, sentence};
}

class SaveReader
{
public:
    /// Finds the first save in `text`.
    explicit SaveReader(const QString& text)
        : m_scanner(text)
    {
        static const QRegularExpression opening(
            // "DC 12 Wisdom saving throw" and "DC 19 basic Reflex save"
            R"(\bdc (\d{1,3}) (basic )?)"
            R"(((?:str|dex|con|int|wis|cha)[a-z]*+(?= sav|[,.)]|$)|fortitude|reflex|will)(?: saving throw| save)?)"
            // "Dexterity Saving Throw: DC 12"
            R"(|\b([a-z]{3,12}) saving throw[:.] *dc (\d{1,3}))"
            // "Fort DC 14" and "Strength save DC 14"
            R"(|\b(fort|fortitude|ref|reflex|will|(?:str|dex|con|int|wis|cha)[a-z]*+(?= save))(?: save)? dc (\d{1,3}))");

        if (!(text.contains("dc ") && m_scanner.take(opening)))
            return;
        if (const auto ability = abilityCalled(m_scanner.word(3) + m_scanner.word(4) + m_scanner.word(6))) {
            m_save = {*ability, m_scanner.number(1) + m_scanner.number(5) + m_scanner.number(7), m_scanner.has(2)};
            m_before = m_scanner.skipped();
            m_hasLabels = m_scanner.has(4);
        }
    }

    bool hasSave() const { return m_save.has_value(); }
    const QString& before() const { return m_before; }
    QString after() const { return m_scanner.rest(); }

    /// The words of its sentence that come before it.
    QString lead() const
    {
        QString sentence;
        for (Scanner scanner(m_before + u'_'); !scanner.isAtEnd();)
            sentence = scanner.takeSentence();
        return sentence.chopped(1);
    }

    SavingThrow read(std::optional<Size> largestTarget)
    {
        static const QRegularExpression otherSave(R"(\bdc \d+ [a-z]+ saving throw|saving throw: dc)");
        static const QRegularExpression half(R"(half as much|half (?:the [a-z]+ |the |that |of that )?damage)"
                                             R"(|half on a save|success halves|^,? (?:for )?hal(?:f|ves)\b)");

        SavingThrow save = m_save.value_or(SavingThrow());
        QString text = after();
        if (const qsizetype other = text.indexOf(otherSave); other >= 0)
            text.truncate(other);

        const bool isBasic = save.halves;
        Scanner scanner(text);
        if (!isBasic && takeFailure(scanner, largestTarget)) {
            takeOutcome(scanner, save.onFailure, true, largestTarget);
            readSequels(scanner, save.onFailure);
        }

        save.halves = isBasic || text.contains(half);
        if (save.halves && save.onFailure.damage.isEmpty() && !m_hasLabels)
            readDamageBeside(isBasic ? lead() + Scanner(text).takeSentence() : lead(), save.onFailure);
        save.halves = save.halves && !save.onFailure.damage.isEmpty();
        return save;
    }

private:
    /// Moves to what a failure brings.
    bool takeFailure(Scanner& scanner, std::optional<Size>& largestTarget) const
    {
        static const QRegularExpression label(R"((?<!second |critical |subsequent )\bfailure: *)");
        static const QRegularExpression size(R"(([a-z]+) or smaller)");
        static const QRegularExpression direct(
            R"(\G(?: against [a-z ]+?)?(?:,? or |, on a failure: |,? (?=taking)|, (?=\d)))");
        static const QRegularExpression sentence(
            // The next sentence begins with the failure,
            R"(\G[^\n]{0,160}?(?:\.\s+(?:on a fail(?:ure|ed save),)"
            R"(|(?:an?|the) (?:creature|target) that fails (?:the|its) (?:save|saving throw))"
            R"(|if (?:it|the (?:target|save|saving throw)) fails,) )"
            // or ends with it,
            R"(|\.\s+(?=(?:an?|the) (?:creature|target) takes [^.]*on a fail)))"
            // or Pathfinder 2e's label follows.
            R"(|(?:\n|\. )failure:? )");

        if (!m_hasLabels)
            return scanner.take(direct) || scanner.take(sentence);
        if (!scanner.take(label))
            return false;

        if (const auto match = size.match(scanner.skipped()); match.hasMatch())
            largestTarget = sizeOfWord(match.captured(1));
        return true;
    }

    static void readSequels(Scanner& scanner, Outcome& failure)
    {
        static const QRegularExpression otherResult(R"(^(?:(?:critical |second |subsequent )?(?:success|failure)\b))");
        static const QRegularExpression aboutTarget(R"(^the target (?:has|is) )");

        for (int i = 0; i < mostSentences && !scanner.isAtEnd(); ++i) {
            const QString sentence = scanner.takeSentence();
            if (sentence.contains(otherResult))
                return;

            // Only the sentence right after the damage is surely about the same failure.
            const TargetClause target = targetClauseOf(sentence);
            if (i == 0 && failure.riders.isEmpty() && !failure.damage.isEmpty() && target.isOrdinary &&
                (target.largest || sentence.contains(aboutTarget)))
                readConditions(target.rest, failure, target.largest);
            readSequel(sentence, failure, true);
        }
    }

    /// Pathfinder names the damage anywhere in the save's sentence.
    static void readDamageBeside(const QString& sentence, Outcome& failure)
    {
        static const QRegularExpression dice(R"((?<![\d(])(?=\(?\d+d\d))");

        if (Scanner scanner(sentence); scanner.take(dice))
            takeDamage(scanner, failure);
    }

    Scanner m_scanner;
    std::optional<SavingThrow> m_save;
    QString m_before;
    bool m_hasLabels = false; ///< "Failure:" and "Success:", as in 2024
};

/// What follows "Hit:".
void readHit(Scanner& scanner, ActionRules& rules)
{
    static const QRegularExpression demand(
        R"((?:,? and )?(?:the target |it |the creature )?must (?:succeed on|make|make on) an? $)");
    static const QRegularExpression introduction(R"((?:^|\. )([^.]*)subjected to the following effect[.:]\s*$)");

    static const QRegularExpression aboutTarget(R"(^(?:the target|it) (?:has|is|falls) )");

    SaveReader saves(scanner.rest());
    QString hit = saves.hasSave() ? saves.before() : scanner.rest();
    std::optional<TargetClause> saver;

    if (saves.hasSave()) {
        const auto introduced = introduction.match(hit);
        const QString lead = saves.lead();
        if (lead.isEmpty() || lead.contains(demand))
            saver = targetClauseOf(introduced.hasMatch() ? introduced.captured(1) : lead);
        hit.remove(demand);
    }

    Scanner sentences(hit);
    takeOutcome(sentences, rules.outcome, false);
    for (int i = 0; i < mostSentences && !sentences.isAtEnd(); ++i) {
        const QString sentence = sentences.takeSentence();
        if (const TargetClause target = targetClauseOf(sentence);
            i == 0 && target.isOrdinary && target.rest.contains(aboutTarget))
            readConditions(target.rest, rules.outcome, target.largest);
        readSequel(sentence, rules.outcome, false);
    }

    if (saver && saver->isOrdinary) {
        rules.save = saves.read(saver->largest);
        readKinds(saves.before(), saves.after(), *rules.save);
    }
}

std::optional<Area> areaIn(const QString& text)
{
    static const QRegularExpression measured(
        // "30-foot", and a width or a height
        R"(\b(\d{1,4})[- ]?(?:foot|ft\.?)[- ]{1,2})"
        R"((?:long,? (\d{1,3})-foot-wide |radius,? (?:(\d{1,3})-foot[- ](?:high|tall) )?)?)"
        // "line of fire that is 5 feet wide"
        R"((cone|line|cube|sphere|cylinder|emanation|burst|radius)\b)"
        R"((?: (?:of [a-z]+ )?that is (\d{1,3}) (?:feet|ft\.) wide)?)");
    static const QRegularExpression line(
        R"(\bline (?:of [a-z]+ )?(?:that is )?(\d{1,4}) (?:feet|ft\.) long and (\d{1,3}))");
    static const QRegularExpression own(
        R"(\b(cone|line|cube|sphere|cylinder|all around)(?: of| with a radius of|, out to) (\d{1,4}))"
        R"((?:(?: by| ft\. and a height of) (\d{1,4}))? ft)");
    static const QRegularExpression around(
        R"(\beach [^.]{0,80}?within (\d{1,4}) (?:feet|ft\.) of (?:it|the (?!point|target|flash|impact)))");
    static const QHash<QString, AreaShape> shapes{
        {"cone", AreaShape::Cone},         {"line", AreaShape::Line},           {"cube", AreaShape::Cube},
        {"cylinder", AreaShape::Cylinder}, {"emanation", AreaShape::Emanation}, {"all around", AreaShape::Emanation}};

    Scanner scanner(text);
    if (scanner.take(own))
        return Area{shapes.value(scanner.word(1), AreaShape::Sphere), scanner.number(2), scanner.number(3)};
    if (scanner.take(measured))
        return Area{shapes.value(scanner.word(4), AreaShape::Sphere), scanner.number(1),
                    scanner.number(2) + scanner.number(3) + scanner.number(5)};
    if (scanner.take(line))
        return Area{AreaShape::Line, scanner.number(1), scanner.number(2)};
    if (scanner.take(around))
        return Area{AreaShape::Emanation, scanner.number(1)};
    return std::nullopt;
}

/// A feature that has no attack roll.
ActionRules readWithoutAttack(const QString& text)
{
    static const QRegularExpression alternatives(R"(at random|randomly|of the following(?! breath))");
    static const QRegularExpression ownSave(
        R"((?:with a successful|can make an?|it makes a saving throw|damage or more[^.]*) $)");
    static const QRegularExpression range(
        R"(^range (\d{1,4}) ft|\b(?:one|point|a creature)\b[^.]{0,80}?within (\d{1,4}) f)");
    static const QRegularExpression effect(
        R"(\A(?:[^:]{0,80}ft\. )?effect: |(?:target|creature) (?:magically )?(?=regains \d+ \())");
    static const QRegularExpression healing(R"(\Gregains \d+ \(([-+d\d ]{3,20})\) hit points)");

    ActionRules rules;
    SaveReader saves(text);
    QString setting = text;

    if (saves.hasSave()) {
        if (saves.before().contains(ownSave) ||
            (saves.before().contains(alternatives) && SaveReader(saves.after()).hasSave()))
            return {};
        setting = saves.before() + Scanner(saves.after()).takeSentence();
        rules.save = saves.read({});
        readKinds(setting, saves.after(), *rules.save);
    }

    if (Scanner scanner(saves.hasSave() ? saves.before() : text); scanner.take(effect)) {
        if (scanner.take(healing))
            rules.outcome.healing = diceOfWords(scanner.word(1)).value_or(Dice());
        else if (scanner.word(0).endsWith(": "))
            takeOutcome(scanner, rules.outcome, false);
    }
    if (rules == ActionRules())
        return rules;

    rules.area = areaIn(setting);
    if (const auto match = range.match(setting); match.hasMatch())
        rules.range = match.captured(match.lastCapturedIndex()).toInt();
    return rules;
}

} // namespace

ActionRules readActionRules(const QString& text)
{
    Scanner scanner(text);
    ActionRules rules{.attack = takeAttack(scanner)};
    if (!rules.attack)
        return readWithoutAttack(text);

    static const QRegularExpression halfOnMiss(R"(a miss deals half|\bmiss: half|on a miss,[^.]* half)");
    rules.attack->halvesOnMiss = text.contains(halfOnMiss);
    readHit(scanner, rules);
    return rules;
}

} // namespace kostka::combat
