#include "editors/dungeon/play/frame/Sheet.h"

#include "editors/common/Colours.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/dungeon/play/frame/GameWidgets.h"
#include "editors/dungeon/play/frame/Skin.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace kostka::dungeon {
namespace {

constexpr int sheetPadding = 14;

} // namespace

Sheet::Sheet(LiveGame& game, const QString& name, QSize largest)
    : m_game(game)
    , m_largest(largest)
    , m_body(new QVBoxLayout(this))
    , m_close(makeGameControl(
          makeAction(this, {"close-sheet", translate("DungeonTab", "Close"), "close"}, [this] { dismiss(); }),
          Qt::ToolButtonIconOnly))
{
    setObjectName(name);
    setFocusPolicy(Qt::ClickFocus);
    QWidget::setVisible(false);
    m_body->setSizeConstraint(QLayout::SetNoConstraint);
    m_close->setParent(this);

    connect(&game, &LiveGame::replaced, this, &QWidget::hide);
    connect(&game, &LiveGame::moved, this, [this](const PartyMove& move) {
        m_refusal = {};
        if (!isWanted().has_value() && !staysAfter(move))
            hide();
    });
    connect(&game, &LiveGame::refused, this, [this](const Text& reason) {
        m_refusal = reason;
        update();
    });
    connect(&game, &LiveGame::changed, this, [this] {
        const bool wasOpen = !isHidden();
        follow();
        if (wasOpen && !isHidden()) {
            refresh();
            update();
        }
    });
}

void Sheet::open()
{
    m_refusal = {};
    parentWidget()->installEventFilter(this);
    if (QWidget* view = parentWidget()->focusProxy())
        view->installEventFilter(this);
    setGeometry(parentWidget()->rect());
    refresh();

    show();
    raise();
    setFocus();
    for (Sheet* other : siblings()) {
        if (other != this)
            other->hide();
    }
}

void Sheet::toggle()
{
    if (isHidden())
        open();
    else
        dismiss();
}

void Sheet::setVisible(bool isVisible)
{
    const bool isClosing = !isVisible && !isHidden();
    if (isClosing && (hasFocus() || isAncestorOf(QApplication::focusWidget())))
        parentWidget()->setFocus();

    QWidget::setVisible(isVisible);
    m_game.setReading(isAnyOpen());

    // A shop comes back when the inventory that was opened over it is closed.
    for (Sheet* other : isClosing ? siblings() : QList<Sheet*>()) {
        if (other != this)
            other->follow();
    }
}

void Sheet::setTitle(const Text& title)
{
    m_title = title;
    setAccessibleName(title.toString());
    update();
}

void Sheet::setHint(const Text& hint)
{
    m_hint = hint;
    update();
}

QRect Sheet::panelRect() const
{
    // It grows with the font, and on a large screen.
    constexpr double usualLineHeight = 15;
    const QSize wanted = m_largest * std::max(1.0, fontMetrics().height() / usualLineHeight);

    QRect panel({}, wanted.expandedTo(wanted * height() / 800).boundedTo(size() - QSize(16, 16)));
    panel.moveCenter(rect().center());
    return panel;
}

bool Sheet::staysAfter(const PartyMove& move) const
{
    return !std::holds_alternative<BasicMove>(move) && !world().fight && !world().isOver();
}

bool Sheet::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && takes(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }

    if (event->type() == QEvent::LanguageChange && !isHidden())
        refresh();
    return QWidget::event(event);
}

bool Sheet::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parentWidget() && event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());

    // Whoever shows the play screen gives the focus to the view, under a sheet that was left open.
    if (watched == parentWidget()->focusProxy() && event->type() == QEvent::FocusIn && isVisible()) {
        QTimer::singleShot(0, this, [this] {
            if (isVisible())
                setFocus();
        });
    }
    return false;
}

/// Tab goes round inside the sheet.
bool Sheet::focusNextPrevChild(bool isNext)
{
    QWidget* const from = focusWidget() ? focusWidget() : this;
    const auto step = [isNext](QWidget* widget) {
        return isNext ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };

    for (QWidget* next = step(from); next != from; next = step(next)) {
        if (isAncestorOf(next) && next->isVisible() && next->isEnabled() && (next->focusPolicy() & Qt::TabFocus) &&
            !next->focusProxy()) {
            next->setFocus(isNext ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            break;
        }
    }
    return true;
}

void Sheet::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
}

void Sheet::mousePressEvent(QMouseEvent* event)
{
    if (!panelRect().contains(event->pos()))
        dismiss();
}

void Sheet::paintEvent(QPaintEvent* /*event*/)
{
    const QRect panel = panelRect();
    const QRect inner = panel.adjusted(sheetPadding, 3, -sheetPadding, -7);

    QPainter painter(this);
    const auto write = [&](const QRect& room, int flags, const Text& words, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(room, flags, painter.fontMetrics().elidedText(words.toString(), Qt::ElideRight, room.width()));
    };

    painter.fillRect(rect(), faded(Qt::black, 0.55));
    paintPanel(painter, panel);
    painter.fillRect(inner.left(), panel.top() + titleHeight(), inner.width(), 1, skin::brass);

    painter.setFont(titleFont(font(), 1.4));
    write({inner.left() + m_close->width(), inner.top(), inner.width() - 2 * m_close->width(), titleHeight() - 3},
          Qt::AlignCenter, m_title, skin::gold);

    const bool isRefused = !m_refusal.isEmpty();
    painter.setFont(scaledFont(font(), isRefused ? 1 : 0.88, isRefused));
    write(inner, Qt::AlignHCenter | Qt::AlignBottom, isRefused ? m_refusal : m_hint,
          isRefused ? skin::bad : skin::faintInk);
}

void Sheet::resizeEvent(QResizeEvent* /*event*/)
{
    const QRect panel = panelRect();
    const QRect room = panel.adjusted(sheetPadding, titleHeight() + 10, -sheetPadding, -fontMetrics().height() - 14);
    m_body->setContentsMargins(room.left(), room.top(), rect().right() - room.right(), rect().bottom() - room.bottom());

    m_close->resize(m_close->sizeHint());
    m_close->move(room.right() - m_close->width(), panel.top() + (titleHeight() - m_close->height()) / 2 + 1);
}

QList<Sheet*> Sheet::siblings() const
{
    QList<Sheet*> sheets;
    for (QObject* child : parent() ? parent()->children() : QObjectList()) {
        if (auto* sheet = dynamic_cast<Sheet*>(child))
            sheets << sheet;
    }
    return sheets;
}

bool Sheet::isAnyOpen() const
{
    return !std::ranges::all_of(siblings(), &QWidget::isHidden);
}

bool Sheet::takes(const QKeyEvent& key) const
{
    const auto isBetween = [&](int first, int last) { return key.key() >= first && key.key() <= last; };

    return !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) &&
           !isBetween(Qt::Key_0, Qt::Key_9) && !isBetween(Qt::Key_F1, Qt::Key_F35) &&
           std::ranges::none_of(siblings(), [&](const Sheet* sheet) { return sheet->m_key == key.key(); });
}

int Sheet::titleHeight() const
{
    return std::max(44, 2 * fontMetrics().height() + 10);
}

void Sheet::follow()
{
    const std::optional<bool> wanted = isWanted();
    const bool wasWanted = std::exchange(m_wasWanted, wanted == true);

    if (wanted == false)
        hide();
    else if (wanted == true && (!wasWanted || !isAnyOpen()))
        open();
}

} // namespace kostka::dungeon
