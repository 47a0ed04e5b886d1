#include "editors/dungeon/render/plan/PlanGround.h"

#include "editors/dungeon/render/plan/PlanPixels.h"

#include <span>

namespace kostka::dungeon {
namespace {

/// The cells in view, row by row. From very far, one slot stands for a block of cells.
class GroundGrid
{
public:
    struct Slot
    {
        Ink ground = Ink::Paper;
        SideOutline north = SideOutline::Open;
        SideOutline west = SideOutline::Open;
    };

    explicit GroundGrid(const PlanPixels& pixels)
    {
        constexpr double leastSlotSize = 1.5;
        while (std::ldexp(pixels.cellSize(), m_shift) < leastSlotSize)
            ++m_shift;

        const QRect cells = pixels.cells();
        m_area = {QPoint(cells.left() >> m_shift, cells.top() >> m_shift),
                  QPoint((cells.right() >> m_shift) + 1, (cells.bottom() >> m_shift) + 1)};
        m_slots.resize(size_t(m_area.width()) * size_t(m_area.height()));
    }

    int columns() const { return m_area.width(); }
    int rows() const { return m_area.height(); }
    int cellOfColumn(int column) const { return (m_area.left() + column) << m_shift; }
    int cellOfRow(int row) const { return (m_area.top() + row) << m_shift; }
    std::span<const Slot> row(int row) const { return {&m_slots[size_t(row) * size_t(columns())], size_t(columns())}; }

    void add(Cell cell, Ink ground, const std::array<SideOutline, 4>& edges)
    {
        Slot* slot = slotOf(cell);
        if (slot->ground != Ink::Paper)
            return;

        if (m_shift > 0) {
            slot->ground = ground == Ink::GhostGround ? Ink::GhostLine : Ink::Faint;
            return;
        }

        const auto raise = [&](SideOutline& edge, Direction side) { edge = std::max(edge, edges[size_t(side)]); };
        slot->ground = ground;
        raise(slot->north, Direction::North);
        raise(slot->west, Direction::West);
        raise(slot[1].west, Direction::East);
        raise(slot[columns()].north, Direction::South);
    }

private:
    Slot* slotOf(Cell cell)
    {
        const int index = ((cell.y >> m_shift) - m_area.top()) * columns() + (cell.x >> m_shift) - m_area.left();
        return &m_slots[size_t(index)];
    }

    int m_shift = 0;
    QRect m_area;
    std::vector<Slot> m_slots;
};

class GroundPainter
{
public:
    GroundPainter(const PlanPixels& pixels, const PlanInks& inks, const GroundGrid& grid);
    void paint();

private:
    using Scanline = std::vector<QRgb>;
    using Slots = std::span<const GroundGrid::Slot>;

    void fillFloors(Scanline& line, Slots cells, const std::array<QRgb, inkCount>& colours) const;
    void addUprights(Scanline& line, Slots cells, SideOutline least) const;
    void addCrossbars(Scanline& line, Slots cells) const;
    void emitUpTo(int end, const Scanline& line);

    const PlanPixels& m_pixels;
    const GroundGrid& m_grid;
    std::array<QRgb, inkCount> m_floors{};
    std::array<QRgb, inkCount> m_gridLines{};
    std::array<QRgb, size_t(SideOutline::Wall) + 1> m_edges{};

    bool m_isNear; ///< zoomed in far enough for symbols, so doorways are left open for them
    int m_wall;
    int m_jamb;
    int m_left;                 ///< where scanlines begin on the device
    std::vector<int> m_columns; ///< where cells begin in a scanline

