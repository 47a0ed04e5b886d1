#include "editors/combat/map/RoomNotes.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace kostka::combat {

RoomNotes::RoomNotes(const CombatDocument& document, MapCanvas& canvas)
    : m_canvas(canvas)
    , m_number(new QLineEdit)
    , m_name(new QLineEdit)
    , m_notes(new QPlainTextEdit)
{
    m_number->setObjectName("map-room-number");
    m_name->setObjectName("map-room-name");
    m_notes->setObjectName("map-room-notes");
    m_number->setFixedWidth(6 * fontMetrics().averageCharWidth());
    m_notes->setTabChangesFocus(true);
    m_notes->setMinimumHeight(3 * fontMetrics().height());
    m_notes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setSpokenName(m_number, translate("MapPanel", "Room’s number"));
    setSpokenName(m_name, translate("MapPanel", "Room’s name"));
    setSpokenName(m_notes, translate("MapPanel", "Notes, for your eyes only"));
    keepTranslated(this, [this] {
        m_name->setPlaceholderText(m_name->accessibleName());
        m_notes->setPlaceholderText(m_notes->accessibleName());
    });

    QAction* remove =
        makeAction(this, {"remove-room", translate("MapPanel", "Remove the Room’s Label and Notes"), "remove"}, [this] {
            const qsizetype index = m_index.value_or(-1);
            storeTyped();
            m_canvas.selectRoom(std::nullopt);
            m_canvas.run(SetRoom{index, std::nullopt});
        });
    QAction* close = makeAction(this, {"close-room", translate("MapPanel", "Close the Notes"), "close"}, [this] {
        storeTyped();
        m_canvas.selectRoom(std::nullopt);
    });

    auto* top = new QHBoxLayout;
    top->addWidget(m_number);
    top->addWidget(m_name, 1);
    for (QAction* action : {remove, close})
        top->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addWidget(m_notes, 1);

    m_pause.setInterval(1500);
    connect(&m_pause, &QTimer::timeout, this, &RoomNotes::storeTyped);
    connect(m_notes, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    for (QLineEdit* field : {m_number, m_name}) {
        connect(field, &QLineEdit::textEdited, &m_pause, qOverload<>(&QTimer::start));
        connect(field, &QLineEdit::returnPressed, m_notes, qOverload<>(&QWidget::setFocus));
    }
    for (QWidget* field : std::initializer_list<QWidget*>{m_number, m_name, m_notes})
        field->installEventFilter(this);

    connect(&document, &Document::changed, this, &RoomNotes::showRoom);
    connect(&canvas, &MapCanvas::roomSelected, this, &RoomNotes::showRoom);
    connect(&canvas, &MapCanvas::roomAdded, m_name, qOverload<>(&QWidget::setFocus));
    hide();
}

void RoomNotes::addPart(QWidget* part)
{
    layout()->addWidget(part);
}

bool RoomNotes::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Before a shortcut such as Undo or Save, what is typed must be in the fight.
    const bool isChord = event->type() == QEvent::ShortcutOverride &&
                         static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier);
    if (event->type() == QEvent::FocusOut || isChord)
        storeTyped();

    const bool leaves = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (leaves)
        m_canvas.setFocus();
    return leaves;
}

/// What is being typed stays, unless the room itself has changed.
void RoomNotes::showRoom()
{
    const auto index = m_canvas.selectedRoom();
    const MapRoom room = index && m_canvas.fight().map ? m_canvas.fight().map->rooms.value(*index) : MapRoom();
    if (index == m_index && room == m_shown)
        return;

    m_index = index;
    m_shown = room;
    m_number->setText(room.number);
    m_name->setText(room.name);
    m_notes->setPlainText(room.notes);
    m_pause.stop();
    if (!index && isAncestorOf(window()->focusWidget()))
        m_canvas.setFocus();
    setVisible(index.has_value());
}

void RoomNotes::storeTyped()
{
    if (!m_pause.isActive())
        return;

    m_pause.stop();
    m_shown.number = m_number->text();
    m_shown.name = m_name->text();
    m_shown.notes = m_notes->toPlainText();
    if (m_index)
        m_canvas.run(SetRoom{*m_index, m_shown});
}

} // namespace kostka::combat
