#pragma once

#include <QStringList>

/// Markdown as people write it, with the additions of Homebrewery, GM Binder and Obsidian, and with HTML in it.
/// Plain text passes through.
namespace kostka::combat {

/// A line without its markup. A `<br>` makes several of one.
struct TextLine
{
    QString text;
    QString boldLead; ///< the bold words that it begins with
    int number = 0;   ///< in the source, from 1
    int headingLevel = 0;
    int box = 0; ///< which quotation or {{ }} block it is in; 0 outside
    bool startsParagraph = false;
    bool isBullet = false;
};

/// Leaves out empty lines, and stops once it has more than `most`.
QList<TextLine> linesOfMarkdown(QString markdown, qsizetype most);

/// Keeps the lines, and marks the items of a list with "•".
QString plainTextOfMarkdown(const QString& markdown);

} // namespace kostka::combat
