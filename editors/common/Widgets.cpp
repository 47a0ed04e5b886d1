#include "editors/common/Widgets.h"

#include "editors/common/Art.h"
#include "libgame/core/Random.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabWidget>
#include <QTextDocument>
#include <QToolButton>

#include <mutex>
#include <optional>

namespace kostka {
namespace {

std::mutex fixedSeedsMutex;
std::optional<Random> fixedSeeds;

/// One for each widget, because Qt calls event filters newest first, and later words must win over earlier ones.
class Retranslator : public QObject
{
public:
    static Retranslator& of(QWidget* widget)
    {
        for (QObject* child : widget->children()) {
            if (auto* found = dynamic_cast<Retranslator*>(child))
                return *found;
        }
        return *new Retranslator(widget);
    }

    void add(const std::function<void()>& retranslate) { m_steps.push_back(retranslate); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange) {
            for (const auto& step : m_steps)
                step();
        }
        return false;
    }

private:
    explicit Retranslator(QWidget* widget)
        : QObject(widget)
    {
        widget->installEventFilter(this);
    }

    std::vector<std::function<void()>> m_steps;
};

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

void keepTranslated(QWidget* widget, const std::function<void()>& retranslate)
{
    retranslate();
    Retranslator::of(widget).add(retranslate);
}

QAction* makeAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& work)
{
    auto* action = new QAction(owner);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.shortcuts);
    if (!spec.icon.isEmpty())
        action->setIcon(icon(spec.icon));

    QObject::connect(action, &QAction::changed, action, [action] {
        const QString shortcut = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(
            asTipText(shortcut.isEmpty() ? action->iconText() : QString("%1 (%2)").arg(action->iconText(), shortcut)));
    });
    keepTranslated(owner, [action, text = spec.text] { action->setText(text.toString()); });
    QObject::connect(action, &QAction::triggered, owner, work);
    return action;
}

QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});

    // The style's own mark for a button that is down is too faint to find at a glance.
    QObject::connect(button, &QToolButton::toggled, button,
                     [button](bool isDown) { button->setFont(scaledFont(button->font(), 1, isDown)); });
    return button;
}

QToolButton* makeWideButton(QAction* action)
{
    QToolButton* button = makeButton(action);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QToolButton* makeMenuButton(QMenu* menu, Qt::ToolButtonStyle style)
{
    QToolButton* button = makeButton(menu->menuAction(), style);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QToolButton* makeFold(const QString& name, const Text& text)
{
    auto* fold = new QToolButton;
    fold->setObjectName(name);
    fold->setCheckable(true);
    fold->setAutoRaise(true);
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setIconSize({12, 12});
    fold->setArrowType(Qt::RightArrow);

    QObject::connect(fold, &QToolButton::toggled, fold,
                     [fold](bool isOpen) { fold->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow); });
    keepTranslated(fold, [fold, text] { fold->setText(text.toString()); });
    return fold;
}

QString asTipText(const QString& words)
{
    return Qt::mightBeRichText(words) ? Qt::convertFromPlainText(words, Qt::WhiteSpaceNormal) : words;
}

QString asMenuText(QString words)
{
    return words.replace("&", "&&");
}

QMenu* makeMenu(QWidget* owner, const ActionSpec& spec)
{
    auto* menu = new QMenu(owner);
    menu->setObjectName(spec.name);
    menu->menuAction()->setObjectName(spec.name);
    if (!spec.icon.isEmpty())
        menu->setIcon(icon(spec.icon));
    keepTranslated(owner, [menu, text = spec.text] { menu->setTitle(text.toString()); });
    return menu;
}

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

void setTabTitle(QTabWidget* tabs, int index, const Text& title)
{
    if (const QString words = title.toString(); words != tabs->tabText(index))
        tabs->setTabText(index, words);
}

QLabel* makeLabel(const Text& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    if (!text.isEmpty())
        keepTranslated(label, [label, text] { label->setText(text.toString()); });
    return label;
}

QLabel* makeHeading(const Text& text, double scale)
{
    QLabel* label = makeLabel(text);
    label->setFont(scaledFont(label->font(), scale, true));
    return label;
}

QFont scaledFont(QFont font, double scale, bool bold)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    else
        font.setPixelSize(qRound(font.pixelSize() * scale));
    font.setBold(bold);
    return font;
}

void ignoreWheelWithoutFocus(QWidget* field)
{
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new WheelGuard(field));
}

quint64 freshSeed()
{
    const std::scoped_lock lock(fixedSeedsMutex);
    return fixedSeeds ? fixedSeeds->next() : QRandomGenerator::global()->generate64();
}

void fixSeeds(quint64 first)
{
    const std::scoped_lock lock(fixedSeedsMutex);
    fixedSeeds = Random(first);
}

} // namespace kostka
