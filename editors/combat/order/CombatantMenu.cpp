#include "editors/combat/order/CombatantMenu.h"

#include "editors/combat/CombatantFigures.h"
#include "editors/combat/order/OrderView.h"
#include "editors/common/forms/Form.h"
#include "editors/common/widgets/Actions.h"
#include "libgame/combat/rules/Conditions.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace kostka::combat {

CombatantMenu::CombatantMenu(const CombatDocument& document, const OrderView& order, RunCommand run, QWidget* parent)
    : QMenu(parent)
    , m_document(document)
    , m_order(order)
    , m_run(std::move(run))
{
    setObjectName("combatant-menu");
    connect(this, &QMenu::aboutToShow, this, &CombatantMenu::fill);
}

void CombatantMenu::fill()
{
    const Encounter& fight = m_document.fight();
    const QList<CombatantId> selected = m_order.selectedCombatants();

    clear();
    offerToEndEffects(selected);
    if (selected.size() == 1)
        offerForOne(*fight.find(selected.first()));

    if (!selected.isEmpty()) {
        const bool hides = !fight.find(selected.first())->hidden;
        offer(hides ? tr("Hide from the Players") : tr("Show to the Players"), SetHidden{selected, hides});
    }

    if (m_order.selectedPlaces().isEmpty())
        addAction(tr("Select a combatant first."))->setEnabled(false);
    else
        offer(tr("Remove"), Remove{m_order.selectedPlaces()});
}

void CombatantMenu::offer(const QString& text, const Command& command)
{
    addAction(asMenuText(text), this, [this, command] { m_run(command); });
}

void CombatantMenu::offerToEndEffects(const QList<CombatantId>& selected)
{
    const Encounter& fight = m_document.fight();
    const auto isOnSelected = [&](const Effect& effect) {
        return effect.kind != EffectKind::Lair &&
               std::ranges::find_first_of(effect.targets, selected) != effect.targets.end();
    };

    for (const EffectId id : fight.effectsWhere(isOnSelected))
        offer(tr("End: %1").arg(effectTitle(fight.nameOf(id)).toString()), EndEffects{{id}, selected});
    addSeparator();
}

void CombatantMenu::offerForOne(const Combatant& combatant)
{
    const Encounter& fight = m_document.fight();
    const CombatantId id = combatant.id;

    if (combatant.isWaiting())
        offer(tr("Step In"), Resume{id});
    if (!fight.concentrationOf(id).isEmpty())
        offer(tr("End Concentration"), DropConcentration{id});
    if (combatant.legendaryActions > combatant.legendarySpent)
        offer(tr("Spend a Legendary Action"), SpendLegendary{id});

    if (combatant.life == Life::Dying) {
        offer(tr("Roll against Death"), RollAgainstDeath{id});
        offer(tr("Stabilise"), Stabilise{id});
    }

    if (!combatant.isCharacter()) {
        const bool isInLair = std::ranges::count(fight.effectsOn(id), EffectKind::Lair, &Effect::kind) > 0;
        offer(isInLair ? tr("Stop Lair Actions") : tr("Start Lair Actions"), ToggleLair{id});
    }
    addAction(tr("Change Figures…"), this, [this, combatant] { askForFigures(combatant); });
}

void CombatantMenu::askForFigures(const Combatant& combatant)
{
    const CombatantFigures before = CombatantFigures::of(combatant);
    auto* form = new RecordForm<CombatantFigures>([](const CombatantFigures& /*figures*/, const QString& /*field*/) {});
    form->showRecord(before);

    auto* dialog = new QDialog(parentWidget());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(form);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, dialog, [=, this, id = combatant.id] {
        if (m_run(form->record().revisionOf(id, before)))
            dialog->accept();
    });

    dialog->setWindowTitle(combatant.name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace kostka::combat
