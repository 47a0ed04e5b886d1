#pragma once

#include "editors/dungeon/render/plan/PlanModel.h"
#include "libgame/dungeon/table/SeenMap.h"

#include <QWidget>

namespace kostka::dungeon {

/// The map in the player window. It is given a SeenMap and nothing else, so it cannot betray more.
class SeenMapView : public QWidget
{
public:
    SeenMapView();

    void showMap(const SeenMap& seen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintOpening(QPainter& painter, Place opening) const;

    SeenMap m_seen;
    PlanModel m_plan;
};

} // namespace kostka::dungeon
