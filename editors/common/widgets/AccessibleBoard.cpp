#include "editors/common/widgets/AccessibleBoard.h"

#include <QWidget>

namespace kostka {
namespace {

/// Whether changes are spoken. A board that can never have the focus exists only for announcements.
bool isHeard(const QWidget* board)
{
    return board->hasFocus() || board->focusPolicy() == Qt::NoFocus;
}

class AccessibleCursor : public QAccessibleInterface
{
public:
    explicit AccessibleCursor(QAccessibleInterface* board)
        : m_board(board)
        , m_words(board->text(QAccessible::Name) + u'\n' + board->text(QAccessible::Description))
    {}

    bool isValid() const override { return m_board->isValid(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_board->window(); }
    QRect rect() const override { return m_board->rect(); }
    QAccessible::Role role() const override { return QAccessible::StaticText; }

    QAccessible::State state() const override
    {
        QAccessible::State state = m_board->state();
        state.focused = isHeard(static_cast<QWidget*>(m_board->object()));
        return state;
    }

    QString text(QAccessible::Text kind) const override { return kind == QAccessible::Name ? m_words : QString(); }
    void setText(QAccessible::Text /*kind*/, const QString& /*words*/) override {}

    QAccessibleInterface* parent() const override { return m_board; }
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

private:
    QAccessibleInterface* m_board;
    QString m_words;
};

} // namespace

AccessibleBoard::AccessibleBoard(QWidget* board, std::function<QString()> value)
    : QAccessibleWidget(board, QAccessible::Canvas)
    , m_value(std::move(value))
{
    renewCursor();
}

AccessibleBoard::~AccessibleBoard()
{
    for (const QAccessible::Id id : m_cursors)
        QAccessible::deleteAccessibleInterface(id);
}

void AccessibleBoard::describe(QWidget* board, const QString& name, const QString& description)
{
    if (name == board->accessibleName() && description == board->accessibleDescription())
        return;
    board->setAccessibleName(name);
    board->setAccessibleDescription(description);

    auto* self = dynamic_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(board));
    if (!self)
        return;

    self->renewCursor();
    if (isHeard(board)) {
        QAccessibleEvent focused(self->cursor(), QAccessible::Focus);
        QAccessible::updateAccessibility(&focused);
    }
}

void AccessibleBoard::renewCursor()
{
    // Old cursors are kept, because a screen reader lags behind and still asks about them.
    constexpr size_t cursorsKept = 32;

    m_cursors.push_back(QAccessible::registerAccessibleInterface(new AccessibleCursor(this)));
    if (m_cursors.size() > cursorsKept) {
        QAccessible::deleteAccessibleInterface(m_cursors.front());
        m_cursors.pop_front();
    }
}

QString AccessibleBoard::text(QAccessible::Text kind) const
{
    return kind == QAccessible::Value ? m_value() : QAccessibleWidget::text(kind);
}

int AccessibleBoard::childCount() const
{
    return QAccessibleWidget::childCount() + 1;
}

QAccessibleInterface* AccessibleBoard::child(int index) const
{
    return index == childCount() - 1 ? cursor() : QAccessibleWidget::child(index);
}

int AccessibleBoard::indexOfChild(const QAccessibleInterface* child) const
{
    return dynamic_cast<const AccessibleCursor*>(child) ? childCount() - 1 : QAccessibleWidget::indexOfChild(child);
}

QAccessibleInterface* AccessibleBoard::focusChild() const
{
    return widget()->hasFocus() ? cursor() : QAccessibleWidget::focusChild();
}

} // namespace kostka
