#include "editors/dungeon/forms/RecordPages.h"

#include "editors/common/widgets/Labels.h"
#include "editors/dungeon/forms/PlaylistEditor.h"
#include "editors/dungeon/forms/ReferenceEditors.h"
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

} // namespace

SidePage::SidePage(Workbench& bench)
    : Page(bench)
    , m_exit(new Form(
          {{"exit", translate("DungeonTab", "Exit leads to"), sectorCodec().type}},
          [&bench](const FieldChange& change) {
              const SectorId to(change.of({})["exit"].toInt());
              bench.edit(bench.fieldStep(translate("DungeonTab", "change of an exit"), "exit"),
                         [&](Map& map) { redirectExit(map, bench.selection().current(), to); });
          },
          referenceEditors(bench)))
    , m_form(new Form(
          descriptionOf<Side>().fields(), [this](const FieldChange& edit) { change(edit); }, referenceEditors(bench)))
    , m_sentence(makeLabel())
{
    m_sentence->setObjectName("action-sentence");
    m_sentence->setWordWrap(true);
    stack(this, {m_sentence, m_exit, m_form});
}

void SidePage::refresh()
{
    const Map& map = bench().map();
    const Place current = bench().selection().current();
    const bool isOne = bench().selection().isOneSide();

    std::vector<const Side*> sides;
    for (const Place place : bench().selectedSides())
        sides.push_back(&map.side(place));
    const Side shown = sides.empty() ? Side() : *sides.front();

    showRecords(*m_form, sides);
    showRowsOfAction(*m_form, shown.action);
    for (const char* name : {"secondary_x", "secondary_y", "secondary_animation", "secondary_nearer"})
        m_form->setRowShown(name, shown.secondary != PictureId());

    m_exit->setVisible(isOne);
    m_exit->showValues({{"exit", isOne ? map.sector(current.sector).exits[size_t(current.direction)].value : 0}});

    m_sentence->setVisible(isOne && shown.action != Action());
    m_sentence->setText(sentenceOf(bench().adventure(), map, shown.action).toString());
}

void SidePage::change(const FieldChange& change)
{
    bench().edit(bench().fieldStep(translate("DungeonTab", "change of a side"), "side " + change.name()),
                 [&](Map& map) {
                     // Most sides of a large selection are alike, so the last result is used again.
                     std::optional<std::pair<Side, Side>> last;
                     for (const Place place : bench().selectedSides()) {
                         if (const Side& side = map.side(place); !last || last->first != side)
                             last = {side, change.appliedTo(side).value_or(side)};
                         replaceSide(map, place, last->second);
                     }
                 });
}

SectorPage::SectorPage(Workbench& bench)
    : Page(bench)
    , m_form(new Form(
          descriptionOf<Sector>().fields(), [this](const FieldChange& edit) { change(edit); }, referenceEditors(bench)))
{
    stack(this, {m_form});
}

void SectorPage::refresh()
{
    const Selection& selection = bench().selection();

    std::vector<const Sector*> sectors;
    for (const SectorId id : selection.sectors()) {
        const Sector* sector = &bench().map().sector(id);
        sectors.insert(id == selection.current().sector ? sectors.begin() : sectors.end(), sector);
    }
    showRecords(*m_form, sectors);
    m_form->setRowShown("mask", !sectors.empty() && sectors.front()->isPlate());
}

void SectorPage::change(const FieldChange& change)
{
    bench().edit(bench().fieldStep(translate("DungeonTab", "change of a sector"), "sector " + change.name()),
                 [&](Map& map) {
                     for (const SectorId id : bench().selection().sectors()) {
                         if (const auto changed = change.appliedTo(map.sector(id)))
                             replaceSector(map, id, *changed);
                     }
                 });
}

MapPage::MapPage(Workbench& bench)
    : Page(bench)
    , m_form(new Form(
          descriptionOf<Map>().fields(), [this](const FieldChange& edit) { change(edit); }, referenceEditors(bench)))
    , m_music(new Form(
          {{"playlist", translate("Dungeon", "Playlist"), textCodec().type}}, {},
          [&bench](const FieldInfo& /*field*/, const OnEdit& /*onEdit*/) { return makePlaylistEditor(bench); }))
{
    stack(this, {m_form, m_music});
}

void MapPage::refresh()
{
    showRecords<Map>(*m_form, {&bench().map()});
    m_music->showValues({{"playlist", playlistText.value}});
}

void MapPage::change(const FieldChange& change)
{
    const Step step = bench().fieldStep(translate("DungeonTab", "change of the map"), "map " + change.name());
    bench().tryEditAdventure(step, [&](Adventure& adventure) {
        return change.appliedTo(bench().map()).and_then([&](const Map& map) {
            return replaceMap(adventure, bench().mapId(), map);
        });
    });
}

} // namespace kostka::dungeon
