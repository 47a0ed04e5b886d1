#include "editors/dungeon/forms/ProgramPage.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/dungeon/forms/LineList.h"
#include "editors/dungeon/forms/LinePalette.h"
#include "editors/dungeon/forms/PlaylistEditor.h"
#include "editors/dungeon/forms/ReferenceEditors.h"
#include "editors/dungeon/forms/SoundDetails.h"
#include "editors/dungeon/forms/choices/Outlines.h"
#include "editors/dungeon/script/NamedThings.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/KindDefaults.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/wording/Sentences.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace kostka::dungeon {

ProgramPage::ProgramPage(EditingContext& editing)
    : Page(editing)
    , m_palette(new LinePalette)
    , m_list(new LineList)
    , m_details(new QWidget)
    , m_detailsLayout(new QVBoxLayout(m_details))
    , m_soundDetails(new SoundDetails(std::bind_front(&ProgramPage::changeMultiaction, this)))
    , m_lineForm(new Form(descriptionOf<Line>().fields(), [this](const FieldChange& change) {
        changeLine(change.name(), [&](Line& line) {
            return change.appliedTo(line).map([&](const Line& changed) { line = changed; });
        });
    }))
{
    m_detailsLayout->setContentsMargins({});
    m_detailsLayout->addWidget(m_list);
    m_detailsLayout->addWidget(m_soundDetails);
    m_detailsLayout->addWidget(m_lineForm);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeButtons());
    layout->addWidget(m_palette);
    layout->addWidget(m_details);

    connect(m_list, &QListWidget::currentRowChanged, this, &ProgramPage::showLine);
    connect(m_list, &LineList::moveWanted, this, &ProgramPage::moveTo);
    connect(m_palette, &LinePalette::chosen, this, &ProgramPage::add);
    connect(m_palette, &LinePalette::dismissed, this, [this] { showPalette(false); });
}

void ProgramPage::chooseLine(LineId line)
{
    refresh();
    m_list->setCurrentRow(line.value);
}

QLayout* ProgramPage::makeButtons()
{
    const auto step = [this](int rows) { moveTo(*currentLine(), LineId(currentLine()->value + rows)); };

    m_add = makeAction(this, {"add-line", translate("DungeonTab", "Add"), "add", {Qt::Key_Insert}},
                       [this] { showPalette(!m_wantsPalette); });
    m_up =
        makeAction(this, {"line-up", translate("DungeonTab", "Move Up"), "up", {QKeyCombination(Qt::CTRL, Qt::Key_Up)}},
                   [step] { step(-1); });
    m_down = makeAction(
        this, {"line-down", translate("DungeonTab", "Move Down"), "down", {QKeyCombination(Qt::CTRL, Qt::Key_Down)}},
        [step] { step(1); });
    m_copy = makeAction(
        this, {"copy-lines", translate("DungeonTab", "Copy All Lines"), "copy", {QKeySequence::Copy}}, [this] {
            m_copied = {editing().adventure(), editing().mapId(), *m_side};
            m_copiedInEra = editing().era();
            emit editing().notice(translate("DungeonTab", "Select other sides, and paste the lines there."));
            showLine();
        });
    m_paste = makeAction(this,
                         {"paste-lines",
                          translate("DungeonTab", "Paste the Lines to the Selected Sides"),
                          "paste",
                          {QKeySequence::Paste}},
                         [this] { paste(); });
    m_remove = makeAction(
        this, {"remove-line", translate("DungeonTab", "Remove the Line"), "remove", {QKeySequence::Delete}}, [this] {
            editing().edit({translate("DungeonTab", "removal of a line")},
                           [this](Map& map) { removeLine(map.edit(*m_side).program, *currentLine()); });
        });

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    buttons->addWidget(makeButton(m_add));
    buttons->addStretch();
    for (QAction* action : {m_up, m_down, m_copy, m_paste, m_remove}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_list->addAction(action);
        buttons->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
    }
    return buttons;
}

