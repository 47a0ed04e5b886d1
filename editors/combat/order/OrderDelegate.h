#pragma once

#include <QStyledItemDelegate>

namespace kostka::combat {

class OrderModel;

/// Paints hit points as a bar and effects as chips.
class OrderDelegate : public QStyledItemDelegate
{
public:
    OrderDelegate(const OrderModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    const OrderModel& m_model;
};

} // namespace kostka::combat
