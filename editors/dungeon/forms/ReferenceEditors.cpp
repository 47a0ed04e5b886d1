#include "editors/dungeon/forms/ReferenceEditors.h"

#include "editors/common/forms/NestedEditors.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/forms/AssetImport.h"
#include "editors/dungeon/forms/Listings.h"
#include "editors/dungeon/forms/NameEdit.h"
#include "editors/dungeon/forms/choices/KindEditors.h"
#include "editors/dungeon/forms/choices/PictureEditors.h"
#include "editors/dungeon/forms/entries/EntryChoices.h"
#include "libgame/core/Codecs.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/edit/library/Scripts.h"
#include "libgame/dungeon/wording/Sentences.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPointer>
#include <QSpinBox>
#include <QToolButton>

namespace kostka::dungeon {
namespace {

using Listing = std::vector<ListedValue>;

QWidget* rowOf(std::initializer_list<QWidget*> parts)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);

    for (QWidget* part : parts)
        layout->addWidget(part, qobject_cast<QToolButton*>(part) ? 0 : 1);
    row->setFocusProxy(*parts.begin());
    return row;
}

Listing withNone(const QJsonValue& none, Listing listed)
{
    listed.insert(listed.begin(), {none, translate("DungeonTab", "None", "picture")});
    return listed;
}

QToolButton* makeSmallButton(QWidget* owner, const ActionSpec& spec, const std::function<void()>& work)
{
    QAction* action = makeAction(owner, spec, work);
    QToolButton* button = makeButton(action, Qt::ToolButtonIconOnly);
    button->setObjectName(action->objectName());
    button->setIconSize({16, 16});
    return button;
}

QToolButton* makePickButton(QWidget* owner, const std::function<void()>& pick)
{
    return makeSmallButton(owner, {"pick", translate("DungeonTab", "Pick on the Plan"), "pick"}, pick);
}

FieldEditor makeSectorSpin(const OnEdit& onEdit)
{
    const FieldEditor editor = makeFieldEditor({.type = sectorCodec().type}, onEdit);
    auto* spin = qobject_cast<QSpinBox*>(editor.widget);

    spin->setObjectName("sector");
    keepTranslated(spin, [spin] {
        spin->setSpecialValueText(translate("DungeonTab", "nowhere").toString());
        spin->setAccessibleName(translate("DungeonTab", "Sector").toString());
    });
    return editor;
}

/// The answer is dropped if the asking form is gone by then, or shows something else.
void pickFor(EditingContext& editing, QWidget* asker, const OnPick& onPick)
{
    emit editing.pickWanted([&editing, onPick, asker = QPointer(asker), selection = editing.selection()](Place place) {
        if (asker && editing.selection() == selection)
            onPick(place);
    });
}

FieldEditor makePlaceEditor(EditingContext& editing, const OnEdit& onEdit)
{
    const Codec<Place> codec = codec::record<Place>();
    const auto shown = std::make_shared<Place>();
    const auto report = [codec, onEdit](Place place) { onEdit(codec.write(place)); };

    const FieldEditor sector =
        makeSectorSpin([=](const QJsonValue& number) { report({SectorId(number.toInt()), shown->direction}); });
    const FieldEditor direction = makeFieldEditor({.type = directionCodec().type}, [=](const QJsonValue& key) {
        report({shown->sector, directionCodec().read(key).value_or(Direction::North)});
    });
    direction.widget->setObjectName("direction");

    QWidget* asker = sector.widget;
    return {rowOf({sector.widget, direction.widget,
                   makePickButton(asker, [&editing, asker, report] { pickFor(editing, asker, report); })}),
            [=](const QJsonValue& value) {
                *shown = codec.read(value).value_or(Place());
                sector.show(shown->sector.value);
                direction.show(directionCodec().write(shown->direction));
            }};
}

FieldEditor makeLineEditor(const EditingContext& editing, const OnEdit& onEdit)
{
    const auto entries = [&editing] {
        const std::vector<Place> sides = editing.selectedSides();
        const Program program = sides.empty() ? Program() : editing.map().side(sides.front()).program;

        Listing listed;
        for (int i = 0; i < program.size(); ++i)
            listed.push_back({i, translate("DungeonTab", "%1. %2").arg(i + 1).arg(titleOf(program[i].multiaction))});
        listed.push_back({program.size(), translate("DungeonTab", "nowhere")});
        return listed;
    };
    return makeListEditor(entries, onEdit);
}

/// The field keeps a number; what is typed goes to the map's text of that number.
FieldEditor makeTextEditor(EditingContext& editing, const OnEdit& onEdit)
{
    const auto id = std::make_shared<TextId>();

    const FieldEditor prose = makeProseEditor([&editing, id, onEdit](const QJsonValue& words) {
        if (*id != TextId()) {
            editing.edit(
                editing.fieldStep(translate("DungeonTab", "change of message"), QString("text %1").arg(id->value)),
                [&](Map& map) { setText(map, *id, words.toString()); });
            return;
        }

        const TextId fresh = freeTextId(editing.map());
        editing.editAlong([&](Map& map) { setText(map, fresh, words.toString()); }, [&] { onEdit(fresh.value); });
    });

    return {prose.widget, [&editing, prose, id](const QJsonValue& value) {
                *id = TextId(value.toInt());
                prose.show(shownInForm(editing.adventure(), editing.map().text(*id)).toString());
            }};
}

