#include "editors/dungeon/ProgramPanel.h"

#include "editors/common/Widgets.h"
#include "editors/dungeon/ReferenceEditors.h"
#include "libgame/dungeon/model/Editing.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QToolButton>

namespace kostka::dungeon {

namespace {

/// What tells one line from another of its kind.
QString detailOf(const Map& map, const Multiaction& multiaction)
{
    if (const auto* show = std::get_if<op::ShowText>(&multiaction))
        return ": " + map.text(show->text).toString();
    if (const auto* send = std::get_if<op::SendAction>(&multiaction); send && send->action.target.sector != nowhere)
        return ": " + send->action.target.text().toString();
    return {};
}

QList<QWidget*> fieldsIn(const QWidget& form)
{
    QList<QWidget*> fields = form.findChildren<QWidget*>();
    fields.removeIf([&](const QWidget* field) {
        return !(field->focusPolicy() & Qt::TabFocus) || field->focusProxy() || field->window() != form.window();
    });
    return fields;
}

} // namespace

ProgramPanel::ProgramPanel(DungeonDocument& document)
    : m_document(document)
    , m_palette(makeComboBox("palette"))
    , m_list(new QListWidget)
    , m_details(new QWidget)
    , m_detailsLayout(new QVBoxLayout(m_details))
    , m_lineForm(new RecordForm<Line>([this](const Line& line, const QString& field) { replaceLine(line, field); }))
{

    m_palette->setMaxVisibleItems(20);

    m_list->setObjectName("lines");
    m_list->setFixedHeight(9 * fontMetrics().height());
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    m_detailsLayout->setContentsMargins({});
    m_detailsLayout->addWidget(m_lineForm);

    auto* adding = new QHBoxLayout;
    adding->addWidget(m_palette, 1);
    adding->addWidget(
        makeButton(makeAction(this, {"add-line", translate("DungeonTab", "Add"), "add"}, [this] { add(); })));

    auto* listing = new QHBoxLayout;
    listing->addWidget(m_list, 1);
    listing->addLayout(makeButtons());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(adding);
    layout->addLayout(listing);
    layout->addWidget(m_details);
    layout->addStretch();

    connect(m_list, &QListWidget::currentRowChanged, this, &ProgramPanel::showLine);
    keepTranslated(this, [this] {
        showPalette();
        showList();
    });
}

void ProgramPanel::showSide(Place place)
{
    if (std::exchange(m_place, place) != place) {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
    }
    showList();
}

QLayout* ProgramPanel::makeButtons()
{
    m_up = makeAction(this, {"line-up", translate("DungeonTab", "Move Up"), "up"}, [this] { moveBy(-1); });
    m_down = makeAction(this, {"line-down", translate("DungeonTab", "Move Down"), "down"}, [this] { moveBy(1); });
    m_remove = makeAction(this, {"remove-line", translate("DungeonTab", "Remove the Line"), "remove"}, [this] {
        m_document.edit({translate("DungeonTab", "removal of a line")},
                        [this](Map& map) { removeLine(map.edit(m_place).program, *currentLine()); });
    });

    auto* buttons = new QVBoxLayout;
    for (QAction* action : {m_up, m_down, m_remove})
        buttons->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
    return buttons;
}

Program ProgramPanel::program() const
{
    return m_document.map().has(m_place.sector) ? m_document.map().side(m_place).program : Program();
}

std::optional<LineId> ProgramPanel::currentLine() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < program().size() ? std::optional(LineId(row)) : std::nullopt;
}

void ProgramPanel::showPalette()
{
    QStringList titles;
    for (const Multiaction& multiaction : multiactionPalette())
        titles << titleOf(multiaction).toString();

    setEntries(m_palette, titles);
    m_palette->setAccessibleName(tr("Multiaction to add"));
}

void ProgramPanel::showList()
{
    const Program lines = program();
    const int row = std::min(std::max(0, m_list->currentRow()), int(lines.size()) - 1);

    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (LineId id; id.value < lines.size(); ++id.value)
            m_list->addItem(numberedTitle(lines, id).toString() +
                            detailOf(m_document.map(), lines[id.value].multiaction));
        m_list->setCurrentRow(row);
    }
    showLine();
}

void ProgramPanel::showLine()
{
    const auto id = currentLine();

    m_details->setVisible(id.has_value());
    m_remove->setEnabled(id.has_value());
    m_up->setEnabled(id && id->value > 0);
    m_down->setEnabled(id && id->value + 1 < program().size());

    if (id) {
        m_lineForm->showRecord(program().at(id->value));
        showMultiaction(m_lineForm->record().multiaction);
    }
}

void ProgramPanel::showMultiaction(const Multiaction& multiaction)
{
    if (!m_multiactionForm || m_formKind != multiaction.index()) {
        const auto onChange = [this](const QJsonObject& change, const QString& field) {
            Line line = m_lineForm->record();
            line.multiaction = withFields(line.multiaction, change).value_or(line.multiaction);
            replaceLine(line, field);
        };

        delete m_multiactionForm;
        m_multiactionForm = new Form(fieldsOf(multiaction), onChange, referenceEditors(m_document, m_place));
        m_formKind = multiaction.index();
        m_detailsLayout->insertWidget(0, m_multiactionForm);

        // Widgets join the order of the Tab key as they are made, and this form is younger than what follows it.
        QWidget* previous = m_list;
        for (QWidget* field : fieldsIn(*m_multiactionForm))
            setTabOrder(std::exchange(previous, field), field);
    }
    m_multiactionForm->showValues(valuesOf(multiaction));
}

void ProgramPanel::add()
{
    const Line line{multiactionPalette()[size_t(m_palette->currentIndex())],
                    usualTrigger(m_document.map().side(m_place))};

    m_document.edit({translate("DungeonTab", "new line")}, [&](Map& map) { addLine(map, m_place, line); });
    m_list->setCurrentRow(m_list->count() - 1);

    fieldsIn(*m_multiactionForm).value(0, m_list)->setFocus(Qt::TabFocusReason);
}

void ProgramPanel::moveBy(int rows)
{
    const LineId from = *currentLine();
    const LineId to(from.value + rows);

    m_document.edit({translate("DungeonTab", "move of a line")},
                    [&](Map& map) { swapLines(map.edit(m_place).program, from, to); });
    m_list->setCurrentRow(to.value);
}

void ProgramPanel::replaceLine(const Line& line, const QString& field)
{
    const int row = currentLine()->value;
    const Step step =
        fieldStep(translate("DungeonTab", "change of a line"), m_place, QString("line %1 %2").arg(row).arg(field));
    m_document.edit(step, [&](Map& map) { map.edit(m_place).program[row] = line; });
}

} // namespace kostka::dungeon
