// The layouts of D&D 2014 and 2024, down to the challenge rating.

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/text/BlockFinder.h"
#include "libgame/combat/bestiary/import/text/FifthEditionEntries.h"
#include "libgame/combat/bestiary/import/text/TextLines.h"

namespace kostka::combat {

namespace {

const char* const fifthEditionLabels =
    "Armou?r Class|AC|Hit Points|HP|Speed|Initiative|Saving Throws|Skills|Condition Immunit(?:ies|y)|"
    "Damage (?:Vulnerabilit(?:ies|y)|Resistances?|Immunit(?:ies|y))|Vulnerabilities|Resistances|Immunities|Gear|Senses|"
    "Languages|Challenge Rating|Challenge|CR|Proficiency Bonus|Habitat|Treasure";

class FifthEditionHeader
{
public:
    explicit FifthEditionHeader(BlockDraft& draft)
        : m_draft(draft)
    {}

    /// Leaves the lines of the traits and actions.
    void takeFrom(QList<TextLine>& lines)
    {
        constexpr int mostLines = 150;

        for (int i = 0; i < mostLines && !lines.isEmpty() && !isOver(lines.first()); ++i) {
            cutAtNextLabel(lines);
            take(lines.takeFirst());
        }
    }

    BlockPassage table;

private:
    static QRegularExpressionMatch labelOf(const QString& text)
    {
        static const QRegularExpression label(
            QString(R"(^(?=\p{Lu}|hp)((?i:%1|Saves|Proficiency|PB|XP|Environment|Source))(?![\p{L}-])[:.]? ?)")
                .arg(fifthEditionLabels));
        return label.match(text);
    }

    /// It follows from the rating.
    static bool isExperience(const QString& text)
    {
        static const QRegularExpression experience(R"(^\(?[\d,]+ XP\)?$)");
        return text.contains(experience);
    }

    bool isNewLabel(const QRegularExpressionMatch& label) const
    {
        return label.hasMatch() && !m_draft.hasField(label.captured(1));
    }

    bool continuesField(const TextLine& line) const
    {
        static const QRegularExpression sequel(R"(^[\p{Ll}\d(+])");
        return m_isInField && line.headingLevel == 0 &&
               (m_draft.fields.last().text.isEmpty() || breaksOff(m_draft.fields.last().text) ||
                line.text.contains(sequel));
    }

    bool isOver(const TextLine& line) const
    {
        static const QRegularExpression runOnSection("^(?:Traits|Actions|TRAITS|ACTIONS) ");
        static const QRegularExpression traitLikeLabel(R"(^(?!Speed|Senses|Languages|Skills)\w+ [-\p{L} ]+\. \p{Lu})");

        if (sectionOfHeading(line.text) || line.text.contains(runOnSection))
            return true;
        if (!m_hasFigures || isAbilityTableLine(line.text) || isExperience(line.text))
            return false;

        const bool isRated = m_draft.hasField("Challenge") || m_draft.hasField("CR");
        if (const auto label = labelOf(line.text);
            isNewLabel(label) || (label.hasMatch() && line.boldLead == label.captured(1)))
            return isRated && line.text.contains(traitLikeLabel) && beginsNamedEntry(line);
        if (continuesField(line) && !(m_draft.fields.last().text.isEmpty() && beginsNamedEntry(line)))
            return false;
        return line.headingLevel > 0 || beginsNamedEntry(line) || (m_isAfterRating && m_draft.hasField("Languages"));
    }

    /// Some viewers, and the layout of 2024, put several fields in one line.
    static void cutAtNextLabel(QList<TextLine>& lines)
    {
        static const QRegularExpression next(
            QString(
                R"(\([^()]*+\)(*SKIP)(*F)|(?<!Damage|Condition)[,;]? (?=(?:%1)[:.]?(?: |$)|(?:Traits|Actions|TRAITS|ACTIONS)(?: |$)))"
                R"(|(?<=[.)]) (?=(?:STR|Str) (?:DEX|\d)|MOD SAVE|Mod Save))")
                .arg(fifthEditionLabels));

        const TextLine line = lines.first();
        const auto match = next.match(line.text, labelOf(line.text).capturedLength(1));
        if (!match.hasMatch() || match.capturedStart() == 0)
            return;
        lines.first().text.truncate(match.capturedStart());
        lines.insert(1, {.text = line.text.sliced(match.capturedEnd()), .number = line.number, .box = line.box});
    }