FieldEditor makeNoteEditor(const EditingContext& editing, const OnEdit& onEdit)
{
    const FieldEditor prose = makeProseEditor(onEdit);
    prose.widget->setFixedHeight(2 * prose.widget->maximumHeight());

    return {prose.widget, [&editing, prose](const QJsonValue& words) {
                prose.show(shownInForm(editing.adventure(), words.toString()).toString());
            }};
}

bool isShownTranslated(const QString& key)
{
    return QStringList{"name", "description", "title", "heading", "keeper", "greeting"}.contains(key);
}

FieldEditor makeNameEditor(const EditingContext& editing, const OnEdit& onEdit)
{
    auto* edit = new NameEdit;
    QObject::connect(edit, &QLineEdit::textEdited, edit, [edit, onEdit] { onEdit(edit->name()); });
    return {edit, [&editing, edit](const QJsonValue& name) {
                edit->showName(name.toString(), shownInForm(editing.adventure(), name.toString()));
            }};
}

FieldEditor makeTicksEditor(const FieldInfo& field, const OnEdit& onEdit)
{
    const FieldEditor ticks = makeFieldEditor(field, onEdit);
    QLabel* seconds = makeLabel();

    return {rowOf({ticks.widget, seconds}), [ticks, seconds](const QJsonValue& value) {
                ticks.show(value);
                seconds->setText(durationOf(value.toInt()).toString());
            }};
}

FieldEditor makeDialogueEditor(const EditingContext& editing, const OnEdit& onEdit)
{
    static constexpr ScriptKind kind = ScriptKind::Dialogue;
    const auto entries = [&editing] {
        Listing listed = listScripts(editing.adventure(), kind);
        listed.insert(listed.begin(), {noScript(kind), translate("DungeonTab", "None", "script")});
        return listed;
    };

    // The number that means "none" differs from field to field.
    FieldEditor editor = makeListEditor(entries, onEdit);
    editor.show = [show = editor.show](const QJsonValue& value) { show(value.toInt() > 0 ? value : noScript(kind)); };
    return editor;
}

/// A shop, a book or a quest, with a button that leads to it in the Library.
FieldEditor makeEntryEditor(EditingContext& editing, Domain pointsAt, const OnEdit& onEdit)
{
    const auto entries = [&editing, pointsAt] {
        Listing listed = offerEntries(editing.adventure(), pointsAt);
        listed.insert(listed.begin(), {0, translate("DungeonTab", "None", "shop, book or quest")});
        return listed;
    };
    const FieldEditor list = makeListEditor(entries, [&editing, pointsAt, onEdit](const QJsonValue& value) {
        Adventure trial = editing.adventure();
        const int number = takeOfferedEntry(trial, pointsAt, value);
        editing.editAdventureAlong([&](Adventure& adventure) { takeOfferedEntry(adventure, pointsAt, value); },
                                   [&] { onEdit(number); });
    });
    list.widget->setObjectName("entry");

    const auto shown = std::make_shared<std::optional<Subject>>();
    QToolButton* open =
        makeSmallButton(list.widget, {"edit-entry", translate("DungeonTab", "Edit in the Library"), "library"},
                        [&editing, shown] { emit editing.entryWanted(Subject(shown->value())); });
    return {rowOf({list.widget, open}), [&editing, pointsAt, list, open, shown](const QJsonValue& number) {
                list.show(std::max(0, number.toInt()));
                *shown = subjectOfEntry(editing.adventure(), pointsAt, number.toInt());
                open->defaultAction()->setEnabled(shown->has_value());
            }};
}

/// Empty for a domain that is no plain list.
std::function<Listing()> listingFor(const EditingContext& editing, Domain pointsAt)
{
    if (pointsAt == domain::map) {
        return [&editing] {
            Listing listed = listMaps(editing.adventure());
            for (ListedValue& entry : listed)
                entry.value = editing.adventure().map(MapId(entry.value.toInt())).file;
            std::erase_if(listed, [](const ListedValue& entry) { return entry.value.toString().isEmpty(); });
            return withNone(QString(), listed);
        };
    }
    return {};
}

bool isPlace(const FieldType& type)
{
    return std::ranges::equal(type.fields, descriptionOf<Place>().fields(), {}, &FieldInfo::key, &FieldInfo::key);
}

