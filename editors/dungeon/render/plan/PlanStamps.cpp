#include "editors/dungeon/render/plan/PlanStamps.h"

#include "editors/dungeon/render/plan/PlanPixels.h"

namespace kostka::dungeon {
namespace {

QImage blankStamp(QSize size)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

void PlanStamps::prepare(const PlanPixels& pixels, const PlanInks& inks)
{
    const int cellSize = qRound(pixels.cellSize());
    if (cellSize != m_cellSize || pixels.wallWidth() != m_wallWidth || inks != m_inks) {
        m_symbols = {};
        m_pictures.clear();
    }

    QFont font = pixels.painter().font();
    font.setPixelSize(qRound(std::clamp(pixels.cellSize() / 6.5, 9 * pixels.ratio(), 15 * pixels.ratio())));
    if (font != m_font || inks != m_inks)
        m_glyphs.clear();

    m_cellSize = cellSize;
    m_wallWidth = pixels.wallWidth();
    m_inks = inks;
    m_font = font;
}

void PlanStamps::paint(const PlanPixels& pixels, const PlanMark& mark)
{
    Stamp& stamp = m_symbols[size_t(mark.symbol)][size_t(mark.facing)];
    if (stamp.image.isNull()) {
        // The middle of a wall of odd width lies in the middle of a pixel.
        SymbolShape shape(mark.symbol, mark.facing, m_cellSize);
        shape.fitToPixels(m_wallWidth % 2 == 0 ? 0 : 0.5);

        const QRect bounds = shape.bounds().toAlignedRect();
        stamp = {blankStamp(bounds.size()), bounds.topLeft()};
        QPainter painter(&stamp.image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(-stamp.offset);
        shape.paint(painter, m_inks);
    }
    pixels.painter().drawImage(pixels.pixelAt(mark.at) + stamp.offset, stamp.image);
}

void PlanStamps::paint(const PlanPixels& pixels, const PlanMark& mark, const QImage& picture)
{
    const int size = qRound(m_cellSize * pictureSizeFor(mark.symbol));

    QImage& scaled = m_pictures[{picture.cacheKey(), size}];
    if (scaled.isNull())
        scaled = picture.scaled(size, size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    pixels.painter().drawImage(pixels.pixelAt(mark.at) - QPoint(scaled.width() / 2, scaled.height() / 2), scaled);
}

void PlanStamps::write(QPainter& painter, QPoint topLeft, QStringView text, Ink ink)
{
    for (const QChar character : text) {
        const QImage& image = glyph(character, ink);
        painter.drawImage(topLeft, image);
        topLeft.rx() += image.width();
    }
}

QSize PlanStamps::sizeOf(QStringView text, Ink ink)
{
    QSize size(0, 0);
    for (const QChar character : text) {
        const QImage& image = glyph(character, ink);
        size = {size.width() + image.width(), image.height()};
    }
    return size;
}

const QImage& PlanStamps::glyph(QChar character, Ink ink)
{
    QImage& image = m_glyphs[character.unicode() * int(inkCount) + int(ink)];
    if (image.isNull()) {
        const QFontMetrics metrics(m_font);
        const int margin = m_font.pixelSize() / 6;
        image = blankStamp({metrics.horizontalAdvance(character), metrics.capHeight() + 2 * margin});

        QPainter painter(&image);
        painter.setFont(m_font);
        painter.setPen(m_inks[ink]);
        painter.drawText(0, image.height() - margin, QString(character));
    }
    return image;
}

} // namespace kostka::dungeon
