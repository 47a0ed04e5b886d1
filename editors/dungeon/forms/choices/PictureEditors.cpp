#include "editors/dungeon/forms/choices/PictureEditors.h"

#include "editors/common/forms/NestedEditors.h"
#include "editors/dungeon/forms/AssetImport.h"
#include "editors/dungeon/forms/Listings.h"
#include "editors/dungeon/forms/choices/Thumbnails.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/media/Looks.h"

#include <QColorDialog>
#include <QJsonArray>
#include <QPainter>

namespace kostka::dungeon {
namespace {

using ListEntries = std::function<std::vector<ListedValue>()>;
using MakeList = std::function<FieldEditor(const ListEntries&, const OnEdit&)>;

/// A list with an entry that opens a dialog, before its first heading or else at its end. `ask` gets the list's
/// widget, and the value that it shows.
FieldEditor withDialogEntry(const Text& label, const std::function<void(QWidget*, const QJsonValue&)>& ask,
                            const ListEntries& entries, const OnEdit& onEdit, const MakeList& makeList = makeListEditor)
{
    struct Shown
    {
        FieldEditor list;
        QJsonValue value;
    };

    const auto allEntries = [entries, label] {
        std::vector<ListedValue> listed = entries();
        const auto part =
            std::ranges::find_if(listed, [](const ListedValue& entry) { return !entry.heading.isEmpty(); });
        listed.insert(part, {true, label});
        return listed;
    };

    const auto shown = std::make_shared<Shown>();
    shown->list = makeList(allEntries, [shown, ask, onEdit](const QJsonValue& value) {
        if (!value.isBool()) {
            onEdit(value);
            return;
        }
        shown->list.show(shown->value);
        ask(shown->list.widget, shown->value);
    });

    FieldEditor editor = shown->list;
    editor.show = [shown](const QJsonValue& value) { shown->list.show(shown->value = value); };
    return editor;
}

/// `onEdit` gets the name of a file that is added.
FieldEditor withFileEntry(EditingContext& editing, const ListEntries& entries, const OnEdit& onEdit,
                          const MakeList& makeList = makeListEditor)
{
    const auto ask = [&editing, onEdit](QWidget* list, const QJsonValue& /*shown*/) {
        askForAssets(list, editing, AssetKind::Picture, onEdit);
    };
    return withDialogEntry(translate("DungeonTab", "Add a File…"), ask, entries, onEdit, makeList);
}

Text noPicture(Domain pictures)
{
    return pictures == domain::ceilingPicture ? translate("DungeonTab", "None (open sky)")
                                              : translate("DungeonTab", "None", "picture");
}

QJsonArray partsOfColour(const QColor& colour)
{
    return {colour.red(), colour.green(), colour.blue()};
}

QColor colourOfParts(const QJsonValue& parts)
{
    return {qRgb(parts[0].toInt(), parts[1].toInt(), parts[2].toInt())};
}

ListedValue colourEntry(const QJsonValue& parts, const Text& label)
{
    QPixmap swatch(40, 40);
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(swatch.rect().adjusted(2, 2, -2, -2), colourOfParts(parts));
    return {parts, label, QIcon(swatch)};
}

} // namespace

FieldEditor makeMapPictureEditor(EditingContext& editing, Domain pictures, const OnEdit& onEdit)
{
    const auto entries = [&editing, pictures] {
        std::vector<ListedValue> listed{{0, noPicture(pictures)}};
        const auto add = [&](const QJsonValue& value, const QString& name) {
            listed.push_back({value, pictureTitle(name), lookThumbnail(editing.adventure(), pictures, name)});
        };
        for (PictureId id(1); id.value <= pictureCount(editing.map(), pictures); ++id.value) {
            if (const QString name = pictureName(editing.map(), pictures, id); !name.isEmpty())
                add(id.value, name);
        }
        for (const QString& name : unlistedPictures(editing.adventure(), editing.mapId(), pictures))
            add(name, name);
        return listed;
    };

    return withFileEntry(editing, entries, [&editing, pictures, onEdit](const QJsonValue& value) {
        if (!value.isString()) {
            onEdit(value);
            return;
        }
        Map trial = editing.map();
        const PictureId id = listPicture(trial, pictures, value.toString());
        editing.editAlong([&](Map& map) { listPicture(map, pictures, value.toString()); }, [&] { onEdit(id.value); });
    });
}

FieldEditor makeFigureEditor(EditingContext& editing, FigureGroup first, const OnEdit& onEdit)
{
    const auto entries = [&editing, first] {
        std::vector<ListedValue> listed = listFigures(editing.adventure(), first);
        listed.insert(listed.begin(), {QString(), noPicture(domain::picture)});
        return listed;
    };
    return withFileEntry(editing, entries, onEdit);
}

FieldEditor makeFigureListEditor(EditingContext& editing, FigureGroup first, const FieldInfo& field,
                                 const OnEdit& onEdit)
{
    const auto entries = [&editing, first] { return listFigures(editing.adventure(), first); };
    const auto makeRow = [&editing, entries](const FieldInfo& /*item*/, const OnEdit& replace) {
        return withFileEntry(editing, entries, replace);
    };
    return makeListOfChoices(field, onEdit, makeRow, [&](const OnEdit& append) {
        return withFileEntry(editing, entries, append,
                             std::bind_front(makePromptingList, translate("DungeonTab", "Add…")));
    });
}

FieldEditor makeBackdropEditor(EditingContext& editing, const OnEdit& onEdit)
{
    const auto entries = [&editing] {
        std::vector<ListedValue> listed;
        for (const auto& [backdrop, name, title] : ownBackdrops())
            listed.push_back({QString(name), title, lookThumbnail({}, domain::backdrop, name)});
        std::ranges::move(listAssets(editing.adventure(), AssetKind::Picture), std::back_inserter(listed));
        return listed;
    };

    FieldEditor editor = withFileEntry(editing, entries, onEdit);
    editor.show = [show = editor.show](const QJsonValue& name) {
        show(name.toString().isEmpty() ? QString(ownBackdrops()[size_t(backdropNamed({}))].key) : name);
    };
    return editor;
}

FieldEditor makeFogEditor(const OnEdit& onEdit)
{
    const std::vector<ListedValue> usual{
        colourEntry(QJsonArray{0, 0, 0}, translate("DungeonTab", "Darkness")),
        colourEntry(QJsonArray{96, 102, 110}, translate("DungeonTab", "Grey mist")),
        colourEntry(QJsonArray{176, 196, 214}, translate("DungeonTab", "Frosty haze")),
        colourEntry(QJsonArray{24, 44, 24}, translate("DungeonTab", "Green gloom")),
        colourEntry(QJsonArray{12, 24, 56}, translate("DungeonTab", "Deep blue")),
        colourEntry(QJsonArray{72, 20, 8}, translate("DungeonTab", "Red glow")),
    };
    const auto shown = std::make_shared<QJsonValue>();
    const auto entries = [usual, shown] {
        std::vector<ListedValue> listed = usual;
        if (std::ranges::count(listed, *shown, &ListedValue::value) == 0)
            listed.push_back(colourEntry(*shown, Text::verbatim(colourOfParts(*shown).name())));
        return listed;
    };

    const auto ask = [onEdit](QWidget* list, const QJsonValue& parts) {
        auto* dialog = new QColorDialog(colourOfParts(parts), list);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QColorDialog::colorSelected, list,
                         [onEdit](const QColor& colour) { onEdit(partsOfColour(colour)); });
        dialog->open();
    };

    FieldEditor editor = withDialogEntry(translate("DungeonTab", "Another Colour…"), ask, entries, onEdit);
    editor.show = [show = editor.show, shown](const QJsonValue& parts) { show(*shown = parts); };
    return editor;
}

} // namespace kostka::dungeon
