#include "editors/battle/field/FieldPainter.h"

#include "editors/battle/field/Pictures.h"
#include "editors/common/Colours.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace kostka::battle {
namespace {

constexpr QColor soot(0x33, 0x2b, 0x26);

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine)
{
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

FieldPainter::FieldPainter(QPainter& painter, Sprites& sprites, const Battle& battle, const FieldInks& inks)
    : m_painter(painter)
    , m_sprites(sprites)
    , m_geometry(sprites.geometry())
    , m_battle(battle)
    , m_inks(inks)
    , m_unit(m_geometry.hexWidth())
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void FieldPainter::paintGround()
{
    m_painter.drawPixmap(0, 0, m_sprites.ground(m_battle.scenario().ground));
    for (const Obstacle& obstacle : m_battle.scenario().obstacles)
        fillHex(obstacle.at, QColor(0x55, 0x5f, 0x6b, 60));
}

void FieldPainter::fillHex(Hex hex, const QColor& colour)
{
    paintSprite(m_sprites.hex(colour, Sprites::Fill::Solid), m_geometry.centreOf(hex), 1);
}

void FieldPainter::paintOutline(Hex hex, const QColor& colour)
{
    m_painter.setPen(roundPen(colour, m_unit / 24));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawPolygon(m_geometry.outlineOf(hex, Sprites::hexInset));
}

void FieldPainter::paintChoices()
{
    const Position& position = m_battle.position();
    for (const Hex hex : position.reachOf(position.active).toList())
        fillHex(hex, QColor(0x2f, 0x86, 0xe0, 76));
    for (const StackId enemy : position.stacksOf(opponentOf(position.activeStack().side))) {
        if (!position.attackHexes(enemy).empty())
            fillHex(position.stack(enemy).at, faded(m_inks.enemy, 0.4));
    }
}

void FieldPainter::paintDanger(const HexSet& hexes)
{
    for (const Hex hex : hexes.toList())
        paintSprite(m_sprites.hex(faded(m_inks.enemy, 0.6), Sprites::Fill::Hatched), m_geometry.centreOf(hex), 1);
}

void FieldPainter::paintAim(const Move& move, const QColor& colour)
{
    const Position& position = m_battle.position();

    QPolygonF way;
    for (const Hex hex : position.pathsOf(position.active).pathTo(move.to))
        way << m_geometry.centreOf(hex);
    m_painter.setPen(roundPen(colour, m_unit / 14, Qt::DotLine));
    m_painter.drawPolyline(way);
    paintOutline(move.to, colour);
    if (!move.target)
        return;

    const Hex target = position.stack(*move.target).at;
    const QLineF blow(way.last(), m_geometry.centreOf(target));
    const double lift = position.activeStack().figures.ranged ? blow.length() / 4 : 0;
    QPainterPath flight(blow.p1());
    flight.quadTo(blow.center() - QPointF(0, lift), blow.p2());
    m_painter.strokePath(flight, roundPen(colour, m_unit / 24, Qt::DashLine));
    paintOutline(target, m_inks.enemy);
}

void FieldPainter::paintScene(const FieldScene& scene, std::optional<Hex> revealed)
{
    const auto opacityOf = [&](const Obstacle& obstacle) {
        const bool hides =
            revealed && revealed->y < obstacle.at.y &&
            m_sprites.obstacle(obstacle).covers(m_geometry.centreOf(*revealed) - m_geometry.centreOf(obstacle.at));
        return hides ? 0.4 : 1;
    };

    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(faded(soot, 0.13));
    for (const QPointF scorch : scene.scorches) {
        for (const double radius : {0.13, 0.26, 0.39})
            m_painter.drawEllipse(scorch, radius * m_unit, radius * m_unit / 2);
    }

    std::multimap<double, std::function<void()>> byDepth;
    for (const Obstacle& obstacle : m_battle.scenario().obstacles)
        byDepth.emplace(m_geometry.centreOf(obstacle.at).y(), [&] { paintObstacle(obstacle, opacityOf(obstacle)); });
    for (const StackFigure& figure : scene.figures)
        byDepth.emplace(figure.foot.y(), [&] { paintFigure(figure); });
    for (const auto& [depth, paint] : byDepth)
        paint();

    for (const StackFigure& figure : scene.figures) {
        if (figure.stack.isAlive())
            paintCount(m_painter, QRectF(figure.foot + QPointF(-0.25, 0.14) * m_unit, QSizeF(0.5, 0.26) * m_unit),
                       figure.stack.count, m_battle.scenario().flagOf(figure.stack.side));
    }

    paintShot(scene);
    if (scene.blast)
        paintBlast(*scene.blast);
}

void FieldPainter::paintObstacle(const Obstacle& obstacle, double opacity)
{
    paintSprite(m_sprites.obstacle(obstacle), m_geometry.centreOf(obstacle.at), opacity);
}

void FieldPainter::paintFigure(const StackFigure& figure)
{
    const Faction flag = m_battle.scenario().flagOf(figure.stack.side);

    // A base in the army's colour tells friend from foe in a melee.
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(faded(colourOf(flag), 0.6 * figure.opacity));
    m_painter.drawEllipse(figure.foot + QPointF(0, Sprites::groundBelowCentre * m_unit), 0.46 * m_unit, 0.16 * m_unit);

    paintSprite(m_sprites.unit(m_battle.typeOf(figure.id), flag, figure.facesLeft), figure.foot + figure.sway,
                figure.opacity);
}

void FieldPainter::paintSprite(const Sprite& sprite, QPointF centre, double opacity)
{
    m_painter.setOpacity(opacity);
    m_painter.drawPixmap((centre + sprite.offset).toPoint(), sprite.picture);
    m_painter.setOpacity(1);
}

void FieldPainter::paintMarkAt(Hex hex)
{
    const QPointF plate = m_geometry.centreOf(hex) + QPointF(0, 0.27 * m_unit);

    m_painter.setPen(roundPen(QColor(0x4a, 0x32, 0x08), m_unit / 40));
    m_painter.setBrush(actingGold);
    for (const double side : {-1, 1})
        m_painter.drawPolygon(
            QPolygonF({plate + QPointF(0.28 * side, 0) * m_unit, plate + QPointF(0.48 * side, -0.15) * m_unit,
                       plate + QPointF(0.48 * side, 0.15) * m_unit}));
}

void FieldPainter::paintTag(Hex hex, const QString& words)
{
    const QFont font = boldFont(0.21);
    QRectF tag({}, QFontMetricsF(font).size(0, words) + QSizeF(0.26, 0.12) * m_unit);
    tag.moveCenter(m_geometry.centreOf(hex) - QPointF(0, 0.85 * m_unit + tag.height() / 2));
    tag.moveLeft(std::max(2.0, std::min(tag.left(), m_geometry.viewSize().width() - tag.width() - 2)));

    m_painter.setPen(QPen(Qt::white, 1));
    m_painter.setBrush(QColor(20, 28, 36, 225));
    m_painter.drawRoundedRect(tag, m_unit / 12, m_unit / 12);
    m_painter.setFont(font);
    m_painter.drawText(tag, Qt::AlignCenter, words);
}

void FieldPainter::paintShot(const FieldScene& scene)
{
    m_painter.setPen(Qt::NoPen);
    for (qsizetype puff = scene.shellTrail.size() - 1; puff > 0; --puff) {
        const double radius = (0.04 + 0.006 * double(puff)) * m_unit;
        m_painter.setBrush(faded(QColor(0x6b, 0x68, 0x66), 0.6 / std::sqrt(puff)));
        m_painter.drawEllipse(scene.shellTrail[puff], radius, radius);
    }
    if (!scene.shellTrail.isEmpty()) {
        paintGlow(scene.shellTrail.first(), m_unit / 5, 1);
        m_painter.setBrush(soot);
        m_painter.drawEllipse(scene.shellTrail.first(), m_unit / 15, m_unit / 15);
    }
    if (scene.muzzleFlash)
        paintGlow(*scene.muzzleFlash, m_unit / 3, 1);
}

void FieldPainter::paintBlast(const Blast& blast)
{
    constexpr int splinters = 9;

    const double spread = std::sqrt(blast.age);
    m_painter.setPen(Qt::NoPen);
    for (int i = 0; i < splinters; ++i) {
        const QPointF outward = QLineF::fromPolar((0.6 + i % 3 * 0.2) * m_unit, i * 200.0 / (splinters - 1) - 10).p2();
        const double smoke = (0.12 + 0.14 * spread) * m_unit;
        m_painter.setBrush(faded(QColor(0x55, 0x52, 0x52), 0.4 * (1 - blast.age)));
        m_painter.drawEllipse(blast.at + outward * 0.5 * spread, smoke, smoke);

        const QPointF fall(0, 0.6 * m_unit * blast.age * blast.age);
        m_painter.setBrush(faded(soot, 1 - blast.age));
        m_painter.drawEllipse(blast.at + outward * spread + fall, m_unit / 28, m_unit / 28);
    }
    paintGlow(blast.at, (0.3 + 0.4 * spread) * m_unit, 1 - blast.age);

    QPainterPath number;
    number.addText(0, 0, boldFont(0.34), QString("−%1").arg(blast.damage));
    number.translate(blast.at - QPointF(number.boundingRect().center().x(), (0.3 + 0.5 * spread) * m_unit));
    m_painter.strokePath(number, roundPen(Qt::white, m_unit / 15));
    m_painter.fillPath(number, m_inks.enemy);
}

void FieldPainter::paintGlow(QPointF centre, double radius, double opacity)
{
    QRadialGradient fire(centre, radius);
    fire.setColorAt(0, QColor(0xff, 0xf4, 0xc0));
    fire.setColorAt(0.5, QColor(0xf5, 0x8a, 0x1f, 220));
    fire.setColorAt(1, QColor(0xf5, 0x6a, 0x1f, 0));

    m_painter.setOpacity(opacity);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(fire);
    m_painter.drawEllipse(centre, radius, radius);
    m_painter.setOpacity(1);
}

QFont FieldPainter::boldFont(double hexWidths) const
{
    QFont font = m_painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(hexWidths * m_unit)));
    return font;
}

} // namespace kostka::battle
