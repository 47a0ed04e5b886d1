#pragma once

#include "editors/dungeon/render/plan/PlanSquare.h"

#include <QFont>
#include <QHash>
#include <QImage>

namespace kostka::dungeon {

class PlanPixels;

/// Small pictures of symbols and digits at the present zoom. Each is made when it is first needed.
class PlanStamps
{
public:
    /// Forgets those that no longer fit. Call it before any of the others.
    void prepare(const PlanPixels& pixels, const PlanInks& inks);

    void paint(const PlanPixels& pixels, const PlanMark& mark);

    /// One of the author's pictures in place of the mark's symbol.
    void paint(const PlanPixels& pixels, const PlanMark& mark, const QImage& picture);

    void write(QPainter& painter, QPoint topLeft, QStringView text, Ink ink);
    QSize sizeOf(QStringView text, Ink ink);

private:
    struct Stamp
    {
        QImage image;
        QPoint offset;
    };

    const QImage& glyph(QChar character, Ink ink);

    int m_cellSize = 0;
    int m_wallWidth = 0;
    PlanInks m_inks;
    QFont m_font;

    std::array<std::array<Stamp, 4>, symbolCount> m_symbols;
    QHash<std::pair<qint64, int>, QImage> m_pictures; ///< by the original's cache key, and the size
    QHash<int, QImage> m_glyphs;
};

/// The length of the square that an author's picture fills in place of that symbol, in cells.
constexpr double pictureSizeFor(Symbol symbol)
{
    return symbol == Symbol::Monster ? 0.6 : 0.36;
}

} // namespace kostka::dungeon
