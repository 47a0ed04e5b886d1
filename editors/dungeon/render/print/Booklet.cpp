#include "editors/dungeon/render/print/Booklet.h"

#include "editors/dungeon/render/print/Lettering.h"
#include "editors/dungeon/render/print/SheetPainter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace kostka::dungeon {
namespace {

// In tenths of a millimetre.
constexpr int unitsPerInch = 254;
constexpr double pageMargin = 80;
constexpr double pageHeaderHeight = 120;
constexpr double sheetOverlap = 50;
constexpr int pageFontSize = 32;

QRectF printableAreaOf(QPageSize::PageSizeId paper)
{
    return QRectF(QPointF(), QPageSize::size(paper, QPageSize::Millimeter) * 10) - (QMarginsF() + pageMargin);
}

/// As in a spreadsheet: A1, B1, … AA1.
QString sheetName(std::pair<int, int> sheet)
{
    constexpr int letters = 26;

    QString name = QString::number(sheet.first + 1);
    for (int column = sheet.second; column >= 0; column = column / letters - 1)
        name.prepend(QChar(u'A' + column % letters));
    return name;
}

/// They lie in the overlap, and point along the lines to cut.
void paintCutMarks(QPainter& painter, const QRectF& kept)
{
    QList<QLineF> marks;
    for (const QPointF corner : {kept.topLeft(), kept.topRight(), kept.bottomLeft(), kept.bottomRight()}) {
        const QPointF across(corner.x() < kept.center().x() ? -1 : 1, 0);
        const QPointF down(0, corner.y() < kept.center().y() ? -1 : 1);
        for (const QPointF outward : {across, down})
            marks.append({corner + outward * 12, corner + outward * (sheetOverlap + 20)});
    }

    painter.setPen(QPen(Qt::black, 2));
    painter.drawLines(marks);
}

} // namespace

Booklet::Booklet(const Printout& printout)
    : m_printout(printout)
    , m_page(printableAreaOf(printout.options().page))
    , m_body(m_page.adjusted(0, pageHeaderHeight, 0, 0))
    , m_square(printout.options().squareMillimetres * 10)
    , m_sheetSize(int((m_body.width() - 2 * sheetOverlap) / m_square),
                  int((m_body.height() - 2 * sheetOverlap) / m_square))
    , m_key(printout, m_body.width(), pageFontSize)
{
    if (m_sheetSize.isEmpty())
        return;

    for (const PrintedLayer& layer : printout.layers()) {
        std::set<Sheet>& sheets = m_sheets.emplace_back();
        for (const SectorId id : layer.sectors) {
            const Cell cell = printout.model().square(id).cell;
            sheets.emplace((cell.y - layer.bounds.top()) / m_sheetSize.height(),
                           (cell.x - layer.bounds.left()) / m_sheetSize.width());
        }
    }
}

int Booklet::pageCount() const
{
    size_t count = m_sheets.empty() ? 0 : m_key.pagesOf(m_body.height()).size();
    for (const std::set<Sheet>& sheets : m_sheets)
        count += 1 + sheets.size();
    return int(count);
}

Result<PrintedFile> Booklet::toPdf(const std::stop_token& stop) const
{
    if (pageCount() == 0)
        return fail(translate("DungeonTab", "A square of that size does not fit on the paper."));
    if (pageCount() > printLimits::pages) {
        return fail(
            translate("DungeonTab", "Pages needed: %1. The limit is %2. Choose smaller squares or larger paper.")
                .arg(pageCount())
                .arg(printLimits::pages));
    }

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Kostka");
    pdf.setTitle(m_printout.title().left(200));
    pdf.setResolution(unitsPerInch);
    pdf.setPageLayout({QPageSize(m_printout.options().page), QPageLayout::Portrait, QMarginsF()});

    QPainter painter(&pdf);
    SheetPainter plan(painter, m_printout, stop);

    for (size_t layer = 0; layer < m_sheets.size() && !stop.stop_requested(); ++layer) {
        if (layer > 0)
            pdf.newPage();
        paintOverview(painter, plan, layer);

        for (const Sheet& sheet : m_sheets[layer]) {
            if (!stop.stop_requested() && pdf.newPage())
                paintSheet(painter, plan, m_printout.layers()[layer], sheet);
        }
    }

    for (const KeyText::Part& part : m_key.pagesOf(m_body.height())) {
        pdf.newPage();
        paintHeader(painter, {});
        m_key.paint(painter, m_body.topLeft(), part);
    }

    painter.end();
    return PrintedFile{buffer.data(), m_key.losses()};
}

