#include "libgame/combat/bestiary/import/text/StatBlocksInText.h"

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/text/BlockFinder.h"
#include "libgame/combat/bestiary/import/text/SpellBlock.h"
#include "libgame/combat/bestiary/import/text/TextLines.h"
#include "libgame/core/Limits.h"

#include <QHash>

namespace kostka::combat {

namespace {

/// Why an entry that looks like a roll will not be rolled; empty if all is well.
Text doubtAbout(const BlockPassage& entry, const Feature& feature)
{
    static const QRegularExpression attack(R"(^(?:Melee|Ranged)[A-Za-z ]{0,25}[Aa]ttack|^\S+ to hit)");
    static const QRegularExpression damage(R"(\bHit: \S+ ?\(?\d*d\d)");
    static const QRegularExpression save(R"(^\w+ Saving Throw\b)");

    const ActionRules& rules = feature.rules;
    if ((entry.text.contains(attack) && !rules.attack) || (entry.text.contains(save) && !rules.save))
        return translate("Bestiary", "The roll of %1 was not understood. It is kept as text.").arg(feature.name);
    if (rules.attack && entry.text.contains(damage) && rules.outcome == Outcome())
        return translate("Bestiary", "The damage of %1 was not understood. It is kept as text.").arg(feature.name);
    if (feature.name == "Multiattack" && feature.multiattack.isEmpty())
        return translate("Bestiary", "The attacks of the Multiattack were not understood. It is kept as text.");
    return {};
}

class BlockTextReader
{
public:
    BlockTextReader(const QList<TextLine>& lines, qsizetype sourceLines)
        : m_lines(lines)
        , m_blocks(findBlocks(lines))
    {
        m_reading.isRead.resize(sourceLines + 1);
    }

    TextReading read(const std::stop_token& stop)
    {
        for (qsizetype i = 0; i < m_blocks.size() && !m_reading.import.isOverfull() && !stop.stop_requested(); ++i) {
            const FoundBlock& block = m_blocks[i];
            const QList<TextLine> lines = m_lines.sliced(block.first, startOf(i + 1) - block.first);
            if (block.layout == BlockLayout::Spell)
                takeSpell(lines, block.hasNameLine);
            else
                takeCreature(draftOf(i, lines), lines.first().number);
        }
        remarkOnStrayLines();
        return m_reading;
    }

private:
    qsizetype startOf(qsizetype block) const
    {
        return block < m_blocks.size() ? m_blocks[block].first : m_lines.size();
    }

    BlockDraft draftOf(qsizetype index, const QList<TextLine>& lines)
    {
        const FoundBlock& block = m_blocks[index];
        if (block.layout == BlockLayout::Pathfinder1)
            return readPathfinder1Text(lines, block.hasNameLine);
        if (block.layout == BlockLayout::Pathfinder2)
            return readPathfinder2Text(lines, block.hasNameLine);

        // The books of 2024 put habitat and treasure above the block, and D&D Beyond puts them below it.
        static const QRegularExpression habitat(
            R"(^(?:Habitat|Environment): ?([^;]*?)(?:;? Treasure: ?(.*))?$|^Treasure: ?(.*))");
        const auto isHabitat = [](const TextLine& line) { return line.text.contains(habitat); };
        if (index == 0)
            m_hasHabitatsAbove = std::ranges::any_of(m_lines.first(block.first), isHabitat);

        QList<TextLine> own = lines;
        own.removeIf(isHabitat);
        BlockDraft draft = readFifthEditionText(own.isEmpty() ? lines : own, block.hasNameLine);
        const qsizetype above = index == 0 ? 0 : startOf(index - 1);
        for (const TextLine& line : m_hasHabitatsAbove ? m_lines.sliced(above, block.first - above) : lines) {
            if (const auto match = habitat.match(line.text); match.hasMatch()) {
                draft.block.habitat += match.captured(1);
                draft.block.treasure += match.captured(2) + match.captured(3);
                draft.accept(line);
            }
        }
        return draft;
    }

    void takeSpell(const QList<TextLine>& lines, bool hasNameLine)
    {
        BlockDraft draft;
        const SpellText spell = readSpellBlock(lines, hasNameLine, draft);
        markRead(draft);
        if (spell.name.isEmpty()) {
            remark({lines.first().number, translate("Bestiary", "The spell has no name.")}, {});
            return;
        }
        m_reading.import.spells << readSpell(spell);
        m_reading.spellLines << lines.first().number;
    }

