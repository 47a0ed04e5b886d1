#include "libgame/combat/bestiary/import/text/PathfinderLines.h"

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/text/TextLines.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QMap>

namespace kostka::combat {

namespace {

/// The first edition leaves it to the rules, but damage reduction needs it.
QString damageTypeOfWeapon(const QString& name)
{
    static const auto weapon = caselessPattern(
        "(slam|tail|wing|hoo[fv]|tentacle|pincer|club|mace|hammer|flail|staff|sling|rock|unarmed|morningstar|sap\\b)|"
        "(bite|gore|sting|bow\\b|spear|dagger|rapier|javelin|lance|pick|trident|dart|short ?sword|shuriken)|"
        "(claw|talon|sword|axe|scimitar|falchion|kukri|glaive|halberd|scythe|sickle|whip)");
    return QStringList{"", "bludgeoning", "piercing", "slashing"}.value(weapon.match(name).lastCapturedIndex());
}

class FullAttackReader
{
public:
    void read(bool isRanged, const QString& line, const QString& reach)
    {
        static const QRegularExpression alternative(R"(\([^()]*+\)(*SKIP)(*F)|[,;]? or )");
        static const QRegularExpression next(R"(\([^()]*+\)(*SKIP)(*F)|[,;] ?(?:and )?| and )");
        constexpr qsizetype most = 8;

        for (const QString& way : line.left(longestList).split(alternative, Qt::SkipEmptyParts).mid(0, most)) {
            m_steps.clear();
            for (const QString& piece : way.split(next, Qt::SkipEmptyParts))
                takeAttack(isRanged, piece.trimmed(), reach);
            if (m_steps.size() > 1 || !m_steps.value(0, "1 ").startsWith("1 "))
                m_ways << m_steps.join(", ");
        }
    }

    QList<FeatureText> features() const
    {
        if (m_ways.isEmpty())
            return m_attacks;
        return QList<FeatureText>{{FeatureKind::Action, "Full Attack", m_ways.join("; or ") + u'.'}} + m_attacks;
    }

private:
    void takeAttack(bool isRanged, const QString& piece, const QString& reach)
    {
        static const QRegularExpression attack(
            R"(^(?:([1-9]\d?) )?(.*?\p{L}.*?) ?((?:[-+]\d{1,3}/?)++)(?: melee| ranged)?( touch)? ?(?:\((.*)\))?\*?$)");
        static const QRegularExpression dice(R"(^(\d+d\d+(?: ?[-+] ?\d+)?|\d+\b)((?:/[-x×\d]+)*+)(?=$| plus| and|,))");
        static const QRegularExpression feet(R"(^\d+)");

        const auto match = attack.match(piece);
        if (!match.hasMatch()) {
            m_attacks.append({FeatureKind::Trait, isRanged ? "Ranged" : "Melee", piece});
            return;
        }

        const QString name = inTitleCase(match.captured(2).remove(u'.'));
        const QString type = damageTypeOfWeapon(name);
        const QString damage = type.isEmpty() ? match.captured(5) : match.captured(5).replace(dice, "\\1\\2 " + type);
        const auto own = caselessPattern(R"((\d+) ft\. with [^)]*)" + QRegularExpression::escape(name)).match(reach);
        const QString distance = own.hasMatch() ? own.captured(1) : feet.match(reach).captured();

        for (const QString& bonus : match.captured(3).split(u'/', Qt::SkipEmptyParts)) {
            QString text = QString("%1: %2 to hit").arg(isRanged ? "Ranged" : "Melee", bonus);
            text += match.hasCaptured(4) ? " (touch)" : "";
            text += isRanged || distance.isEmpty() ? "." : QString(", reach %1 ft.").arg(distance);
            text += damage.isEmpty() ? "" : " Hit: " + damage + u'.';
            m_steps << QString("%1 × %2").arg(std::max(1, match.captured(1).toInt())).arg(nameFor(name, bonus, text));
        }
    }

    /// The same weapon with other figures needs another name.
    QString nameFor(const QString& weapon, const QString& bonus, const QString& text)
    {
        for (const QString& name :
             {weapon, weapon + u' ' + bonus, QString("%1 %2 (%3)").arg(weapon, bonus, text.section(u':', 0, 0))}) {
            const auto found = std::ranges::find(std::as_const(m_attacks), name, &FeatureText::name);
            if (found == m_attacks.cend()) {
                m_attacks.append({FeatureKind::Action, name, text});
                return name;
            }
            if (found->text == text)
                return name;
        }
        return weapon;
    }

