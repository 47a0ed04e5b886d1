#pragma once

#include <QAccessibleWidget>

#include <deque>
#include <functional>

namespace kostka {

/// A painted board for screen readers. Its last child stands for the cursor.
///
/// Qt 6.4 tells Linux's screen readers that a name has changed, but not to what, so they stay silent. They all speak
/// when the focus moves, so each change makes a new cursor, which takes it.
class AccessibleBoard : public QAccessibleWidget
{
public:
    AccessibleBoard(QWidget* board, std::function<QString()> value);
    ~AccessibleBoard() override;

    /// Sets the board's name and description. New words are spoken if it has the focus, or can never have it.
    static void describe(QWidget* board, const QString& name, const QString& description);

    QString text(QAccessible::Text kind) const override;
    int childCount() const override;
    QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* child) const override;
    QAccessibleInterface* focusChild() const override;

private:
    QAccessibleInterface* cursor() const { return QAccessible::accessibleInterface(m_cursors.back()); }
    void renewCursor();

    std::function<QString()> m_value;
    std::deque<QAccessible::Id> m_cursors; ///< the current one last
};

} // namespace kostka
