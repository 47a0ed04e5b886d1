#pragma once

#include "editors/common/Form.h"
#include "editors/dungeon/DungeonDocument.h"

class QLabel;
class QTabWidget;

namespace kostka::dungeon {

class ProgramPanel;

/// Forms for the selected side, its Multiactions, its sector and the map.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    explicit Inspector(DungeonDocument& document);

    /// Shows the document as it is now. The place need not exist.
    void showPlace(Place place);

private:
    enum Page { SidePage, ProgramPage, SectorPage, MapPage };

    void addPage(QWidget* content);
    void showTitles();

    DungeonDocument& m_document;
    Place m_place;

    QLabel* m_heading;
    QTabWidget* m_pages;
    RecordForm<Side>* m_sideForm = nullptr;
    ProgramPanel* m_program;
    RecordForm<Sector>* m_sectorForm = nullptr;
    RecordForm<Map>* m_mapForm = nullptr;
};

} // namespace kostka::dungeon
