#include "editors/dungeon/render/print/Poster.h"

#include "editors/dungeon/render/print/Bitmap.h"
#include "editors/dungeon/render/print/KeyText.h"
#include "editors/dungeon/render/print/Lettering.h"
#include "editors/dungeon/render/print/SheetPainter.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace kostka::dungeon {
namespace {

/// Everything begins on a whole square, so the grid of a virtual table fits from the picture's corner.
class Poster
{
public:
    static constexpr int square = 100; ///< in the painter's units

    explicit Poster(const Printout& printout)
        : m_printout(printout)
        , m_width(widthFor(printout))
        , m_textScale(std::clamp(m_width / 24, 1, 8))
        , m_keyColumns(std::max(1, m_width / 24))
        , m_key(printout, keyColumnWidth(), m_textScale > 1 ? 33 : 22, printLimits::keyLines)
    {}

    QSize squares() const
    {
        int height = m_textScale + qCeil(std::min(m_key.height(), keyColumnHeight()) / square);
        for (const PrintedLayer& layer : m_printout.layers())
            height += captionHeight() + 1 + layer.bounds.height();
        return {m_width + 2, height + 2 + (m_key.height() > 0 ? 1 : 0)};
    }

    Losses losses() const { return m_key.losses(); }

    void paint(QPainter& painter, const std::stop_token& stop) const
    {
        SheetPainter sheet(painter, m_printout, stop);
        QRectF box(square, square * 0.7, double(m_width) * square, 0);
        const auto writeBelow = [&](double height, const QString& text, const QFont& font) {
            box = {box.bottomLeft(), QSizeF(box.width(), height * m_textScale)};
            painter.setPen(Qt::black);
            printLine(painter, box, text, font);
        };

        writeBelow(72, m_printout.title(), headingFont(52 * m_textScale));
        writeBelow(36, m_printout.subtitle(), printFont(22 * m_textScale));

        int top = 1 + m_textScale;
        for (const PrintedLayer& layer : m_printout.layers()) {
            if (captionHeight() > 0) {
                box.moveBottom((top + 0.5) * square);
                writeBelow(square, layerCaption(layer).toString(), headingFont(30 * m_textScale));
            }

            top += captionHeight() + 1;
            const int left = 1 + (m_width - layer.bounds.width()) / 2;
            if (!stop.stop_requested())
                sheet.paint(layer.number, layer.bounds, QPointF(left, top) * square, square);
            top += layer.bounds.height();
        }

        QPointF column = QPointF(1, top + 1) * square;
        for (const KeyText::Part& part : m_key.pagesOf(keyColumnHeight())) {
            m_key.paint(painter, column, part);
            column.rx() += keyColumnWidth();
        }
    }

private:
    static int widthFor(const Printout& printout)
    {
        int width = 12; // for the text
        for (const PrintedLayer& layer : printout.layers())
            width = std::max(width, layer.bounds.width());
        return width;
    }

    int captionHeight() const { return m_printout.layers().size() > 1 || m_printout.options().layer ? m_textScale : 0; }

    double keyColumnWidth() const { return double(m_width) * square / m_keyColumns; }

    /// With room to spare, as columns break only between rows.
    double keyColumnHeight() const { return m_key.height() / m_keyColumns + 3 * square; }

    const Printout& m_printout;
    int m_width;     ///< in squares, without the margins
    int m_textScale; ///< larger for a wide map, which is viewed scaled down
    int m_keyColumns;
    KeyText m_key;
};

} // namespace

Result<PrintedFile> pngPoster(const Printout& printout, const std::stop_token& stop)
{
    const Poster poster(printout);
    const auto paint = [&](QPainter& painter) {
        painter.scale(1.0 / Poster::square, 1.0 / Poster::square);
        poster.paint(painter, stop);
    };

    return paintBitmap(poster.squares(), printout.options(), paint).map([&](const Bitmap& bitmap) {
        return PrintedFile{bitmap.png.bytes, bitmap.png.losses + poster.losses()};
    });
}

Result<PrintedFile> svgPoster(const Printout& printout, const std::stop_token& stop)
{
    constexpr int dotsPerMillimetre = 100;
    constexpr int dotsPerInch = 2540;

    const Poster poster(printout);
    const QSize squares = poster.squares();
    if (std::max(squares.width(), squares.height()) > printLimits::squaresAcross)
        return fail(tooLargeForPicture(squares));

    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setTitle("Kostka");
    svg.setDescription("");
    svg.setResolution(dotsPerInch);
    svg.setSize(squares * (printout.options().squareMillimetres * dotsPerMillimetre));
    svg.setViewBox(QRect(QPoint(), squares * Poster::square));

    QPainter painter(&svg);
    painter.fillRect(svg.viewBox(), Qt::white);
    poster.paint(painter, stop);
    painter.end();
    return PrintedFile{buffer.data(), poster.losses()};
}

} // namespace kostka::dungeon
