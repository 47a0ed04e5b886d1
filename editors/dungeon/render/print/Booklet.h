#pragma once

#include "editors/dungeon/render/print/KeyText.h"

#include <stop_token>

namespace kostka::dungeon {

class SheetPainter;

/// Printouts on pages. Each map has an overview and sheets to scale for each layer, and then its key. Several maps
/// get a table of contents. The appendix comes last. The unit is a tenth of a millimetre.
class Booklet
{
public:
    /// Needs at least one printout. They all have the same options, but for the map.
    explicit Booklet(std::vector<Printout> printouts, const std::vector<Chapter>& appendix = {});

    /// 0 if not even one square fits on the paper.
    int pageCount() const;
    Result<PrintedFile> toPdf(const std::stop_token& stop) const;

private:
    /// A row and a column.
    using Sheet = std::pair<int, int>;

    struct MapPages
    {
        Printout printout;
        KeyText key;
        std::vector<std::set<Sheet>> sheets; ///< for each layer, those with any sector
    };

    class PageTurner;

    int pageCountOf(const KeyText& text) const { return int(text.pagesOf(m_body.height()).size()); }
    static int pageCountOfPlans(const MapPages& map);
    /// `firstPage` is that of the first map.
    KeyText contentsFrom(int firstPage) const;
    KeyText contents() const { return contentsFrom(1 + pageCountOf(contentsFrom(1))); }
    QRect cellsOf(const PrintedLayer& layer, Sheet sheet) const;
    void paintText(PageTurner& pages, const KeyText& text, const Printout& printout, const QString& subtitle) const;
    void paintOverview(QPainter& painter, SheetPainter& plan, const MapPages& map, size_t layer) const;
    void paintSheet(QPainter& painter, SheetPainter& plan, const PrintedLayer& layer, Sheet sheet) const;
    void paintHeader(QPainter& painter, const QString& title, const QString& subtitle, const QString& subject) const;

    PrintOptions m_options;
    QRectF m_page; ///< what printers can reach
    QRectF m_body; ///< below the header
    double m_square;
    QSize m_sheetSize; ///< in squares
    std::vector<MapPages> m_maps;
    KeyText m_appendix;
};

} // namespace kostka::dungeon
