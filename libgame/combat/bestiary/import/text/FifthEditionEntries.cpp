#include "libgame/combat/bestiary/import/text/FifthEditionEntries.h"

#include "libgame/combat/bestiary/import/text/TextLines.h"

#include <QHash>

namespace kostka::combat {

namespace {

const char* const rollOpeningPattern =
    R"((?:(?:Melee|Ranged)[A-Za-z ]{0,25}[Aa]ttack(?: Roll)?[:.]|[A-Z][a-z]+ Saving Throw:|[-+]\d+ to hit))";
const char* const spellListPattern =
    R"((?i:cantrips?(?: \([^()]*\))?|at[- ]will|constant|\d+/(?:day|rest|week)(?: each)?|(?:\d\w\w-)?\d\w\w[- ]level(?: \([^()]*\))?) ?:)";

QString entryTitlePattern()
{
    return QString(R"((?:\+\d |Action \d: )?%1(?:,? (?:%1|%2|\+?\d+)){0,7}(?: ?\([^()]*+\))*+)")
        .arg(capitalTitleWord, smallTitleWord);
}

struct EntryOpening
{
    QString name;
    QString text;
    bool isCertain = false; ///< it is bold, or a roll follows; so it needs no full stop before it
};

/// Words with a colon that belong inside an entry.
bool isPartOfEntry(const QString& text)
{
    static const QRegularExpression part(
        QString(R"(^(?:%1|%2|(?:Hit|Miss|Trigger|Response|Effect|(?:\w+ )?(?:Failures?|Success))\b[\w ]{0,14}:))")
            .arg(rollOpeningPattern, spellListPattern));
    return text.contains(part);
}

std::optional<EntryOpening> entryOpeningOf(const QString& text, const QString& boldLead)
{
    constexpr qsizetype longestName = 90;
    static const QRegularExpression afterName(R"(\G[.:]? ?((?:\((?:Recharge|Costs|\d+/)[^()]*+\))?)[.:]? ?)");
    static const QRegularExpression titled(
        QString(R"(^(%1)(?:\.|([!?]+)|:(?= %2))(?= |$|\p{Lu}\p{Ll}))").arg(entryTitlePattern(), rollOpeningPattern));
    static const QRegularExpression loose(
        R"(^(?!(?:The|It|Its|If|An?|Th[aeio]\w+|On|Each|He|She|Half|No|Nothing|Roll|You|See)\b)(\p{Lu}[-\p{L}'’]+(?: [-\p{L}'’]+){0,2}(?: \([^()]*+\))?)\.(?= \p{Lu}))");
    static const QRegularExpression roll(QString("^") + rollOpeningPattern);
    static const QRegularExpression stop("[.:]$");

    if (isPartOfEntry(text))
        return std::nullopt;

    const QString after = text.mid(boldLead.size(), 3);
    const bool isBold = !boldLead.isEmpty() && boldLead.size() < longestName && text.startsWith(boldLead) &&
                        !boldLead.front().isLower() &&
                        (boldLead.contains(stop) || !(after.size() > 1 && after[1].isLower()));
    QString name = boldLead;
    qsizetype end = boldLead.size();
    if (!isBold) {
        auto match = titled.match(text);
        if (!match.hasMatch())
            match = loose.match(text);
        if (!match.hasMatch())
            return std::nullopt;
        name = match.captured(1) + match.captured(2);
        end = match.capturedEnd();
    }

    const auto limits = afterName.match(text, end);
    const QString rest = text.sliced(limits.capturedEnd());
    return EntryOpening{(name.remove(stop) + u' ' + limits.captured(1)).trimmed(), rest, isBold || rest.contains(roll)};
}

class EntryCollector
{
public:
    EntryCollector(const QList<TextLine>& lines, BlockDraft& draft)
        : m_lines(lines)
        , m_draft(draft)
        , m_box(lines.value(0).box)
    {}

    void collect()
    {
        for (; m_at < m_lines.size(); ++m_at) {
            const TextLine& line = m_lines[m_at];
            if (takeHeading(line) || takeEntry(line) || (!m_isPaused && takeFurtherLine(line))) {
                m_draft.accept(line);
                m_lastRead = m_at;
                m_isPaused = false;
            }
        }
    }

private:
    QString& openText() { return m_draft.entries.last().text; }

    bool followsFullStop()
    {
        static const QRegularExpression label(R"((?:Hit|Failure|Success|Trigger|Response|Throw|Roll|Attack):$)");
        if (!m_hasOpenEntry || m_isPaused)
            return true;
        return endsSentence(openText()) || (openText().endsWith(u':') && !openText().right(12).contains(label)) ||
               (m_isInList && !breaksOff(openText()));
    }