Form::CustomEditors editorsOfOneValue(EditingContext& editing, FigureGroup figures)
{
    return [&editing, figures](const FieldInfo& field, const OnEdit& onEdit) -> FieldEditor {
        const Domain pointsAt = field.type.domain;

        if (isPlace(field.type))
            return makePlaceEditor(editing, onEdit);
        if (pointsAt == domain::wallPicture || pointsAt == domain::floorPicture || pointsAt == domain::ceilingPicture)
            return makeMapPictureEditor(editing, pointsAt, onEdit);
        if (refersToEntry(pointsAt))
            return makeEntryEditor(editing, pointsAt, onEdit);
        if (pointsAt == domain::line)
            return makeLineEditor(editing, onEdit);
        if (pointsAt == domain::text)
            return makeTextEditor(editing, onEdit);
        if (pointsAt == domain::dialogue)
            return makeDialogueEditor(editing, onEdit);
        if (refersToKind(field.type))
            return makeKindEditor(editing, pointsAt, onEdit);
        if (pointsAt == domain::picture)
            return makeFigureEditor(editing, field.key == "portrait" ? FigureGroup::Hero : figures, onEdit);
        if (pointsAt == domain::backdrop)
            return makeBackdropEditor(editing, onEdit);
        if (field.type.kind == FieldKind::Series && field.key == "fog")
            return makeFogEditor(onEdit);
        if (pointsAt == domain::sound)
            return makeSoundEditor(editing, onEdit);
        if (pointsAt == domain::ticks)
            return makeTicksEditor(field, onEdit);
        if (pointsAt == domain::prose)
            return makeNoteEditor(editing, onEdit);
        if (field.type.kind == FieldKind::Words && isShownTranslated(field.key))
            return makeNameEditor(editing, onEdit);
        if (const auto listing = listingFor(editing, pointsAt))
            return makeListEditor(listing, onEdit);
        if (pointsAt != domain::sector)
            return {};

        const auto asker = std::make_shared<QWidget*>();
        const FieldEditor editor = makeSectorEditor(onEdit, [&editing, asker, onEdit] {
            pickFor(editing, *asker, [onEdit](Place place) { onEdit(place.sector.value); });
        });
        *asker = editor.widget;
        return editor;
    };
}

/// Null for a field that is neither a list nor a series.
const FieldType* typeOfItems(const FieldType& type)
{
    if (type.kind == FieldKind::Series && !type.fields.empty())
        return &type.fields.front().type;
    return type.kind == FieldKind::List ? type.item.get() : nullptr;
}

Form::CustomEditors editorsOfChoices(EditingContext& editing, FigureGroup figures)
{
    return [&editing, figures](const FieldInfo& field, const OnEdit& onEdit) {
        const FieldType* item = typeOfItems(field.type);
        if (item && refersToKind(*item))
            return makeKindListEditor(editing, field, onEdit);
        if (item && item->domain == domain::picture && field.type.kind == FieldKind::List)
            return makeFigureListEditor(editing, figures, field, onEdit);
        return editorsOfOneValue(editing, figures)(field, onEdit);
    };
}

} // namespace

Form::CustomEditors referenceEditors(EditingContext& editing, FigureGroup figures)
{
    return [choices = editorsOfChoices(editing, figures)](const FieldInfo& field, const OnEdit& onEdit) {
        const bool isNested = field.type.kind == FieldKind::List || field.type.kind == FieldKind::Optional;
        return isNested ? nestedEditors(choices)(field, onEdit) : choices(field, onEdit);
    };
}

FieldEditor makeKeyNumberEditor(EditingContext& editing, const FieldInfo& field, const OnEdit& onEdit)
{
    const FieldEditor key = makeKeyEditor(editing, onEdit);
    const FieldEditor number = makeFieldEditor(field, onEdit);
    key.widget->setObjectName("key");
    number.widget->setObjectName("number");

    QWidget* row = rowOf({key.widget, number.widget});
    static_cast<QBoxLayout*>(row->layout())->setStretchFactor(number.widget, 0);
    return {row, [key, number](const QJsonValue& value) {
                key.show(value);
                number.show(value);
            }};
}

FieldEditor makeSectorEditor(const OnEdit& onEdit, const std::function<void()>& pick)
{
    const FieldEditor spin = makeSectorSpin(onEdit);
    return {rowOf({spin.widget, makePickButton(spin.widget, pick)}), spin.show};
}

FieldEditor makeSoundEditor(EditingContext& editing, const OnEdit& onEdit, const PreviewButton::MannerSource& manner)
{
    const auto entries = [&editing] {
        Listing listed = listSounds(editing.adventure(), audio::SoundKind::Effect);
        listed.insert(listed.begin(), {QString(), translate("DungeonTab", "Not chosen", "sound")});
        return listed;
    };

    const FieldEditor list = makeListEditor(entries, onEdit);
    list.widget->setObjectName("sound");
    auto* preview = new PreviewButton(editing, audio::SoundKind::Effect, manner);
    QToolButton* add =
        makeSmallButton(list.widget, {"add-file", translate("DungeonTab", "Add a File…"), "add"},
                        [&editing, list, onEdit] { askForAssets(list.widget, editing, AssetKind::Sound, onEdit); });

    return {rowOf({list.widget, preview, add}), [list, preview](const QJsonValue& name) {
                list.show(name);
                preview->setSound(name.toString());
            }};
}

void showRowsOfAction(Form& form, const Action& action)
{
    const bool showsText = action.code == ActionCode::ShowText;

    form.setRowShown("action.text", showsText);
    form.setRowShown("action.target", !showsText);
    form.setRowShown("action.mask", !showsText && action != Action());
}

} // namespace kostka::dungeon
