#include "editors/dungeon/render/plan/PlanPainter.h"

#include "editors/dungeon/render/plan/PlanGround.h"
#include "editors/dungeon/render/plan/PlanLinks.h"
#include "editors/dungeon/render/plan/PlanPixels.h"

namespace kostka::dungeon {

PlanPainter::PlanPainter(QPainter& painter, const QPalette& palette, const PlanModel& model)
    : m_painter(painter)
    , m_model(model)
    , m_inks(PlanInks::forScreen(palette))
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

QLineF PlanPainter::edgeOf(Cell cell, Direction direction, double inset)
{
    return {besideWall(cell, direction, inset, inset - 0.5), besideWall(cell, direction, inset, 0.5 - inset)};
}

QPointF PlanPainter::socketOf(Place place) const
{
    return m_model.map().has(place.sector) ? wireSocket(m_model.map(), place) : QPointF();
}

void PlanPainter::paintLayer(int layer, const QRectF& area, std::optional<int> ghostLayer)
{
    const PlanPixels pixels(m_painter, area);
    if (pixels.view().isEmpty())
        return;

    const PlanIndex& index = m_model.index();
    const std::vector<SectorId> sectors = index.within(layer, pixels.cells());
    paintGround(pixels, m_inks, m_model, sectors,
                ghostLayer ? index.within(*ghostLayer, pixels.cells()) : std::vector<SectorId>());

    if (pixels.showsSymbols()) {
        // Symbols on sides reach into the next cell, and must lie over its floor.
        m_model.stamps().prepare(pixels, m_inks);
        paintMarks(pixels, sectors, [](Symbol symbol) { return symbol >= Symbol::Stairs && !isWorking(symbol); });
        paintMarks(pixels, sectors, [](Symbol symbol) { return symbol < Symbol::OneWay; });
        paintMarks(pixels, sectors, [](Symbol symbol) { return symbol >= Symbol::OneWay && symbol < Symbol::Stairs; });
    }
}

void PlanPainter::paintWorkings(int layer, const QRectF& area)
{
    if (const PlanPixels pixels(m_painter, area); !pixels.view().isEmpty()) {
        m_model.stamps().prepare(pixels, m_inks);
        const std::vector<SectorId> sectors =
            pixels.showsSymbols() ? m_model.index().within(layer, pixels.cells()) : std::vector<SectorId>();

        paintMarks(pixels, sectors, isWorking);
        paintThings(pixels, layer);
        if (pixels.showsNumbers())
            paintNumbers(pixels, sectors);
        paintLinks(pixels, m_inks, m_model, layer);
    }

    if (const Map& map = m_model.map(); map.has(map.start.sector) && map.sector(map.start.sector).cell.layer == layer)
        paintParty(map.start, m_inks[Ink::Start]);
}

void PlanPainter::paintParty(Place place, const QColor& colour)
{
    if (!m_model.map().has(place.sector))
        return;

    // From far off it is larger than its cell, so that it can still be found.
    const SymbolShape arrow(Symbol::Start, place.direction, std::max(1.0, inCells(24)));
    m_painter.save();
    m_painter.translate(middleOf(m_model.square(place.sector).cell));
    arrow.paint(m_painter, m_inks.with(Ink::Start, colour));
    m_painter.restore();
}

void PlanPainter::paintWire(QPointF from, QPointF to, Qt::PenStyle style)
{
    paintBow(m_painter, {from, to}, QPen(m_inks[Ink::Wire], std::clamp(0.035, inCells(1.4), inCells(3)), style));
}

void PlanPainter::paintMarks(const PlanPixels& pixels, const std::vector<SectorId>& sectors, bool (*isWanted)(Symbol))
{
    for (const SectorId id : sectors) {
        if (!m_model.square(id).hasMarks)
            continue;

        for (const PlanMark& mark : m_model.details(id).marks) {
            if (isWanted(mark.symbol))
                m_model.stamps().paint(pixels, mark);
        }
    }
}

void PlanPainter::paintNumbers(const PlanPixels& pixels, const std::vector<SectorId>& sectors)
{
    const int inset = pixels.wallWidth() / 2 + qRound(2 * pixels.ratio());

    QString number;
    for (const SectorId id : sectors) {
        const Cell cell = m_model.square(id).cell;
        const QPoint corner(pixels.x(cell.x) + inset, pixels.y(cell.y) + inset);
        m_model.stamps().write(m_painter, corner, number.setNum(id.value), Ink::Faint);
    }
}

void PlanPainter::paintThings(const PlanPixels& pixels, int layer)
{
    const int dot = std::max(1, qRound(pixels.cellSize() / 2));

    for (const PlanThing& thing : m_model.thingsWithin(layer, pixels.cells())) {
        const PlanMark& mark = thing.mark;
        if (!pixels.showsSymbols()) {
            if (mark.symbol != Symbol::Facing && mark.symbol != Symbol::Niche)
                m_painter.fillRect(QRect(pixels.pixelAt(mark.at) - QPoint(dot / 2, dot / 2), QSize(dot, dot)),
                                   m_inks[mark.symbol == Symbol::Monster ? Ink::Monster : Ink::Gold]);
        } else if (const QImage picture = pixels.showsLabels() ? m_model.pictureOf(thing) : QImage();
                   picture.isNull()) {
            m_model.stamps().paint(pixels, mark);
        } else {
            m_model.stamps().paint(pixels, mark, picture);
        }
    }
}

double PlanPainter::inCells(double pixels) const
{
    return pixels / m_painter.worldTransform().m11();
}

} // namespace kostka::dungeon
