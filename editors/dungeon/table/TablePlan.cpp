#include "editors/dungeon/table/TablePlan.h"

#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/render/plan/PlanPainter.h"
#include "editors/dungeon/table/PartyToken.h"
#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/table/Exploring.h"

#include <QMouseEvent>
#include <QPainter>

namespace kostka::dungeon {

TablePlan::TablePlan(TableSession& session)
    : PlanCanvas(session.editing())
    , m_session(session)
{
    setObjectName("table-plan");
    makeSpokenBoard(this, translate("DungeonTab", "Plan"));

    connect(&session, &TableSession::changed, this, [this] {
        const auto party = m_session.party();
        setSpokenState(this, party ? whereIs(m_session.adventure(), *party) : Text());
        update();
    });
    connect(&session.editing(), &EditingContext::mapSwitched, this, [this] { m_carriedTo.reset(); });
    connect(&session, &TableSession::turnedTo, this, [this](Cell cell) { closeInOn(cell); });
}

void TablePlan::paintPlan(QPainter& painter, const QRectF& area)
{
    const Map& map = editing().map();
    const int layer = editing().layer();

    PlanPainter plan(painter, palette(), editing().plan());
    plan.paintLayer(layer, area);

    QColor veil = palette().window().color();
    veil.setAlpha(150);
    QColor tint = palette().highlight().color();
    tint.setAlpha(60);

    painter.setRenderHint(QPainter::Antialiasing, false);
    std::vector<SectorId> roomInView;
    for (const SectorId id : editing().plan().index().within(layer, area.toAlignedRect())) {
        const QRectF square = PlanPainter::rectOf(map.sector(id).cell);
        if (!m_session.progress().hasSeen(map, id))
            painter.fillRect(square, veil);
        if (std::ranges::binary_search(m_session.room(), id)) {
            painter.fillRect(square, tint);
            roomInView.push_back(id);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    plan.paintWorkings(layer, area);
    plan.paintNumbersOf(roomInView, area); // the room's notes name them
    paintDead(painter);

    if (const auto party = m_session.party(); party && party->map == editing().mapId()) {
        if (const Cell cell = map.sector(m_carriedTo.value_or(party->sector)).cell; cell.layer == layer)
            paintPartyToken(painter, cell);
    }
}

void TablePlan::paintDead(QPainter& painter) const
{
    for (const RoomMonster& roomMonster : m_session.progress().dead) {
        if (!roomMonster.sector.isIn(editing().map()) ||
            editing().map().sector(roomMonster.sector.id).cell.layer != editing().layer())
            continue;

        const QRectF square =
            PlanPainter::rectOf(editing().map().sector(roomMonster.sector.id).cell) - (QMarginsF() + 0.2);
        for (const QPen& pen : {QPen(palette().base(), 0.2), QPen(palette().text(), 0.1)}) {
            painter.setPen(pen);
            painter.drawLines(
                {QLineF(square.topLeft(), square.bottomRight()), QLineF(square.topRight(), square.bottomLeft())});
        }
    }
}

SectorId TablePlan::sectorAt(QPointF inView) const
{
    return editing().plan().index().at(spotAt(inView).cell).value_or(nowhere);
}

void TablePlan::walkTo(SectorId id)
{
    if (id != nowhere)
        m_session.edit(
            [&](Expedition& expedition) { walkParty(editing().adventure(), expedition, {editing().mapId(), id}); });
}

void TablePlan::mousePressEvent(QMouseEvent* event)
{
    const SectorId id = sectorAt(event->position());
    if (event->button() != Qt::LeftButton || id == nowhere) {
        grabPlan(event->position());
        return;
    }

    m_session.choose(id);
    if (m_session.party() == Location{editing().mapId(), id})
        m_carriedTo = id;
}

void TablePlan::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        walkTo(sectorAt(event->position()));
}

void TablePlan::mouseMoveEvent(QMouseEvent* event)
{
    if (const SectorId id = sectorAt(event->position()); !dragPlan(event->position()) && m_carriedTo && id != nowhere) {
        m_carriedTo = id;
        update();
    }
}

void TablePlan::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    releasePlan();
    if (const auto id = std::exchange(m_carriedTo, {}); id && editing().map().has(*id))
        walkTo(*id);
}

/// With Shift, the arrow keys look about without the party.
void TablePlan::keyPressEvent(QKeyEvent* event)
{
    const auto direction = directionOfKey(event->key());
    m_carriedTo.reset();

    if (!direction) {
        QWidget::keyPressEvent(event);
    } else if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_session.tryEdit(
            [&](Expedition& expedition) { return stepParty(editing().adventure(), expedition, *direction); });
    } else if (const auto beyond = m_session.chosen() == nowhere
                                       ? std::nullopt
                                       : editing().map().exitOf({m_session.chosen(), *direction})) {
        m_session.choose(*beyond);
        bringIntoView(editing().map().sector(*beyond).cell);
    }
}

} // namespace kostka::dungeon
