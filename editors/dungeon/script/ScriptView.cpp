#include "editors/dungeon/script/ScriptView.h"

#include "editors/dungeon/script/ScriptHighlighter.h"

namespace kostka::dungeon {

ScriptView::ScriptView()
    : m_highlighter(new ScriptHighlighter(this))
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);

    setTabStopDistance(4 * QFontMetricsF(fixed).horizontalAdvance(u' '));
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
}

void ScriptView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->rehighlight();
}

} // namespace kostka::dungeon
