#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "libgame/combat/ring/Encounter.h"

#include <QWidget>

namespace kostka::combat {

/// An encounter's notes and its treasure, side by side.
class NotesFields : public QWidget
{
    Q_OBJECT

public:
    NotesFields();

    void showEncounter(const Encounter& encounter);

signals:
    /// At each keystroke.
    void edited(const QString& notes, const QString& treasure);

private:
    FieldEditor makeField(const QString& name, const Text& title, QString& words);

    QString m_notes;
    QString m_treasure;
    FieldEditor m_notesField;
    FieldEditor m_treasureField;
};

} // namespace kostka::combat
