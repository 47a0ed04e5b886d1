#include "editors/dungeon/render/print/Lettering.h"

#include <QPainter>
#include <QTextLayout>

namespace kostka::dungeon {
namespace {

constexpr qsizetype mostCharactersInLine = 400;

/// Control characters have no shape, and XML cannot hold them.
QString printable(QString text)
{
    const auto isUnfit = [](QChar each) { return each.category() == QChar::Other_Control || each.unicode() >= 0xfffe; };
    std::ranges::replace_if(text, isUnfit, QChar(u' '));
    return text;
}

} // namespace

QFont printFont(int size, bool isBold)
{
    QFont font("sans-serif");
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(size);
    font.setBold(isBold);
    return font;
}

QFont headingFont(int size)
{
    QFont font = printFont(size, true);
    font.setFamily("serif");
    font.setStyleHint(QFont::Serif, QFont::NoSubpixelAntialias);
    return font;
}

void printLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, Qt::Alignment alignment)
{
    const QFontMetricsF metrics(font);
    const QString line = metrics.elidedText(printable(text.left(mostCharactersInLine)), Qt::ElideRight, box.width());
    const double slack = box.width() - metrics.horizontalAdvance(line);
    const double indent = alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? slack : slack / 2;

    painter.setFont(font);
    painter.drawText(QPointF(box.left() + indent, box.center().y() + metrics.capHeight() / 2), line);
}

QStringList wrappedLines(const QString& text, const QFont& font, double width, qsizetype mostLines)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);

    // A line at a time, because laying out a long paragraph takes the square of its length.
    QStringList lines;
    for (qsizetype done = 0; done < text.size() && lines.size() < mostLines;) {
        QTextLayout layout(printable(text.mid(done, mostCharactersInLine)), font);
        layout.setTextOption(option);
        layout.beginLayout();
        QTextLine line = layout.createLine();
        line.setLineWidth(width);
        layout.endLayout();

        lines.append(layout.text().left(line.textLength()).trimmed());
        done += std::max(1, line.textLength());
    }
    return lines;
}

QSizeF sizeOfKeyNumber(const QString& label, int size)
{
    const double height = size * 1.55;
    return {std::max(height, QFontMetricsF(printFont(size, true)).horizontalAdvance(label) + size * 0.6), height};
}

void printKeyNumber(QPainter& painter, QPointF centre, const QString& label, int size)
{
    QRectF disc(QPointF(), sizeOfKeyNumber(label, size));
    disc.moveCenter(centre);
    painter.setPen(QPen(Qt::white, size / 10.0));
    painter.setBrush(Qt::black);
    painter.drawRoundedRect(disc, disc.height() / 2, disc.height() / 2);
    printLine(painter, disc, label, printFont(size, true), Qt::AlignHCenter);
}

} // namespace kostka::dungeon
