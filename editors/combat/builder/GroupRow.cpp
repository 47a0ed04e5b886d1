#include "editors/combat/builder/GroupRow.h"

#include "editors/combat/bestiary/PortraitArt.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/core/Limits.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace kostka::combat {

namespace {

constexpr int groupPortraitWidth = 36;

} // namespace

GroupRow::GroupRow()
    : m_show(makeAction(this, {"group-show", translate("CombatTab", "Show the Stat Block")}, [this] { emit picked(); }))
    , m_name(makeHeading())
    , m_figures(makeLabel())
    , m_count(makeSpinBox("group-count", 1, limits::combatants, 1))
{
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    m_name->setObjectName("group-name");
    m_figures->setObjectName("group-figures");
    for (QLabel* label : {m_name, m_figures})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_count->setPrefix("× ");
    m_count->setKeyboardTracking(false);
    setSpokenName(m_count, translate("CombatTab", "How many"));
    connect(m_count, &QSpinBox::valueChanged, this, &GroupRow::countWanted);

    QToolButton* portrait = makeButton(m_show, Qt::ToolButtonIconOnly);
    portrait->setIconSize({groupPortraitWidth, groupPortraitWidth});
    portrait->setAutoRaise(true);
    QAction* remove =
        makeAction(this, {"group-remove", translate("CombatTab", "Remove"), "remove"}, [this] { emit countWanted(0); });

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(2, 2, 6, 2);
    layout->setVerticalSpacing(0);
    layout->setColumnStretch(1, 1);
    layout->addWidget(portrait, 0, 0, 2, 1);
    layout->addWidget(m_name, 0, 1, Qt::AlignBottom);
    layout->addWidget(m_figures, 1, 1, Qt::AlignTop);
    layout->addWidget(m_count, 0, 2, 2, 1);
    layout->addWidget(makeMenuButton(makeVariantMenu(), Qt::ToolButtonTextOnly), 0, 3, 2, 1);
    layout->addWidget(makeButton(remove, Qt::ToolButtonIconOnly), 0, 4, 2, 1);
}

QMenu* GroupRow::makeVariantMenu()
{
    QMenu* menu = makeMenu(this, {"group-variant", translate("Builder", "Variant")});
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& work) {
        QAction* action = makeAction(this, spec, work);
        menu->addAction(action);
        return action;
    };

    for (const MonsterVariant variant : allVariants)
        add({QString("group-variant-%1").arg(int(variant)), titleOf(variant)},
            [this, variant] { emit variantWanted(variant); });
    add({"group-edit", translate("Builder", "Edit a Copy…"), "draw"}, [this] { emit editWanted(); });

    menu->addSeparator();
    m_hidden = add({"group-hidden", translate("Builder", "Hidden from the Players")},
                   [this] { emit commandWanted(SetHidden{m_group.members, m_hidden->isChecked()}); });
    m_ally = add({"group-ally", translate("CombatTab", "Ally")},
                 [this] { emit commandWanted(SetAlly{m_group.members, m_ally->isChecked()}); });
    m_hidden->setCheckable(true);
    m_ally->setCheckable(true);

    menu->addSeparator();
    add({"group-keep", translate("Builder", "Keep in the Bestiary"), "library"}, [this] { emit keepingWanted(); });
    return menu;
}

void GroupRow::showGroup(const Encounter& encounter, const MonsterGroup& group, int worth)
{
    m_group = group;
    const Combatant& first = *encounter.find(group.members.first());

    QList<Text> figures;
    if (first.challenge)
        figures << translate("Builder", "CR %1").arg(first.challenge->toString());
    figures << translate("Builder", "%1 HP").arg(first.maxHitPoints);
    if (first.isAlly)
        figures << translate("Builder", "ally");
    else if (worth > 0)
        figures << translate("Builder", "%1 XP").arg(worth);
    if (first.hidden)
        figures << translate("Builder", "hidden");

    m_name->setText(group.name);
    m_figures->setText(joined(figures, " · ").toString());
    setToolTip(asTipText(group.name + u'\n' + m_figures->text()));
    m_show->setIcon(tokenOf(Portrait::of(encounter, first.id), groupPortraitWidth, devicePixelRatioF(), first.isAlly));
    m_hidden->setChecked(first.hidden);
    m_ally->setChecked(first.isAlly);

    const QSignalBlocker quiet(m_count);
    m_count->setValue(int(group.members.size()));
}

void GroupRow::mousePressEvent(QMouseEvent* /*event*/)
{
    emit picked();
}

} // namespace kostka::combat
