#pragma once

#include <QColor>
#include <QFont>

class QPainter;
class QRectF;
class QWidget;

/// The look of the play screen: stone and brass, which is dark in every theme.
namespace kostka::dungeon {
namespace skin {

constexpr QColor stone(0x2b, 0x26, 0x22);
constexpr QColor well(0x15, 0x12, 0x10);
constexpr QColor brass(0x8f, 0x72, 0x40);
constexpr QColor gold(0xf0, 0xc6, 0x6a);
constexpr QColor ink(0xf2, 0xe6, 0xcd);
constexpr QColor faintInk(0xb3, 0xa5, 0x8b);
constexpr QColor good(0x8c, 0xdc, 0x8c);
constexpr QColor bad(0xff, 0x8f, 0x7d);
constexpr QColor paper(0xe9, 0xd8, 0xae);
constexpr QColor paperInk(0x38, 0x28, 0x16);

} // namespace skin

/// Gives the widget and its children the skin's palette.
void applySkin(QWidget& widget);

/// Styles its tooltips, scroll bars and menus, which a palette does not reach.
void applySkinToPopups(QWidget& widget);

QFont titleFont(const QFont& base, double scale);

/// The wall behind everything.
void paintMasonry(QPainter& painter, const QRectF& rect);

/// A slab with a brass edge.
void paintPanel(QPainter& painter, const QRectF& rect);

/// A recess for an item or a picture.
void paintWell(QPainter& painter, const QRectF& rect, bool isLit = false);

void paintPaper(QPainter& painter, const QRectF& rect);

/// `share` is from 0 to 1.
void paintGauge(QPainter& painter, const QRectF& rect, double share, const QColor& colour, const QString& words);

/// Words with a dark outline, which can be read on any picture.
void paintOutlined(QPainter& painter, const QRectF& rect, int flags, const QString& words, const QColor& colour);

} // namespace kostka::dungeon