Program ProgramPage::program() const
{
    return m_side && editing().map().has(m_side->sector) ? editing().map().side(*m_side).program : Program();
}

std::optional<LineId> ProgramPage::currentLine() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < program().size() ? std::optional(LineId(row)) : std::nullopt;
}

void ProgramPage::refresh()
{
    const std::vector<Place> sides = editing().selectedSides();
    const auto side = sides.empty() ? std::nullopt : std::optional(sides.front());
    if (std::exchange(m_side, side) != side) {
        m_wantsPalette = false;
        m_list->showEntries({});
    }

    const Program lines = program();
    std::vector<LineList::Entry> entries;
    for (LineId id; id.value < lines.size(); ++id.value)
        entries.push_back(
            {sentenceOf(editing().adventure(), editing().map(), lines, id).toString(), jumpOf(lines[id.value])});

    setEnabled(side.has_value());
    m_list->showEntries(entries);
    m_list->setAccessibleName(translate("DungeonTab", "Multiactions").toString());
    showLine();
}

void ProgramPage::showLine()
{
    const Program lines = program();
    const int row = m_list->currentRow();
    const bool showsLine = !m_wantsPalette && currentLine();

    m_palette->setVisible(!showsLine);
    m_details->setVisible(showsLine);
    m_remove->setEnabled(showsLine);
    m_copy->setEnabled(showsLine);
    m_paste->setEnabled(m_copied.has_value());
    m_up->setEnabled(showsLine && row > 0);
    m_down->setEnabled(showsLine && row + 1 < lines.size());

    if (showsLine) {
        m_lineForm->showValues(descriptionOf<Line>().values(lines[row]));
        showMultiaction(lines[row].multiaction);
    }
}

void ProgramPage::showMultiaction(const Multiaction& multiaction)
{
    const auto* sound = std::get_if<op::PlaySound>(&multiaction);

    if (!m_multiactionForm || m_formKind != multiaction.index()) {
        const auto editors = [this, multiaction](const FieldInfo& field, const OnEdit& onEdit) {
            return editorFor(multiaction, field, onEdit);
        };

        // The old form is deleted later, because one of its own fields may have caused this call.
        if (m_multiactionForm) {
            m_multiactionForm->hide();
            m_multiactionForm->deleteLater();
        }
        m_multiactionForm =
            new Form(sound ? SoundDetails::mainFields() : withNamedElements(fieldsOf(multiaction)),
                     std::bind_front(&ProgramPage::changeMultiaction, this), editors, multiactionOutline(multiaction));
        m_formKind = multiaction.index();
        m_detailsLayout->insertWidget(1, m_multiactionForm);
        m_multiactionForm->show();
        chainTabOrder(m_list, m_multiactionForm);
    }

    m_multiactionForm->showValues(valuesOf(multiaction));
    if (const auto* send = std::get_if<op::SendAction>(&multiaction))
        showRowsOfAction(*m_multiactionForm, send->action);
    if (const auto* unique = std::get_if<op::CreateUniqueItem>(&multiaction))
        showRowsOfItem(*m_multiactionForm, unique->item.first(), "item.0.");

    m_soundDetails->setVisible(sound != nullptr);
    if (sound)
        m_soundDetails->showLine(*sound);
}

void ProgramPage::changeMultiaction(const FieldChange& change)
{
    changeLine(change.name(), [&](Line& line) {
        return withFields(line.multiaction, change.of(valuesOf(line.multiaction))).map([&](Multiaction changed) {
            if (auto* unique = std::get_if<op::CreateUniqueItem>(&changed)) {
                const ItemKind& before = std::get<op::CreateUniqueItem>(line.multiaction).item.first();
                unique->item.first() = withUsualValues(editing().adventure(), before, unique->item.first());
            }
            line.multiaction = std::move(changed);
        });
    });
}

