#include "editors/szewc/SetupPanel.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/szewc/Session.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace kostka::szewc {
namespace {

constexpr int longestName = 24;

/// Shows the field's milliseconds as seconds.
FieldEditor makeSecondsEditor(const FieldInfo& field, const OnEdit& onEdit)
{
    if (field.type.kind != FieldKind::Number)
        return {};

    constexpr double second = 1000;
    const double least = double(field.type.least) / second;

    auto* spin = new QDoubleSpinBox;
    spin->setDecimals(least < 1 ? 1 : 0);
    spin->setRange(least, double(field.type.most) / second);
    spin->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    ignoreWheelWithoutFocus(spin);
    QObject::connect(spin, &QDoubleSpinBox::valueChanged, spin,
                     [=](double seconds) { onEdit(qRound(seconds * second)); });

    return {spin, [spin](const QJsonValue& milliseconds) {
                const QSignalBlocker quiet(spin);
                if (qRound(spin->value() * second) != milliseconds.toInt())
                    spin->setValue(milliseconds.toInt() / second);
            }};
}

QWidget* makeSection(const Text& heading, const QList<QWidget*>& parts)
{
    auto* section = new QWidget;
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->setSpacing(4);

    if (!heading.isEmpty())
        layout->addWidget(makeHeading(heading));
    for (QWidget* part : parts)
        layout->addWidget(part);
    return section;
}

/// The first button has words and takes the room; the others are icons.
QWidget* makeButtonRow(QAction* first, const QList<QToolButton*>& others)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);

    layout->addWidget(makeWideButton(first));
    for (QToolButton* button : others) {
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        layout->addWidget(button);
    }
    return row;
}

template <class Record>
void showIfDifferent(RecordForm<Record>& form, const Record& record)
{
    if (form.record() != record)
        form.showRecord(record);
}

} // namespace

SetupPanel::SetupPanel(Session& session, const Tools& tools)
    : m_session(session)
{
    makeForms();

    QMenu* exports = makeMenu(this, {"export-board", translate("SzewcTab", "Export the Board"), "export"});
    exports->addActions({tools.exportText, tools.exportContest});

    m_colourBlind = makeCheckBox(translate("SzewcTab", "Colour-blind palette"));
    m_colourBlind->setObjectName("colour-blind");
    connect(m_colourBlind, &QCheckBox::clicked, this,
            [this](bool isOn) { m_session.setOption(&SzewcOptions::suitsColourBlind, isOn); });

    m_thinkingSection = makeSection(translate("SzewcTab", "Thinking time"), {m_thinking});
    m_selfPlaySection = makeSection({}, {m_pace, makeWideButton(tools.pause)});
    m_nextGameSection = makeSection(translate("SzewcTab", "Next game"),
                                    {m_recipe, makeButtonRow(tools.newGame, {makeButton(tools.sameBoard)})});
    m_editorSection = makeSection(translate("SzewcTab", "Board editor"), {m_shape, makeWideButton(tools.clear)});

    const QList<QWidget*> sections{
        makeSection(translate("SzewcTab", "Players"),
                    {m_seats, makeButtonRow(tools.swapSides, {makeButton(tools.resetTally)})}),
        m_selfPlaySection,
        m_thinkingSection,
        m_nextGameSection,
        m_editorSection,
        m_colourBlind};

    auto* content = new QWidget;
    auto* stack = new QVBoxLayout(content);
    stack->setContentsMargins({});
    stack->setSpacing(14);
    for (QWidget* section : sections)
        stack->addWidget(section);

    QWidget* scroller = makeScroller(content);
    content->parentWidget()->layout()->setContentsMargins({});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller, 1);
    layout->addWidget(
        makeButtonRow(tools.edit, {makeButton(tools.copy), makeButton(tools.paste), makeMenuButton(exports)}));
}

void SetupPanel::makeForms()
{
    m_seats = new RecordForm<SzewcSeats>([this](const SzewcSeats& seats, const QString& field) {
        m_session.setSeats(seats, field.endsWith("Name") ? field : QString());
    });
    m_thinking = new RecordForm<ThinkingTime>(
        [this](const ThinkingTime& time, const QString& /*field*/) {
            m_session.setOption(&SzewcOptions::thinking, time);
        },
        makeSecondsEditor);
    m_pace = new RecordForm<SzewcOptions>([this](const SzewcOptions& options, const QString& /*field*/) {
        m_session.setOption(&SzewcOptions::pace, options.pace);
    });
    m_recipe = new RecordForm<BoardRecipe>([this](const BoardRecipe& recipe, const QString& /*field*/) {
        const bool changesAtOnce = m_session.isAsGenerated();
        m_session.setOption(&SzewcOptions::recipe, recipe);
        if (changesAtOnce)
            emit otherBoardWanted();
    });
    m_shape = new RecordForm<Shape>([this](const Shape& shape, const QString& /*field*/) {
        m_session.changeBoard(reshaped(m_session.shown().board(), shape));
    });

    for (QLineEdit* name : m_seats->findChildren<QLineEdit*>())
        name->setMaxLength(longestName);
    m_recipe->findChild<QSpinBox*>("percentDrawn")->setSuffix(" %");

    // A form that has shown nothing is blank, although its record may already be the right one.
    m_seats->showRecord({});
    m_thinking->showRecord({});
    m_pace->showRecord({});
    m_recipe->showRecord({});
    m_shape->showRecord({});
}

void SetupPanel::refresh()
{
    const SzewcSeats& seats = m_session.game().seats();
    const SzewcOptions& options = m_session.options();

    showIfDifferent(*m_seats, seats);
    m_seats->setRowShown("firstName", !seats.isComputer(Player::First));
    m_seats->setRowShown("secondName", !seats.isComputer(Player::Second));

    showIfDifferent(*m_thinking, options.thinking);
    m_thinking->setRowShown("moveMilliseconds", options.thinking.limit == ThinkingTime::Limit::EachMove);
    m_thinking->setRowShown("gameMilliseconds", options.thinking.limit == ThinkingTime::Limit::WholeGame);

    showIfDifferent(*m_recipe, options.recipe);
    m_recipe->setRowShown("otherWidth", options.recipe.variesInSize);
    m_recipe->setRowShown("otherHeight", options.recipe.variesInSize);

    showIfDifferent(*m_pace, options);
    showIfDifferent(*m_shape, m_session.shown().board().shape());
    m_colourBlind->setChecked(options.suitsColourBlind);

    m_thinkingSection->setVisible(seats.hasComputer());
    m_selfPlaySection->setVisible(!seats.hasPerson());
    m_nextGameSection->setVisible(!m_session.isEditing());
    m_editorSection->setVisible(m_session.isEditing());
}

} // namespace kostka::szewc
