#include "libgame/combat/bestiary/import/text/BlockFinder.h"

#include "libgame/combat/bestiary/import/text/TextLines.h"

namespace kostka::combat {

namespace {

/// Every layout has a line of armour class, and every spell one of its casting time. The name is sought above that.
class BlockSearch
{
public:
    explicit BlockSearch(const QList<TextLine>& lines)
        : m_lines(lines)
    {}

    QList<FoundBlock> all()
    {

        static const auto casting = caselessPattern(R"(^casting time\b)");

        QList<FoundBlock> blocks;
        for (qsizetype i = 0; i < m_lines.size(); ++i) {
            const QString& text = m_lines[i].text;
            const auto block = isArmorLine(m_lines[i])  ? creatureAt(i)
                               : text.contains(casting) ? spellAt(i)
                                                        : std::nullopt;
            if (block) {
                blocks << *block;
                m_floor = i + 1;
            }
        }
        return blocks;
    }

private:
    static bool isArmorLine(const TextLine& line)
    {
        static const QRegularExpression armor(R"(^(?:AC|A(?i:rmou?r class))\b[:.]? ?(?:\d|$))");
        return line.text.contains(armor);
    }

    /// The nearest of the `count` lines above that matches, or -1.
    qsizetype above(qsizetype from, qsizetype count, const QRegularExpression& pattern) const
    {
        for (qsizetype i = from - 1; i >= std::max(m_floor, from - count); --i) {
            if (m_lines[i].text.contains(pattern))
                return i;
        }
        return -1;
    }

    bool follows(qsizetype from, qsizetype count, const QRegularExpression& pattern) const
    {
        return std::ranges::any_of(m_lines.mid(from, count),
                                   [&](const TextLine& line) { return line.text.contains(pattern); });
    }

    /// The block that begins with the name above that line, or else with the line itself.
    FoundBlock namedAbove(BlockLayout layout, qsizetype line) const
    {
        constexpr qsizetype reach = 4;
        constexpr qsizetype longestName = 60;
        static const auto noName = caselessPattern(
            R"(^(?:legacy|legacy content|learn more|concentration|ritual)$|^(?:CR|XP|source|(?-i:[LNC][GNE]|N) \w+ \w+)\b|\d XP$)");

        for (qsizetype i = line - 1; i >= std::max(m_floor, line - reach); --i) {
            const TextLine& each = m_lines[i];
            const bool isShort = each.text.size() <= longestName && !endsSentence(each.text) && !breaksOff(each.text);
            if (!each.text.contains(noName) &&
                (each.headingLevel > 0 || isTitleLine(each.text) || (isShort && i == line - 1)))
                return {layout, i};
        }
        return {layout, line, false};
    }

    std::optional<FoundBlock> creatureAt(qsizetype armor) const
    {
        static const auto touch = caselessPattern(R"(\btouch:? \d)");
        static const QRegularExpression fortitude(R"(\bFort(?:itude)?:? ?[-+]\d)");
        static const auto hitPoints = caselessPattern(R"((?:^| )(?:HP|hit points)\b)");

        const QList<TextLine> near = m_lines.mid(armor + 1, 7);
        const qsizetype own = 1 + (std::ranges::find_if(near, isArmorLine) - near.begin());
        if (!follows(armor, own, hitPoints) && above(armor, 2, hitPoints) < 0)
            return std::nullopt;
        if (follows(armor, 1, touch))
            return pathfinder1At(armor);
        return follows(armor, 3, fortitude) ? pathfinder2At(armor) : fifthEditionAt(armor);
    }

    std::optional<FoundBlock> pathfinder1At(qsizetype armor) const
    {
        static const QRegularExpression initiative(R"(^Init(?:iative)?:? ?[-+]?\d)");
        static const QRegularExpression rating(R"(CR:? ?(?:\d|[-—]))");

        const qsizetype second = above(armor, 12, initiative);
        const qsizetype first = above(second >= 0 ? second : armor, 10, rating);
        if (first < 0 && second < 0)
            return std::nullopt;
        if (first >= 0 && m_lines[first].text.indexOf(rating) > 0)
            return FoundBlock{BlockLayout::Pathfinder1, first};
        return namedAbove(BlockLayout::Pathfinder1, first >= 0 ? first : second);
    }

