#include "editors/combat/party/PartyPanel.h"

#include "editors/combat/ColumnDialog.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/combat/Badges.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace kostka::combat {

PartyPanel::PartyPanel(const CombatDocument& document, RunCommand run)
    : m_document(document)
    , m_run(std::move(run))
    , m_form(new RecordForm<CombatantFigures>([](const CombatantFigures& /*figures*/, const QString& /*field*/) {}))
    , m_members(makeLabel())
{
    m_form->showRecord({});
    m_members->setObjectName("members");
    m_members->setAlignment(Qt::AlignTop);
    m_members->setWordWrap(true);
    m_members->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    const auto button = [this](const ActionSpec& spec, const std::function<void()>& work) {
        return makeWideButton(makeAction(this, spec, work));
    };

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_form);
    layout->addWidget(button({"add-character", translate("CombatTab", "Add Character"), "person"},
                             [this] { add(Role::PlayerCharacter); }));
    layout->addWidget(
        button({"add-monster", translate("CombatTab", "Add as a Monster"), "monster"}, [this] { add(Role::Monster); }));
    layout->addSpacing(6);
    layout->addWidget(m_members, 1);
    layout->addWidget(
        button({"short-rest", translate("CombatTab", "Short Rest…"), "short-rest"}, [this] { askForShortRest(); }));
    layout->addWidget(button({"long-rest", translate("CombatTab", "Long Rest"), "long-rest"},
                             [this] { m_run(TakeRest{RestLength::Long}); }));

    connect(&document, &Document::changed, this, &PartyPanel::showParty);
    keepTranslated(this, [this] { showParty(); });
}

void PartyPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        add(Role::PlayerCharacter);
    else
        QWidget::keyPressEvent(event);
}

void PartyPanel::showEvent(QShowEvent* /*event*/)
{
    showParty();
}

void PartyPanel::add(Role role)
{
    // The next character is likely to be of the same level.
    if (m_run(m_form->record().newcomer(role)))
        m_form->showRecord({.level = m_form->record().level});
    m_form->findChild<QLineEdit*>("character-name")->setFocus();
}

void PartyPanel::askForShortRest()
{
    const Encounter& fight = m_document.fight();

    QList<ColumnDialog::Row> rows;
    for (const CombatantId id : fight.withRole(Role::PlayerCharacter)) {
        if (const Combatant& character = *fight.find(id);
            character.hitPoints < character.maxHitPoints && character.life != Life::Dead)
            rows.append({id, character.name, hitPointsText(character)});
    }

    if (rows.isEmpty() || fight.hasStarted()) {
        m_run(TakeRest{RestLength::Short});
        return;
    }

    auto* dialog =
        new ColumnDialog(tr("Short Rest"), tr("Type the hit points that each character regains."), rows, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_run(TakeRest{RestLength::Short, dialog->column()}); });
    dialog->open();
}

void PartyPanel::showParty()
{
    if (!isVisible())
        return;

    const Encounter& fight = m_document.fight();
    QStringList lines;
    for (const CombatantId id : fight.withRole(Role::PlayerCharacter))
        lines << tr("%1: level %2, %3 XP")
                     .arg(fight.nameOf(id), QString::number(fight.find(id)->level()),
                          QString::number(fight.find(id)->experience));
    m_members->setText(lines.join(u'\n'));
}

} // namespace kostka::combat
