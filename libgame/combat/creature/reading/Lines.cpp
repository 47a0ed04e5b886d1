#include "libgame/combat/creature/reading/Lines.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

QRegularExpression inAnyCase(const char* pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Takes what it understands out of the words between one pair of brackets.
void takeLimits(QString& words, Usage& usage)
{
    static const auto roll = inAnyCase(R"(^\s*recharge\s+([1-6])(?:\s*[-–—−]\s*6)?)");
    static const auto rest =
        inAnyCase(R"(^\s*recharges?\s+after(?: an?| finishing an?)? (short|long)(?: or(?: an?)? long)?(?: rest)?)");
    static const auto counted = inAnyCase(R"(^\s*([1-9]\d?)\s*/\s*(day|turn|round|short|long)(?: or long)?(?: rest)?)");
    static const auto once = inAnyCase(R"(^uses: ([1-9]\d?))");
    static const auto lair = inAnyCase(R"(^,? (?:or )?([1-9]\d?)(?:/day)? in (?:its )?lair)");
    static const auto oneSooner = inAnyCase("^, 1 per short rest");
    static const auto shared = inAnyCase(R"(^, shared\b)");
    static const auto cost = inAnyCase(R"(^[,;\s]*(?:costs\s+([1-9])(?: actions?)?|([1-9]) actions$))");

    QRegularExpressionMatch match;
    const auto takes = [&](const QRegularExpression& pattern) {
        match = pattern.match(words);
        words = words.sliced(match.capturedLength());
        return match.hasMatch();
    };
    const auto renewalOf = [](const QString& word) {
        const QString period = word.toLower();
        return period == "short"                     ? Renewal::ShortRest
               : period == "day" || period == "long" ? Renewal::LongRest
                                                     : Renewal::EachTurn;
    };

    const int legendaryCost = usage.legendaryCost;
    if (takes(roll))
        usage = {Renewal::Roll, 1, 0, match.captured(1).toInt()};
    else if (takes(rest))
        usage = {renewalOf(match.captured(1)), 1};
    else if (takes(counted))
        usage = {renewalOf(match.captured(2)), match.captured(1).toInt()};
    else if (takes(once))
        usage = {Renewal::Never, match.captured(1).toInt()};

    usage.regainsOneOnShortRest = takes(oneSooner) || usage.regainsOneOnShortRest;
    if (takes(lair))
        usage.usesInLair = match.captured(1).toInt();
    usage.isShared = takes(shared) || usage.isShared;
    usage.legendaryCost =
        legendaryCost > 0 && takes(cost) ? match.captured(match.lastCapturedIndex()).toInt() : legendaryCost;
}

std::optional<BlowTrait> blowTraitCalled(const QString& word)
{
    static const QHash<QString, BlowTrait> traits{{"magic", BlowTrait::Magical},
                                                  {"magical", BlowTrait::Magical},
                                                  {"spell", BlowTrait::Spell},
                                                  {"spells", BlowTrait::Spell},
                                                  {"silver", BlowTrait::Silvered},
                                                  {"silvered", BlowTrait::Silvered},
                                                  {"adamantine", BlowTrait::Adamantine},
                                                  {"coldiron", BlowTrait::ColdIron},
                                                  {"holy", BlowTrait::Holy},
                                                  {"good", BlowTrait::Holy},
                                                  {"unholy", BlowTrait::Unholy},
                                                  {"evil", BlowTrait::Unholy},
                                                  {"criticalhits", BlowTrait::Critical}};
    return traits.contains(word) ? std::optional(traits[word]) : std::nullopt;
}

/// One phrase, such as "fire 5" or "piercing and slashing from nonmagical weapons that aren't silvered".
Defence readDefence(DefenceKind kind, const QString& phrase)
{
    static const QRegularExpression separators("[^\\p{L}0-9]+");
    static const QRegularExpression spellings(
        R"((?|\b(non)[- ](magical)|\b(cold)[- ](iron)|\b(critical)[- ](hits)|\b(aren|isn)['’](t)))");
    static const QStringList fillers{"and", "or",   "damage",  "from",   "that", "made", "with",
                                     "all", "only", "attacks", "attack", "are",  "by"};
    static const QStringList negations{"except", "arent", "isnt", "not"};

    Defence defence{kind};
    bool isException = false;
    bool namesWeapons = false;
    bool isUnderstood = true;

    for (const QString& word : phrase.toLower().replace(spellings, "\\1\\2").split(separators, Qt::SkipEmptyParts)) {
        QList<DamageType>& types = isException ? defence.exceptTypes : defence.types;
        if (const auto type = damageTypeOfKey(word))
            types << *type;
        else if (word == "physical")
            types << physicalDamageTypes();
        else if (const auto trait = blowTraitCalled(word))
            (isException ? defence.except : defence.only) |= *trait;
        else if (word == "nonmagical" && !isException)
            defence.except |= BlowTrait::Magical;
        else if (word == "nonsilver" || word == "nonsilvered")
            defence.except |= BlowTrait::Silvered;
        else if (const int number = word.toInt(); number > 0 && number <= largestFigure && defence.amount == 0)
            defence.amount = number;
        else if (negations.contains(word))
            isException = true;
        else if (word == "weapons" || word == "weapon")
            namesWeapons = true;
        else
            isUnderstood = isUnderstood && fillers.contains(word);
    }

    if (defence.types.isEmpty() && namesWeapons)
        defence.types = physicalDamageTypes();

    const bool saysSomething =
        defence != Defence{kind, {}, {}, {}, {}, defence.amount} || phrase.startsWith("all", Qt::CaseInsensitive);
    return isUnderstood && saysSomething ? defence : Defence{.kind = kind, .types = defence.types, .text = phrase};
}

QStringList piecesOf(const QStringList& phrases, QStringView separators)
{
    QStringList pieces;
    for (const QString& phrase : phrases)
        pieces << (phrase.size() > longestList ? QStringList(phrase) : cutOutsideBrackets(phrase, separators));
    return pieces;
}

} // namespace

