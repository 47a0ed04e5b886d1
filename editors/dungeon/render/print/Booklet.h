#pragma once

#include "editors/dungeon/render/print/KeyText.h"

namespace kostka::dungeon {

class SheetPainter;

/// A printout on pages: for each layer an overview and then its sheets, which are to scale, and last the key.
/// The unit is a tenth of a millimetre.
class Booklet
{
public:
    /// The printout must outlive it.
    explicit Booklet(const Printout& printout);

    /// 0 if not even one square fits on the paper.
    int pageCount() const;

    Result<PrintedFile> toPdf(const std::stop_token& stop) const;

private:
    /// A row and a column.
    using Sheet = std::pair<int, int>;

    QRect cellsOf(const PrintedLayer& layer, Sheet sheet) const;
    void paintOverview(QPainter& painter, SheetPainter& plan, size_t layer) const;
    void paintSheet(QPainter& painter, SheetPainter& plan, const PrintedLayer& layer, Sheet sheet) const;
    void paintHeader(QPainter& painter, const QString& subject) const;

    const Printout& m_printout;
    QRectF m_page; ///< what printers can reach
    QRectF m_body; ///< below the header
    double m_square;
    QSize m_sheetSize;                     ///< in squares
    std::vector<std::set<Sheet>> m_sheets; ///< for each layer, those with any sector
    KeyText m_key;
};

} // namespace kostka::dungeon
