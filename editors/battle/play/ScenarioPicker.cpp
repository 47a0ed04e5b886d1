#include "editors/battle/play/ScenarioPicker.h"

#include "editors/battle/field/FieldPainter.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/battle/Stock.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QStyle>
#include <QTimer>

namespace kostka::battle {
namespace {

constexpr QSize largestPreview(576, 328);
constexpr int previewColumns = 3;

QPixmap previewOf(const Scenario& scenario, double pixelRatio)
{
    const Battle battle(scenario);
    Sprites sprites(largestPreview, pixelRatio);
    QPixmap picture(largestPreview * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);

    QPainter painter(&picture);
    FieldPainter field(painter, sprites, battle);
    field.paintGround();
    field.paintScene(FieldScene::still(battle, sprites.geometry()));
    painter.end();
    return picture;
}

} // namespace

ScenarioPicker::ScenarioPicker(QWidget* field)
    : Overlay(field)
    , m_scenarios(stockScenarios())
    , m_list(new QListWidget)
{
    m_list->setObjectName("scenario-list");
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    body()->addWidget(m_list);
    setTabOrder(m_list, cross());
    setFocusProxy(m_list);

    for (qsizetype i = 0; i < m_scenarios.size(); ++i)
        new QListWidgetItem(m_list);
    m_list->setCurrentRow(0);

    keepTranslated(this, [this] {
        heading()->setText(tr("Choose a battle"));
        setAccessibleName(heading()->text());
        m_list->setAccessibleName(heading()->text());
        for (int row = 0; row < m_list->count(); ++row)
            m_list->item(row)->setText(m_scenarios[row].displayName().toString());
    });

    // A double click sends both signals, but the first one closes the card.
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, signal, this, [this](QListWidgetItem* item) {
            if (isVisible())
                emit chosen(m_scenarios[m_list->row(item)]);
        });
    paintPreviewsFrom(0);
}

QSize ScenarioPicker::sizeHint() const
{
    return {largestPreview.width() * previewColumns, largestPreview.height() * previewColumns * 3 / 4};
}

void ScenarioPicker::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int gap = 12;

    // The view keeps room for a scroll bar that it does not have.
    const int usableWidth = m_list->width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    const QSize cell(usableWidth / previewColumns, m_list->height() / (m_list->count() / previewColumns) - 1);
    const QSize preview = largestPreview.scaled(cell - QSize(gap, gap + fontMetrics().height()), Qt::KeepAspectRatio);

    m_list->setGridSize(cell);
    m_list->setIconSize(preview);
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setSizeHint({cell.width() - 2, preview.height() + gap + fontMetrics().height()});
}

/// One at a time, so that the window answers in between.
void ScenarioPicker::paintPreviewsFrom(int row)
{
    QTimer::singleShot(0, this, [this, row] {
        const QPixmap preview = previewOf(m_scenarios[row], devicePixelRatioF());
        QIcon picture(preview);
        picture.addPixmap(preview, QIcon::Selected);
        m_list->item(row)->setIcon(picture);
        if (row + 1 < m_list->count())
            paintPreviewsFrom(row + 1);
    });
}

} // namespace kostka::battle
