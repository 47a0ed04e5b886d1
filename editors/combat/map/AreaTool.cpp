#include "editors/combat/map/MapTool.h"

#include "editors/combat/map/MapCanvas.h"
#include "editors/combat/order/OrderView.h"
#include "libgame/combat/map/AreaOnMap.h"
#include "libgame/combat/map/Tokens.h"

#include <algorithm>
#include <cmath>

namespace kostka::combat {
namespace {

class AreaTool : public MapTool
{
public:
    AreaTool(MapCanvas& canvas, const Area& area, std::optional<CombatantId> actor)
        : MapTool(canvas)
        , m_area(area)
        , m_actor(actor)
    {}

    bool isUnderWay() const override { return m_tip.has_value(); }
    bool outlastsChange() const override { return false; }
    bool usesCrossings() const override { return !startsAtActor(); }

    void press(QPointF place, Qt::KeyboardModifiers held) override
    {
        if (held.testFlag(Qt::ControlModifier))
            return;
        m_isLaid = false;
        if (hasDirection() && !startsAtActor() && !m_tip)
            m_tip = snapped(place, 0.5);
        move(place, held);
    }

    void move(QPointF place, Qt::KeyboardModifiers /*held*/) override
    {
        if (m_isLaid)
            return;
        if (hasDirection() && !startsAtActor() && (!m_tip || snapped(place, 0.5) == *m_tip)) {
            setPreview({.path = {snapped(place, 0.5)}, .pathWidth = 0.3, .colour = areaOrange});
            return;
        }

        const AreaOnMap area = laidAt(place);
        if (m_shown == std::pair(area.origin, area.toward) && !preview().outline.isEmpty())
            return;
        m_shown = {area.origin, area.toward};

        QList<CombatantId> covered = area.covered(fight());
        covered.removeIf(
            [&](CombatantId id) { return fight().find(id)->isDefeated() || (startsAtActor() && id == m_actor); });
        const QList<QPointF> outline = area.outline(fight().rules);
        const QRectF box = QPolygonF(outline).boundingRect();
        setPreview(
            {.outline = outline,
             .squares = area.squares(fight()),
             .covered = covered,
             .colour = areaOrange,
             .label =
                 translate("MapPanel", "%1, targets: %2").arg(feetText(m_area.size)).arg(covered.size()).toString(),
             .labelPlace = {box.center().x(), box.top()}});
    }

    /// With Ctrl a click spares a token, or adds one.
    void release(QPointF place, Qt::KeyboardModifiers held) override
    {
        if (held.testFlag(Qt::ControlModifier) && !m_tip) {
            if (const auto token = canvas().tokenAt(place))
                canvas().order().clickCombatant(*token, held);
            return;
        }

        move(place, held);
        if (preview().outline.isEmpty())
            return;

        MapPreview laid = preview();
        const QList<CombatantId> covered = std::exchange(laid.covered, {});
        setPreview(laid);
        m_shown.reset();
        m_tip.reset();
        m_isLaid = true;
        canvas().order().pick(covered);
    }

private:
    static constexpr QColor areaOrange{0xf0, 0x70, 0x20};

    bool hasDirection() const { return m_area.shape == AreaShape::Cone || m_area.shape == AreaShape::Line; }
    bool startsAtActor() const
    {
        return m_actor && fight().contains(*m_actor) && (hasDirection() || m_area.shape == AreaShape::Emanation);
    }

    AreaOnMap laidAt(QPointF place) const
    {
        if (m_tip)
            return {m_area, *m_tip, place};
        if (startsAtActor())
            return startingAt(squaresOf(fight(), *m_actor), place);
        if (m_area.shape != AreaShape::Cube)
            return {m_area, snapped(place, 1), snapped(place, 1)};

        // Its edges lie on the grid.
        const double half = m_area.size / (2.0 * feetPerSquare);
        const QPointF corner = snapped(place - QPointF(half, half), 1);
        return {m_area, corner + QPointF(0, half), corner + QPointF(1, half)};
    }

    AreaOnMap startingAt(const QRect& token, QPointF place) const
    {
        const QPointF middle = middleOf(token);
        if (!hasDirection())
            return {{m_area.shape, m_area.size + token.width() * feetPerSquare / 2}, middle, middle};

        // Just inside the token's edge, so that a wall there still stops it.
        const QPointF way = place == middle ? QPointF(1, 0) : place - middle;
        const QPointF edge =
            middle + way * ((token.width() / 2.0 - 0.03) / std::max(std::abs(way.x()), std::abs(way.y())));
        return {m_area, edge, edge + way};
    }

    Area m_area;
    std::optional<CombatantId> m_actor;
    std::optional<QPointF> m_tip;
    std::optional<std::pair<QPointF, QPointF>> m_shown;
    bool m_isLaid = false; ///< it then stays until the next press
};

} // namespace

std::shared_ptr<MapTool> makeAreaTool(MapCanvas& canvas, const Area& area, std::optional<CombatantId> actor)
{
    return std::make_shared<AreaTool>(canvas, area, actor);
}

} // namespace kostka::combat