QStringList cutOutsideBrackets(const QString& text, QStringView separators)
{
    QStringList pieces{QString()};
    int depth = 0;
    for (const QChar letter : text) {
        depth = std::max(0, depth + int(letter == u'(') - int(letter == u')'));
        if (depth == 0 && separators.contains(letter))
            pieces << QString();
        else
            pieces.last() += letter;
    }

    for (QString& piece : pieces)
        piece = piece.simplified();
    pieces.removeAll(QString());
    return pieces;
}

QString inTitleCase(const QString& words)
{
    static const QStringList smallWords{"a",  "and", "from", "in",  "into", "of",     "on",
                                        "or", "the", "to",   "via", "with", "without"};

    QStringList list = words.split(u' ', Qt::SkipEmptyParts);
    for (QString& word : list) {
        if (&word != &list.first() && smallWords.contains(word))
            continue;
        for (qsizetype i = 0; i < word.size(); ++i) {
            if (i == 0 || word[i - 1] == u'/' || word[i - 1] == u'-')
                word[i] = word[i].toUpper();
        }
    }
    return list.join(u' ');
}

NameAndUsage readUsage(FeatureKind kind, const QString& heading)
{
    static const QRegularExpression brackets(R"( ?\(([^()]*+)\))");

    NameAndUsage read{{}, {.legendaryCost = kind == FeatureKind::LegendaryAction ? 1 : 0}};
    if (!heading.contains(u'('))
        return {heading, read.usage};

    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : brackets.globalMatch(heading)) {
        QString words = match.captured(1);
        takeLimits(words, read.usage);
        if (words.trimmed().isEmpty() && match.capturedLength(1) > 0 && match.capturedStart() > 0) {
            read.name += heading.sliced(done, match.capturedStart() - done);
            done = match.capturedEnd();
        }
    }
    read.name += heading.sliced(done);
    return read;
}