    std::optional<FoundBlock> pathfinder2At(qsizetype armor) const
    {
        static const QRegularExpression perception(R"(^Perception:? ?[-+]\d)");
        static const QRegularExpression level(R"((?:Creature|CREATURE|NPC) ?[-—]?\d{1,2}\W?$)");

        const qsizetype second = above(armor, 80, perception);
        const qsizetype first = above(second >= 0 ? second : armor, 30, level);
        if (first >= 0 && m_lines[first].text.indexOf(level) > 0)
            return FoundBlock{BlockLayout::Pathfinder2, first};
        if (first < 0 && second < 0)
            return std::nullopt;
        return namedAbove(BlockLayout::Pathfinder2, first >= 0 ? first : second);
    }

    std::optional<FoundBlock> fifthEditionAt(qsizetype armor) const
    {
        constexpr qsizetype reach = 6;
        static const auto figure = caselessPattern(R"(^(?:HP|hit points|initiative)\b)");
        static const QRegularExpression ofObject(R"(^AC \d+[;,] .*(?:\)|\.|[Ii]mmun))");

        if (m_lines[armor].text.contains(ofObject) && !isTitleLine(m_lines.value(armor - 1).text))
            return std::nullopt;

        for (qsizetype i = armor - 1; i >= std::max(m_floor, armor - reach); --i) {
            const auto size =
                m_lines[i].headingLevel == 0 || i == armor - 1 ? sizeLineOf(m_lines[i].text) : std::nullopt;
            if (size)
                return isTitleLine(size->before) ? FoundBlock{BlockLayout::FifthEdition, i, false}
                                                 : namedAbove(BlockLayout::FifthEdition, i);
        }

        const qsizetype earlier = above(armor, 2, figure);
        const qsizetype second = earlier >= 0 ? earlier : armor;
        const FoundBlock block = namedAbove(BlockLayout::FifthEdition, second);
        return (block.hasNameLine && block.first >= second - 2) || second == 0 ? std::optional(block) : std::nullopt;
    }

    std::optional<FoundBlock> spellAt(qsizetype casting) const
    {
        static const auto level = caselessPattern(
            R"(^(?:\d\w\w[- ]level [a-z]+|level \d [a-z]+|[a-z]+ cantrip|cantrip\b|level:?$|level: ?\w+$))");
        static const auto duration = caselessPattern(R"((?:^| )duration\b)");

        const qsizetype second = above(casting, 4, level);
        if (second < 0 || !follows(casting, 14, duration))
            return std::nullopt;
        return namedAbove(BlockLayout::Spell, second);
    }

    const QList<TextLine>& m_lines;
    qsizetype m_floor = 0; ///< the lines above it belong to an earlier block
};

} // namespace

QList<FoundBlock> findBlocks(const QList<TextLine>& lines)
{
    return BlockSearch(lines).all();
}

std::optional<SizeLine> sizeLineOf(const QString& text)
{
    constexpr qsizetype longest = 200;
    static const auto line = caselessPattern(
        QString(
            R"(\b(%1(?:(?:,? or |, | to |/)(?:%1|smaller|larger)\b)*+),? (?!%1)((?:[^,().]|\([^()]*+\)){3,70}+)(?:, ?([^,.]*+)|$))")
            .arg("(?:tiny|small|medium|large|huge|gargantuan)"));
    static const auto alignment = caselessPattern("good|evil|neutral|align|lawful|chaotic");

    const auto match = text.size() > longest ? QRegularExpressionMatch() : line.match(text);
    if (!match.hasMatch() || (match.capturedStart() > 0 && !match.captured(3).contains(alignment)))
        return std::nullopt;

    // The name may hold a size too, as in "Huge Spider Huge beast, unaligned".
    if (auto later = sizeLineOf(text.sliced(match.capturedStart(2)));
        later && !match.captured(2).contains("swarm", Qt::CaseInsensitive)) {
        later->before = (text.first(match.capturedStart(2)) + later->before).trimmed();
        return later;
    }
    return SizeLine{text.first(match.capturedStart()).trimmed(), match.captured(1), match.captured(2).trimmed(),
                    match.captured(3)};
}

} // namespace kostka::combat
