#include "libgame/combat/party/Resting.h"

#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/combat/rules/DiceSums.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Wounds.h"

#include <algorithm>

namespace kostka::combat {

Result<> spendHitDice(Encounter& encounter, CombatantId id, int count, bool areRolled)
{
    const QList<int> left = hitDiceLeft(encounter, id);
    if (count < 0 || count > left.size())
        return fail(translate("Combat", "%1 cannot spend that many hit dice. Left: %2.")
                        .arg(encounter.nameOf(id))
                        .arg(left.size()));
    if (const Life life = encounter.find(id)->life; count > 0 && (life == Life::Dying || life == Life::Dead))
        return fail(translate("Combat", "%1 is dying or dead, and can spend no hit dice.").arg(encounter.nameOf(id)));

    for (const int sides : left.first(count)) {
        const Combatant before = *encounter.find(id);
        if (areRolled && before.hitPoints >= before.maxHitPoints)
            break;

        encounter.edit(id).spentHitDice << sides;
        if (!areRolled)
            continue;
        const Dice die = Dice::parse(QString("1d%1").arg(sides)).value_or(Dice());
        const int rolled =
            rollLogged(encounter, sumOf(die, abilityModifier(before.constitution)).value_or(die), encounter.random);
        restoreHitPoints(encounter, id, std::max(rolled, ruleSetOf(encounter).traits().leastHealingOfHitDie));
    }
    return {};
}

void regainHitDice(Encounter& encounter, CombatantId id)
{
    QList<int> all = hitDiceOf(sheetOf(encounter, id));
    const int regained = ruleSetOf(encounter).hitDiceOfLongRest(int(all.size()));

    QList<int> spent = encounter.find(id)->spentHitDice;
    spent.removeIf([&](int sides) { return !all.removeOne(sides); });
    std::ranges::sort(spent, std::greater());
    encounter.edit(id).spentHitDice = spent.mid(regained);
}

void regainPactSlots(Encounter& encounter, CombatantId id)
{
    const QList<int> counts = slotsOf(sheetOf(encounter, id), RestLength::Short);
    for (int level = 1; level <= counts.size(); ++level) {
        int owed = counts[level - 1];
        encounter.edit(id).spentSlots.removeIf([&](int spent) { return spent == level && owed-- > 0; });
    }
}

} // namespace kostka::combat