    bool takeHeading(const TextLine& line)
    {
        constexpr qsizetype reach = 40;

        const auto kind = sectionOfHeading(line.text);
        const bool isNear = m_at - m_lastRead < (kind == FeatureKind::LairAction ? 5 * reach : reach);
        if (!kind || (m_isPaused && (!isNear || *kind <= m_kind)))
            return false;

        m_kind = *kind;
        m_heading = withoutCapitals(line.text);
        m_box = line.box;
        m_hasOpenEntry = false;
        m_isBehindHeading = false;
        return true;
    }

    /// The line and the next, in which a long name or the opening of a roll may go on.
    QString withNextLine(const TextLine& line) const
    {
        QString text = line.text;
        if (m_at + 1 < m_lines.size() && !m_lines[m_at + 1].startsParagraph)
            appendWrapped(text, m_lines[m_at + 1].text);
        return text;
    }

    bool takeEntry(const TextLine& line)
    {
        if (m_isBehindHeading || (m_box != 0 && line.box == 0) || (line.headingLevel > 0 && !line.text.endsWith(u'.')))
            return false;

        const QString longer = withNextLine(line);
        const auto whole = entryOpeningOf(longer, line.boldLead);
        auto opening = entryOpeningOf(line.text, line.boldLead);
        const bool hasLongName =
            !opening && (breaksOff(line.text) || longer.sliced(line.text.size() - 1).mid(1).startsWith(" ("));
        if (!whole || (!opening && !hasLongName) || !(whole->isCertain || line.startsParagraph || followsFullStop()))
            return false;
        if (m_isPaused &&
            !(m_at - m_lastRead <= 2 ? soundsLikeRules(longer) : whole->isCertain && isPartOfEntry(whole->text)))
            return false;

        if (hasLongName) {
            opening = whole;
            m_draft.accept(m_lines[++m_at]);
        }
        begin(opening->name, opening->text, line);
        return true;
    }

    void begin(const QString& name, const QString& text, const TextLine& line)
    {
        m_draft.entries.append({withoutCapitals(name), text, line.number, m_kind});
        m_hasOpenEntry = true;
        m_isInList = false;
    }

    /// A title, or a paragraph of story, interrupts the block.
    bool interrupts(const TextLine& line)
    {
        if (line.headingLevel > 0 || (m_box != 0 && line.box != m_box))
            return true;
        if (m_box != 0 || isPartOfEntry(line.text) || line.isBullet || !followsFullStop())
            return false;
        if (isTitleLine(line.text) && !(m_isInList && !line.startsParagraph && isFullLine(m_at - 1)))
            return !m_hasOpenEntry || !openText().endsWith(u':');
        const bool isIntroduced =
            m_hasOpenEntry ? openText().isEmpty() || openText().endsWith(u':') : m_kind != FeatureKind::Trait;
        return line.startsParagraph && !isIntroduced && !soundsLikeRules(paragraph());
    }

    /// Whether the first word of the next line would not have fitted into it.
    bool isFullLine(qsizetype at) const
    {
        constexpr qsizetype sample = 6;
        qsizetype width = 0;
        for (const TextLine& line : m_lines.mid(std::max<qsizetype>(0, at - sample), 2 * sample))
            width = std::max(width, line.text.size());
        return m_lines[at].text.size() + m_lines[at + 1].text.section(u' ', 0, 0).size() >= width * 9 / 10;
    }

    QString paragraph() const
    {
        constexpr qsizetype mostLines = 6;
        QString text = m_lines[m_at].text;
        for (qsizetype i = m_at + 1; i < std::min(m_lines.size(), m_at + mostLines) && !m_lines[i].startsParagraph; ++i)
            appendWrapped(text, m_lines[i].text);
        return text;
    }

    bool takeFurtherLine(const TextLine& line)
    {
        static const QRegularExpression list(QString("^") + spellListPattern);
        static const auto story = caselessPattern("^(?:description|lore|regional effects|variant)\\b");

        if (interrupts(line)) {
            m_isPaused = true;
            m_isBehindHeading = line.headingLevel > 0 || line.text.contains(story);
            return false;
        }

        if (m_kind == FeatureKind::LairAction && line.isBullet) {
            begin(QString("Lair Action %1").arg(++m_lairActions), line.text, line);
        } else if (!m_hasOpenEntry && m_kind == FeatureKind::Trait) {
            m_draft.refuse(line.number, line.text);
        } else if (!m_hasOpenEntry) {
            begin(m_heading, line.text, line);
        } else {
            const bool isList = withNextLine(line).contains(list);
            const bool isParagraph = isList || line.isBullet || (line.startsParagraph && followsFullStop());
            if (isParagraph && !openText().isEmpty())
                openText() += line.isBullet && !isList ? "\n• " : "\n";
            appendWrapped(openText(), line.text);
            m_isInList = isList || line.isBullet || (m_isInList && !isParagraph);
        }
        return true;
    }

