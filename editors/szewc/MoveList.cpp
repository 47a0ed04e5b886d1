#include "editors/szewc/MoveList.h"

#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/ShowCurrent.h"
#include "editors/szewc/Wording.h"
#include "editors/szewc/board/PlayerLook.h"

#include <QHeaderView>
#include <QPainter>

namespace kostka::szewc {
namespace {

enum MoveColumn { NumberColumn, EdgeColumn, MarginColumn };

QIcon tileIconOf(Player player)
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);

    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTile(painter, pixmap.rect(), player);
    painter.end();

    QIcon tile(pixmap);
    tile.addPixmap(pixmap, QIcon::Selected);
    return tile;
}

} // namespace

MoveList::MoveList()
    : m_tiles{tileIconOf(Player::First), tileIconOf(Player::Second)}
{
    setObjectName("moves");
    setColumnCount(MarginColumn + 1);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize(QSize(1, 1) * (fontMetrics().height() - 2));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(EdgeColumn, QHeaderView::Stretch);
    setColumnWidth(NumberColumn, fontMetrics().horizontalAdvance("00000000"));

    keepTranslated(this, [this] {
        setAccessibleName(translate("SzewcTab", "Moves").toString());
        setHeaderLabels({translate("SzewcTab", "Move").toString(), translate("SzewcTab", "Edge").toString(),
                         translate("SzewcTab", "For Blue").toString()});
        setColumnWidth(MarginColumn, header()->sectionSizeHint(MarginColumn));
        headerItem()->setToolTip(
            MarginColumn, translate("SzewcTab", "Blue's lead at the end, with best play from here on").toString());
    });
    connect(this, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item) { emit positionChosen(indexOfTopLevelItem(item)); });
}

void MoveList::showMoves(const Review& review, qsizetype shownPosition)
{
    const QSignalBlocker quiet(this);
    const qsizetype positions = review.game().moves().size() + 1;

    while (topLevelItemCount() > positions)
        delete takeTopLevelItem(topLevelItemCount() - 1);
    while (topLevelItemCount() < positions)
        addTopLevelItem(new QTreeWidgetItem);
    for (qsizetype position = 0; position < positions; ++position)
        showRow(review, position);

    setColumnHidden(MarginColumn, review.isEmpty());
    if (QTreeWidgetItem* shown = topLevelItem(int(shownPosition)); shown != currentItem() || !shown->isSelected())
        showCurrent(*this, int(shownPosition));
}

void MoveList::resizeEvent(QResizeEvent* event)
{
    // Findings take their room from the bottom of the list, where the latest move is.
    QTreeWidget::resizeEvent(event);
    scrollToItem(currentItem());
}

void MoveList::showRow(const Review& review, qsizetype position)
{
    QTreeWidgetItem& row = *topLevelItem(int(position));
    const auto margin = review.marginAt(position);
    row.setText(MarginColumn, margin ? signedNumber(*margin) : QString());

    if (position == 0) {
        row.setText(EdgeColumn, translate("SzewcTab", "Start").toString());
        return;
    }

    const qsizetype index = position - 1;
    const DrawnEdge& move = review.game().moves()[index];
    const char* mark = review.costOf(index) == 0 ? "" : review.decisiveMove() == index ? "  ??" : "  ?";

    row.setText(NumberColumn, QString::number(position));
    row.setData(NumberColumn, Qt::AccessibleTextRole,
                Text::verbatim("%1, %2").arg(position).arg(nameOf(review.game().seats(), move.player)).toString());
    row.setText(EdgeColumn, nameOf(review.game().board().shape(), move.edge).toString() + mark);
    if (const QIcon& tile = m_tiles[size_t(move.player)]; row.icon(NumberColumn).cacheKey() != tile.cacheKey())
        row.setIcon(NumberColumn, tile);
}

} // namespace kostka::szewc
