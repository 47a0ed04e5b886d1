#include "editors/combat/builder/NotesFields.h"

#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"

#include <QGridLayout>
#include <QJsonValue>
#include <QLabel>

namespace kostka::combat {

NotesFields::NotesFields()
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);

    m_notesField = makeField("encounter-notes", translate("Builder", "Notes"), m_notes);
    m_treasureField = makeField("encounter-treasure", translate("Builder", "Treasure"), m_treasure);
}

FieldEditor NotesFields::makeField(const QString& name, const Text& title, QString& words)
{
    FieldEditor field = makeProseEditor([this, &words](const QJsonValue& value) {
        words = value.toString();
        emit edited(QString(m_notes), QString(m_treasure));
    });
    field.widget->setObjectName(name);
    setSpokenName(field.widget, title);

    auto* grid = static_cast<QGridLayout*>(layout());
    const int column = grid->count() / 2;
    grid->addWidget(makeLabel(title), 0, column);
    grid->addWidget(field.widget, 1, column);
    return field;
}

void NotesFields::showEncounter(const Encounter& encounter)
{
    m_notesField.show(m_notes = encounter.notes);
    m_treasureField.show(m_treasure = encounter.treasure);
}

} // namespace kostka::combat
