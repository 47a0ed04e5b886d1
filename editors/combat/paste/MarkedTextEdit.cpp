#include "editors/combat/paste/MarkedTextEdit.h"

#include "editors/common/Colours.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace kostka::combat {

namespace {

constexpr int markWidth = 14;

} // namespace

MarkedTextEdit::MarkedTextEdit()
{
    setTabChangesFocus(true);
    document()->setDocumentMargin(markWidth + 4);

    connect(&m_loading, &QTimer::timeout, this, &MarkedTextEdit::loadPiece);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!isReadOnly())
            emit edited();
    });
}

void MarkedTextEdit::load(const QString& text)
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    clear();
    m_waiting = text;
    m_loading.start();
    loadPiece();
    moveCursor(QTextCursor::Start);
}

void MarkedTextEdit::loadPiece()
{
    constexpr qsizetype piece = 20'000;

    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.insertText(m_waiting.left(piece));
    m_waiting.remove(0, piece);
    if (m_waiting.isEmpty()) {
        m_loading.stop();
        setUndoRedoEnabled(true);
        setReadOnly(false);
    }
}

QString MarkedTextEdit::wholeText() const
{
    return toPlainText() + m_waiting;
}

void MarkedTextEdit::setMarks(const QList<bool>& isRead, const QMap<int, Text>& remarks)
{
    m_isRead = isRead;
    m_remarks = remarks;
    viewport()->update();
}

void MarkedTextEdit::goToLine(int line)
{
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
        setTextCursor(QTextCursor(block));
        verticalScrollBar()->setValue(std::max(0, block.firstLineNumber() - 1));
    }
}

void MarkedTextEdit::paintEvent(QPaintEvent* event)
{
    const QColor read(0x3f, 0x9d, 0x5b);
    const QColor unclear(0xf0, 0xa8, 0x20);

    QPainter painter(viewport());
    painter.setFont(scaledFont(font(), 1, true));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
        if (place.top() > viewport()->height())
            break;

        const int line = block.blockNumber() + 1;
        const double height = block.layout()->boundingRect().height();
        if (m_remarks.contains(line)) {
            painter.fillRect(QRectF(0, place.top(), viewport()->width(), height), faded(unclear, 0.3));
            painter.fillRect(QRectF(0, place.top(), markWidth, height), unclear);
            painter.setPen(Qt::black);
            painter.drawText(QRectF(0, place.top(), markWidth, height), Qt::AlignHCenter, "?");
        } else if (m_isRead.value(line)) {
            painter.fillRect(QRectF(5, place.top(), 4, height), read);
        }
    }
    painter.end();
    QPlainTextEdit::paintEvent(event);
}

bool MarkedTextEdit::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);

    const auto* help = static_cast<QHelpEvent*>(event);
    const Text remark = m_remarks.value(cursorForPosition(help->pos()).blockNumber() + 1);
    QToolTip::showText(help->globalPos(), remark.isEmpty() ? QString() : asTipText(remark.toString()), viewport());
    return true;
}

} // namespace kostka::combat
