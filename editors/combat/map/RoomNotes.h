#pragma once

#include "editors/combat/map/MapCanvas.h"

#include <QTimer>

class QLineEdit;
class QPlainTextEdit;

namespace kostka::combat {

/// The number, name and notes of the room that is selected on the map. It hides while there is none.
class RoomNotes : public QWidget
{
public:
    RoomNotes(const CombatDocument& document, MapCanvas& canvas);

    /// Takes over a widget, which stands under the notes.
    void addPart(QWidget* part);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showRoom();
    void storeTyped();

    MapCanvas& m_canvas;
    QLineEdit* m_number;
    QLineEdit* m_name;
    QPlainTextEdit* m_notes;
    QTimer m_pause; ///< in typing, after which the words are stored

    std::optional<qsizetype> m_index;
    MapRoom m_shown;
};

} // namespace kostka::combat