QRect Booklet::cellsOf(const PrintedLayer& layer, Sheet sheet) const
{
    const QPoint offset(sheet.second * m_sheetSize.width(), sheet.first * m_sheetSize.height());
    return QRect(layer.bounds.topLeft() + offset, m_sheetSize) & layer.bounds;
}

void Booklet::paintOverview(QPainter& painter, SheetPainter& plan, size_t layer) const
{
    constexpr double largestSquare = 120;

    const PrintedLayer& shown = m_printout.layers()[layer];
    const QRectF title(m_page.topLeft(), QSizeF(m_page.width(), 130));
    const QRectF line(title.bottomLeft(), QSizeF(m_page.width(), 55));
    const Text advice =
        translate("DungeonTab", "Overview of layer %1. Print at actual size, and join the sheets at the marks.");

    painter.setPen(Qt::black);
    printLine(painter, title, m_printout.title(), headingFont(84), Qt::AlignHCenter);
    printLine(painter, line, m_printout.subtitle(), printFont(pageFontSize), Qt::AlignHCenter);
    printLine(painter, line.translated(0, line.height()), advice.arg(shown.number).toString(), printFont(pageFontSize),
              Qt::AlignHCenter);

    const QRectF room = m_page.adjusted(0, title.height() + 3 * line.height(), 0, 0);
    const double square = std::min(
        {largestSquare, room.width() / (shown.bounds.width() + 2), room.height() / (shown.bounds.height() + 2)});
    const QPointF topLeft(room.center().x() - shown.bounds.width() * square / 2, room.top() + square);
    plan.paint(shown.number, shown.bounds, topLeft, square);

    for (const Sheet& sheet : m_sheets[layer]) {
        const QRect cells = cellsOf(shown, sheet).translated(-shown.bounds.topLeft());
        const QRectF frame(topLeft + QPointF(cells.topLeft()) * square, QSizeF(cells.size()) * square);
        painter.setPen(QPen(Qt::gray, 3, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(frame);

        const QFont font = printFont(std::clamp(int(m_sheetSize.width() * square / 5), 10, 34), true);
        QRectF tag(0, 0, QFontMetricsF(font).horizontalAdvance(sheetName(sheet)) + 12, font.pixelSize() * 1.25);
        tag.moveTopLeft(frame.topLeft());
        painter.fillRect(tag, Qt::darkGray);
        painter.setPen(Qt::white);
        printLine(painter, tag, sheetName(sheet), font, Qt::AlignHCenter);
    }
}

void Booklet::paintSheet(QPainter& painter, SheetPainter& plan, const PrintedLayer& layer, Sheet sheet) const
{
    const QRect cells = cellsOf(layer, sheet);
    const QPointF topLeft(m_body.center().x() - m_sheetSize.width() * m_square / 2, m_body.top() + sheetOverlap);
    const QRectF kept(topLeft, QSizeF(cells.size()) * m_square);
    const int overlapCells = int(sheetOverlap / m_square);

    paintHeader(painter,
                translate("DungeonTab", "Layer %1, sheet %2").arg(layer.number).arg(sheetName(sheet)).toString());

    painter.save();
    painter.setClipRect(QRectF(topLeft, QSizeF(m_sheetSize) * m_square) + (QMarginsF() + sheetOverlap));
    plan.paint(layer.number, cells + (QMargins() + overlapCells), topLeft - QPointF(1, 1) * overlapCells * m_square,
               m_square);
    painter.restore();
    paintCutMarks(painter, kept);
}

void Booklet::paintHeader(QPainter& painter, const QString& subject) const
{
    const QRectF line(m_page.topLeft(), QSizeF(m_page.width(), 46));

    painter.setPen(Qt::black);
    printLine(painter, line.adjusted(0, 0, -line.width() / 3, 0), m_printout.title(), headingFont(36));
    printLine(painter, line, subject, printFont(36, true), Qt::AlignRight);
    printLine(painter, line.translated(0, 40), m_printout.subtitle(), printFont(24));
}

} // namespace kostka::dungeon
