#pragma once

#include "libgame/combat/bestiary/import/text/AbilityTable.h"
#include "libgame/combat/bestiary/import/text/Markdown.h"
#include "libgame/combat/creature/StatBlockText.h"

#include <QRegularExpression>

namespace kostka::combat {

/// A labelled line such as "Speed 30 ft.", or an entry such as "Bite. …", with its further lines joined.
struct BlockPassage
{
    QString label;
    QString text;
    int line = 0;
    FeatureKind kind = FeatureKind::Trait;
};

/// What was not understood, and where.
struct LineRemark
{
    int line = 0;
    Text cause;
};

/// What the reader of a layout makes of the lines of one stat block.
struct BlockDraft
{
    StatBlockText block; ///< without its features
    QList<BlockPassage> fields;
    QList<BlockPassage> entries;
    QList<int> readLines;
    QList<LineRemark> remarks;

    void accept(const TextLine& line) { readLines << line.number; }
    void refuse(int line, const QString& words);
    /// A name in capitals gets small letters.
    void setName(const QString& name);

    bool hasField(const QString& label) const;
    /// Takes the field that has one of the labels, in any letter case, out of `fields`. "None" is no text.
    BlockPassage takeField(const QStringList& labels);

    /// The number that the field begins with. Any other beginning is refused.
    std::optional<int> figureOf(const BlockPassage& field, int least = 0);
    void setArmor(const BlockPassage& field);
    void setHitPoints(const BlockPassage& field);
    void setChallenge(const BlockPassage& field);
    /// Also sets the saves that the table states, and the initiative unless that is known.
    void setAbilities(const BlockPassage& table);
};

/// The readers of the layouts. The lines reach to the next block, so prose may follow this one.
BlockDraft readFifthEditionText(const QList<TextLine>& lines, bool hasNameLine);
BlockDraft readPathfinder1Text(const QList<TextLine>& lines, bool hasNameLine);
BlockDraft readPathfinder2Text(const QList<TextLine>& lines, bool hasNameLine);

QString withoutCapitals(const QString& name);

/// Whether a paragraph sounds like rules, and not like the story that follows a stat block.
bool soundsLikeRules(const QString& text);

} // namespace kostka::combat
