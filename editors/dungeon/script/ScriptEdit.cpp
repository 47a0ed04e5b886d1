#include "editors/dungeon/script/ScriptEdit.h"

#include "editors/dungeon/script/ScriptHighlighter.h"
#include "libgame/dungeon/script/Lexer.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace kostka::dungeon {
namespace {

constexpr int indentStep = 4;
constexpr int gutterMargin = 6;

int indentationOf(const QString& line)
{
    return int(std::ranges::find_if_not(line, [](QChar letter) { return letter.isSpace(); }) - line.begin());
}

bool opensBlock(const QString& line)
{
    const QString first = script::tokensOf(line).value(0).text;
    return first == "if" || first == "else" || first == "answer";
}

} // namespace

ScriptEdit::ScriptEdit()
    : m_gutter(new QWidget(this))
{
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::textChanged, this, &ScriptEdit::reportEdit);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &ScriptEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    placeGutter();
}

void ScriptEdit::showSource(const QString& source)
{
    const QScopedValueRollback following(m_isFollowing, true);
    setPlainText(source);
    m_source = source;
    m_typed = typedSource();
}

void ScriptEdit::followSource(const QString& source)
{
    if (source == m_source)
        return;

    const QStringView before = m_typed;
    const QStringView after = source;
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
        before.rbegin();

    const QScopedValueRollback following(m_isFollowing, true);
    QTextCursor cursor(document());
    cursor.setPosition(int(head));
    cursor.setPosition(int(before.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(after.sliced(head, after.size() - head - tail).toString());
    setTextCursor(cursor);

    m_source = source;
    m_typed = typedSource();
}

void ScriptEdit::showMistake(const std::optional<script::Mistake>& mistake)
{
    m_mistake = mistake;
    underlineMistake();
}

void ScriptEdit::goTo(int line, int column)
{
    setTextCursor(cursorAt(line, column));
    setFocus();
}

void ScriptEdit::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        breakLine();
    } else if (event->key() == Qt::Key_Tab && event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
    } else if (event->key() == Qt::Key_Tab) {
        shiftLines(indentStep);
    } else if (event->key() != Qt::Key_Backtab) {
        ScriptView::keyPressEvent(event);
    } else if (!shiftLines(-indentStep)) {
        // Otherwise the keyboard could never move the focus out of the editor.
        setTabChangesFocus(true);
        focusPreviousChild();
        setTabChangesFocus(false);
    }
}

void ScriptEdit::resizeEvent(QResizeEvent* event)
{
    ScriptView::resizeEvent(event);
    placeGutter();
}

void ScriptEdit::changeEvent(QEvent* event)
{
    ScriptView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        underlineMistake();
}

bool ScriptEdit::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return ScriptView::eventFilter(watched, event);
    paintGutter();
    return true;
}

/// toPlainText() would turn the author's no-break spaces into ordinary ones.
QString ScriptEdit::typedSource() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

QTextCursor ScriptEdit::cursorAt(int line, int column) const
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    return cursor;
}

void ScriptEdit::reportEdit()
{
    // Qt also reports highlighting as a change of text.
    if (m_isFollowing || typedSource() == m_typed)
        return;
    m_source = m_typed = typedSource();
    emit edited(m_source);
}

void ScriptEdit::underlineMistake()
{
    QList<QTextEdit::ExtraSelection> marks;
    if (m_mistake) {
        // Where something is missing, the character before the gap is marked.
        const int start = m_mistake->column - (m_mistake->length == 0 ? 1 : 0);
        QTextEdit::ExtraSelection mark{cursorAt(m_mistake->line, start), {}};
        mark.cursor.setPosition(cursorAt(m_mistake->line, m_mistake->column + m_mistake->length).position(),
                                QTextCursor::KeepAnchor);

        QColor colour = ScriptHighlighter::mistakeColour(palette());
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(colour);
        colour.setAlphaF(0.15F);
        mark.format.setBackground(colour);
        marks.append(mark);
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void ScriptEdit::breakLine()
{
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    cursor.insertText(u'\n' + before.first(indentationOf(before)) + QString(opensBlock(before) ? indentStep : 0, u' '));
    setTextCursor(cursor);
}

/// Indents the selected lines, or takes indentation away. Returns whether anything changed.
bool ScriptEdit::shiftLines(int spaces)
{
    const int size = document()->characterCount();
    QTextCursor cursor = textCursor();
    const QTextBlock end = document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0)).next();

    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart()); block != end; block = block.next()) {
        QTextCursor start(block);
        start.setPosition(block.position() + std::clamp(-spaces, 0, indentationOf(block.text())),
                          QTextCursor::KeepAnchor);
        start.insertText(QString(std::max(0, spaces), u' '));
    }
    cursor.endEditBlock();
    return document()->characterCount() != size;
}

void ScriptEdit::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount()))) + 2 * gutterMargin;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(QRect(contentsRect().topLeft(), QSize(width, contentsRect().height())));
}

void ScriptEdit::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().alternateBase());

    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;

        const int line = block.blockNumber() + 1;
        const bool isWrong = m_mistake && m_mistake->line == line;
        const QRectF row(0, top, m_gutter->width(), fontMetrics().height());
        if (isWrong)
            painter.fillRect(row, ScriptHighlighter::mistakeColour(palette()));

        painter.setPen(palette().color(isWrong ? QPalette::Base : QPalette::PlaceholderText));
        painter.drawText(row.adjusted(0, 0, -gutterMargin, 0), Qt::AlignRight, QString::number(line));
    }
}

} // namespace kostka::dungeon
