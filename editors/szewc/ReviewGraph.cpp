#include "editors/szewc/ReviewGraph.h"

#include "editors/common/widgets/Retranslation.h"
#include "editors/szewc/board/PlayerLook.h"

#include <QMouseEvent>
#include <QPainter>

namespace kostka::szewc {

ReviewGraph::ReviewGraph()
{
    setObjectName("review-graph");
    setFixedHeight(4 * fontMetrics().height());
    setCursor(Qt::PointingHandCursor);
    keepTranslated(this, [this] {
        setToolTip(translate("SzewcTab", "Blue's lead at the end, with best play from here on").toString());
        setAccessibleName(toolTip());
    });
}

void ReviewGraph::showReview(const Review& review, qsizetype shownPosition)
{
    m_margins.resize(review.game().moves().size() + 1);
    for (qsizetype position = 0; position < m_margins.size(); ++position)
        m_margins[position] = review.marginAt(position);
    m_shownPosition = shownPosition;
    update();
}

QRectF ReviewGraph::plotRect() const
{
    return QRectF(rect()).adjusted(4, 4, -4, -4);
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    int largest = 1;
    for (const auto& margin : std::as_const(m_margins))
        largest = std::max(largest, std::abs(margin.value_or(0)));

    const QRectF plot = plotRect();
    const double step = plot.width() / double(m_margins.size());
    const auto columnOf = [&](qsizetype position) {
        return QRectF(plot.left() + step * double(position), plot.top(), step, plot.height());
    };

    for (qsizetype position = 0; position < m_margins.size(); ++position) {
        const QRectF column = columnOf(position);
        if (const auto margin = m_margins.at(position)) {
            const QRectF bar(column.left(), plot.center().y(), step, -plot.height() / 2 * *margin / largest);
            painter.fillRect(bar.normalized(), colourOf(*margin > 0 ? Player::First : Player::Second));
        } else {
            painter.fillRect(column, QBrush(palette().placeholderText().color(), Qt::BDiagPattern));
        }
    }

    const double shown = columnOf(m_shownPosition).center().x();
    painter.setPen(palette().placeholderText().color());
    painter.drawLine(QLineF(plot.left(), plot.center().y(), plot.right(), plot.center().y()));
    painter.setPen(QPen(palette().text(), 1.5));
    painter.drawLine(QLineF(shown, plot.top(), shown, plot.bottom()));
}

void ReviewGraph::mousePressEvent(QMouseEvent* event)
{
    const double share = (event->position().x() - plotRect().left()) / plotRect().width();
    emit positionChosen(qsizetype(share * double(m_margins.size())));
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace kostka::szewc