    QImage m_band; ///< a strip of the view, small enough to stay in the processor's cache
    int m_nextLine;
};

GroundPainter::GroundPainter(const PlanPixels& pixels, const PlanInks& inks, const GroundGrid& grid)
    : m_pixels(pixels)
    , m_grid(grid)
    , m_isNear(pixels.showsSymbols())
    , m_wall(pixels.wallWidth())
    , m_jamb(m_isNear ? qCeil(pixels.cellSize() * 0.2) : 0)
    , m_left(pixels.x(grid.cellOfColumn(0)) - m_wall)
    , m_band(pixels.view().width(), 32, QImage::Format_RGB32)
    , m_nextLine(pixels.view().top())
{
    for (size_t ink = 0; ink < inkCount; ++ink) {
        m_floors[ink] = inks.rgb(Ink(ink));
        m_gridLines[ink] = pixels.showsGrid() ? inks.gridOver(Ink(ink)) : m_floors[ink];
    }

    // From far off, walls at full strength would drown the rooms between them.
    const Ink wall = pixels.showsGrid() ? Ink::Line : Ink::Faint;
    m_edges = {0, inks.rgb(Ink::GhostLine), inks.rgb(Ink::Magic), inks.rgb(m_isNear ? wall : Ink::Flame),
               inks.rgb(wall)};

    for (int column = 0; column <= grid.columns(); ++column)
        m_columns.push_back(pixels.x(grid.cellOfColumn(column)) - m_left);
}

void GroundPainter::paint()
{
    Scanline byJambs(size_t(m_columns.back() + m_wall));
    Scanline line = byJambs;

    for (int row = 0; row < m_grid.rows(); ++row) {
        const Slots cells = m_grid.row(row);
        const int top = m_pixels.y(m_grid.cellOfRow(row));
        const int bottom = m_pixels.y(m_grid.cellOfRow(row + 1));
        const auto emitWithCrossbars = [&](int end) {
            if (m_nextLine < end) {
                line = byJambs;
                addCrossbars(line, cells);
                emitUpTo(end, line);
            }
        };

        // The wall along the top of this row begins in the row above, whose line is still at hand.
        emitWithCrossbars(top);
        if (m_pixels.showsGrid()) {
            fillFloors(byJambs, cells, m_gridLines);
            addUprights(byJambs, cells, SideOutline::Doorway);
            emitWithCrossbars(top + 1);
        }

        fillFloors(byJambs, cells, m_floors);
        addUprights(byJambs, cells, SideOutline::Doorway);
        emitWithCrossbars(top - m_wall / 2 + m_wall);

        if (m_isNear) {
            emitUpTo(top + m_jamb, byJambs);
            fillFloors(line, cells, m_floors);
            addUprights(line, cells, SideOutline::Wall);
            emitUpTo(bottom - m_jamb, line);
        }
        emitUpTo(bottom - m_wall / 2, byJambs);
    }
}

void GroundPainter::fillFloors(Scanline& line, Slots cells, const std::array<QRgb, inkCount>& colours) const
{
    QRgb* const pixels = line.data();
    for (size_t first = 0, end = 0; first < cells.size(); first = end) {
        const Ink ground = cells[first].ground;
        while (end < cells.size() && cells[end].ground == ground)
            ++end;
        std::fill(pixels + m_columns[first], pixels + m_columns[end], colours[size_t(ground)]);
    }

    if (m_pixels.showsGrid()) {
        for (size_t i = 0; i < cells.size(); ++i)
            pixels[m_columns[i]] = m_gridLines[size_t(cells[i].ground)];
    }
}

/// Adds the vertical walls. When zoomed in, outlines below `least` are skipped, except those of the ghost layer.
void GroundPainter::addUprights(Scanline& line, Slots cells, SideOutline least) const
{
    for (size_t i = 0; i < cells.size(); ++i) {
        const SideOutline edge = cells[i].west;
        if (edge != SideOutline::Open && (!m_isNear || edge >= least || edge == SideOutline::Ghost))
            std::fill_n(line.begin() + m_columns[i] - m_wall / 2, m_wall, m_edges[size_t(edge)]);
    }
}

void GroundPainter::addCrossbars(Scanline& line, Slots cells) const
{
    QRgb* const pixels = line.data();
    for (size_t i = 0; i < cells.size(); ++i) {
        const SideOutline edge = cells[i].north;
        if (edge == SideOutline::Open || (m_isNear && edge == SideOutline::Trick))
            continue;

        QRgb* const first = pixels + m_columns[i] - m_wall / 2;
        QRgb* const end = pixels + m_columns[i + 1] - m_wall / 2 + m_wall;
        const QRgb colour = m_edges[size_t(edge)];

        if (edge == SideOutline::Ghost) {
            std::replace_if(first, end, [&](QRgb pixel) { return pixel != m_edges.back(); }, colour);
        } else if (edge == SideOutline::Doorway && m_isNear) {
            std::fill(first, pixels + m_columns[i] + m_jamb, colour);
            std::fill(pixels + m_columns[i + 1] - m_jamb, end, colour);
        } else {
            std::fill(first, end, colour);
        }
    }
}

void GroundPainter::emitUpTo(int end, const Scanline& line)
{
    const QRect& view = m_pixels.view();
    for (; m_nextLine < end && m_nextLine <= view.bottom(); ++m_nextLine) {
        const int inBand = (m_nextLine - view.top()) % m_band.height();
        std::memcpy(m_band.scanLine(inBand), &line[size_t(view.left() - m_left)], size_t(view.width()) * sizeof(QRgb));

        if (inBand == m_band.height() - 1 || m_nextLine == view.bottom())
            m_pixels.painter().drawImage(view.left(), m_nextLine - inBand, m_band, 0, 0, view.width(), inBand + 1);
    }
}

} // namespace

void paintGround(const PlanPixels& pixels, const PlanInks& inks, const PlanModel& model,
                 const std::vector<SectorId>& sectors, const std::vector<SectorId>& ghosts)
{
    GroundGrid grid(pixels);
    const bool isNear = pixels.showsSymbols();

    for (const SectorId id : sectors) {
        const Square& square = model.square(id);
        grid.add(square.cell, isNear || square.fromAfar == Ink::None ? model.groundOf(square) : square.fromAfar,
                 square.edges);
    }

    for (const SectorId id : ghosts) {
        std::array<SideOutline, 4> edges = model.square(id).edges;
        for (SideOutline& edge : edges)
            edge = edge == SideOutline::Wall ? SideOutline::Ghost : SideOutline::Open;
        grid.add(model.square(id).cell, Ink::GhostGround, edges);
    }

    GroundPainter(pixels, inks, grid).paint();
}

} // namespace kostka::dungeon
