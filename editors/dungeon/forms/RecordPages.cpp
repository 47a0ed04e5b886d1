#include "editors/dungeon/forms/RecordPages.h"

#include "editors/common/widgets/Labels.h"
#include "editors/dungeon/forms/PlaylistEditor.h"
#include "editors/dungeon/forms/ReferenceEditors.h"
#include "editors/dungeon/forms/choices/Outlines.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/wording/Sentences.h"

#include <QLabel>
#include <QVBoxLayout>

namespace kostka::dungeon {
namespace {

void stack(QWidget* page, std::initializer_list<QWidget*> parts)
{
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    for (QWidget* part : parts)
        layout->addWidget(part);
}

/// A map keeps its playlist among its texts, so that is no field of its own.
std::vector<FieldInfo> fieldsOfMap()
{
    std::vector<FieldInfo> fields = descriptionOf<Map>().fields();
    fields.push_back({"playlist", translate("Dungeon", "Playlist"), textCodec().type});
    return fields;
}

} // namespace

SidePage::SidePage(EditingContext& editing)
    : Page(editing)
    , m_exit(new Form(
          {{"exit", translate("DungeonTab", "Exit leads to"), sectorCodec().type}},
          [&editing](const FieldChange& change) {
              const SectorId to(change.of({})["exit"].toInt());
              editing.edit(editing.fieldStep(translate("DungeonTab", "change of an exit"), "exit"),
                           [&](Map& map) { redirectExit(map, editing.selection().current(), to); });
          },
          referenceEditors(editing)))
    , m_form(new Form(
          descriptionOf<Side>().fields(), [this](const FieldChange& edit) { change(edit); }, referenceEditors(editing),
          sideOutline()))
    , m_sentence(makeLabel())
{
    m_sentence->setObjectName("action-sentence");
    m_sentence->setWordWrap(true);
    stack(this, {m_sentence, m_exit, m_form});
}

void SidePage::refresh()
{
    const Map& map = editing().map();
    const Place current = editing().selection().current();
    const bool isOne = editing().selection().isOneSide();

    std::vector<const Side*> sides;
    for (const Place place : editing().selectedSides())
        sides.push_back(&map.side(place));
    const Side shown = sides.empty() ? Side() : *sides.front();

    showRecords(*m_form, sides);
    showRowsOfAction(*m_form, shown.action);
    for (const char* name : {"secondary_x", "secondary_y", "secondary_animation", "secondary_nearer"})
        m_form->setRowShown(name, shown.secondary != PictureId());

    m_exit->setVisible(isOne);
    m_exit->showValues({{"exit", isOne ? map.sector(current.sector).exits[size_t(current.direction)].value : 0}});

    m_sentence->setVisible(isOne && shown.action != Action());
    m_sentence->setText(sentenceOf(editing().adventure(), map, shown.action).toString());
}

void SidePage::change(const FieldChange& change)
{
    editing().edit(editing().fieldStep(translate("DungeonTab", "change of a side"), "side " + change.name()),
                   [&](Map& map) {
                       // Most sides of a large selection are alike, so the last result is used again.
                       std::optional<std::pair<Side, Side>> last;
                       for (const Place place : editing().selectedSides()) {
                           if (const Side& side = map.side(place); !last || last->first != side)
                               last = {side, change.appliedTo(side).value_or(side)};
                           replaceSide(map, place, last->second);
                       }
                   });
}

SectorPage::SectorPage(EditingContext& editing)
    : Page(editing)
    , m_form(new Form(
          descriptionOf<Sector>().fields(), [this](const FieldChange& edit) { change(edit); },
          referenceEditors(editing), sectorOutline()))
{
    stack(this, {m_form});
}

void SectorPage::refresh()
{
    const Selection& selection = editing().selection();

    std::vector<const Sector*> sectors;
    for (const SectorId id : selection.sectors()) {
        const Sector* sector = &editing().map().sector(id);
        sectors.insert(id == selection.current().sector ? sectors.begin() : sectors.end(), sector);
    }
    showRecords(*m_form, sectors);
    m_form->setRowShown("mask", !sectors.empty() && sectors.front()->isPlate());
}

void SectorPage::change(const FieldChange& change)
{
    editing().edit(editing().fieldStep(translate("DungeonTab", "change of a sector"), "sector " + change.name()),
                   [&](Map& map) {
                       for (const SectorId id : editing().selection().sectors()) {
                           if (const auto changed = change.appliedTo(map.sector(id)))
                               replaceSector(map, id, *changed);
                       }
                   });
}

MapPage::MapPage(EditingContext& editing)
    : Page(editing)
    , m_form(new Form(
          fieldsOfMap(), [this](const FieldChange& edit) { change(edit); },
          [&editing](const FieldInfo& field, const OnEdit& onEdit) {
              return field.key == "playlist" ? makePlaylistEditor(editing) : referenceEditors(editing)(field, onEdit);
          },
          mapOutline()))
{
    stack(this, {m_form});
}

void MapPage::refresh()
{
    QJsonObject values = descriptionOf<Map>().values(editing().map());
    values["playlist"] = playlistText.value;
    m_form->showValues(values);
}

void MapPage::change(const FieldChange& change)
{
    const Step step = editing().fieldStep(translate("DungeonTab", "change of the map"), "map " + change.name());
    editing().tryEditAdventure(step, [&](Adventure& adventure) {
        return change.appliedTo(editing().map()).and_then([&](const Map& map) {
            return replaceMap(adventure, editing().mapId(), map);
        });
    });
}

} // namespace kostka::dungeon