    void takeCreature(BlockDraft draft, int firstLine)
    {
        for (const BlockPassage& entry : std::as_const(draft.entries))
            draft.block.features.append({entry.kind, entry.label, entry.text});
        markRead(draft);

        const auto read = FigureReader().finish(draft.block);
        m_reading.import.take(read, translate("Core", "line %1").arg(firstLine), draft.block.name);
        if (!read) {
            m_reading.remarks[firstLine] = read.error().cause;
            return;
        }
        m_reading.creatureLines << firstLine;

        QHash<QString, const Feature*> features;
        for (const Feature& feature : read->creature.features)
            features.insert(feature.name.section(u'(', 0, 0).trimmed() + feature.text.left(10), &feature);
        for (const BlockPassage& entry : std::as_const(draft.entries)) {
            const Feature* feature = features.value(entry.label.section(u'(', 0, 0).trimmed() + entry.text.left(10));
            if (const Text doubt = feature ? doubtAbout(entry, *feature) : Text(); !doubt.isEmpty())
                draft.remarks.append({entry.line, doubt});
        }
        for (const LineRemark& each : std::as_const(draft.remarks))
            remark(each, draft.block.name);
    }

    /// Prose has no attacks and no hit dice, so these belong to a block that was not found or that ended too soon.
    void remarkOnStrayLines()
    {
        static const QRegularExpression figures(
            R"((?:Attack|Roll): [-+]\d|^(?:Hit Points|HP|hp):? \d+ \(\d+d\d|^Melee .*\+\d.* Damage \d)");

        for (const TextLine& line : m_lines) {
            if (!m_reading.isRead[line.number] && line.text.contains(figures))
                remark(
                    {line.number, translate("Bestiary", "This line seems to belong to a stat block, but is in none.")},
                    {});
        }
    }

    void markRead(const BlockDraft& draft)
    {
        for (const int line : draft.readLines)
            m_reading.isRead[line] = true;
    }

    void remark(const LineRemark& remark, const QString& name)
    {
        constexpr qsizetype longestName = 60;
        if (m_reading.remarks.contains(remark.line) || m_reading.remarks.size() >= limits::records)
            return;

        Error omission = Error{remark.cause}.atLine(remark.line);
        if (!name.isEmpty())
            omission.place = Text::verbatim("%1 (%2)").arg(omission.place).arg(name.left(longestName));
        m_reading.import.omissions << omission;
        m_reading.remarks[remark.line] = remark.cause;
    }

    const QList<TextLine>& m_lines;
    QList<FoundBlock> m_blocks;
    TextReading m_reading;
    bool m_hasHabitatsAbove = false;
};

Recognition recogniseStatBlockText(const QString& beginning)
{
    return holdsStatBlocks(beginning) ? Recognition::ByContent : Recognition::No;
}

Result<Import> readStatBlockTextFile(QString&& text)
{
    return readStatBlocksInText(std::exchange(text, {})).and_then([](TextReading&& reading) {
        return std::move(reading.import).unlessEmpty(translate("Bestiary", "The text holds no stat block."));
    });
}

} // namespace

Result<TextReading> readStatBlocksInText(const QString& text, const std::stop_token& stop)
{
    return readTextLines(text).and_then([&](const QList<TextLine>& lines) -> Result<TextReading> {
        TextReading reading = BlockTextReader(lines, text.count(u'\n') + 1).read(stop);
        if (reading.import.isOverfull())
            return fail(std::move(reading.import).unlessEmpty({}).error());
        return reading;
    });
}

bool holdsStatBlocks(const QString& text)
{
    constexpr qsizetype before = 12'000;
    constexpr qsizetype after = 4'000;
    constexpr int mostTries = 40;
    static const QRegularExpression structured(R"(\A\s*(?:```\w*\s+)?(?:\[\s*[\[{"\]]|\{\s*["}]|<\?xml|<compendium))");
    static const QRegularExpression label(
        R"(\b(?:AC|A(?i:rmou?r\hclass))(?:[*_:.\s\h|]|</\w+>|&nbsp;)++\d|C(?i:asting\htime)\b)");

    if (text.left(syntaxSample).contains(structured))
        return false;

    // Only the surroundings of a few labels are read, so that a large table costs little.
    auto matches = label.globalMatch(text);
    qsizetype searched = 0;
    for (int tries = 0; tries < mostTries && matches.hasNext();) {
        const qsizetype at = matches.next().capturedStart();
        if (at < searched)
            continue;
        const qsizetype start = at < before ? 0 : text.indexOf(u'\n', at - before) + 1;
        if (start <= at &&
            !findBlocks(
                 readTextLines(text.mid(std::max(start, at - before), before + after)).value_or(QList<TextLine>()))
                 .isEmpty())
            return true;
        searched = at + after / 2;
        ++tries;
    }
    return false;
}

const CreatureFileFormat statBlockTextFile{"*.txt *.md", recogniseStatBlockText, readStatBlockTextFile};

} // namespace kostka::combat