    void take(const TextLine& line)
    {

        static const auto rating = caselessPattern("^(?:CR|Challenge|Prof)");

        m_draft.accept(line);
        const auto label = labelOf(line.text);
        const auto size = m_draft.block.size.isEmpty() && !m_hasFigures ? sizeLineOf(line.text) : std::nullopt;
        const bool isTable = isAbilityTableLine(line.text);
        const bool isOpen =
            m_isInField && (m_draft.fields.last().text.isEmpty() || breaksOff(m_draft.fields.last().text));

        if (size) {
            takeSize(*size);
        } else if (isTable &&
                   !(m_isInField && (line.text.front().isLetter() ? isOpen && line.text.contains(u'+') : true))) {
            table.line = table.text.isEmpty() ? line.number : table.line;
            table.text += line.text + u' ';
            m_isInField = false;
        } else if (isNewLabel(label)) {
            m_draft.fields.append({label.captured(1), line.text.sliced(label.capturedEnd()), line.number});
            m_isInField = true;
            m_isAfterRating = line.text.contains(rating);
            m_hasFigures = m_hasFigures || !m_isAfterRating;
        } else if (continuesField(line) ||
                   (m_isInField && !line.startsParagraph && !m_isAfterRating && !label.hasMatch())) {
            appendWrapped(m_draft.fields.last().text, line.text);
        } else if (!m_hasFigures && !m_draft.block.size.isEmpty() && !line.startsParagraph &&
                   line.text.count(u' ') < 3) {
            appendWrapped(m_draft.block.alignment, line.text);
        } else if (!isExperience(line.text) && !line.text.startsWith("Legacy")) {
            m_draft.refuse(line.number, line.text);
        }
    }

    void takeSize(const SizeLine& size)
    {
        if (m_draft.block.name.isEmpty())
            m_draft.setName(size.before);
        m_draft.block.size = capitalised(withoutCapitals(size.size));
        m_draft.block.type = size.type;
        m_draft.block.alignment = size.alignment;
        m_isInField = false;
    }

    BlockDraft& m_draft;
    bool m_isInField = false;
    bool m_isAfterRating = false;
    bool m_hasFigures = false;
};

/// Some books put the rating in a corner of the block, and it is then copied last.
void takeLateRating(QList<TextLine>& lines, BlockDraft& draft)
{
    static const QRegularExpression rating(R"(^CR (\d[\d/]*)(?: \p{Lu}\p{L}+)?$|^[\d,]+ XP$)");
    if (draft.hasField("CR") || draft.hasField("Challenge"))
        return;

    lines.removeIf([&](const TextLine& line) {
        const auto match = rating.match(line.text);
        if (match.hasCaptured(1))
            draft.fields.append({"CR", match.captured(1), line.number});
        if (match.hasMatch())
            draft.accept(line);
        return match.hasMatch();
    });
}

void fillFifthEditionFields(BlockDraft& draft)
{
    StatBlockText& block = draft.block;
    const auto words = [&](const QStringList& labels) { return draft.takeField(labels).text; };

    draft.setArmor(draft.takeField({"Armor Class", "Armour Class", "AC"}));
    draft.setHitPoints(draft.takeField({"Hit Points", "HP"}));
    draft.setChallenge(draft.takeField({"Challenge", "Challenge Rating", "CR"}));
    block.initiativeModifier = draft.figureOf(draft.takeField({"Initiative"}), -largestFigure);
    block.speed = words({"Speed"});
    block.savingThrows = words({"Saving Throws", "Saves"});
    block.skills = words({"Skills"});
    block.senses = words({"Senses"});
    block.languages = words({"Languages"});
    block.habitat = words({"Habitat", "Environment"});
    block.treasure = words({"Treasure"});
    block.source = words({"Source"});
    block.vulnerabilities =
        defencePhrases(words({"Damage Vulnerabilities", "Damage Vulnerability", "Vulnerabilities"}));
    block.resistances = defencePhrases(words({"Damage Resistances", "Damage Resistance", "Resistances"}));
    block.immunities = defencePhrases(words({"Damage Immunities", "Damage Immunity"}));
    block.conditionImmunities = listedWords(words({"Condition Immunities", "Condition Immunity"}));
    if (const QString mixed = words({"Immunities"}); !mixed.isEmpty())
        block.immunities << mixed;
    if (const BlockPassage gear = draft.takeField({"Gear"}); !gear.text.isEmpty())
        draft.entries.prepend(gear);
}

} // namespace

BlockDraft readFifthEditionText(const QList<TextLine>& lines, bool hasNameLine)
{
    static const QRegularExpression ratingAfterName(R"( (?=CR \d))");
    static const QRegularExpression usesInLair(R"(Uses: \d+ \((\d{1,2}) in Lair)");

    BlockDraft draft;
    QList<TextLine> rest = lines;
    if (hasNameLine) {
        rest = cutLine(lines.first(), ratingAfterName) + lines.mid(1);
        draft.accept(rest.first());
        draft.setName(rest.takeFirst().text);
    }

    FifthEditionHeader header(draft);
    header.takeFrom(rest);
    takeLateRating(rest, draft);
    readFifthEditionEntries(rest, draft);

    fillFifthEditionFields(draft);
    draft.setAbilities(header.table);
    for (const BlockPassage& entry : std::as_const(draft.entries)) {
        if (const auto match = usesInLair.match(entry.text); match.hasMatch())
            draft.block.legendaryActionsInLair = match.captured(1).toInt();
    }
    return draft;
}

} // namespace kostka::combat
