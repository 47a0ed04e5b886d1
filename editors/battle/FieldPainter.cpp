#include "editors/battle/FieldPainter.h"

#include "editors/battle/Pictures.h"
#include "editors/common/Art.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace kostka::battle {
namespace {

constexpr QColor snow(0xe6, 0xec, 0xf1);
constexpr QColor reachBlue(0x2f, 0x86, 0xe0, 70);
constexpr QColor pathBlue(0x17, 0x55, 0xa0);
constexpr QColor actingGold(0xf2, 0xb1, 0x2c, 190);
constexpr QColor targetRed(0xd8, 0x3a, 0x2e, 95);

// In hex widths.
constexpr double pictureWidth = 1.2;
constexpr double groundBelowCentre = 0.16;

constexpr double groundInPicture = 112.0 / 128;

} // namespace

FieldPainter::FieldPainter(QPainter& painter, const FieldGeometry& geometry, const Battle& battle)
    : m_painter(painter)
    , m_geometry(geometry)
    , m_battle(battle)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

double FieldPainter::pixelRatio() const
{
    return m_painter.device()->devicePixelRatioF();
}

void FieldPainter::paintGround()
{
    const QSizeF size = m_geometry.viewSize();
    const double horizon = m_geometry.horizon();

    QLinearGradient sky(0, 0, 0, horizon);
    sky.setColorAt(0, QColor(0x7d, 0x8f, 0xa6));
    sky.setColorAt(1, QColor(0xe3, 0xd5, 0xc5));
    m_painter.fillRect(QRectF(0, 0, size.width(), horizon), sky);
    paintSnow();

    const QPixmap city = svgPicture(":/battle/skyline.svg", size.width(), pixelRatio());
    m_painter.drawPixmap(0, qRound(horizon - city.deviceIndependentSize().height()) + 2, city);

    m_painter.setPen(QPen(QColor(0x6f, 0x83, 0x99, 70), 1));
    m_painter.setBrush(Qt::NoBrush);
    for (int index = 0; index < Hex::count; ++index)
        m_painter.drawPolygon(m_geometry.outlineOf(Hex::fromIndex(index)));
    for (const Obstacle& obstacle : m_battle.scenario().obstacles)
        fillHex(obstacle.at, QColor(0x55, 0x5f, 0x6b, 60));
}

void FieldPainter::paintSnow()
{
    const QRectF ground(QPointF(0, m_geometry.horizon()),
                        QPointF(m_geometry.viewSize().width(), m_geometry.viewSize().height()));
    m_painter.fillRect(ground, snow);

    // A fixed seed keeps the drifts and shell holes in their places when the window is resized.
    Random random(1942);
    const auto fraction = [&] { return random.below(1000) / 1000.0; };
    const auto scatter = [&](int count, double hexWidths, double flatness, const QColor& colour) {
        m_painter.setBrush(colour);
        for (int i = 0; i < count; ++i) {
            const double x = fraction() * ground.width();
            const double y = ground.top() + (0.05 + 0.95 * fraction()) * ground.height();
            const double radius = (0.4 + fraction()) * hexWidths * m_geometry.hexWidth();
            m_painter.drawEllipse(QPointF(x, y), radius, radius * flatness);
        }
    };

    m_painter.setPen(Qt::NoPen);
    scatter(26, 1.3, 0.16, QColor(0xb4, 0xc4, 0xd6, 42));
    scatter(30, 1.0, 0.14, QColor(0xff, 0xff, 0xff, 95));
    scatter(12, 0.3, 0.4, QColor(0x6b, 0x63, 0x5c, 30));
    scatter(110, 0.025, 0.6, QColor(0x5c, 0x57, 0x54, 95));
}

void FieldPainter::fillHex(Hex hex, const QColor& colour)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawPolygon(m_geometry.outlineOf(hex, 0.94));
}

void FieldPainter::paintOutline(Hex hex, const QColor& colour)
{
    m_painter.setPen(QPen(colour, m_geometry.hexWidth() / 28));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawPolygon(m_geometry.outlineOf(hex, 0.94));
}

void FieldPainter::paintChoices()
{
    const Position& position = m_battle.position();
    if (m_battle.actingSeat() == Seat::Person) {
        for (const Hex hex : position.reachOf(position.active).toList())
            fillHex(hex, reachBlue);
        for (const StackId enemy : position.stacksOf(opponentOf(position.activeStack().side))) {
            if (!position.attackHexes(enemy).empty())
                fillHex(position.stack(enemy).at, targetRed);
        }
    }
    fillHex(position.activeStack().at, actingGold);
}

