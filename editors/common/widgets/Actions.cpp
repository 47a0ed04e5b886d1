#include "editors/common/widgets/Actions.h"

#include "editors/common/Art.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"

#include <QAction>
#include <QMenu>
#include <QTextDocument>
#include <QToolButton>

namespace kostka {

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

} // namespace kostka
