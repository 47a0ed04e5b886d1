#include "libgame/combat/creature/reading/Specials.h"

#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/combat/creature/reading/Scanner.h"

namespace kostka::combat {
namespace {

using AttackWay = QList<MultiattackStep>;

constexpr qsizetype mostWays = 8;
constexpr qsizetype mostSearchedFeatures = 60;

/// " claw " of "Claws (Bear Form Only)", so that whole words can be looked for.
QString singularWords(const QString& text)
{
    static const QRegularExpression noise(R"( ?\([^()]*+\)|(?<=[a-z]{2})s\b|[^\p{L}\d]+)");
    return u' ' + text.toLower().replace("hooves", "hoof").replace(noise, " ").simplified() + u' ';
}

/// The features with rules that the words name, in the order of the words.
QStringList featuresNamedIn(const QString& words, const QList<Feature>& others)
{
    QList<std::pair<QString, QString>> candidates;
    for (const Feature& other : others.first(std::min(others.size(), mostSearchedFeatures))) {
        if (other.kind == FeatureKind::Action && other.rules != ActionRules() && !other.name.isEmpty())
            candidates.append({singularWords(other.name), other.name});
    }

    // "Tail Spike" is found before "Tail".
    std::ranges::stable_sort(candidates, std::greater(), [](const auto& each) { return each.first.size(); });

    QString rest = singularWords(words);
    QMap<qsizetype, QString> found;
    for (const auto& [key, name] : std::as_const(candidates)) {
        if (const qsizetype at = rest.indexOf(key); at >= 0) {
            found[at] = name;
            rest.replace(at, key.size(), QString(key.size(), u' '));
        }
    }

    // "Stinger" is enough for "Tail Stinger", if it can mean nothing else.
    QStringList byLastWord;
    for (const auto& [key, name] : std::as_const(candidates)) {
        if (const QString last = key.section(u' ', -2, -2); last != "attack" && rest.contains(u' ' + last + u' '))
            byLastWord << name;
    }
    return found.isEmpty() && byLastWord.size() == 1 ? byLastWord : found.values();
}

/// For "two melee attacks": any of the attacks of that kind.
QStringList attacksOfKind(const QString& words, const QList<Feature>& others)
{
    static const QRegularExpression kind(R"(^ ?(?:(melee)|(ranged))? ?(?:weapon )?attacks?\W*(?:or\W*)?$)");

    const auto match = kind.match(words);
    QStringList names;
    for (const Feature& other : others) {
        const auto& attack = other.rules.attack;
        if (match.hasMatch() && attack && other.kind == FeatureKind::Action &&
            (!match.hasCaptured(1) || attack->reach > 0) && (!match.hasCaptured(2) || attack->range > 0))
            names << other.name;
    }
    return names;
}

QList<AttackWay> extendedWays(const QList<AttackWay>& ways, const QStringList& choices, int count)
{
    QList<AttackWay> extended;
    for (const AttackWay& way : ways) {
        for (const QString& choice : choices.mid(0, mostWays))
            extended << (AttackWay(way) << MultiattackStep{choice, count});
    }
    return extended.mid(0, mostWays);
}

/// "Attacks twice with its claws" becomes "makes two attacks with its claws".
QString withCountsFirst(QString text)
{
    static const QRegularExpression attacks(R"(\battacks (twice|three times|four times)\b)");
    static const QRegularExpression uses(R"(\band uses ([a-z ]+) twice\b)");

    if (const auto match = attacks.match(text); match.hasMatch() && !text.first(match.capturedStart()).contains("make"))
        text.replace(match.capturedStart(), match.capturedLength(),
                     "makes " + match.captured(1).section(u' ', 0, 0).replace("twice", "two") + " attacks");
    return text.replace(uses, "and two \\1");
}

/// Adds the ways that come of "It can replace one attack with a Bite attack".
QList<AttackWay> withReplacements(const QList<AttackWay>& ways, const QString& sentence, const QList<Feature>& others)
{
    static const QRegularExpression replaces(R"(^it can replace one attack with an? ([a-z ]+) attack$)");

    const QStringList names = featuresNamedIn(replaces.match(sentence).captured(1), others);
    QList<AttackWay> all = ways;
    for (const AttackWay& way : ways) {
        if (names.size() == 1 && way.size() == 1 && way[0].count > 1 && all.size() < mostWays)
            all.append({{way[0].feature, way[0].count - 1}, {names[0], 1}});
    }
    return all;
}

/// "2 × Claw, 1 × Bite; or 1 × Tail."
QList<AttackWay> readListedWays(const QString& sentence, const QList<Feature>& others)
{
    static const QRegularExpression step(R"(^([1-9]\d?) × (.+))");

    QList<AttackWay> ways;
    for (const QString& words : sentence.split("; or ").mid(0, 2 * mostWays)) {
        ways.append(AttackWay());
        for (const QString& piece : cutOutsideBrackets(words, u",")) {
            const auto match = step.match(piece);
            const auto found = std::ranges::find_if(others, [&](const Feature& other) {
                return other.name.compare(match.captured(2), Qt::CaseInsensitive) == 0;
            });
            if (!match.hasMatch() || found == others.end())
                return {};
            ways.last().append({found->name, match.captured(1).toInt()});
        }
    }
    return ways;
}

QList<DamageType> damageTypesIn(const QString& words)
{
    static const QRegularExpression separators("[^a-z]+");

    QList<DamageType> types;
    for (const QString& word : words.split(separators)) {
        if (const auto type = damageTypeOfKey(word); type && !types.contains(*type))
            types << *type;
    }
    return types;
}

void addSpells(const QString& list, const KnownSpell& pattern, Spellcasting& casting)
{
    constexpr qsizetype longestName = 40;
    static const QRegularExpression level(R"(\((?:level (\d)|(\d)\w\w.level))");
    static const QRegularExpression noise(R"(\(.*|[*•_]|^\W*(?:and|or) |^\W+|\W+$)");

    for (const QString& piece : cutOutsideBrackets(list, u",")) {
        KnownSpell spell = pattern;
        spell.name = inTitleCase(QString(piece).remove(noise));
        if (const auto match = level.match(piece); match.hasMatch())
            spell.level = match.captured(match.lastCapturedIndex()).toInt();
        if (!spell.name.isEmpty() && spell.name.size() <= longestName)
            casting.spells << spell;
    }
}

/// "At will: ...", "3/day each: ..." and "2nd level (3 slots): ...".
void readSpellLists(const QString& text, Spellcasting& casting)
{
    static const QRegularExpression heading(
        R"(\b(?:cantrips?(?: \([^()]*+\))?|at[- ]will|without a slot|(with a slot)|(\d{1,2})e?/day(?: each)?|)"
        R"((?|(?:\d\w\w-)?([1-9])\w\w[- ]level|level ([1-9]))(?: \((\d{1,2}) (?:\d\w\w-level )?slots?\))?)(?: ?:|(?<=slot\)|slots\))(?=\n|$)))");

    const QList<QRegularExpressionMatch> headings = [&] {
        QList<QRegularExpressionMatch> all;
        for (const QRegularExpressionMatch& match : heading.globalMatch(text))
            all << match;
        return all;
    }();

    for (qsizetype i = 0; i < headings.size(); ++i) {
        const QRegularExpressionMatch& match = headings[i];
        const int level = match.captured(3).toInt();
        if (const int slotCount = match.captured(4).toInt(); slotCount > 0) {
            casting.slotsByLevel.resize(std::max<qsizetype>(casting.slotsByLevel.size(), level));
            casting.slotsByLevel[level - 1] = slotCount;
        }

        const qsizetype end = i + 1 < headings.size() ? headings[i + 1].capturedStart() : text.size();
        addSpells(
            Scanner(text.sliced(match.capturedEnd(), end - match.capturedEnd())).takeSentence(),
            {.level = level, .usesADay = match.captured(2).toInt(), .takesSlot = level > 0 || match.hasCaptured(1)},
            casting);
    }
}

} // namespace

QList<QList<MultiattackStep>> readMultiattack(const QString& text, const QList<Feature>& others)
{
    static const QRegularExpression listed(R"(\A\d+ × )");
    static const QRegularExpression makes(
        R"(\bmakes? (?:either )?(?=an? |one|two|three|four|five|six|seven|eight|\d)|\Athe [a-z ]{1,30} (?=uses [a-z ]+\.(?! it)))");
    static const QRegularExpression optional(
        R"(,? or it makes[^,]* if .*|,? (?:only one|(?:each|one) of which|each (?:one )?with|and,? (?:if|it can|can|casts|either)|if|or (?:it )?(?:uses|casts))\b.*|, uses [a-z ]+,)");
    static const QRegularExpression count(
        R"(\b(?:(one|two|three|four|five|six|seven|eight|[1-9])|^an?|(?:^|(?<=and ))(?:it )?uses)\b)");
    static const QRegularExpression total(R"(^[a-z ]*attacks? ?[-:,] *$)");
    static const QRegularExpression otherWay(R"(\bor (?:it )?(?:makes )?$)");
    static const QStringList numbers{"one", "two", "three", "four", "five", "six", "seven", "eight"};

    Scanner scanner(withCountsFirst(text));
    if (scanner.sees(listed))
        return readListedWays(scanner.takeSentence(), others);
    if (!scanner.take(makes))
        return {};

    const QString sentence = scanner.takeSentence().remove(optional);
    const QStringList parts = sentence.split(count);
    QList<AttackWay> finished;
    QList<AttackWay> open(1);

    qsizetype index = 0;
    for (const QRegularExpressionMatch& match : count.globalMatch(sentence)) {
        const QString words = parts.value(++index);
        QStringList choices = featuresNamedIn(words, others);
        if (choices.isEmpty() && (words.contains(total) || match.captured().endsWith("uses")))
            continue;
        if (choices.isEmpty())
            choices = attacksOfKind(words, others);
        if (choices.isEmpty() || index > mostWays)
            return {};

        open = extendedWays(open, choices,
                            std::max({1, match.captured(1).toInt(), int(numbers.indexOf(match.captured(1))) + 1}));
        if (words.contains(otherWay))
            finished << std::exchange(open, QList<AttackWay>(1));
    }

    finished << open;
    finished.removeAll(AttackWay());
    return withReplacements(finished, scanner.takeSentence(), others);
}

std::optional<Spellcasting> readSpellcasting(const Feature& feature, const QString& text)
{
    constexpr int baseDifficulty = 8;
    static const QRegularExpression ability(
        R"(ability is ([a-z]+)|(?:using|uses) ([a-z]+) as|(?:^|\n)spells: ([a-z]{3})\b)");
    static const QRegularExpression difficulty(R"((?:spell save |(?:^|\n)spells: (?:[a-z]{3}, )?)dc (\d{1,3}))");
    static const QRegularExpression attack(R"(([-+]\d{1,3}) to hit)");
    static const QRegularExpression level(R"((\d{1,2})\w\w[- ]level spellcaster|caster level (\d{1,2}))");
    static const QRegularExpression named(
        R"((?:\bcasts? (?:the )?|DC \d\d\): )((?:[A-Z][\w'’/]*+(?: \(level \d version\))?(?:,? (?:of |and |or |from |with |to )?(?=[A-Z]))?){1,20}+))");

    const bool isBareList = feature.name == "Spells";
    if (!isBareList && !text.contains("spell") && !feature.name.contains("spellcasting", Qt::CaseInsensitive))
        return std::nullopt;

    const auto found = [&](const QRegularExpression& pattern) {
        const auto match = pattern.match(text);
        return match.captured(match.lastCapturedIndex());
    };

    Spellcasting casting{.ability = abilityCalled(found(ability)),
                         .difficulty = found(difficulty).toInt(),
                         .casterLevel = found(level).toInt()};
    readSpellLists(text, casting);
    if (casting.spells.isEmpty() && isBareList)
        addSpells(text.section(u'\n', -1), {}, casting);
    else if (casting.spells.isEmpty() && text.contains("spellcasting") && !feature.name.startsWith("Multiattack"))
        addSpells(plainWording(named.match(feature.text.left(text.size())).captured(1)).replace(" or ", ", "), {},
                  casting);

    static const QRegularExpression innate(
        R"(\bcan (?|innately cast (?!the )([a-z' ]+)[,.(]|cast (?!the )([a-z' ]+) at will))");
    addSpells(found(innate).replace(" and ", ", "), {}, casting);
    if (casting.spells.isEmpty())
        return std::nullopt;

    if (const QString bonus = found(attack); !bonus.isEmpty())
        casting.attackBonus = bonus.toInt();
    else if (casting.difficulty > 0 && text.contains("spell save dc"))
        casting.attackBonus = casting.difficulty - baseDifficulty;
    return casting;
}

std::optional<Regeneration> readRegeneration(const Feature& feature, const QString& text)
{
    static const QRegularExpression title(R"(^(?:regenerat|fast healing)\D*(\d{1,4})?)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression amount(
        R"((?|regains (\d{1,4}) hit points at the start of (?:each of )?(?:its|his|her) turns?(?= if (?:it|he|she) has at least|\.|$)|^(\d{1,4}) hit points$|^heals (\d{1,4}) as))");
    static const QRegularExpression stoppers(
        R"((?|takes ([^.]*)(?:doesn't|does not) function|(?:deactivated|stopped for a turn) by([^.)]*)))");

    const auto named = title.match(feature.name);
    if (!named.hasMatch() && !text.startsWith("heals "))
        return std::nullopt;

    const int points = std::max(named.captured(1).toInt(), amount.match(text).captured(1).toInt());
    if (points == 0)
        return std::nullopt;

    const QString whole = feature.name.toLower() + ". " + text;
    return Regeneration{points, damageTypesIn(stoppers.match(whole).captured(1)),
                        text.contains("dies only if") || whole.contains("deactivated by")};
}

TraitRule readTraitRule(const Feature& feature, const QString& text)
{
    static const QHash<QString, TraitRule> rules{{"legendary resistance", TraitRule::LegendaryResistance},
                                                 {"magic resistance", TraitRule::MagicResistance},
                                                 {"magic weapons", TraitRule::MagicWeapons},
                                                 {"evasion", TraitRule::Evasion},
                                                 {"undead fortitude", TraitRule::UndeadFortitude}};

    if (feature.kind != FeatureKind::Trait)
        return TraitRule::None;
    return rules.value(feature.name.section(u'(', 0, 0).trimmed().toLower(),
                       text.contains("weapon attacks are magical") ? TraitRule::MagicWeapons : TraitRule::None);
}

} // namespace kostka::combat
