#include "editors/combat/map/MapTool.h"

#include "editors/combat/map/MapCanvas.h"
#include "editors/combat/order/OrderView.h"
#include "libgame/combat/map/LinesOfSight.h"
#include "libgame/combat/map/Tokens.h"
#include "libgame/combat/map/Walking.h"

#include <QApplication>

#include <algorithm>

namespace kostka::combat {
namespace {

/// Tokens on their way, with the distance and what the characters would see.
class TokenDrag
{
public:
    /// The distance is that of the first. `onWays` is called when it is known around the walls.
    TokenDrag(const Encounter& fight, const QList<CombatantId>& ids, const std::function<void()>& onWays)
        : m_fight(fight)
        , m_ids(ids)
    {
        const BattleMap& map = *fight.map;

        for (const CombatantId id : ids) {
            m_bounds |= squaresOf(fight, id);
            if (map.fog == FogMode::Sight && eyesOf(fight, {id}).size() < eyesOf(fight).size())
                m_eyes << middleOf(squaresOf(fight, id));
        }

        // Working these out would hold up the first move. Meanwhile the way is straight, and all that was in sight
        // stays so.
        m_sightOfOthers = map.inSight();
        const auto search = [map, from = start(), others = m_eyes.isEmpty() ? QList<QPointF>() : eyesOf(fight, ids)](
                                const std::stop_token& /*stop*/) {
            return std::pair(std::make_shared<const Walkways>(map, from), sightFrom(map, others));
        };
        m_search.start(search, [this, onWays](const std::pair<std::shared_ptr<const Walkways>, FogMask>& found) {
            std::tie(m_ways, m_sightOfOthers) = found;
            onWays();
        });
    }

    /// As far as they stay on the map.
    QPoint allowed(QPoint shift) const
    {
        const QPoint most = m_fight.map->squares().bottomRight() - m_bounds.bottomRight();
        return {std::max(-m_bounds.left(), std::min(shift.x(), std::max(0, most.x()))),
                std::max(-m_bounds.top(), std::min(shift.y(), std::max(0, most.y())))};
    }

    MapPreview previewAt(QPoint shift) const
    {
        MapPreview preview{.dragged = m_ids, .shift = shift};
        if (!m_eyes.isEmpty()) {
            QList<QPointF> eyes = m_eyes;
            for (QPointF& eye : eyes)
                eye += shift;
            preview.sight = sightFrom(*m_fight.map, eyes) |= m_sightOfOthers;
        }

        const QSize size = squaresOf(m_fight, m_ids.first()).size();
        const QPoint goal = start() + shift;
        const QList<QPoint> way = m_ways ? m_ways->wayTo(goal) : QList<QPoint>();
        const int straight = feetBetween(m_fight.rules, start(), goal);
        const int walked = feetAlong(m_fight.rules, start(), way);
        for (const QPoint square : QList{start()} + (walked > straight ? way : QList{goal}))
            preview.path << middleOf({square, size});

        const bool isBarred = m_ways && way.isEmpty() && !shift.isNull() &&
                              std::max(std::abs(shift.x()), std::abs(shift.y())) <= Walkways::farthest;
        preview.label = feetText(std::max(straight, walked));
        if (isBarred) {
            preview.label = translate("MapPanel", "%1, no way on foot").arg(preview.label).toString();
            preview.colour = {0xe0, 0x52, 0x45};
        }
        preview.labelPlace = QPointF(goal) + QPointF(size.width() / 2.0, 0);
        return preview;
    }

    MoveTokens commandAt(QPoint shift) const
    {
        MoveTokens command;
        for (const CombatantId id : m_ids)
            command.moves.append({id, squaresOf(m_fight, id).topLeft() + shift});
        return command;
    }

    bool standsAsIn(const Encounter& fight) const
    {
        return std::ranges::all_of(m_ids, [&](CombatantId id) {
            return fight.contains(id) && squaresOf(fight, id) == squaresOf(m_fight, id);
        });
    }

private:
    QPoint start() const { return squaresOf(m_fight, m_ids.first()).topLeft(); }