void FieldPainter::paintActingMark()
{
    const double unit = m_geometry.hexWidth();
    const QPointF plate = m_geometry.centreOf(m_battle.position().activeStack().at) + QPointF(0, 0.27 * unit);

    m_painter.setPen(QPen(QColor(0x4a, 0x32, 0x08), unit / 40, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.setBrush(QColor(actingGold.rgb()));
    for (const double side : {-1, 1})
        m_painter.drawPolygon(
            QPolygonF({plate + QPointF(0.27 * side, 0) * unit, plate + QPointF(0.48 * side, -0.15) * unit,
                       plate + QPointF(0.48 * side, 0.15) * unit}));
}

void FieldPainter::paintAim(const Move& move)
{
    const Position& position = m_battle.position();

    QPolygonF way;
    for (const Hex hex : position.pathsOf(position.active).pathTo(move.to))
        way << m_geometry.centreOf(hex);
    m_painter.setPen(QPen(pathBlue, m_geometry.hexWidth() / 14, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(way);

    paintOutline(move.to, pathBlue);
    if (move.target)
        paintOutline(position.stack(*move.target).at, targetRed.rgb());
}

void FieldPainter::paintScene(const Scene& scene)
{
    std::multimap<double, std::function<void()>> byDepth;
    for (const Obstacle& obstacle : m_battle.scenario().obstacles)
        byDepth.emplace(m_geometry.centreOf(obstacle.at).y(), [&] { paintObstacle(obstacle); });
    for (const Figure& figure : scene.figures)
        byDepth.emplace(figure.foot.y(), [&] { paintFigure(figure); });
    for (const auto& [depth, paint] : byDepth)
        paint();

    const double unit = m_geometry.hexWidth();
    for (const Figure& figure : scene.figures) {
        if (figure.stack.isAlive())
            paintCount(m_painter, QRectF(figure.foot + QPointF(-0.24, 0.14) * unit, QSizeF(0.48, 0.26) * unit),
                       figure.stack);
    }

    if (scene.shell) {
        m_painter.setPen(QPen(QColor(0xff, 0xa0, 0x30), unit / 20));
        m_painter.setBrush(QColor(0x33, 0x2b, 0x26));
        m_painter.drawEllipse(*scene.shell, unit / 12, unit / 12);
    }
    if (scene.blast)
        paintBlast(*scene.blast);
}

void FieldPainter::paintFigure(const Figure& figure)
{

    const double unit = m_geometry.hexWidth();
    const double width = pictureWidth * unit;
    const QPointF ground = figure.foot + QPointF(0, groundBelowCentre * unit);

    m_painter.setOpacity(figure.opacity);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(QColor(0x2c, 0x3a, 0x4d, 55));
    m_painter.drawEllipse(ground, 0.46 * unit, 0.11 * unit);
    paintFacing(m_painter, ground - QPointF(0.5, groundInPicture) * width,
                unitPicture(m_battle.typeOf(figure.id), figure.stack.side, width, pixelRatio()), figure.facesLeft);
    m_painter.setOpacity(1);
}

bool FieldPainter::covers(const Battle& battle, StackId id, const FieldGeometry& geometry, QPointF point)
{
    const Stack& stack = battle.position().stack(id);
    const double width = pictureWidth * geometry.hexWidth();
    const QPointF fromGround =
        point - geometry.centreOf(stack.at) - QPointF(0, groundBelowCentre * geometry.hexWidth());
    const QPoint pixel = QPointF(width / 2 + (stack.side == Side::German ? -1 : 1) * fromGround.x(),
                                 groundInPicture * width + fromGround.y())
                             .toPoint();

    const QPixmap picture = unitPicture(battle.typeOf(id), stack.side, width, 1);
    return picture.rect().contains(pixel) && qAlpha(picture.toImage().pixel(pixel)) > 0;
}

void FieldPainter::paintObstacle(const Obstacle& obstacle)
{
    const double width = pictureWidth * m_geometry.hexWidth();
    const QPointF centre = m_geometry.centreOf(obstacle.at);
    const double top = centre.y() - m_geometry.hexHeight() / 2 - obstacle.overhang / 100.0 * m_geometry.rowStep();
    const double bottom = centre.y() + 0.45 * m_geometry.hexHeight();

    const QPixmap picture = obstaclePicture(obstacle, width, pixelRatio());
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
    m_painter.drawPixmap(QRectF(centre.x() - width / 2, top, width, bottom - top).toRect(), picture);
}

void FieldPainter::paintBlast(const Blast& blast)
{
    const double unit = m_geometry.hexWidth();
    const double radius = (0.25 + 0.45 * blast.age) * unit;

    QRadialGradient fire(blast.at, radius);
    fire.setColorAt(0, QColor(0xff, 0xf4, 0xc0));
    fire.setColorAt(0.5, QColor(0xf5, 0x8a, 0x1f, 220));
    fire.setColorAt(1, QColor(0x40, 0x38, 0x34, 0));
    m_painter.setOpacity(1 - blast.age);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(fire);
    m_painter.drawEllipse(blast.at, radius, radius);
    m_painter.setOpacity(1);

    QFont font = m_painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(unit / 3)));
    QPainterPath number;
    number.addText(blast.at - QPointF(0.3, 0.3 + 0.5 * blast.age) * unit, font, QString("−%1").arg(blast.damage));
    m_painter.strokePath(number, QPen(Qt::white, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.fillPath(number, QColor(targetRed.rgb()));
}

} // namespace kostka::battle
