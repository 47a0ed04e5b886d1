#pragma once

#include "editors/combat/CombatDocument.h"
#include "editors/combat/map/MapScene.h"

#include <QSplitter>

class QMenu;

namespace kostka::combat {

class ActionBar;

class MapPanel;
class OrderView;
class RoomNotes;

/// A Universal VTT file or a picture.
bool isMapFile(const QByteArray& bytes);
QString mapFilePatterns();

/// The order, and beside it the map while the fight has one. The map's panel is made when it is first shown.
class OrderAndMap : public QSplitter
{
    Q_OBJECT

public:
    using OpenFile = std::function<Result<>(const QString& path)>;

    /// Takes over `pages`, which hold the order.
    OrderAndMap(const CombatDocument& document, RunCommand run, QWidget* pages, OrderView& order, const ActionBar& bar);

    QMenu* menu() const { return m_menu; }

    bool showsMap() const { return m_showsMap; }

    /// A picture's grid is asked for first, so its map comes later.
    Result<> openMap(const QString& path);

    // CombatEditor says what these are for.
    void addSource(QAction* action);
    void addFileKind(const QString& patterns, const OpenFile& open);
    void addStrip(QWidget* strip);
    void addToRoomNotes(QWidget* part);
    void setOverlay(const MapOverlay& overlay);
    std::optional<qsizetype> selectedRoom() const;
    void selectRoom(std::optional<qsizetype> room);
    void showSquare(QPoint square);

signals:
    void showsMapChanged();
    void roomSelected();
    void squareChosen(QPoint square);
    void squareDoubleClicked(QPoint square);
    void problem(const kostka::Text& text);

private:
    void makeMenuOfMaps();
    void makePanel();
    void showFight();
    void aim();
    void goToMap();

    void askForFile();
    bool useMap(const BattleMap& map, const MapImage& image, bool keepsTokens = false);
    void fitGrid(const BattleMap& map, const MapImage& image, bool isOnTable);

    const CombatDocument& m_document;
    RunCommand m_run;
    OrderView& m_order;
    const ActionBar& m_bar;

    QMenu* m_menu = nullptr;

    QAction* m_endOfSources = nullptr;
    QAction* m_fitGrid = nullptr;
    QAction* m_hide = nullptr;
    QAction* m_remove = nullptr;
    QList<std::pair<QString, OpenFile>> m_fileKinds;

    MapPanel* m_panel = nullptr;
    RoomNotes* m_notes = nullptr;
    QWidget* m_strips = nullptr; ///< these two wait for the panel
    QWidget* m_roomParts = nullptr;
    MapOverlay m_overlay;
    bool m_isPutAway = false;
    bool m_showsMap = false;
};

} // namespace kostka::combat
