#pragma once

#include "editors/combat/CombatDocument.h"
#include "editors/combat/map/MapTool.h"
#include "editors/combat/map/ZoomedView.h"
#include "editors/common/BackgroundTask.h"

namespace kostka::combat {

class OrderView;

/// The game master's map. It hands the mouse and the keyboard's cursor to a tool, and shares the order's selection.
class MapCanvas : public ZoomedView
{
    Q_OBJECT

public:
    using MakeTool = std::function<std::shared_ptr<MapTool>(MapCanvas&)>;

    MapCanvas(const CombatDocument& document, RunCommand run, OrderView& order);

    /// It is made anew to drop a gesture.
    void setTool(const MakeTool& makeTool);
    const MapPreview& preview() const { return m_tool->preview(); }
    void setOverlay(const MapOverlay& overlay);

    /// Saves decoding the map's picture again.
    void offerImage(const MapImage& image);
    const MapImage& image() const { return m_scene.image(); }

    std::optional<qsizetype> selectedRoom() const { return m_room; }
    void selectRoom(std::optional<qsizetype> room);

    /// Takes the focus, with the cursor on whoever is selected or acts.
    void enterByKeyboard();

    // For the tools.
    const CombatDocument& document() const { return m_document; }
    const Encounter& fight() const { return m_document.fight(); }
    bool run(const Command& command) const { return m_run(command); }
    OrderView& order() const { return m_order; }
    std::optional<CombatantId> tokenAt(QPointF place) const { return m_scene.tokenAt(place); }
    std::optional<qsizetype> doorAt(QPointF place) const;
    void chooseSquare(QPoint square);

signals:
    void roomSelected();
    void roomAdded();
    void squareChosen(QPoint square);
    void squareDoubleClicked(QPoint square);

    /// Escape was pressed with no gesture under way.
    void toolLeft();
    void problem(const kostka::Text& text);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void takeRightClick(QPoint pixel) override;

private:
    /// What tells one map from another, as opposed to the same one changed.
    using MapIdentity = std::tuple<QString, QString, QSize, QByteArray>;

    void showFight();
    void loadImage();
    void frameNewMap();
    void followSelection();
    void dropGesture();

    /// A command may replace the tool that is running it, so callers hold on to it.
    std::shared_ptr<MapTool> tool() const { return m_tool; }

    QPointF placeOfCursor() const;
    void moveCursor(QPoint step, bool carries);
    std::optional<QPointF> doorOnStep(QPoint step) const;
    void dropCarried();
    void pressSpace(Qt::KeyboardModifiers held);
    QString descriptionOf(QPointF place) const;
    void speak();

    const CombatDocument& m_document;
    RunCommand m_run;
    OrderView& m_order;

    MapScene m_scene;
    MapOverlay m_overlay;
    MakeTool m_makeTool;
    std::shared_ptr<MapTool> m_tool;
    std::optional<qsizetype> m_room;
    std::optional<MapIdentity> m_shownMap;
    std::optional<RingPlace> m_shownTurn;
    bool m_awaitsFraming = false;

    QPoint m_cursor;
    std::optional<QPointF> m_cursorOnDoor; ///< it stops at a door between two squares
    bool m_usesKeyboard = false;
    bool m_isCarrying = false; ///< Shift and the arrows are moving tokens

    QByteArray m_askedPicture;
    BackgroundTask m_decoding;
};

} // namespace kostka::combat