    QList<FeatureText> m_attacks;
    QStringList m_steps;
    QStringList m_ways;
};

/// How many spells are prepared in "bless, harm (×3), shield (2)".
int preparedCount(const QString& list)
{
    static const QRegularExpression times(R"(\([x×]?(\d)[,;)])");
    int count = 0;
    for (const QString& spell : cutOutsideBrackets(list, u","))
        count += std::max(1, times.match(spell).captured(1).toInt());
    return count;
}

QString slotLine(int level, int slotCount, const QString& list)
{
    constexpr int highestWithSlots = 9;
    if (level > highestWithSlots)
        return "1/day each: " + list;
    const int count = slotCount > 0 ? slotCount : preparedCount(list);
    return QString("Level %1 (%2 %3): %4").arg(level).arg(count).arg(count == 1 ? "slot" : "slots", list);
}

/// The matches of `heading`, each with the words up to the next. What stands before the first goes to `opening`.
QList<std::pair<QRegularExpressionMatch, QString>> spellGroupsIn(const QString& whole,
                                                                 const QRegularExpression& heading, QString& opening)
{
    static const QRegularExpression edges(R"(^[;, ]+|[;,. ]+$)");

    const QString text = whole.left(longestList).simplified();
    QList<std::pair<QRegularExpressionMatch, QString>> groups;
    qsizetype done = 0;
    const auto close = [&](qsizetype end) {
        (groups.isEmpty() ? opening : groups.last().second) = text.sliced(done, end - done).remove(edges);
    };
    for (const QRegularExpressionMatch& match : heading.globalMatch(text)) {
        close(match.capturedStart());
        groups.append({match, {}});
        done = match.capturedEnd();
    }
    close(text.size());
    return groups;
}

} // namespace

QList<FeatureText> pathfinder1Attacks(const QString& melee, const QString& ranged, const QString& reach)
{
    FullAttackReader reader;
    reader.read(false, melee, reach);
    reader.read(true, ranged, {});
    return reader.features();
}

QList<FeatureText> pathfinder1SpecialAttacks(const QString& line)
{
    static const QRegularExpression detailed(R"(^([^()]+?) ?\(([^()]*\bDC \d[^()]*)\)$)");
    // A dragon's breath names no save, as it is always Reflex for half.
    static const QRegularExpression breath(R"(^(\d+-f[^,]*(?:cone|line)), (DC \d+), (\d+d\d+ [a-z]+(?: damage)?)$)");

    QList<FeatureText> features;
    QStringList others;
    for (const QString& piece : listedWords(line)) {
        if (const auto match = detailed.match(piece); match.hasMatch())
            features.append({FeatureKind::Action, inTitleCase(match.captured(1)),
                             match.captured(2).replace(breath, "\\1, \\3, Reflex \\2 half") + u'.'});
        else
            others << piece;
    }
    if (!others.isEmpty())
        features.append({FeatureKind::Trait, "Special Attacks", others.join(", ")});
    return features;
}

FeatureText pathfinder1Spells(const QString& title, const QString& list)
{
    static const auto heading = caselessPattern(
        R"(\([^()]*+\)(*SKIP)(*F)|\b(?:(constant|at[- ]will)|(\d+)/([a-z]+)|(\d)(?:st|nd|rd|th)?(?: \((?:(\d+)(?:/day)?|[^()]*+)\))?) ?[-—:]+ ?)");
    static const QRegularExpression casterLevel(R"(^\(CL (\d+)\w*(.*)\)$)");

    QString opening;
    QStringList lines;
    for (const auto& [match, spells] : spellGroupsIn(list, heading, opening)) {
        const int level = match.captured(4).toInt();
        if (match.hasCaptured(2) && match.captured(3) == "day")
            lines << QString("%1/day each: %2").arg(match.captured(2), spells);
        else if (match.hasCaptured(2))
            lines << QString("%1 a %2: %3").arg(match.captured(2), match.captured(3), spells);
        else if (level > 0)
            lines << slotLine(level, match.captured(5).toInt(), spells);
        else
            lines << (match.captured(1).toLower() == "constant" ? "Constant, at will: " : "At will: ") + spells;
    }
    lines.prepend(("Spells: " + opening.replace(casterLevel, "caster level \\1\\2")).trimmed());
    return {FeatureKind::Trait, title, lines.join(u'\n')};
}

QStringList damageReductionPhrases(const QString& line)
{
    static const QRegularExpression reduction(R"(^(?:DR )?(\d+) ?/ ?(?:[-—]+|(.+))$)");

    QStringList phrases;
    for (const QString& piece : listedWords(line)) {
        const auto match = reduction.match(piece);
        // "Good and silver" needs both, which a defence cannot hold. With "both" it keeps its words for the game
        // master.
        const QString exception = (piece.contains(" and ") ? "both " : "") + match.captured(2);
        if (!match.hasMatch())
            phrases << piece;
        else
            phrases << "physical " + match.captured(1) +
                           (match.hasCaptured(2) ? " (except " + exception + u')' : QString());
    }
    return phrases;
}

QList<FeatureText> healingInHitPoints(const QString& line)
{
    static const auto healing =
        caselessPattern(R"(\b(regeneration|fast healing) (\d{1,4})(?: \((?:deactivated by )?([^()]*+)\))?)");

    const auto match = healing.match(line);
    if (!match.hasMatch())
        return {};
    const QString name = inTitleCase(match.captured(1).toLower());
    const QString remark =
        name == "Regeneration" ? "Deactivated by " + match.captured(3) : capitalised(match.captured(3));
    return {{FeatureKind::Trait, name + u' ' + match.captured(2), match.hasCaptured(3) ? remark + u'.' : QString()}};
}

QString withActionWords(QString text)
{
    static const QList<std::pair<QRegularExpression, QString>> symbols{
        {QRegularExpression(R"(◆◆◆|⬽|\[(?:AAA|>>>|3|[Tt]hree[- ][Aa]ctions?)\]|\bThree Actions\b)"), "[three-actions]"},
        {QRegularExpression(R"(◆◆|⬺|\[(?:AA|>>|2|[Tt]wo[- ][Aa]ctions?)\]|\bTwo Actions\b)"), "[two-actions]"},
        {QRegularExpression(R"(◆|⬻|\[(?:A|>|1|[Oo]ne[- ][Aa]ction)\]|\bSingle Action\b)"), "[one-action]"},
        {QRegularExpression(R"(◇|⭓|\[(?:F|Free[- ]Action)\]|\bFree Action\b)"), "[free-action]"},
        {QRegularExpression(R"([⬲↺↻⤾⟳]|\[(?:R|Reaction)\]|(?<=\w )Reaction(?= Trigger| \(|$))"), "[reaction]"}};

    for (const auto& [symbol, word] : symbols)
        text.replace(symbol, word);
    return text;
}

std::optional<FeatureText> pathfinder2Strike(bool isRanged, const QString& line)
{
    static const QRegularExpression strike(
        R"(^(?:\[[-a-z]+\] ?)?(.*?\p{L}.*?) ([-+]\d{1,3})(?:/[-+]\d+)*+(?: ?\[[^\]]*+\])?(?: ?\(((?:[^()]|\([^()]*+\))*+)\))?[,;]? ?(?:(Damage|Effect):? ?)?(.*?)\.?$)");
    static const QRegularExpression distance(R"(^(?:(reach)|range|range increment|thrown) (\d+))");

    const auto match = strike.match(withActionWords(line.left(longestList)).simplified());
    if (!match.hasMatch())
        return std::nullopt;

    QStringList figures{QString("%1: %2 to hit").arg(isRanged ? "Ranged" : "Melee", match.captured(2))};
    QStringList traits;
    for (const QString& trait : listedWords(match.captured(3).toLower())) {
        const auto feet = distance.match(trait);
        if (trait == "agile")
            figures.insert(1, trait);
        else if (feet.hasMatch() && (isRanged || feet.hasCaptured(1)))
            figures << QString("%1 %2 ft").arg(feet.hasCaptured(1) ? "reach" : "range", feet.captured(2));
        else
            traits << trait;
    }

    QString text = figures.join(", ") + u'.';
    text += match.capturedLength(5) > 0 ? " Hit: " + match.captured(5) + u'.' : QString();
    text += traits.isEmpty() ? QString() : "\nTraits: " + traits.join(", ") + u'.';
    return FeatureText{FeatureKind::Action, inTitleCase(match.captured(1)), text};
}

FeatureText pathfinder2Ability(const QString& name, const QString& text, FeatureKind usual)
{
    static const QRegularExpression symbol(R"(^\[(?:(one|two|three|free)-actions?|reaction)\] ?(?!to |or ))");
    static const QRegularExpression frequency(R"(Frequency:? (once|twice|three times) per (day|round|turn)\b)");
    static const QRegularExpression result(R"((?<=[.;]) (?=(?:Critical )?(?:Success|Failure):? \p{Lu}))");
    static const QMap<QString, QString> costs{{"two", "2 actions."}, {"three", "3 actions."}, {"free", "Free action."}};
    static const QStringList times{"once", "twice", "three times"};

    FeatureText feature{usual, name, withActionWords(text).trimmed().replace(result, "\n")};
    if (const auto match = symbol.match(feature.text); match.hasMatch()) {
        feature.kind = match.hasCaptured(1) ? FeatureKind::Action : FeatureKind::Reaction;
        feature.text = joinFilled({costs.value(match.captured(1)), feature.text.sliced(match.capturedEnd())}, " ");
    } else if (feature.text.startsWith(u'[')) {
        feature.kind = FeatureKind::Action;
    } else if (feature.text.contains("Trigger")) {
        feature.kind = FeatureKind::Reaction;
    }

    // The rules, and not the stat block, say which save this is.
    static const QRegularExpression constrict(R"(^(\d+d\d+[^.]*, DC \d+)(?= \(|$))");
    if (name.endsWith("Constrict"))
        feature.text.replace(constrict, "\\1 basic Fortitude save");

    if (const auto match = frequency.match(feature.text); match.hasMatch())
        feature.name = withLimit(
            name, QString("%1/%2").arg(times.indexOf(match.captured(1)) + 1).arg(capitalised(match.captured(2))));
    return feature;
}

FeatureText pathfinder2Spells(const QString& title, const QString& list)
{
    static const QRegularExpression heading(
        R"((?:^|(?<=[;,] ))(?:(Cantrips?|Constant) ?)?(?|\((\d+)(?:st|nd|rd|th)\)|(\d+)(?:st|nd|rd|th)\b)(?: rank| level)?(?: \((\d) slots?\))? ?)");
    static const QRegularExpression slotsLast(R"( \((\d) slots?\)$)");
    static const QRegularExpression attack(R"(attack ([-+]\d+))");
    static const QRegularExpression focus(R"(^(\d Focus Points?),? (DC.*))");
    static const QRegularExpression times(R"(\([x×](\d)\))");

    const bool hasSlots = title.contains("Prepared") || title.contains("Spontaneous");
    bool isConstant = false;
    QString opening;
    QStringList lines;
    QMap<int, QStringList> byUses; // 0 is at will
    for (auto [match, spells] : spellGroupsIn(list, heading, opening)) {
        const int rank = match.captured(2).toInt();
        const bool isCantrip = match.captured(1).startsWith("Cantrip");
        isConstant = !isCantrip && (isConstant || match.hasCaptured(1));
        if (isCantrip) {
            lines << QString("Cantrips (rank %1): %2").arg(rank).arg(spells);
        } else if (hasSlots && !isConstant) {
            const int slotCount = (match.captured(3) + slotsLast.match(spells).captured(1)).toInt();
            lines << slotLine(rank, slotCount, spells.remove(slotsLast));
        } else {
            for (QString spell : cutOutsideBrackets(spells, u",")) {
                const bool isFree = isConstant || spell.contains("at will") || !title.contains("Innate");
                const int uses = isFree ? 0 : std::max(1, times.match(spell).captured(1).toInt());
                byUses[uses] << spell.remove(times).remove("(at will)").simplified() +
                                    QString(" (level %1%2)").arg(rank).arg(isConstant ? ", constant" : "");
            }
        }
    }

    for (const auto& [uses, spells] : byUses.toStdMap())
        lines << (uses == 0 ? QString("Without a slot: ") : QString("%1/day each: ").arg(uses)) + spells.join(", ");
    lines.prepend("Spells: " + opening.replace(attack, "\\1 to hit").replace(focus, "\\2, \\1") + u'.');
    return {FeatureKind::Trait, title, lines.join(u'\n')};
}

} // namespace kostka::combat
