#include "editors/combat/ColumnDialog.h"

#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QScrollArea>

#include <algorithm>

namespace kostka::combat {

ColumnDialog::ColumnDialog(const QString& title, const QString& explanation, const QList<Row>& rows, QWidget* parent)
    : QDialog(parent)
{
    setObjectName("column-dialog");
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);

    auto* column = new QWidget;
    auto* form = new QFormLayout(column);
    for (const Row& row : rows) {
        auto* field = new QLineEdit;
        field->setPlaceholderText(row.placeholder);
        field->setValidator(new QRegularExpressionValidator(QRegularExpression("-?[0-9]{0,4}"), field));
        field->setAccessibleName(row.name);

        auto* cells = new QHBoxLayout;
        cells->addWidget(field, 1);
        if (row.beside)
            cells->addWidget(row.beside, 1);
        form->addRow(makeHeading(Text::verbatim(row.name), 1.1), cells);
        m_fields.append({row.id, field});
    }

    chainTabOrder(column, column);

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(column);

    QLabel* words = makeLabel(Text::verbatim(explanation));
    words->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(words);
    layout->addWidget(scroller, 1);
    layout->addWidget(buttons);
    setMinimumWidth(fontMetrics().averageCharWidth() * 54);

    if (!m_fields.isEmpty())
        m_fields.first().second->setFocus();
}

CombatantNumbers ColumnDialog::column() const
{
    CombatantNumbers numbers;
    for (const auto& [id, field] : m_fields) {
        bool isTyped = false;
        if (const int number = field->text().toInt(&isTyped); isTyped)
            numbers.append({id, number});
    }
    return numbers;
}

void ColumnDialog::fillIfEmpty(CombatantId id, int number)
{
    for (const auto& [owner, field] : std::as_const(m_fields)) {
        if (owner == id && field->text().isEmpty())
            field->setText(QString::number(number));
    }
}

void ColumnDialog::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int step = key == Qt::Key_Up ? -1 : int(key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Down);
    const qsizetype row =
        std::ranges::find_if(m_fields, [](const auto& each) { return each.second->hasFocus(); }) - m_fields.begin();

    if (step != 0 && row < m_fields.size() && row + step >= 0 && row + step < m_fields.size())
        m_fields[row + step].second->setFocus(Qt::TabFocusReason);
    else
        QDialog::keyPressEvent(event);
}

} // namespace kostka::combat
