#include "editors/combat/builder/ThresholdBar.h"

#include "editors/common/Colours.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"

#include <QPainter>
#include <QPainterPath>

namespace kostka::combat {

ThresholdBar::ThresholdBar()
{
    makeSpokenBoard(this, translate("Builder", "Difficulty"));
    setObjectName("threshold-bar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ThresholdBar::showDifficulty(const QList<DifficultyBand>& bands, const std::optional<Difficulty>& difficulty)
{
    m_bands = bands;
    m_difficulty = difficulty;

    QList<Text> words{difficulty ? difficulty->text() : Text()};
    for (const DifficultyBand& band : bands)
        words << translate("Builder", "%1 from %2 XP").arg(band.title).arg(band.least);
    setSpokenState(this, joined(words, ". "));
    update();
}

QSize ThresholdBar::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 60, fontMetrics().height() * 2 + 24};
}

double ThresholdBar::reach() const
{
    if (!m_difficulty)
        return 0;

    // The last band has no end, so it is drawn up to twice its beginning.
    const qsizetype band = m_difficulty->band;
    const double least = m_bands[band].least;
    const double end = band + 1 < m_bands.size() ? m_bands[band + 1].least : 2 * least;
    return double(band) + std::clamp((m_difficulty->experience - least) / (end - least), 0.05, 0.95);
}

QString ThresholdBar::rangeOf(qsizetype band, double room) const
{
    const QString least = QString::number(m_bands[band].least);
    const QString range =
        band + 1 < m_bands.size() ? least + u'–' + QString::number(m_bands[band + 1].least - 1) : QString();
    return !range.isEmpty() && fontMetrics().horizontalAdvance(range) < room ? range : least + u'+';
}

void ThresholdBar::paintEvent(QPaintEvent* /*event*/)
{
    if (m_bands.isEmpty())
        return;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().windowText().color();
    const double step = double(width()) / double(m_bands.size());
    const double line = fontMetrics().height();
    const QRectF track(0, line + 3, width(), 18);
    const double mark = reach() * step;

    for (qsizetype band = 0; band < m_bands.size(); ++band) {
        // From green to red.
        const QColor colour = QColor::fromHsvF(0.36F * (1 - float(band) / float(m_bands.size() - 1)), 0.75F, 0.85F);
        const QRectF box(double(band) * step + 1, track.top(), step - 2, track.height());
        QPainterPath shape;
        shape.addRoundedRect(box, 4, 4);
        painter.fillPath(shape, faded(colour, 0.25));

        painter.setClipRect(QRectF(0, 0, mark, height()));
        painter.fillPath(shape, colour);
        painter.setClipping(false);

        painter.setFont(scaledFont(font(), 1, m_difficulty && m_difficulty->band == band));
        painter.setPen(ink);
        painter.drawText(
            QRectF(box.left(), 0, box.width(), line), Qt::AlignCenter,
            painter.fontMetrics().elidedText(m_bands[band].title.toString(), Qt::ElideRight, int(box.width())));

        painter.setFont(scaledFont(font(), 0.9));
        painter.drawText(QRectF(box.left(), box.bottom() + 3, box.width(), line), Qt::AlignCenter,
                         rangeOf(band, box.width()));
    }

    if (m_difficulty) {
        painter.setPen(QPen(ink, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(mark, track.top() - 1, mark, track.bottom() + 1));
    }
}

} // namespace kostka::combat