    Encounter m_fight;
    QList<CombatantId> m_ids;
    QRect m_bounds;
    QList<QPointF> m_eyes;
    FogMask m_sightOfOthers;
    std::shared_ptr<const Walkways> m_ways;
    BackgroundTask m_search;
};

class PointerTool : public MapTool
{
public:
    using MapTool::MapTool;

    bool isUnderWay() const override { return m_grip.has_value(); }
    bool choosesSquares() const override { return true; }
    bool outlastsChange() const override
    {
        return (!m_token || fight().contains(*m_token)) && (!m_drag || m_drag->standsAsIn(fight()));
    }

    void press(QPointF place, Qt::KeyboardModifiers held) override
    {
        m_grip = place;
        m_token = canvas().tokenAt(place);
        m_frames = !m_token && held.testFlag(Qt::ShiftModifier);
        m_hasMoved = false;
    }

    void grab(CombatantId id, QPointF place) override
    {
        press(place, {});
        m_token = id;
        m_hasMoved = true;
    }

    void move(QPointF place, Qt::KeyboardModifiers /*held*/) override
    {
        if (!m_grip)
            return;

        const QPointF pixels = (place - *m_grip) * canvas().viewport().scale;
        m_hasMoved = m_hasMoved || (m_token ? squareAt(place) != squareAt(*m_grip)
                                            : pixels.manhattanLength() >= QApplication::startDragDistance());
        if (m_hasMoved && m_token)
            dragBy(squareAt(place) - squareAt(*m_grip));
        else if (m_hasMoved && m_frames)
            setPreview({.outline = QPolygonF(QRectF(squaresBetween(*m_grip, place))), .covered = framed(place)});
        else if (m_hasMoved)
            canvas().panBy(pixels);
    }

    void release(QPointF place, Qt::KeyboardModifiers held) override
    {
        if (!m_grip)
            return;

        move(place, held);
        const auto moves =
            m_drag && !preview().shift.isNull() ? std::optional(m_drag->commandAt(preview().shift)) : std::nullopt;
        const QList<CombatantId> covered = preview().covered;
        m_grip.reset();
        m_drag.reset();
        setPreview({});

        if (moves)
            canvas().run(*moves);
        else if (m_hasMoved && m_frames)
            canvas().order().pick(covered);
        else if (!m_hasMoved)
            click(place, held);
    }

private:
    void dragBy(QPoint shift)
    {
        if (!m_drag) {
            // The whole selection goes along with one of its members.
            QList<CombatantId> ids = canvas().order().selectedCombatants();
            if (!ids.removeOne(*m_token))
                ids.clear();
            m_drag.emplace(fight(), QList{*m_token} + ids, [this] { setPreview(m_drag->previewAt(preview().shift)); });
        }
        if (preview().dragged.isEmpty() || preview().shift != m_drag->allowed(shift))
            setPreview(m_drag->previewAt(m_drag->allowed(shift)));
    }

    QList<CombatantId> framed(QPointF place) const
    {
        QList<CombatantId> ids = fight().order();
        ids.removeIf(
            [&](CombatantId id) { return !squaresOf(fight(), id).intersects(squaresBetween(*m_grip, place)); });
        return ids;
    }

    void click(QPointF place, Qt::KeyboardModifiers held)
    {
        const auto door = canvas().doorAt(place);
        if (door) {
            canvas().run(SetDoor{*door, !map().doors[*door].isOpen});
        } else if (m_token) {
            canvas().order().clickCombatant(*m_token, held);
        } else {
            if (held == Qt::NoModifier && !canvas().order().isAiming())
                canvas().order().pick({});
            canvas().chooseSquare(squareAt(place));
        }
    }

    std::optional<QPointF> m_grip;
    std::optional<CombatantId> m_token;
    std::optional<TokenDrag> m_drag;
    bool m_frames = false;
    bool m_hasMoved = false;
};

} // namespace

std::shared_ptr<MapTool> makePointerTool(MapCanvas& canvas)
{
    return std::make_shared<PointerTool>(canvas);
}

} // namespace kostka::combat
