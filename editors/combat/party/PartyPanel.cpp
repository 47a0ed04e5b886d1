#include "editors/combat/party/PartyPanel.h"

#include "editors/combat/party/MemberList.h"
#include "editors/combat/party/PartyDialogs.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"

#include <QAction>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace kostka::combat {

PartyPanel::PartyPanel(const CombatDocument& document, RunCommand run)
    : m_document(document)
    , m_run(std::move(run))
    , m_form(new RecordForm<CombatantFigures>([](const CombatantFigures& /*figures*/, const QString& /*field*/) {}))
    , m_members(new MemberList)
    , m_fold(makeFold("add-by-hand", translate("CombatTab", "Add by Hand")))
    , m_edit(makeAction(this, {"edit-sheet", translate("CombatTab", "Sheet…"), "draw"},
                        [this] {
                            if (const auto id = m_members->currentMember())
                                askForSheet(this, m_document.fight(), *id, m_run);
                        }))
    , m_loot(makeAction(this, {"party-loot", translate("CombatTab", "Loot…"), "item"},
                        [this] { askForLoot(this, m_document.fight(), m_run); }))
{
    const auto button = [this](const ActionSpec& spec, const std::function<void()>& work) {
        return makeWideButton(makeAction(this, spec, work));
    };
    auto* pair = new QHBoxLayout;
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addWidget(button({"import-character", translate("CombatTab", "Import a Character…"), "import"}, [this] {
        m_fold->setChecked(false);
        emit importWanted();
    }));
    layout->addWidget(m_fold);
    layout->addWidget(makeNewcomerForm());
    layout->addWidget(m_members, 1);
    layout->addLayout(pair);
    pair->addWidget(makeWideButton(m_edit));
    pair->addWidget(makeWideButton(m_loot));
    layout->addWidget(button({"short-rest", translate("CombatTab", "Short Rest…"), "short-rest"},
                             [this] { askForShortRest(this, m_document.fight(), m_run); }));
    layout->addWidget(button({"long-rest", translate("CombatTab", "Long Rest"), "long-rest"},
                             [this] { m_run(TakeRest{RestLength::Long}); }));

    connect(m_members, &QListWidget::activated, m_edit, &QAction::trigger);
    connect(m_members, &QListWidget::clicked, this, [this] {
        if (const auto id = m_members->currentMember())
            emit statBlockWanted(*id);
    });
    connect(&document, &Document::changed, this, &PartyPanel::showParty);
    keepTranslated(this, [this] { showParty(); });
}

QWidget* PartyPanel::makeNewcomerForm()
{
    m_form->showRecord({});

    auto* newcomer = new QWidget;
    auto* layout = new QVBoxLayout(newcomer);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_form);
    layout->addWidget(
        makeWideButton(makeAction(this, {"add-character", translate("CombatTab", "Add Character"), "person"},
                                  [this] { add(Role::PlayerCharacter); })));
    layout->addWidget(makeWideButton(makeAction(
        this, {"add-monster", translate("CombatTab", "Add as a Monster"), "monster"}, [this] { add(Role::Monster); })));
    m_fold->setChecked(true);
    connect(m_fold, &QToolButton::toggled, newcomer, &QWidget::setVisible);
    return newcomer;
}

void PartyPanel::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_form->isAncestorOf(focusWidget()))
        add(Role::PlayerCharacter);
    else
        QWidget::keyPressEvent(event);
}

/// Once there is a party, the overview gets the form's room.
void PartyPanel::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        m_fold->setChecked(m_document.fight().withRole(Role::PlayerCharacter).isEmpty());
    showParty();
}

void PartyPanel::add(Role role)
{
    // The next character is likely to be of the same level.
    if (m_run(m_form->record().newcomer(role)))
        m_form->showRecord({.level = m_form->record().level});
    m_form->findChild<QLineEdit*>("character-name")->setFocus();
}

void PartyPanel::showParty()
{
    if (!isVisible())
        return;

    const Encounter& fight = m_document.fight();
    m_members->showParty(fight);
    m_edit->setEnabled(m_members->count() > 0);
    m_loot->setText(fight.loot.isEmpty() ? tr("Loot…") : tr("Loot (%1)…").arg(fight.loot.size()));
}

} // namespace kostka::combat
