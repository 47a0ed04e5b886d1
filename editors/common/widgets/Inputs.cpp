#include "editors/common/widgets/Inputs.h"

#include "editors/common/widgets/Retranslation.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QScrollArea>
#include <QSpinBox>

namespace kostka {
namespace {

class WheelGuard : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;

        event->ignore();
        return true;
    }
};

} // namespace

QCheckBox* makeCheckBox(const Text& label)
{
    auto* box = new QCheckBox;
    keepTranslated(box, [box, label] { box->setText(label.toString()); });
    return box;
}

QWidget* makeScroller(QWidget* content)
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(content);
    layout->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    return scroller;
}

QList<QWidget*> fieldsIn(const QWidget& form)
{
    QList<QWidget*> fields = form.findChildren<QWidget*>();
    fields.removeIf([&](const QWidget* field) {
        return !(field->focusPolicy() & Qt::TabFocus) || field->focusProxy() || field->window() != form.window();
    });
    return fields;
}

void chainTabOrder(QWidget* previous, const QWidget* form)
{
    for (QWidget* field : fieldsIn(*form))
        QWidget::setTabOrder(std::exchange(previous, field), field);
}

QSpinBox* makeSpinBox(const QString& name, int least, int most, int value)
{
    auto* spin = new QSpinBox;
    spin->setObjectName(name);
    spin->setRange(least, most);
    spin->setValue(value);
    return spin;
}

QComboBox* makeComboBox(const QString& name)
{
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(6);
    ignoreWheelWithoutFocus(combo);
    return combo;
}

void setEntries(QComboBox* combo, const QStringList& entries)
{
    const int chosen = std::max(0, combo->currentIndex());

    combo->clear();
    combo->addItems(entries);
    combo->setCurrentIndex(chosen);
}

void ignoreWheelWithoutFocus(QWidget* field)
{
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new WheelGuard(field));
}

} // namespace kostka
