#pragma once

#include "libgame/combat/bestiary/import/text/Markdown.h"
#include "libgame/core/Result.h"

#include <QRegularExpression>

/// Undoing what a PDF does to text.
namespace kostka::combat {

/// Not counting empty ones.
constexpr qsizetype mostTextLines = 500'000;

/// Without markup, ligatures, odd dashes, page numbers and running heads. Fails beyond mostTextLines.
Result<QList<TextLine>> readTextLines(const QString& text);

/// Adds the next line of a paragraph, and mends a word that was hyphenated.
void appendWrapped(QString& text, const QString& line);

/// Cuts the line wherever the separator matches.
QList<TextLine> cutLine(const TextLine& line, const QRegularExpression& separator);

bool endsSentence(const QString& text);
/// It ends in a comma, in a word such as "and", or inside brackets.
bool breaksOff(const QString& text);
/// A few capitalised words that are no sentence, such as "Adult Red Dragon".
bool isTitleLine(const QString& text);

/// The pattern of a word that is not capitalised in a title.
inline constexpr const char* smallTitleWord =
    "(?:a|an|and|as|at|by|de|for|from|in|into|of|on|or|the|to|upon|vs|with|without|&|/|-)";
/// That of any other word in a title.
inline constexpr const char* capitalTitleWord = R"(["“‘']?\p{Lu}[-\p{L}\d'’/”"]*+)";

QRegularExpression caselessPattern(const QString& pattern);

} // namespace kostka::combat
