#include "editors/common/widgets/Verdict.h"

#include "editors/common/widgets/Labels.h"

#include <QGuiApplication>
#include <QPainter>

namespace kostka {

void paintVerdict(QPainter& painter, const QRectF& area, const QString& headline, const QString& detail)
{
    const QFont large = scaledFont(QGuiApplication::font(), 2.2, true);
    const QFont small = scaledFont(QGuiApplication::font(), 1.15);
    const double line = QFontMetricsF(large).height();
    const double width =
        std::max(QFontMetricsF(large).horizontalAdvance(headline), QFontMetricsF(small).horizontalAdvance(detail));

    QRectF card(0, 0, width + 2 * line, 2.8 * line);
    card.moveCenter(area.center());

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0xe0, 0x8a, 0x1e), 2));
    painter.setBrush(QColor(20, 28, 36, 225));
    painter.drawRoundedRect(card, 10, 10);

    painter.setPen(Qt::white);
    painter.setFont(large);
    painter.drawText(card.adjusted(0, 0.5 * line, 0, 0), Qt::AlignHCenter | Qt::AlignTop, headline);
    painter.setFont(small);
    painter.drawText(card.adjusted(0, 0, 0, -0.55 * line), Qt::AlignHCenter | Qt::AlignBottom, detail);
    painter.restore();
}

} // namespace kostka