std::optional<Ability> abilityCalled(QStringView word)
{
    using enum Ability;
    static const QHash<QString, Ability> abilities{{"str", Strength},      {"strength", Strength},
                                                   {"dex", Dexterity},     {"dexterity", Dexterity},
                                                   {"con", Constitution},  {"constitution", Constitution},
                                                   {"int", Intelligence},  {"intelligence", Intelligence},
                                                   {"wis", Wisdom},        {"wisdom", Wisdom},
                                                   {"cha", Charisma},      {"charisma", Charisma},
                                                   {"fort", Constitution}, {"fortitude", Constitution},
                                                   {"ref", Dexterity},     {"reflex", Dexterity},
                                                   {"will", Wisdom}};

    const auto found = abilities.find(word.toString().toLower());
    return found == abilities.end() ? std::nullopt : std::optional(*found);
}

void readSaves(const QString& line, Creature& creature)
{
    static const QRegularExpression save(R"(^(\p{L}+)[.:]? ?([-+−–]?) ?(\d{1,3})\b ?(.*))");
    static const auto pathfinder = inAnyCase("^(fort|ref|will)");

    QStringList unread;
    for (const QString& piece : piecesOf({line}, u",;")) {
        const auto match = save.match(piece);
        const auto ability = abilityCalled(match.capturedView(1));
        if (!ability || creature.saves[size_t(*ability)]) {
            unread << piece;
            continue;
        }

        const bool isNegative = match.capturedLength(2) > 0 && match.captured(2) != "+";
        creature.saves[size_t(*ability)] = match.captured(3).toInt() * (isNegative ? -1 : 1);
        creature.hasThreeSaves = creature.hasThreeSaves || piece.contains(pathfinder);
        if (match.capturedLength(4) > 0)
            unread << piece;
    }
    creature.savesNote = unread.join(", ");
}

QList<Skill> readSkills(const QString& line)
{
    static const QRegularExpression skill(R"(^([^\d+]*[^\d\s+:−-]):? ?([-+−]\d{1,3})$)");

    QList<Skill> skills;
    for (const QString& piece : piecesOf({line}, u",")) {
        const auto match = skill.match(piece);
        skills << (match.hasMatch()
                       ? Skill{inTitleCase(match.captured(1)), match.captured(2).replace(u'−', u'-').toInt()}
                       : Skill{piece});
    }
    return skills;
}

void readDefences(DefenceKind kind, const QStringList& phrases, Creature& creature)
{
    static const auto aboutDamage = inAnyCase("damage|attack|weapon");
    const auto isPlain = [kind](const Defence& defence) {
        return !defence.types.isEmpty() && defence == Defence{kind, defence.types};
    };

    for (const QString& phrase : piecesOf(phrases, u";")) {
        const Defence defence =
            phrase.size() > longestList ? Defence{.kind = kind, .text = phrase} : readDefence(kind, phrase);

        if (kind == DefenceKind::Immunity && defence.types.isEmpty() && !defence.text.isEmpty() &&
            !phrase.contains(aboutDamage))
            readConditionImmunities({phrase}, creature);
        else if (isPlain(defence) && !creature.defences.isEmpty() && isPlain(creature.defences.last()))
            creature.defences.last().types << defence.types;
        else
            creature.defences << defence;
    }
}

void readConditionImmunities(const QStringList& phrases, Creature& creature)
{
    static const QHash<QString, QString> spellings{
        {"Exhausted", "Exhaustion"}, {"Paralysed", "Paralyzed"}, {"Paralysis", "Paralyzed"}};

    for (const QString& piece : piecesOf(phrases, u",;")) {
        // A remark in brackets stays as it is written.
        const qsizetype remark = piece.contains(u'(') ? piece.indexOf(u'(') : piece.size();
        const QString name = inTitleCase(piece.first(remark));
        creature.conditionImmunities << (spellings.value(name, name) + u' ' + piece.sliced(remark)).trimmed();
    }
}

} // namespace kostka::combat
