#include "editors/battle/play/StackCard.h"

#include "editors/battle/field/Pictures.h"
#include "editors/common/widgets/Labels.h"

#include <QGridLayout>
#include <QLabel>

namespace kostka::battle {
namespace {

constexpr int portraitSize = 76;

} // namespace

StackCard::StackCard()
    : m_picture(new QLabel)
    , m_name(makeHeading({}, 1.15))
    , m_manner(makeLabel())
    , m_count(makeHeading())
    , m_attack(makeHeading())
    , m_defence(makeHeading())
    , m_hitPoints(makeHeading())
    , m_range(makeHeading())
{
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_picture->setFixedSize(portraitSize, portraitSize);
    m_name->setObjectName("stack-name");
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_name, 0, 0, 1, 3);
    grid->addWidget(m_manner, 1, 0, 1, 3);
    grid->addWidget(m_picture, 2, 0, 5, 1);

    int row = 2;
    for (const auto& [title, value] : {std::pair{translate("Battle", "Units"), m_count},
                                       {translate("Battle", "Attack"), m_attack},
                                       {translate("Battle", "Defence"), m_defence},
                                       {translate("Battle", "Hit points"), m_hitPoints},
                                       {translate("Battle", "Move range"), m_range}}) {
        grid->addWidget(makeLabel(title), row, 1);
        grid->addWidget(value, row++, 2, Qt::AlignRight);
    }
}

void StackCard::showStack(const Battle& battle, StackId id)
{
    const Stack& stack = battle.position().stack(id);

    const QPixmap portrait =
        unitPicture(battle.typeOf(id), battle.scenario().flagOf(stack.side), portraitSize, devicePixelRatioF());
    m_picture->setPixmap(iconOnSnow(portrait).pixmap(m_picture->size(), devicePixelRatioF()));
    m_name->setText(battle.nameOf(id).toString());
    setAccessibleName(m_name->text());
    m_manner->setText(stack.figures.ranged ? tr("Shoots at any distance") : tr("Fights at close quarters"));
    m_count->setNum(stack.count);
    m_attack->setNum(stack.figures.attack);
    m_defence->setNum(stack.figures.defence);
    m_hitPoints->setText(QString("%1/%2").arg(stack.topHitPoints).arg(stack.figures.hitPoints));
    m_range->setNum(stack.figures.range);
}

} // namespace kostka::battle
