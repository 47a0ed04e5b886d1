#include "editors/combat/ColumnDialog.h"
#include "editors/combat/party/PartyDialogs.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/Badges.h"
#include "libgame/combat/party/CharacterSheet.h"

#include <QSpinBox>

namespace kostka::combat {

void askForShortRest(QWidget* parent, const Encounter& fight, const RunCommand& run)
{
    QList<ColumnDialog::Row> rows;
    QList<std::pair<CombatantId, QSpinBox*>> counters;
    for (const CombatantId id : fight.hasStarted() ? QList<CombatantId>() : fight.withRole(Role::PlayerCharacter)) {
        const Combatant& character = *fight.find(id);
        if (character.hitPoints >= character.maxHitPoints || character.life == Life::Dead)
            continue;

        rows.append({id, character.name, hitPointsText(character)});
        if (const QList<int> dice = hitDiceLeft(fight, id); !dice.isEmpty() && character.life != Life::Dying) {
            QSpinBox* counter = makeSpinBox("hit-dice-" + character.name, 0, int(dice.size()), 0);
            counter->setPrefix(translate("CombatTab", "Hit dice:").toString() + u' ');
            counter->setSuffix(QString(" / %1").arg(dice.size()));
            setSpokenName(counter, translate("CombatTab", "Hit dice that %1 spends").arg(character.name));
            rows.last().beside = counter;
            counters.append({id, counter});
        }
    }
    if (rows.isEmpty()) {
        run(TakeRest{RestLength::Short});
        return;
    }

    const Text explanation =
        counters.isEmpty() ? translate("CombatTab", "Type the hit points that each character regains.")
                           : translate("CombatTab", "Choose the hit dice that each character spends. The tracker rolls "
                                                    "them, unless you type the hit points that are regained.");
    auto* dialog =
        new ColumnDialog(translate("CombatTab", "Short Rest").toString(), explanation.toString(), rows, parent);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, counters, run] {
        CombatantNumbers spent;
        for (const auto& [id, counter] : counters)
            spent.append({id, counter->value()});
        run(TakeRest{RestLength::Short, dialog->column(), spent});
    });
    dialog->open();
}

} // namespace kostka::combat
