#include "editors/common/widgets/LogView.h"

#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"

#include <QScrollBar>
#include <QTextBlock>

namespace kostka {

LogView::LogView()
{
    setObjectName("log");
    setSpokenName(this, translate("LogView", "Log"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    keepTranslated(this, [this] {
        setPlaceholderText(translate("LogView", "What happens is noted here.").toString());
        rewrite();
    });
}

void LogView::showLines(qsizetype count, const std::function<Line(qsizetype)>& lineAt)
{
    // Only the last lines are shown, so that updates stay quick in a long game. The first line moves in steps of
    // `stride`, so most updates only add or remove lines at the end.
    constexpr qsizetype stride = 100;

    m_lines.clear();
    for (qsizetype i = std::max<qsizetype>(0, (count / stride - 1) * stride); i < count; ++i)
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
    QList<std::pair<QString, QColor>> words;
    for (const Line& line : m_lines)
        words.append({line.text.toString().replace(u'\n', u' '), line.tint});

    const qsizetype same = std::ranges::mismatch(std::as_const(words), std::as_const(m_words)).in1 - words.cbegin();
    if (std::exchange(m_words, words) == words)
        return;

    QTextCursor cursor(same == 0 ? document()->firstBlock() : document()->findBlockByNumber(int(same) - 1));
    cursor.beginEditBlock();
    if (same > 0)
        cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();

    for (qsizetype i = same; i < words.size(); ++i) {
        if (i > 0)
            cursor.insertBlock();

        QTextBlockFormat block;
        block.setBackground(words[i].second);
        cursor.setBlockFormat(block);

        QTextCharFormat format;
        format.setFontWeight(m_lines[size_t(i)].isHeading ? QFont::Bold : QFont::Normal);
        cursor.insertText(words[i].first, format);
    }
    cursor.endEditBlock();

    setTextCursor(cursor);
    ensureCursorVisible();
}

} // namespace kostka
