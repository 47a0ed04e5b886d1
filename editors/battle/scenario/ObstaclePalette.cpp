#include "editors/battle/scenario/ObstaclePalette.h"

#include "editors/battle/field/Pictures.h"
#include "editors/common/Art.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/ShowCurrent.h"
#include "libgame/battle/Stock.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

namespace kostka::battle {
namespace {

constexpr int largestTile = 46;
constexpr int tileMargins = 6;

} // namespace

ObstaclePalette::ObstaclePalette()
    : m_pictures(new QListWidget)
    , m_form(new RecordForm<Obstacle>(
          [this](const Obstacle& obstacle, const QString& /*field*/) { emit overhangChosen(obstacle.overhang); }))
    , m_count(makeLabel())
{
    constexpr int picturePixels = 96;

    m_pictures->setObjectName("obstacles");
    m_pictures->setFlow(QListView::LeftToRight);
    m_pictures->setFixedHeight(largestTile + tileMargins);
    m_pictures->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pictures->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const StockObstacle& obstacle : stockObstacles())
        new QListWidgetItem(iconOnSnow(obstaclePicture(obstacle.picture, picturePixels, 1)), {}, m_pictures);
    new QListWidgetItem(icon("erase"), {}, m_pictures);

    keepTranslated(this, [this] {
        for (int row = 0; row < m_pictures->count(); ++row) {
            QListWidgetItem& item = *m_pictures->item(row);
            item.setToolTip(row < stockObstacles().size() ? stockObstacles()[row].title.toString() : tr("Eraser"));
            item.setData(Qt::AccessibleTextRole, item.toolTip());
        }
        m_pictures->setAccessibleName(tr("Obstacles"));
        m_form->setToolTip(tr("How far the picture rises over the hexes behind it, in hundredths of a row"));
        refreshCount();
    });
    m_form->findChild<QSpinBox*>()->setSingleStep(10);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_pictures, 0, 0, 2, 1);
    grid->addWidget(m_form, 0, 1);
    grid->addWidget(m_count, 1, 1);

    connect(m_pictures, &QListWidget::currentRowChanged, this, &ObstaclePalette::takeChosenPicture);
    m_pictures->setCurrentRow(0);
}

/// The tiles shrink in a narrow window, so that none is out of sight.
void ObstaclePalette::resizeEvent(QResizeEvent* /*event*/)
{
    const int tile = std::min(largestTile, (m_pictures->width() - tileMargins) / m_pictures->count());
    m_pictures->setIconSize({tile - tileMargins, tile - tileMargins});
    for (int row = 0; row < m_pictures->count(); ++row)
        m_pictures->item(row)->setSizeHint({tile, largestTile});
}

std::optional<Obstacle> ObstaclePalette::brush() const
{
    return m_pictures->currentRow() < stockObstacles().size() ? std::optional(m_form->record()) : std::nullopt;
}

void ObstaclePalette::setBrush(const Obstacle& obstacle)
{
    const StockObstacle* known = stockObstaclePictured(obstacle.picture);
    const QSignalBlocker quiet(this);
    showCurrent(*m_pictures, known ? int(known - stockObstacles().constData()) : 0);
    m_form->setEnabled(true);
    m_form->showRecord(obstacle);
}

void ObstaclePalette::takeChosenPicture()
{
    const int row = m_pictures->currentRow();
    m_form->setEnabled(row < stockObstacles().size());
    if (m_form->isEnabled())
        m_form->showRecord({.picture = stockObstacles()[row].picture, .overhang = stockObstacles()[row].overhang});
    emit pictureChosen();
}

void ObstaclePalette::showCount(qsizetype blocked)
{
    m_blocked = blocked;
    refreshCount();
}

void ObstaclePalette::refreshCount()
{
    m_count->setText(tr("Blocked: %1 of %2").arg(m_blocked).arg(Position::mostBlocked));
}

} // namespace kostka::battle
