#include "editors/combat/OrderDelegate.h"

#include "editors/combat/OrderModel.h"

#include <QPainter>

namespace kostka::combat {
namespace {

void paintBar(QPainter& painter, const QRectF& bar, const QPalette& palette, const Combatant& combatant,
              const QString& text)
{
    const double share = double(combatant.hitPoints) / std::max(1, combatant.maxHitPoints);
    const QColor colour = share > 0.5    ? QColor(0x4c, 0xaf, 0x6a, 150)
                          : share > 0.25 ? QColor(0xe8, 0xb0, 0x30, 160)
                                         : QColor(0xe0, 0x52, 0x45, 170);

    painter.setPen(palette.mid().color());
    painter.setBrush(palette.base());
    painter.drawRoundedRect(bar, 4, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(bar.topLeft(), QSizeF(bar.width() * share, bar.height())), 4, 4);
    painter.setPen(palette.text().color());
    painter.drawText(bar, Qt::AlignCenter, text);
}

void paintChips(QPainter& painter, QRectF room, const QList<Effect>& effects)
{
    for (const Effect& effect : effects) {
        const QRectF chip(
            room.topLeft(),
            QSizeF(painter.fontMetrics().horizontalAdvance(chipText(effect)) + room.height(), room.height()));
        const bool isActive = effect.kind == EffectKind::Active;
        const double radius = isActive ? 3 : chip.height() / 2;

        painter.setPen(Qt::NoPen);
        painter.setBrush(isActive ? QColor(0x8e, 0x44, 0xad) : QColor(0x54, 0x6a, 0x80));
        painter.drawRoundedRect(chip, radius, radius);
        painter.setPen(Qt::white);
        painter.drawText(chip, Qt::AlignCenter, chipText(effect));
        room.setLeft(chip.right() + 4);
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
    const QString text = std::exchange(background.text, {});
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &background, painter, option.widget);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setClipRect(option.rect);
    const QRectF room = QRectF(option.rect).adjusted(4.5, 5.5, -4.5, -5.5);
    if (index.column() == OrderModel::HitPoints)
        paintBar(*painter, room, option.palette, *combatant, text);
    else
        paintChips(*painter, room, m_model.encounter().effectsOn(combatant->id));
    painter->restore();
}

QSize OrderDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), 2 * option.fontMetrics.height() + 2};
}

} // namespace kostka::combat
