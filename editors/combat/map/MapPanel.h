#pragma once

#include "editors/combat/map/MapCanvas.h"

class QActionGroup;
class QComboBox;
class QLabel;
class QMenu;
class QSpinBox;
class QVBoxLayout;

namespace kostka::combat {

/// The map with its tools.
class MapPanel : public QWidget
{
    Q_OBJECT

public:
    MapPanel(const CombatDocument& document, RunCommand run, OrderView& order, QAction* hide);

    MapCanvas& canvas() const { return *m_canvas; }

    /// Takes over a widget, as a row over the map.
    void addStrip(QWidget* strip);

    /// While an action with an area waits for its targets, the map lays that area.
    void aim(const std::optional<Area>& area, std::optional<CombatantId> actor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum Kind { Pointer, AreaOfEffect, Reveal, Cover, Pen, Wall, Door, Eraser, Room };

    QLayout* makeTools();
    QLayout* makeTopRow(QAction* hide);
    QMenu* makeFogMenu();
    void retranslate();
    void showHint();

    void choose(Kind kind);
    void useTool();
    MapCanvas::MakeTool chosenTool() const;
    Text hint() const;

    MapCanvas* m_canvas;
    QVBoxLayout* m_rows;
    QActionGroup* m_tools;
    Kind m_kind = Pointer;
    std::optional<Area> m_aimed;
    std::optional<CombatantId> m_actor;

    QComboBox* m_shape;
    QSpinBox* m_size;
    QComboBox* m_fogShape;
    QComboBox* m_colour;
    QComboBox* m_doorKind;
    QLabel* m_hint;
};

} // namespace kostka::combat
