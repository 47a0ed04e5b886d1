#pragma once

#include "libgame/core/Text.h"

#include <QPlainTextEdit>

#include <functional>

namespace kostka {

/// The end of a list of events, in the user's language, scrolled to the newest.
class LogView : public QPlainTextEdit
{
public:
    struct Line
    {
        Text text;
        bool isHeading = false;
        QColor tint = Qt::transparent;
    };

    LogView();

    /// Shows the last of `count` lines, asking `lineAt` only for those.
    void showLines(qsizetype count, const std::function<Line(qsizetype)>& lineAt);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rewrite();

    std::vector<Line> m_lines;
    QList<std::pair<QString, QColor>> m_words; ///< with their tints, as they stand in the document
};

} // namespace kostka
