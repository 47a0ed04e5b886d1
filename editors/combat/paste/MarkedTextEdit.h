#pragma once

#include "libgame/core/Text.h"

#include <QMap>
#include <QPlainTextEdit>
#include <QTimer>

namespace kostka::combat {

/// Editable text with a bar beside the lines that were read, and a question mark beside those that were not understood.
class MarkedTextEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    MarkedTextEdit();

    /// A long text arrives in pieces, so that the window stays alive.
    void load(const QString& text);
    /// With what has yet to arrive.
    QString wholeText() const;

    /// Lines count from 1.
    void setMarks(const QList<bool>& isRead, const QMap<int, Text>& remarks);
    void goToLine(int line);

signals:
    void edited();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void loadPiece();

    QList<bool> m_isRead;
    QMap<int, Text> m_remarks;
    QString m_waiting;
    QTimer m_loading;
};

} // namespace kostka::combat
