#include "editors/common/forms/FieldEditors.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Retranslation.h"

#include <QAbstractItemView>
#include <QAbstractListModel>
#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStylePainter>
#include <QStyledItemDelegate>

namespace kostka {
namespace {

constexpr int noteRole = Qt::UserRole + 1;
constexpr int noteMargin = 6;

/// Words and pictures are made only for the rows that are looked at, because each edit renews every list.
class ListedValueModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    /// A heading is a row of its own, with no value.
    const std::vector<ListedValue>& rows() const { return m_rows; }
    static bool isHeading(const ListedValue& row) { return row.value.isUndefined(); }

    void setEntries(std::vector<ListedValue> entries)
    {
        std::vector<ListedValue> rows;
        rows.reserve(entries.size());
        for (ListedValue& entry : entries) {
            if (!entry.heading.isEmpty())
                rows.push_back({QJsonValue::Undefined, entry.heading});
            rows.push_back(std::move(entry));
        }

        if (rows.size() != m_rows.size()) {
            beginResetModel();
            m_rows = std::move(rows);
            endResetModel();
        } else if (!rows.empty()) {
            m_rows = std::move(rows);
            emit dataChanged(index(0), index(int(m_rows.size()) - 1));
        }
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.isValid() && isHeading(m_rows[size_t(index.row())]) ? Qt::NoItemFlags
                                                                         : QAbstractListModel::flags(index);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};

        const ListedValue& row = m_rows[size_t(index.row())];
        switch (role) {
        case Qt::DisplayRole:
        case Qt::EditRole: return row.label.toString();
        case Qt::DecorationRole: return row.thumbnail.isNull() ? QVariant() : QVariant(row.thumbnail);
        case Qt::UserRole: return row.value;
        case Qt::AccessibleDescriptionRole:
        case noteRole: return row.note.toString();
        default: return {};
        }
    }

private:
    std::vector<ListedValue> m_rows;
};

class ListedValueDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int note = option.fontMetrics.horizontalAdvance(index.data(noteRole).toString());
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, option.fontMetrics.height() + 4}) +
               QSize(note + 3 * noteMargin, 2);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);

        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter->drawText(option.rect.adjusted(0, 0, -noteMargin, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(noteRole).toString());
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!index.flags().testFlag(Qt::ItemIsEnabled)) {
            option->font.setBold(true);
            option->backgroundBrush = option->palette.brush(QPalette::Active, QPalette::Window);
            option->palette.setBrush(QPalette::Text, option->palette.brush(QPalette::Active, QPalette::WindowText));
        }
    }
};

class ListedValueBox : public QComboBox
{
public:
    explicit ListedValueBox(const OnEdit& onEdit)
        : m_model(new ListedValueModel(this))
    {
        setProperty("scrolls", true); // for the style: a long list must not fill the screen
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(6);
        ignoreWheelWithoutFocus(this);
        setModel(m_model);
        connect(this, &QComboBox::activated, this, [this, onEdit] { onEdit(currentData().toJsonValue()); });
    }

    /// With an undefined value, nothing is chosen.
    void showEntries(std::vector<ListedValue> entries, const QJsonValue& value)
    {
        const auto isIt = [&](const ListedValue& entry) {
            return !ListedValueModel::isHeading(entry) && entry.matches(value);
        };
        if (!value.isUndefined() && std::ranges::none_of(entries, isIt))
            entries.insert(entries.begin(), {value, Text::verbatim(value.toVariant().toString())});

        m_hasThumbnails =
            std::ranges::any_of(entries, [](const ListedValue& each) { return !each.thumbnail.isNull(); });
        m_opensAtKeys = value.isUndefined() ||
                        std::ranges::any_of(entries, [](const ListedValue& each) { return !each.heading.isEmpty(); });
        if (m_hasThumbnails)
            setIconSize({20, 20});
        m_model->setEntries(std::move(entries));

        const auto current = std::ranges::find_if(m_model->rows(), isIt);
        setCurrentIndex(current == m_model->rows().end() ? -1 : int(current - m_model->rows().begin()));
    }

    void showPopup() override
    {
        constexpr int widest = 480;
        if (!dynamic_cast<ListedValueDelegate*>(itemDelegate()))
            setItemDelegate(new ListedValueDelegate(this));
        setMaxVisibleItems(m_hasThumbnails ? 12 : 20);
        view()->setIconSize({36, 36});
        view()->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        view()->setMinimumWidth(
            std::min(widest, view()->sizeHintForColumn(0) + view()->verticalScrollBar()->sizeHint().width()));
        QComboBox::showPopup();
    }

protected:
    // Qt paints a placeholder faintly, so that the list looks disabled.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        if (currentIndex() < 0)
            option.currentText = placeholderText();

        QStylePainter painter(this);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

    // A closed list chooses every entry that the keys pass, and here a choice may add something.
    void keyPressEvent(QKeyEvent* event) override
    {
        const bool moves = event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown;
        const bool searches = !event->text().isEmpty() && event->text().front().isLetterOrNumber();
        if (!m_opensAtKeys || (!moves && !searches)) {
            QComboBox::keyPressEvent(event);
            return;
        }
        showPopup();
        if (searches)
            view()->keyboardSearch(event->text());
    }

    void wheelEvent(QWheelEvent* event) override
    {
        if (m_opensAtKeys)
            event->ignore();
        else
            QComboBox::wheelEvent(event);
    }

private:
    ListedValueModel* m_model;
    bool m_hasThumbnails = false;
    bool m_opensAtKeys = false;
};

} // namespace

FieldEditor makeListEditor(const std::function<std::vector<ListedValue>()>& entries, const OnEdit& onEdit)
{
    auto* box = new ListedValueBox(onEdit);
    const auto showMixed = [box](const auto& /*others*/) {
        box->setPlaceholderText(translate("Form", "Various").toString());
        box->setCurrentIndex(-1);
    };
    return {box, [box, entries](const QJsonValue& value) { box->showEntries(entries(), value); }, showMixed};
}

FieldEditor makePromptingList(const Text& prompt, const std::function<std::vector<ListedValue>()>& entries,
                              const OnEdit& onChoice)
{
    auto* box = new ListedValueBox(onChoice);
    QObject::connect(box, &QComboBox::activated, box, [box] { box->setCurrentIndex(-1); });
    keepTranslated(box, [box, prompt] {
        box->setPlaceholderText(prompt.toString());
        box->setAccessibleName(prompt.toString());
    });
    return {box, [box, entries](const QJsonValue& /*value*/) { box->showEntries(entries(), QJsonValue::Undefined); }};
}

} // namespace kostka
