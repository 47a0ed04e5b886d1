#pragma once

#include "libgame/combat/commands/Commands.h"

#include <QDialog>

class QLineEdit;

namespace kostka::combat {

/// Asks for a number for each character. Enter goes down the column, and at the bottom accepts.
class ColumnDialog : public QDialog
{
    Q_OBJECT

public:
    struct Row
    {
        CombatantId id;
        QString name;
        QString placeholder;
        QWidget* beside = nullptr; ///< a further field, which the dialog takes over
    };

    /// It deletes itself when it closes.
    ColumnDialog(const QString& title, const QString& explanation, const QList<Row>& rows, QWidget* parent);

    /// Rows that were left empty are left out.
    CombatantNumbers column() const;

    void fillIfEmpty(CombatantId id, int number);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<std::pair<CombatantId, QLineEdit*>> m_fields;
};

} // namespace kostka::combat
