#include "editors/dungeon/Inspector.h"

#include "editors/common/Widgets.h"
#include "editors/dungeon/ProgramPanel.h"
#include "editors/dungeon/ReferenceEditors.h"
#include "libgame/dungeon/model/Editing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTabWidget>

namespace kostka::dungeon {

Inspector::Inspector(DungeonDocument& document)
    : m_document(document)
    , m_heading(makeHeading({}, 1.15))
    , m_pages(new QTabWidget)
    , m_program(new ProgramPanel(document))
{
    const Form::CustomEditors editors = referenceEditors(document, m_place);

    m_sideForm = new RecordForm<Side>(
        [this](const Side& side, const QString& field) {
            m_document.edit(fieldStep(translate("DungeonTab", "change of a side"), m_place, "side " + field),
                            [&](Map& map) { replaceSide(map, m_place, side); });
        },
        editors);

    m_sectorForm = new RecordForm<Sector>(
        [this](const Sector& sector, const QString& field) {
            m_document.edit(fieldStep(translate("DungeonTab", "change of a sector"), m_place, "sector " + field),
                            [&](Map& map) { map.edit(m_place.sector) = sector; });
        },
        editors);

    m_mapForm = new RecordForm<Map>([this](const Map& edited, const QString& field) {
        m_document.edit(fieldStep(translate("DungeonTab", "change of the map"), {}, field),
                        [&](Map& map) { map = edited; });
    });

    m_pages->setObjectName("inspector");
    for (QWidget* content : std::initializer_list<QWidget*>{m_sideForm, m_program, m_sectorForm, m_mapForm})
        addPage(content);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->addWidget(m_heading);
    layout->addWidget(m_pages);

    keepTranslated(this, [this] { showTitles(); });
}

void Inspector::showPlace(Place place)
{
    const Map& map = m_document.map();
    const bool exists = map.has(place.sector);

    m_place = place;
    for (const Page page : {SidePage, ProgramPage, SectorPage})
        m_pages->widget(page)->setEnabled(exists);

    m_sideForm->showRecord(exists ? map.side(place) : Side());
    m_program->showSide(place);
    m_sectorForm->showRecord(exists ? map.sector(place.sector) : Sector());
    m_mapForm->showRecord(map);
    showTitles();
}

void Inspector::addPage(QWidget* content)
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(content);
    layout->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    m_pages->addTab(scroller, {});
}

void Inspector::showTitles()
{
    const bool exists = m_document.map().has(m_place.sector);
    const qsizetype lines = exists ? m_document.map().side(m_place).program.size() : 0;

    m_heading->setText(exists ? tr("Sector %1, %2").arg(m_place.sector.value).arg(nameOf(m_place.direction).toString())
                              : tr("Nothing is selected"));
    m_pages->setTabText(SidePage, tr("Side"));
    m_pages->setTabText(ProgramPage, lines == 0 ? tr("Multiactions") : tr("Multiactions (%1)").arg(lines));
    m_pages->setTabText(SectorPage, tr("Sector"));
    m_pages->setTabText(MapPage, tr("Map"));
}

} // namespace kostka::dungeon
