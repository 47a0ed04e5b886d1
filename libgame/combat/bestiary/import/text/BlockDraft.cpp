#include "libgame/combat/bestiary/import/text/BlockDraft.h"

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/text/TextLines.h"
#include "libgame/combat/creature/SentenceWriter.h"
#include "libgame/combat/creature/reading/Lines.h"

namespace kostka::combat {

void BlockDraft::refuse(int line, const QString& words)
{
    constexpr qsizetype longestQuote = 50;
    const QString quote = words.size() > longestQuote ? words.left(longestQuote) + "…" : words;
    remarks.append({line, translate("Bestiary", "“%1” was not understood.").arg(quote)});
}

void BlockDraft::setName(const QString& name)
{
    static const QRegularExpression wrapping(R"(^(?:title|[Nn]ame): | Legacy$|[ :#]+$)");
    block.name = withoutCapitals(name.simplified().remove(wrapping));
}

bool BlockDraft::hasField(const QString& label) const
{
    return std::ranges::any_of(
        fields, [&](const BlockPassage& field) { return field.label.compare(label, Qt::CaseInsensitive) == 0; });
}

BlockPassage BlockDraft::takeField(const QStringList& labels)
{
    static const QRegularExpression trailing("[;, ]+$");

    for (qsizetype i = 0; i < fields.size(); ++i) {
        if (labels.contains(fields[i].label, Qt::CaseInsensitive)) {
            BlockPassage field = fields.takeAt(i);
            if (isBlankCell(field.text.remove(trailing)))
                field.text.clear();
            return field;
        }
    }
    return {};
}

std::optional<int> BlockDraft::figureOf(const BlockPassage& field, int least)
{
    static const QRegularExpression number(R"(^([-+—]?) ?(\d{1,2},\d{3}|\d{1,5})(?![\w]|[.,]\d| ?d\d))");

    const auto match = number.match(field.text);
    const int sign = match.capturedLength(1) > 0 && match.captured(1) != "+" ? -1 : 1;
    if (const int figure = sign * match.captured(2).remove(u',').toInt(); match.hasMatch() && figure >= least)
        return figure;
    if (!field.text.isEmpty())
        refuse(field.line, field.label + u' ' + field.text);
    return std::nullopt;
}

void BlockDraft::setArmor(const BlockPassage& field)
{
    static const QRegularExpression note(R"(^\d+[,;]? ?(?|\(([^()]*)\)$|(.*)))");
    block.armorClass = figureOf(field);
    block.armorNote = note.match(field.text).captured(1);
}

void BlockDraft::setHitPoints(const BlockPassage& field)
{
    block.maxHitPoints = figureOf(field);
    block.hitDice = field.text.section(u')', 0, 0).section(u'(', 1);
}

void BlockDraft::setChallenge(const BlockPassage& field)
{
    static const QRegularExpression rating(R"(^-?\d+(?:[/.]\d+)?)");
    static const QRegularExpression none(R"(^(?:$|[-—]|None))");

    if (const auto challenge = Challenge::parse(rating.match(field.text).captured()))
        block.challenge = *challenge;
    else if (!field.text.contains(none))
        refuse(field.line, field.label + u' ' + field.text);
}

void BlockDraft::setAbilities(const BlockPassage& table)
{
    const auto abilities = readAbilityTable(table.text);
    if (!abilities) {
        if (!table.text.isEmpty())
            remarks.append({table.line, translate("Bestiary", "The six abilities could not be read.")});
        return;
    }

    block.abilities = abilities->scores;
    if (!block.initiativeModifier)
        block.initiativeModifier = abilityModifier(abilities->scores[size_t(Ability::Dexterity)]);

    QStringList saves;
    for (size_t i = 0; i < abilities->saves.size(); ++i) {
        if (const auto save = abilities->saves[i])
            saves << keyOf(Ability(i)) + u' ' + withSign(*save);
    }
    if (block.savingThrows.isEmpty())
        block.savingThrows = saves.join(", ");
}

QString withoutCapitals(const QString& name)
{
    static const QRegularExpression bracketed(R"((?<=\()\p{Ll})");
    // Small capitals come out of some PDFs as "fEn liGht".
    if (name != name.toUpper() && !(name.front().isLower() && name != name.toLower()))
        return name;

    QString title = inTitleCase(name.toLower());
    if (const qsizetype at = title.indexOf(bracketed); at >= 0)
        title[at] = title[at].toUpper();
    return title;
}

bool soundsLikeRules(const QString& text)
{
    static const auto words = caselessPattern(
        R"(\b(?:damage|sav(?:e|es|ing throws?)|targets?|DC|turns?|hit points?|actions?|condition|(?:dis)?advantage|attack rolls?|)"
        R"(check|spells?|effects?|success|failure|rounds?|\d+d\d+|\d+[- ](?:feet|foot|ft|minutes?|hours?)|the creature|a creature|rest)\b)");
    constexpr qsizetype lettersForEach = 200;
    return text.left(10 * lettersForEach).count(words) > std::min<qsizetype>(text.size() / lettersForEach, 5);
}

} // namespace kostka::combat