FieldEditor ProgramPage::editorFor(const Multiaction& multiaction, const FieldInfo& field, const OnEdit& onEdit)
{
    if (field.type.domain == domain::foreignSector)
        return makeSectorEditor(onEdit, [this] { pickArrival(); });
    if (field.type.domain == domain::flag)
        return makeGameFlagEditor(editing(), onEdit);
    if (field.type.domain == domain::gameText)
        return makeGameTextEditor(editing(), onEdit);
    if (std::holds_alternative<op::ChangePlaylist>(multiaction) || std::holds_alternative<op::PlayMusic>(multiaction))
        return makePlaylistEditor(editing());
    if (std::holds_alternative<op::KeyLock>(multiaction) && field.key == "key_number")
        return makeKeyNumberEditor(editing(), field, onEdit);
    if (field.type.domain != domain::sound)
        return referenceEditors(editing())(field, onEdit);

    return makeSoundEditor(editing(), onEdit, [this] {
        const Multiaction shown = program().value(m_list->currentRow()).multiaction;
        const auto* line = std::get_if<op::PlaySound>(&shown);
        return line ? mannerOf(*line) : audio::PlaySettings();
    });
}

void ProgramPage::showPalette(bool isWanted)
{
    m_wantsPalette = isWanted;
    m_palette->reset();
    showLine();
    (m_palette->isVisible() ? static_cast<QWidget*>(m_palette) : m_list)->setFocus();
}

void ProgramPage::add(const Multiaction& multiaction)
{
    editing().edit({translate("DungeonTab", "new line")}, [&](Map& map) {
        for (const Place side : editing().selectedSides())
            addBlankLine(map, side, multiaction);
    });

    m_list->setCurrentRow(m_list->count() - 1);
    showPalette(false);
    fieldsIn(*m_multiactionForm).value(0, m_list)->setFocus(Qt::TabFocusReason);
}

void ProgramPage::moveTo(LineId from, LineId to)
{
    editing().edit({translate("DungeonTab", "move of a line")},
                   [&](Map& map) { moveLine(map.edit(*m_side).program, from, to); });
    m_list->setCurrentRow(to.value);
}

void ProgramPage::paste()
{
    editing().tryEditAdventure({translate("DungeonTab", "pasting")}, [this](Adventure& adventure) {
        pasteProgram(adventure, editing().mapId(), editing().selectedSides(), *m_copied,
                     editing().pasteTargetFrom(m_copied->map, m_copiedInEra));
        return checkSizeOfAssets(adventure);
    });
    showPalette(false);
}

void ProgramPage::changeLine(const QString& field, const std::function<Result<>(Line&)>& work)
{
    const auto id = currentLine();
    if (!id)
        return;

    const Step step = editing().fieldStep(translate("DungeonTab", "change of a line"),
                                          QString("line %1 %2").arg(id->value).arg(field));

    // A line that several selected sides have alike changes in all of them.
    const Line before = program().at(id->value);
    editing().tryEdit(step, [&](Map& map) {
        Line line = before;
        return work(line).map([&] {
            for (const Place side : editing().selectedSides()) {
                if (const Program& lines = map.side(side).program;
                    id->value < lines.size() && lines[id->value] == before)
                    map.edit(side).program[id->value] = line;
            }
        });
    });
}

/// The plan goes to the other map for the click, and comes back to this line.
void ProgramPage::pickArrival()
{
    const Location here{editing().mapId(), m_side->sector, m_side->direction, currentLine()};
    const auto there =
        editing().adventure().mapCalled(std::get<op::GoToMap>(program().at(here.line->value).multiaction).file);
    if (!there) {
        emit editing().notice(translate("DungeonTab", "Choose the map first. The Maps button over the plan adds one."));
        return;
    }

    editing().showMap(*there);
    emit editing().pickWanted([&editing = editing(), here](Place arrival) {
        editing.reveal(here);
        editing.edit({translate("DungeonTab", "change of a line")}, [&](Map& map) {
            auto& line =
                std::get<op::GoToMap>(map.edit(Place{here.sector, *here.side}).program[here.line->value].multiaction);
            line.sector = arrival.sector.value;
            line.direction = arrival.direction;
        });
    });
}

} // namespace kostka::dungeon
