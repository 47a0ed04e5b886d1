#include "libgame/combat/bestiary/import/text/SpellBlock.h"

#include "libgame/combat/bestiary/import/text/TextLines.h"

namespace kostka::combat {

namespace {

/// Takes the lines down to the duration and the few labels that may follow it. Returns those that have no label.
QString takeSpellFields(QList<TextLine>& lines, BlockDraft& draft)
{
    constexpr int mostLines = 40;
    static const auto label = caselessPattern(
        R"(^(Casting Time|Range(?:/Area)?|Components?|Duration|School|Attack/Save|Damage/Effect|Classes|Level(?=:|$))\b:? ?)");
    static const QRegularExpression next(
        R"( (?=(?:Range|Components?|Duration):)|^Duration:? (?:Instantaneous|Until dispelled|Special|(?:Concentration, )?(?:[Uu]p to )?\d+ [a-z]+)\K (?=\p{Lu}))");

    QString opening;
    for (int i = 0; i < mostLines && !lines.isEmpty(); ++i) {
        const QList<TextLine> pieces = cutLine(lines.takeFirst(), next);
        std::copy(pieces.rbegin(), pieces.rend(), std::front_inserter(lines));

        const TextLine& line = lines.first();
        const auto match = label.match(line.text);
        const QString before = draft.fields.value(draft.fields.size() - 1).text;
        if (match.hasMatch() && line.text.front().isUpper() && !draft.hasField(match.captured(1)))
            draft.fields.append({match.captured(1), line.text.sliced(match.capturedEnd()), line.number});
        else if (draft.fields.isEmpty())
            appendWrapped(opening, line.text);
        else if (!draft.hasField("Duration") || before.isEmpty() || breaksOff(before) || before == "Concentration")
            appendWrapped(draft.fields.last().text, line.text);
        else
            break;
        draft.accept(lines.takeFirst());
    }
    return opening;
}

/// To the next title. What the spell gains at higher levels is also found behind a table.
QString spellDescription(const QList<TextLine>& lines, BlockDraft& draft)
{
    constexpr qsizetype reach = 60;
    static const auto higher =
        caselessPattern(R"(^(?:at higher levels|using a higher-level spell slot|cantrip upgrade)\b)");

    QString text;
    qsizetype title = -1;
    for (qsizetype i = 0; i < lines.size() && (title < 0 || i < title + reach); ++i) {
        const TextLine& line = lines[i];
        const bool isHigher = line.text.contains(higher);
        if (isHigher)
            title = -1;
        else if (title < 0 && (line.headingLevel > 0 || (endsSentence(text) && isTitleLine(line.text))))
            title = i;
        if (title >= 0)
            continue;

        if (!text.isEmpty() && (isHigher || line.isBullet || (line.startsParagraph && endsSentence(text))))
            text += line.isBullet ? "\n• " : "\n";
        appendWrapped(text, line.text);
        draft.accept(line);
    }
    return text;
}

} // namespace

SpellText readSpellBlock(const QList<TextLine>& lines, bool hasNameLine, BlockDraft& draft)
{
    static const auto level = caselessPattern(R"(^(?:level )?(\d))");
    static const auto school =
        caselessPattern("abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation");

    QList<TextLine> rest = lines;
    if (hasNameLine) {
        draft.accept(rest.first());
        draft.setName(rest.takeFirst().text);
    }

    const QString unlabelled = takeSpellFields(rest, draft);
    const QString opening = (unlabelled + u' ' + draft.takeField({"Level"}).text).trimmed();
    return {.name = draft.block.name,
            .level = level.match(opening).captured(1).toInt(),
            .school = school.match(opening + u' ' + draft.takeField({"School"}).text).captured(),
            .castingTime = draft.takeField({"Casting Time"}).text,
            .range = draft.takeField({"Range", "Range/Area"}).text,
            .components = draft.takeField({"Components", "Component"}).text,
            .duration = draft.takeField({"Duration"}).text,
            .ritual = opening.contains("ritual", Qt::CaseInsensitive),
            .text = spellDescription(rest, draft)};
}

} // namespace kostka::combat
