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

QString appendixTitle()
{
    return translate("DungeonTab", "Appendix").toString();
}

/// As in a spreadsheet: A, B, … AA.
QString columnName(int column)
{
    constexpr int letters = 26;
    QString name;
    for (; column >= 0; column = column / letters - 1)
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

/// Begins pages, and numbers them in the margin.
class Booklet::PageTurner
{
public:
    PageTurner(QPdfWriter& pdf, const QRectF& page)
        : m_pdf(pdf)
        , m_painter(&pdf)
        , m_foot(page.bottomLeft(), QSizeF(page.width(), 30))
    {}

    QPainter& painter() { return m_painter; }

    void turn()
    {
        if (m_number++ > 0)
            m_pdf.newPage();
        m_painter.setPen(Qt::black);
        printLine(m_painter, m_foot, QString::number(m_number), printFont(26), Qt::AlignRight);
    }

private:
    QPdfWriter& m_pdf;
    QPainter m_painter;
    QRectF m_foot;
    int m_number = 0;
};

Booklet::Booklet(std::vector<Printout> printouts, const std::vector<Chapter>& appendix)
    : m_options(printouts.front().options())
    , m_page(printableAreaOf(m_options.page))
    , m_body(m_page.adjusted(0, pageHeaderHeight, 0, 0))
    , m_square(m_options.squareMillimetres * 10)
    , m_sheetSize(int((m_body.width() - 2 * sheetOverlap) / m_square),
                  int((m_body.height() - 2 * sheetOverlap) / m_square))
    , m_appendix(appendix, m_body.width(), pageFontSize, printLimits::bookletLines)
{
    if (m_sheetSize.isEmpty())
        return;
    for (Printout& printout : printouts) {
        std::vector<std::set<Sheet>> sheets;
        for (const PrintedLayer& layer : printout.layers()) {
            sheets.emplace_back();
            for (const SectorId id : layer.sectors) {
                const Cell cell = printout.model().square(id).cell;
                sheets.back().emplace((cell.y - layer.bounds.top()) / m_sheetSize.height(),
                                      (cell.x - layer.bounds.left()) / m_sheetSize.width());
            }
        }
        KeyText key(printout, m_body.width(), pageFontSize, printLimits::bookletLines);
        m_maps.push_back({std::move(printout), std::move(key), std::move(sheets)});
    }
}

int Booklet::pageCountOfPlans(const MapPages& map)
{
    size_t count = 0;
    for (const std::set<Sheet>& sheets : map.sheets)
        count += 1 + sheets.size();
    return int(count);
}

int Booklet::pageCount() const
{
    int count = m_maps.empty() ? 0 : pageCountOf(contents()) + pageCountOf(m_appendix);
    for (const MapPages& map : m_maps)
        count += pageCountOfPlans(map) + pageCountOf(map.key);
    return count;
}

KeyText Booklet::contentsFrom(int firstPage) const
{
    Chapter contents{translate("DungeonTab", "Contents").toString()};
    int page = firstPage;
    const auto listHeadings = [&](const KeyText& text, QStringList& lines) {
        for (const KeyText::Part& part : text.pagesOf(m_body.height())) {
            for (const QString& heading : text.headingsIn(part))
                lines << translate("DungeonTab", "%1: page %2").arg(heading).arg(page).toString();
            ++page;
        }
    };
    for (const MapPages& map : m_maps) {
        ChapterEntry& entry = contents.entries.emplace_back(ChapterEntry{map.printout.title()});
        for (size_t layer = 0; layer < map.sheets.size(); ++layer) {
            entry.paragraphs << translate("DungeonTab", "%1: page %2")
                                    .arg(layerCaption(map.printout.layers()[layer]))
                                    .arg(page)
                                    .toString();
            page += 1 + int(map.sheets[layer].size());
        }
        listHeadings(map.key, entry.paragraphs);
    }
    if (pageCountOf(m_appendix) > 0)
        listHeadings(m_appendix, contents.entries.emplace_back(ChapterEntry{appendixTitle()}).paragraphs);
    return {m_maps.size() > 1 ? std::vector{contents} : std::vector<Chapter>(), m_body.width(), pageFontSize,
            printLimits::bookletLines};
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
    const Printout& first = m_maps.front().printout;
    pdf.setTitle(first.title().left(200));
    pdf.setResolution(unitsPerInch);
    pdf.setPageLayout({QPageSize(m_options.page), QPageLayout::Portrait, QMarginsF()});
    PageTurner pages(pdf, m_page);
    QPainter& painter = pages.painter();
    Losses losses;
    paintText(pages, contents(), first, {});
    for (const MapPages& map : m_maps) {
        const Printout& printout = map.printout;
        SheetPainter plan(painter, printout, stop);
        for (size_t layer = 0; layer < map.sheets.size() && !stop.stop_requested(); ++layer) {
            pages.turn();
            paintOverview(painter, plan, map, layer);
            const PrintedLayer& shown = printout.layers()[layer];
            for (auto sheet = map.sheets[layer].begin(); sheet != map.sheets[layer].end() && !stop.stop_requested();
                 ++sheet) {
                const Text subject = translate("DungeonTab", "Layer %1, sheet %2")
                                         .arg(shown.number)
                                         .arg(columnName(sheet->second) + QString::number(sheet->first + 1));
                pages.turn();
                paintHeader(painter, printout.title(), printout.subtitle(), subject.toString());
                paintSheet(painter, plan, shown, *sheet);
            }
        }
        paintText(pages, map.key, printout, printout.subtitle());
        losses += map.key.losses();
    }
    paintText(pages, m_appendix, first, appendixTitle());
    painter.end();
    return PrintedFile{buffer.data(), losses + m_appendix.losses()};
}

void Booklet::paintText(PageTurner& pages, const KeyText& text, const Printout& printout, const QString& subtitle) const
{
    for (const KeyText::Part& part : text.pagesOf(m_body.height())) {
        pages.turn();
        paintHeader(pages.painter(), printout.title(), subtitle, {});
        text.paint(pages.painter(), m_body.topLeft(), part);
    }
}

QRect Booklet::cellsOf(const PrintedLayer& layer, Sheet sheet) const
{
    const QPoint offset(sheet.second * m_sheetSize.width(), sheet.first * m_sheetSize.height());
    return QRect(layer.bounds.topLeft() + offset, m_sheetSize) & layer.bounds;
}

void Booklet::paintOverview(QPainter& painter, SheetPainter& plan, const MapPages& map, size_t layer) const
{
    constexpr double largestSquare = 170;
    constexpr double nameSize = 60;

    const PrintedLayer& shown = map.printout.layers()[layer];
    const QRectF title(m_page.topLeft(), QSizeF(m_page.width(), 130));
    const QRectF line(title.bottomLeft(), QSizeF(m_page.width(), 55));
    const Text advice =
        translate("DungeonTab", "Overview of layer %1. Print at actual size, and join the sheets at the marks.");

    painter.setPen(Qt::black);
    printLine(painter, title, map.printout.title(), headingFont(84), Qt::AlignHCenter);
    printLine(painter, line, map.printout.subtitle(), printFont(pageFontSize), Qt::AlignHCenter);
    printLine(painter, line.translated(0, line.height()), advice.arg(shown.number).toString(), printFont(pageFontSize),
              Qt::AlignHCenter);

    const QRectF room = m_page.adjusted(nameSize, title.height() + 3 * line.height(), -nameSize, 0);
    const double square = std::min(
        {largestSquare, room.width() / (shown.bounds.width() + 2), room.height() / (shown.bounds.height() + 2)});
    const QPointF topLeft(room.center().x() - shown.bounds.width() * square / 2, room.top() + square);
    plan.paint(shown.number, shown.bounds, topLeft, square);

    // The sheets are named at the edge, where that covers nothing.
    const QFont font = printFont(std::clamp(int(m_sheetSize.width() * square / 3), 10, 34), true);
    std::set<int> rows;
    std::set<int> columns;
    for (const Sheet& sheet : map.sheets[layer]) {
        const QRect cells = cellsOf(shown, sheet).translated(-shown.bounds.topLeft());
        const QRectF frame(topLeft + QPointF(cells.topLeft()) * square, QSizeF(cells.size()) * square);
        painter.setPen(QPen(Qt::gray, 3, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(frame);
        painter.setPen(Qt::darkGray);
        const QPointF outside = topLeft - QPointF(1, 1) * (nameSize + 0.3 * square);
        if (columns.insert(sheet.second).second)
            printLine(painter, {frame.center().x() - nameSize, outside.y(), 2 * nameSize, nameSize},
                      columnName(sheet.second), font, Qt::AlignHCenter);
        if (rows.insert(sheet.first).second)
            printLine(painter, {outside.x(), frame.top(), nameSize, frame.height()}, QString::number(sheet.first + 1),
                      font, Qt::AlignHCenter);
    }
}

void Booklet::paintSheet(QPainter& painter, SheetPainter& plan, const PrintedLayer& layer, Sheet sheet) const
{
    const QRect cells = cellsOf(layer, sheet);
    const QPointF topLeft(m_body.center().x() - m_sheetSize.width() * m_square / 2, m_body.top() + sheetOverlap);
    const QRectF kept(topLeft, QSizeF(cells.size()) * m_square);
    const int overlapCells = int(sheetOverlap / m_square);

    painter.save();
    painter.setClipRect(QRectF(topLeft, QSizeF(m_sheetSize) * m_square) + (QMarginsF() + sheetOverlap));
    plan.paint(layer.number, cells + (QMargins() + overlapCells), topLeft - QPointF(1, 1) * overlapCells * m_square,
               m_square);
    painter.restore();
    paintCutMarks(painter, kept);
}

void Booklet::paintHeader(QPainter& painter, const QString& title, const QString& subtitle,
                          const QString& subject) const
{
    const QRectF line(m_page.topLeft(), QSizeF(m_page.width(), 46));

    painter.setPen(Qt::black);
    printLine(painter, line.adjusted(0, 0, -line.width() / 3, 0), title, headingFont(36));
    printLine(painter, line, subject, printFont(36, true), Qt::AlignRight);
    printLine(painter, line.translated(0, 40), subtitle, printFont(24));
}

} // namespace kostka::dungeon
