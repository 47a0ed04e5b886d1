#include "editors/dungeon/play/LivePlan.h"

#include "editors/common/Colours.h"
#include "editors/dungeon/render/plan/PlanPainter.h"

#include <QPainter>
#include <QWheelEvent>

#include <cmath>

namespace kostka::dungeon {
namespace {

// In ticks. A noise is shown to spread by one sector in each.
constexpr int traceLife = 14;
constexpr int noiseTrail = 20;

constexpr QColor noiseColour(0xf0, 0xa0, 0x1e);
constexpr QColor traceColour(0xd0, 0x3c, 0xc8);

} // namespace

LivePlan::LivePlan(LiveGame& game)
    : m_game(game)
{
    setObjectName("live-plan");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 160);

    m_idleAgeing.setSingleShot(true);
    connect(&m_idleAgeing, &QTimer::timeout, this, &LivePlan::age);
    connect(&game, &LiveGame::happened, this, &LivePlan::note);
    connect(&game, &LiveGame::changed, this, &LivePlan::refresh);
    connect(&game, &LiveGame::replaced, this, [this] {
        m_noises.clear();
        m_traces.clear();
    });
}

void LivePlan::note(const Event& event)
{
    if (!isVisible())
        return;

    if (const auto* noise = std::get_if<event::Noise>(&event))
        m_noises.push_back({*noise});
    else if (const auto* trace = std::get_if<event::Trace>(&event))
        m_traces.push_back({*trace});
}

void LivePlan::refresh()
{
    if (!isVisible())
        return;

    // PlanPainter takes an adventure, so it gets a copy with everyone placed at their current position.
    const World& world = m_game.world();
    Adventure now = world.adventure;
    Map& map = now.edit(world.mapId());

    map.start = world.party;
    map.monsters.clear();
    for (const Monster& monster : world.here().monsters)
        map.monsters.append({monster.kind, monster.place});
    m_plan.follow(now, world.mapId());

    if (std::exchange(m_tick, world.tick) != world.tick)
        age();
    else if (!m_game.isPaused())
        m_idleAgeing.start(Playthrough::tickLength);
    update();
}

void LivePlan::age()
{
    for (auto& noise : m_noises)
        ++noise.age;
    for (auto& trace : m_traces)
        ++trace.age;

    std::erase_if(m_traces, [](const auto& trace) { return trace.age > traceLife; });
    std::erase_if(m_noises, [](const auto& noise) { return noise.age - noiseTrail > std::ssize(noise.what.reached); });

    m_idleAgeing.stop();
    if (!m_game.isPaused() && !m_game.isRunning() && !(m_noises.empty() && m_traces.empty()))
        m_idleAgeing.start(Playthrough::tickLength);
    update();
}

void LivePlan::paintEvent(QPaintEvent* /*event*/)
{
    const Cell party = m_plan.map().sector(m_plan.map().start.sector).cell;

    QPainter painter(this);
    painter.translate(QRectF(rect()).center());
    painter.scale(m_cellSize, m_cellSize);
    painter.translate(-PlanPainter::rectOf(party).center());
    const QRectF area = painter.transform().inverted().mapRect(QRectF(rect()));

    PlanPainter plan(painter, palette(), m_plan);
    plan.paintLayer(party.layer, area);
    for (const auto& noise : m_noises)
        paintNoise(painter, noise);
    for (const auto& trace : m_traces)
        paintTrace(painter, trace);
    plan.paintWorkings(party.layer, area);
}

void LivePlan::paintNoise(QPainter& painter, const Fading<event::Noise>& noise) const
{
    const Map& map = m_plan.map();
    const int front = noise.age;

    for (int distance = std::max(0, front - noiseTrail); distance < std::min(front, int(noise.what.reached.size()));
         ++distance) {
        for (const SectorId id : noise.what.reached[size_t(distance)]) {
            if (map.has(id) && map.sector(id).cell.layer == map.sector(map.start.sector).cell.layer)
                painter.fillRect(PlanPainter::rectOf(map.sector(id).cell) - (QMarginsF() + 0.08),
                                 faded(noiseColour, 0.75 * (1 - double(front - distance) / noiseTrail)));
        }
    }
}

void LivePlan::paintTrace(QPainter& painter, const Fading<event::Trace>& trace) const
{
    const Map& map = m_plan.map();
    const Location& where = trace.what.location;
    if (where.map != m_game.world().mapId() || !map.has(where.sector))
        return;

    const Cell cell = map.sector(where.sector).cell;
    if (cell.layer != map.sector(map.start.sector).cell.layer)
        return;

    const QPointF centre =
        where.side ? PlanPainter::edgeOf(cell, *where.side, 0.1).center() : PlanPainter::rectOf(cell).center();
    const double left = 1 - double(trace.age) / traceLife;
    const double radius = 0.55 - 0.25 * left;

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(faded(traceColour, left), 0.07));
    painter.setBrush(faded(traceColour, left / 4));
    painter.drawEllipse(centre, radius, radius);
}

void LivePlan::wheelEvent(QWheelEvent* event)
{
    const double steps = event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep);

    m_cellSize = std::clamp(m_cellSize * std::pow(1.2, steps), 4.0, 100.0);
    update();
}

void LivePlan::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace kostka::dungeon
