#include "editors/combat/order/CombatantMenu.h"

#include "editors/combat/CombatantFigures.h"
#include "editors/combat/bestiary/PortraitArt.h"
#include "editors/combat/order/FormDialog.h"
#include "editors/combat/order/OrderView.h"
#include "editors/common/widgets/Actions.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/Usage.h"

#include <QLineEdit>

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

    if (!selected.isEmpty())
        offerForAll(selected);

    if (m_order.selectedPlaces().isEmpty())
        addAction(tr("Select a combatant first."))->setEnabled(false);
    else
        offer(tr("Remove"), Remove{m_order.selectedPlaces()});

    addSeparator();
    QAction* rerolls =
        addAction(tr("Roll Initiative Anew Each Round"), this, [this](bool isOn) { m_run(SetRerolling{isOn}); });
    rerolls->setCheckable(true);
    rerolls->setChecked(fight.rerollsInitiative);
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

    addAction(tr("Show the Stat Block"), this, [this, id] { emit statBlockWanted(id); });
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

    if (!combatant.isCharacter())
        offer(isInLair(fight, id) ? tr("Is Not in Its Lair") : tr("Is in Its Lair"), ToggleLair{id});

    if (combatant.shape)
        offer(tr("Return to Its Own Shape"), ChangeShape{id});
    addAction(tr("Take Another Shape…"), this, [this, id] { emit shapeWanted(id); });
    addAction(tr("Note…"), this, [this, combatant] { askForNote(combatant); });
    addAction(tr("Change Figures…"), this, [this, combatant] { askForFigures(combatant); });
}

void CombatantMenu::offerForAll(const QList<CombatantId>& selected)
{
    const Combatant& first = *m_document.fight().find(selected.first());

    addAction(tr("Choose a Portrait…"), this, [this, selected] {
        askForPortrait(parentWidget(), [this, selected](const Result<QByteArray>& picture) {
            if (picture)
                m_run(SetPortrait{selected, *picture});
            else
                emit problem(picture.error().text());
        });
    });
    if (!first.portrait.isEmpty())
        offer(tr("Remove the Portrait"), SetPortrait{selected});

    if (!first.isCharacter())
        offer(first.isAlly ? tr("Fights against the Party") : tr("Fights for the Party"),
              SetAlly{selected, !first.isAlly});
    offer(first.hidden ? tr("Show to the Players") : tr("Hide from the Players"), SetHidden{selected, !first.hidden});
}

void CombatantMenu::askForFigures(const Combatant& combatant)
{
    const CombatantFigures before = CombatantFigures::of(combatant);
    askForRecord<CombatantFigures>(parentWidget(), combatant.name, before,
                                   [this, before, id = combatant.id](const CombatantFigures& figures) {
                                       return m_run(figures.revisionOf(id, before));
                                   });
}

void CombatantMenu::askForNote(const Combatant& combatant)
{
    auto* note = new QLineEdit(combatant.note);
    note->setObjectName("note");
    note->setPlaceholderText(tr("Only you see it."));
    note->setAccessibleName(tr("Note…"));
    openFormDialog(parentWidget(), combatant.name, note,
                   [this, note, id = combatant.id] { return m_run(SetNote{id, note->text().trimmed()}); });
}

} // namespace kostka::combat
