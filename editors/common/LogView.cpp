#include "editors/common/LogView.h"

#include "editors/common/Widgets.h"

#include <QScrollBar>
#include <QTextBlock>

namespace kostka {

LogView::LogView()
{
    setObjectName("log");
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    keepTranslated(this, [this] { rewrite(); });
}

void LogView::showLines(qsizetype count, const std::function<Line(qsizetype)>& lineAt)
{
    // A bound keeps every action equally quick, however long the game has run.
    constexpr qsizetype mostLines = 300;

    m_lines.clear();
    for (qsizetype i = std::max<qsizetype>(0, count - mostLines); i < count; ++i)
        m_lines.push_back(lineAt(i));
    rewrite();
}

void LogView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
}

void LogView::rewrite()
{
    setPlaceholderText(translate("LogView", "What happens is noted here.").toString());
    clear();

    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Line& line : m_lines) {
        if (!cursor.atStart())
            cursor.insertBlock();

        QTextCharFormat format;
        format.setFontWeight(line.isHeading ? QFont::Bold : QFont::Normal);
        cursor.insertText(line.text.toString(), format);
    }
    cursor.endEditBlock();

    setTextCursor(cursor);
    ensureCursorVisible();
}

} // namespace kostka