    const QList<TextLine>& m_lines;
    BlockDraft& m_draft;
    int m_box;
    qsizetype m_at = 0;
    qsizetype m_lastRead = -1;
    FeatureKind m_kind = FeatureKind::Trait;
    QString m_heading;
    int m_lairActions = 0;
    bool m_hasOpenEntry = false;
    bool m_isInList = false;        ///< whose lines have no full stops
    bool m_isPaused = false;        ///< prose has begun, though more of the block may follow it
    bool m_isBehindHeading = false; ///< of another subject, so only one of the block's own headings leads back
};

/// A heading that is a picture is not copied. The actions then begin with the first attack.
void findActionsWithoutHeading(QList<BlockPassage>& entries)
{
    static const QRegularExpression attack(R"(^(?:Melee|Ranged)\b|^[-+]\d+ to hit)");
    if (std::ranges::count(entries, FeatureKind::Action, &BlockPassage::kind) > 0)
        return;

    bool isAction = false;
    for (BlockPassage& entry : entries) {
        isAction = isAction || entry.label == "Multiattack" || entry.text.contains(attack);
        if (isAction && entry.kind == FeatureKind::Trait)
            entry.kind = FeatureKind::Action;
    }
}

/// "Breath Weapons (Recharge 5-6)" only introduces the entries after it, which share its uses.
void shareBreathLimits(QList<BlockPassage>& entries)
{
    static const QRegularExpression introduction(R"(^Breath Weapons \((.+)\)$)");

    for (qsizetype i = 0; i < entries.size(); ++i) {
        const auto match = introduction.match(entries[i].label);
        if (!match.hasMatch() || entries[i].text.contains("DC") || !entries.value(i + 1).label.endsWith("Breath"))
            continue;

        entries.removeAt(i);
        for (; i < entries.size() && entries[i].label.endsWith("Breath"); ++i)
            entries[i].label += QString(" (%1, shared)").arg(match.captured(1));
        return;
    }
}

} // namespace

std::optional<FeatureKind> sectionOfHeading(const QString& text)
{
    using enum FeatureKind;
    static const QHash<QString, FeatureKind> sections{{"traits", Trait},
                                                      {"specialtraits", Trait},
                                                      {"features", Trait},
                                                      {"actions", Action},
                                                      {"attacks", Action},
                                                      {"bonusactions", BonusAction},
                                                      {"bonusaction", BonusAction},
                                                      {"reactions", Reaction},
                                                      {"reaction", Reaction},
                                                      {"legendaryactions", LegendaryAction},
                                                      {"mythicactions", LegendaryAction},
                                                      {"villainactions", LegendaryAction},
                                                      {"lairactions", LairAction}};
    static const QRegularExpression noise(R"(\(.*\)|[ :])");
    constexpr qsizetype longest = 50;

    if (text.size() > longest || !text.front().isUpper())
        return std::nullopt;
    const auto found = sections.constFind(text.toLower().remove(noise));
    return found == sections.cend() ? std::nullopt : std::optional(*found);
}

bool beginsNamedEntry(const TextLine& line)
{
    const auto opening = entryOpeningOf(line.text, line.boldLead);
    return opening && (!opening->text.isEmpty() || opening->isCertain);
}

void readFifthEditionEntries(const QList<TextLine>& lines, BlockDraft& draft)
{
    // Where a viewer has dropped the line breaks.
    static const QString heading =
        "(?:Traits|TRAITS|(?:Bonus |Legendary )?Actions|(?:BONUS |LEGENDARY )?ACTIONS|Reactions|REACTIONS)";
    static const QRegularExpression runOn(
        QString(
            R"((?:^|\. )%1\K (?=%2\. |Legendary Action Uses)|(?<=\.)(?<!ft\.) (?=%1(?: %2\. | Legendary Action Uses|$)|%2\. %3))")
            .arg(heading, entryTitlePattern(), rollOpeningPattern));

    QList<TextLine> pieces;
    for (const TextLine& line : lines) {
        if (!line.boldLead.isEmpty()) {
            pieces << line;
            continue;
        }
        for (const TextLine& piece : cutLine(line, runOn))
            pieces << cutLine(piece, runOn);
    }

    EntryCollector(pieces, draft).collect();
    findActionsWithoutHeading(draft.entries);
    shareBreathLimits(draft.entries);
}

} // namespace kostka::combat
