#include "libgame/combat/creature/reading/Outcomes.h"

#include "libgame/combat/creature/reading/Lines.h"

namespace kostka::combat {
namespace {

constexpr qsizetype mostOutcomeParts = 8;

QRegularExpression withTerms(QString pattern)
{
    return QRegularExpression(
        pattern.replace("DICE", R"(\d{0,3}d\d{1,3}(?: ?[-+] ?\d{1,4}(?:d\d{1,3})?){0,4})")
            .replace(
                "CONDITION",
                "(?:blinded|charmed|deafened|frightened|grappled|incapacitated|paraly[sz]ed|petrified|poisoned|prone|"
                "restrained|stunned|unconscious|clumsy|confused|dazzled|drained|enfeebled|fascinated|fatigued|"
                "grabbed|immobilized|sickened|slowed|stupefied|off-guard|flat-footed)"));
}

struct StatedDamage
{
    DamagePart part;
    bool isPersistent = false;
};

std::optional<StatedDamage> takeDamagePart(Scanner& scanner)
{
    static const auto amount =
        withTerms(R"(\G *(?:\d{1,4} ?\( ?(DICE|\d{1,4}) ?\)|\((DICE)\)|(DICE)|(\d{1,4})\b)(?:/[-x×\d]+)*)"
                  R"(( persistent)?(?: points of)?(?: (?:non)?magical)?)");
    static const QRegularExpression word(R"(\G ?([a-z]+))");
    static const QRegularExpression choice(R"(\G(?:, [a-z]+){0,5},? or [a-z]+ damage)");
    static const QRegularExpression damage(R"(\G damage)");
    static const QRegularExpression end(R"(\G(?:$|[,.;)\n]| plus))");

    Scanner ahead = scanner;
    if (!ahead.take(amount))
        return std::nullopt;

    const bool isPlainNumber = ahead.has(4);
    const auto dice = diceOfWords(ahead.word(1) + ahead.word(2) + ahead.word(3) + ahead.word(4));
    if (!dice)
        return std::nullopt;
    StatedDamage stated{{*dice}, ahead.has(5)};

    Scanner typed = ahead;
    const auto type = typed.take(word) ? damageTypeOfKey(typed.word(1)) : std::nullopt;
    if (type) {
        ahead = typed;
        // With a choice of types, none is certain.
        stated.part.type = ahead.take(choice) ? DamageType::Untyped : *type;
    }
    if (!ahead.take(damage) && !type && (isPlainNumber || !ahead.sees(end)))
        return std::nullopt;

    scanner = ahead;
    return stated;
}

void readDuration(const QString& words, Rider& rider)
{
    static const QRegularExpression counted(R"((?:\bfor |^|, )(\d{1,3}) (round|minute|hour)s?\b(?! later))");
    static const QRegularExpression turn(R"(until the (start|end) of (its|their|the [-a-z ]+'s?) next turn)");
    static const QRegularExpression ownTurn(R"(until the (user|target)'s next turn (start|end)s)");
    static const QStringList targets{"its", "their", "the target's", "the creature's", "target"};
    static const QHash<QString, int> roundsIn{{"round", 1}, {"minute", 10}, {"hour", 600}};

    const auto until = [&](const QString& whose, const QString& edge) {
        if (targets.contains(whose))
            rider.lasts = edge == "start" ? Lasting::TargetTurnStart : Lasting::TargetTurnEnd;
        else
            rider.lasts = edge == "start" ? Lasting::SourceTurnStart : Lasting::SourceTurnEnd;
    };

    if (const auto match = turn.match(words); match.hasMatch()) {
        until(match.captured(2), match.captured(1));
    } else if (const auto own = ownTurn.match(words); own.hasMatch()) {
        until(own.captured(1), own.captured(2));
    } else if (const auto count = counted.match(words); count.captured(1).toInt() > 0) {
        rider.lasts = Lasting::Rounds;
        rider.rounds = std::min(largestFigure, count.captured(1).toInt() * roundsIn[count.captured(2)]);
    }
}

void readDetails(const QString& words, Rider& rider)
{
    static const QRegularExpression escape(R"(escape dc:? ?(\d{1,3}))");
    static const QRegularExpression size(R"(if it is (?:an? )?([a-z]+) or smaller|up to ([a-z]+)|(tiny) only)");

    if (rider.name != "Prone")
        readDuration(words, rider);
    if (rider.name == "Grappled" || rider.name == "Restrained" || rider.name == "Grabbed")
        rider.escapeDifficulty = escape.match(words).captured(1).toInt();
    if (const auto match = size.match(words); match.hasMatch() && sizeOfWord(match.captured(match.lastCapturedIndex())))
        rider.largestTarget = sizeOfWord(match.captured(match.lastCapturedIndex()));
}

void addRider(Outcome& outcome, const Rider& rider)
{
    if (outcome.riders.size() < mostOutcomeParts && std::ranges::count(outcome.riders, rider.name, &Rider::name) == 0)
        outcome.riders << rider;
}

QString conditionName(QString word)
{
    return inTitleCase(word.replace("lysed", "lyzed"));
}

} // namespace

std::optional<Size> sizeOfWord(const QString& word)
{
    static const Codec<Size> sizes = sizeCodec();

    const auto size = sizes.read(word);
    return size ? std::optional(*size) : std::nullopt;
}

bool takeDamage(Scanner& scanner, Outcome& outcome)
{
    static const QRegularExpression more(R"(\G,? (?:plus|and|\+)(?: an (?:extra|additional))? (?=[\d(]))");
    static const QRegularExpression alternative(
        R"(\G(?: in melee)?(?:,? or|,) (?=\d+ ?\(\d+d|\d+ [a-z]+ damage)[^,.]*?(?=[,.]|$| and the target))");
    static const QRegularExpression later(
        R"(\G,? \(?(?:at the (?:start|end)|for (?:each|every)|per |every |each (?:round|turn)))");
    static const QRegularExpression circumstance(R"(\G,? \(?(?:if|when|while|unless|against|vs|to|with|on a crit)\b)");

    bool hasAny = false;
    for (Scanner ahead = scanner; outcome.damage.size() < mostOutcomeParts;) {
        const auto stated = takeDamagePart(ahead);
        if (!stated || ahead.sees(later) || (hasAny && ahead.sees(circumstance)))
            break;

        if (stated->isPersistent && outcome.riders.size() < mostOutcomeParts)
            outcome.riders.append(
                {.name = "Persistent Damage", .changes = {.damageEachTurn = {stated->part}, .worksAt = TurnEdge::End}});
        else if (!stated->isPersistent)
            outcome.damage << stated->part;
        hasAny = true;

        while (ahead.take(alternative)) {
        }
        scanner = ahead;
        if (!ahead.take(more))
            break;
    }
    return hasAny;
}

void readConditions(const QString& clause, Outcome& outcome, std::optional<Size> largestTarget)
{
    static const auto statement = withTerms(
        R"((?:^|\band )(?:(?:the|a|that) (?:target|creature) |it |target )?(?:(?:is|be|becomes?|falls?|ha(?:s|ve) the) )?(?:also |magically )?)"
        R"((?:knocked )?(CONDITION(?: \d)?(?:(?:,|,? and) (?:knocked )?CONDITION(?: \d)?)*)\b(?! (?:creature|target)))");
    static const auto each = withTerms(R"((CONDITION)(?: (\d))?)");
    static const QRegularExpression doubt(R"(\b(?:if|unless|when|while|instead|either|can|may|otherwise)\b)");
    static const QRegularExpression details(
        R"(\G(?:[^,]|,(?! and | or ))*?(?=,? and (?:the target|it|is|be|has|restrained|repeats|takes|can't)\b|, and |, or |$))");
    static const QRegularExpression circumstance(
        R"(\b(?:if|unless|instead)\b(?! it is (?:an? )?[a-z]+ or smaller| the [a-z ]+ (?:isn't already|doesn't have)))");

    for (Scanner scanner(clause.trimmed()); scanner.take(statement) && !scanner.skipped().contains(doubt);) {
        const QString names = scanner.word(1);
        const QString words = scanner.take(details) ? scanner.word(0) : QString();
        if (words.contains(circumstance))
            return;

        for (const QRegularExpressionMatch& match : each.globalMatch(names)) {
            Rider rider{.name = conditionName(match.captured(1)),
                        .level = match.captured(2).toInt(),
                        .largestTarget = largestTarget};
            readDetails(words, rider);
            addRider(outcome, rider);
        }
    }
}

void readSequel(const QString& sentence, Outcome& outcome, bool followsSave)
{
    static const QRegularExpression maximum(
        R"(hit point maximum (?:is )?(?:reduced|decreases) by an amount equal to the (?:necrotic )?damage)");
    static const QRegularExpression repeated(
        R"(repeats? (?:the|its) (?:saving throw|save) at the end of each of (?:its|their) turns|each of its turns, [a-z ]+ repeats the save)");
    static const QRegularExpression limit(R"(^after 1 minute, it succeeds automatically)");
    static const auto during =
        withTerms(R"(^(?:until (?:this|the) (grapple|poison) ends|while (CONDITION)(?: in this way)?), (.*))");
    static const auto trailing =
        withTerms(R"(^(the (?:target|creature) is (?:also )?CONDITION) while (CONDITION) in this way)");

    if (sentence.contains(maximum) &&
        (!sentence.startsWith("if ") || sentence.startsWith("if the target is a creature,")))
        outcome.lowersMaximum = true;
    if (outcome.riders.isEmpty())
        return;

    const auto addWith = [&](const QString& clause, const QString& name) {
        const auto found = std::ranges::find(std::as_const(outcome.riders), name, &Rider::name);
        if (found == outcome.riders.cend())
            return;

        Rider companion = *found;
        companion.escapeDifficulty = 0;
        Outcome further;
        readConditions(clause, further);
        for (const Rider& rider : std::as_const(further.riders)) {
            companion.name = rider.name;
            addRider(outcome, companion);
        }
    };
    if (const auto match = during.match(sentence); match.hasMatch())
        addWith(match.captured(3), match.captured(1) == "grapple"
                                       ? "Grappled"
                                       : conditionName(match.hasCaptured(1) ? "poisoned" : match.captured(2)));
    else if (const auto other = trailing.match(sentence); other.hasMatch())
        addWith(other.captured(1), conditionName(other.captured(2)));

    const bool isRepeated = followsSave && sentence.contains(repeated);
    const bool isLimited = sentence.contains(limit);
    for (Rider& rider : outcome.riders) {
        rider.endsOnSave = rider.endsOnSave || (isRepeated && rider.name != "Prone");
        if (isLimited && rider.endsOnSave)
            readDuration("1 minute", rider);
    }
}

void readKinds(const QString& setting, const QString& sequel, SavingThrow& save)
{
    static const QRegularExpression spared(
        R"((?|\bnon-([a-z]+) (?:creature|target)|creatures? (?:other than|that isn't) ([a-z ]+)))");
    static const QRegularExpression only(
        R"((?:target is an?|\bone|\beach|\bany|\bevery) ((?:humanoid|beast)(?: (?:or|and) (?:humanoid|beast|giant))?)\b(?! or))");
    static const QRegularExpression ownSpared(R"(\. unaffected: ([a-z, ]+)\.)");
    static const QRegularExpression ownOnly(R"(\. affects only: ([a-z, ]+)\.)");

    save.spares = kindsIn(spared.match(setting).captured(1) + u' ' + ownSpared.match(sequel).captured(1));
    save.only = kindsIn(only.match(setting).captured(1) + u' ' + ownOnly.match(sequel).captured(1));
}

void takeListedOutcomes(Scanner& scanner, Outcome& outcome)
{
    static const QRegularExpression maximum(R"(\G(?:; )?the (?:damage|necrotic part) lowers maximum hit points)");
    static const auto gain = withTerms(R"(\G(?:; )?(?:(heals)|temporary hit points:) (DICE|\d{1,5}))");
    static const auto condition = withTerms(
        R"(\G(?:; )?(CONDITION|invisible|exhaustion)(?: (\d))?(?: \(((?:[^()]|\([^()]*+\))*+)\))?(?=[;.]|$))");

    for (qsizetype i = 0; i < 2 * mostOutcomeParts; ++i) {
        if (scanner.take(maximum)) {
            outcome.lowersMaximum = true;
        } else if (scanner.take(gain)) {
            (scanner.has(1) ? outcome.healing : outcome.temporaryHitPoints) =
                diceOfWords(scanner.word(2)).value_or(Dice());
        } else if (scanner.take(condition)) {
            Rider rider{.name = conditionName(scanner.word(1)),
                        .level = scanner.number(2),
                        .endsOnSave = scanner.word(3).contains("a save after")};
            readDetails(scanner.word(3), rider);
            addRider(outcome, rider);
        } else {
            return;
        }
    }
}

} // namespace kostka::combat
