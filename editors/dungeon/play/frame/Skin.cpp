#include "editors/dungeon/play/frame/Skin.h"

#include "editors/common/Art.h"
#include "editors/common/Colours.h"
#include "editors/common/widgets/Labels.h"

#include <QPainter>
#include <QWidget>

namespace kostka::dungeon {
namespace {

QLinearGradient downwards(const QRectF& rect, const QColor& top, const QColor& bottom)
{
    QLinearGradient gradient(rect.topLeft(), rect.bottomLeft());
    gradient.setColorAt(0, top);
    gradient.setColorAt(1, bottom);
    return gradient;
}

void paintRounded(QPainter& painter, const QRectF& rect, double radius, const QPen& pen, const QBrush& brush)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect - (QMarginsF() + pen.widthF() / 2), radius, radius);
    painter.restore();
}

} // namespace

void applySkin(QWidget& widget)
{
    using enum QPalette::ColorRole;

    QPalette palette;
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor& colour) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour);
    };
    set({Window, Button}, skin::stone);
    set({Base, AlternateBase, ToolTipBase, Dark, Shadow}, skin::well);
    set({Mid, Midlight, Light, Highlight}, skin::brass);
    set({WindowText, QPalette::Text, ButtonText, ToolTipText}, skin::ink);
    set({PlaceholderText}, skin::faintInk);
    set({HighlightedText}, Qt::white);
    set({Link}, skin::gold);
    for (const QPalette::ColorRole role : {WindowText, QPalette::Text, ButtonText})
        palette.setColor(QPalette::Disabled, role, skin::faintInk.darker(140));

    widget.setPalette(palette);
}

void applySkinToPopups(QWidget& widget)
{
    applySkin(widget);
    widget.setStyleSheet(
        QString("QToolTip, QMenu { background: %1; color: %2; border: 1px solid %3; padding: 4px }"
                "QMenu::item { padding: 6px 26px 6px 12px }"
                "QMenu::item:selected { background: %3; color: white }"
                "QMenu::item:disabled { color: %4 }"
                "QMenu::separator { height: 1px; background: %3; margin: 4px 8px }"
                "QAbstractScrollArea { background: transparent; color: %2; border: none }"
                "QScrollBar:vertical { background: %1; width: 10px }"
                "QScrollBar::handle:vertical { background: %3; border-radius: 4px; min-height: 24px; margin: 1px }"
                "QScrollBar::add-line, QScrollBar::sub-line { height: 0 }"
                "QScrollBar::add-page, QScrollBar::sub-page { background: none }")
            .arg(skin::well.name(), skin::ink.name(), skin::brass.name(), skin::faintInk.name()));
}

QFont titleFont(const QFont& base, double scale)
{
    QFont font = scaledFont(base, scale, true);
    font.setFamily("serif");
    font.setStyleHint(QFont::Serif);
    return font;
}

void paintMasonry(QPainter& painter, const QRectF& rect)
{
    constexpr int tileWidth = 192;
    painter.drawTiledPixmap(
        rect, svgPicture(":/dungeon/screen/masonry.svg", tileWidth, painter.device()->devicePixelRatioF()));
}

void paintPanel(QPainter& painter, const QRectF& rect)
{
    paintRounded(painter, rect, 7, QPen(downwards(rect, skin::brass.lighter(135), skin::brass.darker(135)), 2),
                 downwards(rect, skin::stone.lighter(122), skin::stone.darker(125)));
    paintRounded(painter, rect - (QMarginsF() + 2), 5, QPen(faded(Qt::black, 0.55), 1), Qt::NoBrush);
}

void paintWell(QPainter& painter, const QRectF& rect, bool isLit)
{
    paintRounded(painter, rect, 4,
                 isLit ? QPen(skin::gold, 2) : QPen(downwards(rect, Qt::black, skin::brass.darker(150)), 1),
                 downwards(rect, skin::well, isLit ? skin::brass.darker(190) : skin::well.lighter(165)));
}

void paintPaper(QPainter& painter, const QRectF& rect)
{
    QRadialGradient age(0.5, 0.45, 0.78);
    age.setCoordinateMode(QGradient::ObjectMode);
    age.setColorAt(0, skin::paper.lighter(107));
    age.setColorAt(0.7, skin::paper);
    age.setColorAt(1, QColor(0xc4, 0xa4, 0x6a));
    paintRounded(painter, rect, 4, QPen(skin::brass.darker(150), 1), age);
}

void paintGauge(QPainter& painter, const QRectF& rect, double share, const QColor& colour, const QString& words)
{
    QRectF full = rect;
    full.setWidth(rect.width() * std::clamp(share, 0.0, 1.0));

    paintRounded(painter, rect, 3, QPen(Qt::black, 1), skin::well);
    if (share > 0)
        paintRounded(painter, full, 3, QPen(Qt::black, 1), downwards(rect, colour.lighter(125), colour.darker(150)));
    paintOutlined(painter, rect, Qt::AlignCenter, words, Qt::white);
}

void paintOutlined(QPainter& painter, const QRectF& rect, int flags, const QString& words, const QColor& colour)
{
    painter.setPen(faded(Qt::black, 0.8));
    for (const QPointF offset : {QPointF(1, 1), QPointF(-1, 1), QPointF(0, -1)})
        painter.drawText(rect.translated(offset), flags | Qt::TextDontClip, words);
    painter.setPen(colour);
    painter.drawText(rect, flags | Qt::TextDontClip, words);
}

} // namespace kostka::dungeon
