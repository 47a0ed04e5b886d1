#include "editors/battle/play/StrengthChart.h"

#include "editors/battle/field/Pictures.h"

#include <QPainter>

namespace kostka::battle {
namespace {

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in so many steps.
int roundStep(int span, int steps)
{
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power * steps >= span)
                return digit * power;
        }
    }
}

} // namespace

StrengthChart::StrengthChart()
{
    setObjectName("strength-chart");
    setMinimumHeight(6 * fontMetrics().height());
}

QSize StrengthChart::sizeHint() const
{
    return {130 * fontMetrics().averageCharWidth(), 15 * fontMetrics().height()};
}

void StrengthChart::showSummary(const Scenario& scenario, const BattleSummary& summary)
{
    constexpr int mostGridLines = 5;

    m_scenario = scenario;
    m_moments = summary.moments;

    const int strongest = std::max(m_moments.front().soviet, m_moments.front().german);
    m_gridStep = roundStep(strongest, mostGridLines);
    m_top = (strongest + m_gridStep - 1) / m_gridStep * m_gridStep;

    QStringList sentences;
    for (const Faction side : {Faction::Soviet, Faction::German})
        sentences << tr("%1: from %2 to %3.")
                         .arg(scenario.nameOf(side).toString())
                         .arg(m_moments.front().strengthOf(side))
                         .arg(m_moments.back().strengthOf(side));
    setAccessibleName(tr("Strength by round"));
    setAccessibleDescription(sentences.join(u' '));
    update();
}

QRectF StrengthChart::plot() const
{
    const int line = fontMetrics().height();
    return rect().adjusted(fontMetrics().horizontalAdvance(QString::number(m_top)) + line / 2, 2 * line, -2, -line - 4);
}

QPointF StrengthChart::pointOf(size_t moment, int strength) const
{
    const QRectF area = plot();
    const double along = double(moment) / double(std::max<size_t>(1, m_moments.size() - 1));
    return {area.left() + along * area.width(), area.bottom() - area.height() * strength / m_top};
}

QPen StrengthChart::penOf(Faction side) const
{
    const Faction flag = m_scenario.flagOf(side);
    const bool isDark = palette().window().color().lightness() < palette().windowText().color().lightness();
    const QColor colour = isDark ? colourOf(flag).lighter(flag == Faction::Soviet ? 135 : 220) : colourOf(flag);
    return {colour, 2.5, flag == Faction::Soviet ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::RoundJoin};
}

void StrengthChart::paintEvent(QPaintEvent* /*event*/)
{
    if (m_moments.empty())
        return;

    QPainter painter(this);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);

    for (const Faction side : {Faction::Soviet, Faction::German}) {
        QPolygonF line;
        for (size_t i = 0; i < m_moments.size(); ++i)
            line << pointOf(i, m_moments[i].strengthOf(side));
        line << QPointF(plot().right(), line.last().y());

        QColor wash = penOf(side).color();
        wash.setAlpha(36);
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawPolygon(QPolygonF(line) << plot().bottomRight() << plot().bottomLeft());
        painter.setPen(penOf(side));
        painter.drawPolyline(line);
    }
}

void StrengthChart::paintAxes(QPainter& painter) const
{
    constexpr int mostRoundsNamed = 15;

    const QRectF area = plot();
    const double line = fontMetrics().height();
    const auto rule = [&](const QLineF& where, const QRectF& box, Qt::Alignment alignment, int number) {
        QColor faint = palette().text().color();
        faint.setAlpha(36);
        painter.setPen(faint);
        painter.drawLine(where);
        painter.setPen(palette().text().color());
        painter.drawText(box, int(alignment), QString::number(number));
    };

    painter.fillRect(area, palette().base());
    for (int strength = 0; strength <= m_top; strength += m_gridStep) {
        const double y = pointOf(0, strength).y();
        rule({area.left(), y, area.right(), y}, {0, y - line / 2, area.left() - 4, line}, Qt::AlignRight, strength);
    }

    // A round begins at the moment before its first move.
    const int every = roundStep(m_moments.back().round, mostRoundsNamed);
    for (size_t i = 1; i < m_moments.size(); ++i) {
        const int round = m_moments[i].round;
        const double x = pointOf(i - 1, 0).x();
        if ((i == 1 || round != m_moments[i - 1].round) && round % every == 0 && x + line < width())
            rule({x, area.top(), x, area.bottom()}, {x, area.bottom() + 3, 4 * line, line}, Qt::AlignLeft, round);
    }
}

void StrengthChart::paintLegend(QPainter& painter) const
{
    const double line = fontMetrics().height();
    QRectF room(0, 0, width(), 1.4 * line);

    painter.setPen(palette().windowText().color());
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter, accessibleName());
    for (const Faction side : {Faction::German, Faction::Soviet}) {
        QRectF used;
        painter.setPen(palette().windowText().color());
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, m_scenario.nameOf(side).toString(), &used);
        painter.setPen(penOf(side));
        painter.drawLine(QLineF(used.left() - 2 * line, room.center().y(), used.left() - 6, room.center().y()));
        room.setRight(used.left() - 3 * line);
    }
}

} // namespace kostka::battle
