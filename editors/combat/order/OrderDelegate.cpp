#include "editors/combat/order/OrderDelegate.h"

#include "editors/combat/order/OrderModel.h"
#include "libgame/combat/Badges.h"
#include "libgame/combat/PlayerView.h"

#include <QPainter>

namespace kostka::combat {
namespace {

void paintBar(QPainter& painter, const QRectF& bar, const QPalette& palette, const Combatant& combatant)
{
    const double full =
        std::max(1, std::max(combatant.maxHitPoints, combatant.hitPoints + combatant.temporaryHitPoints));
    const Health health = healthOf(combatant);
    const QRectF real(bar.topLeft(), QSizeF(bar.width() * std::max(0, combatant.hitPoints) / full, bar.height()));

    painter.setPen(palette.mid().color());
    painter.setBrush(palette.base());
    painter.drawRoundedRect(bar, 4, 4);

    painter.setPen(Qt::NoPen);
    painter.setBrush(health < Health::Bloodied    ? QColor(0x4c, 0xaf, 0x6a, 150)
                     : health == Health::Bloodied ? QColor(0xe8, 0xb0, 0x30, 160)
                                                  : QColor(0xe0, 0x52, 0x45, 170));
    painter.drawRoundedRect(real, 4, 4);
    painter.setBrush(QColor(0x4a, 0x9b, 0xe8, 140));
    painter.drawRoundedRect(
        QRectF(real.topRight(), QSizeF(bar.width() * combatant.temporaryHitPoints / full, bar.height())), 4, 4);

    painter.setPen(palette.text().color());
    painter.drawText(bar, Qt::AlignCenter, hitPointsText(combatant));
}

QColor colourOf(BadgeKind kind)
{
    switch (kind) {
    case BadgeKind::Danger: return {0xb8, 0x32, 0x2a};
    case BadgeKind::State: return {0x96, 0x66, 0x12};
    case BadgeKind::Active: return {0x8e, 0x44, 0xad};
    case BadgeKind::Cooldown: return {0x2e, 0x7d, 0x5b};
    case BadgeKind::Secret: return {0x3c, 0x41, 0x48};
    case BadgeKind::Passive: break;
    }
    return {0x46, 0x6a, 0x90};
}

/// Those that do not fit are counted, and the tooltip has them all.
void paintChips(QPainter& painter, QRectF room, const QList<Badge>& badges)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const double padding = room.height() * 0.6;

    for (qsizetype i = 0; i < badges.size(); ++i) {
        const double reserved = i + 1 < badges.size() ? metrics.horizontalAdvance("+00") + padding : 0;
        const int widest = int(room.width() - reserved - padding);
        const bool fits = i == 0 || widest >= metrics.horizontalAdvance(badges[i].text.toString());

        const QString text = fits ? metrics.elidedText(badges[i].text.toString(), Qt::ElideMiddle, widest)
                                  : QString("+%1").arg(badges.size() - i);
        const QRectF chip(room.topLeft(), QSizeF(metrics.horizontalAdvance(text) + padding, room.height()));
        const double radius = badges[i].kind == BadgeKind::Active ? 3 : chip.height() / 2;

        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(fits ? badges[i].kind : BadgeKind::Secret));
        painter.drawRoundedRect(chip, radius, radius);
        painter.setPen(Qt::white);
        painter.drawText(chip, Qt::AlignCenter, text);

        if (!fits)
            return;
        room.setLeft(chip.right() + 3);
    }
}

} // namespace

OrderDelegate::OrderDelegate(const OrderModel& model, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_model(model)
{}

void OrderDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Combatant* combatant = m_model.combatantAt(index.row());
    if (!combatant || (index.column() != OrderModel::HitPoints && index.column() != OrderModel::Effects)) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }

    QStyleOptionViewItem background = option;
    initStyleOption(&background, index);
    background.text.clear();
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &background, painter, option.widget);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setClipRect(option.rect);

    const QRectF room = QRectF(option.rect).adjusted(3.5, 6.5, -3.5, -6.5);
    if (index.column() == OrderModel::HitPoints)
        paintBar(*painter, room, option.palette, *combatant);
    else
        paintChips(*painter, room, m_model.badgesWithNote(combatant->id));
    painter->restore();
}

QSize OrderDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), 2 * option.fontMetrics.height() + 4};
}

/// Only a portrait takes the row's whole height.
void OrderDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    const QSize whole = option->decorationSize;
    QStyledItemDelegate::initStyleOption(option, index);
    option->decorationSize =
        index.column() == OrderModel::Name && m_model.combatantAt(index.row()) ? whole : whole * 0.6;
}

} // namespace kostka::combat
