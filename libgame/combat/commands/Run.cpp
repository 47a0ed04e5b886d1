#include "libgame/combat/commands/Run.h"

#include "libgame/combat/rules/Conditions.h"
#include "libgame/core/Codecs.h"
#include "libgame/core/Overloaded.h"

namespace kostka::combat {

Result<Encounter> after(Encounter encounter, const Command& command)
{
    return std::visit([&](const auto& each) { return commands::run(encounter, each); }, command).map([&] {
        // The undo history keeps every version, with whatever room it has to spare.
        if (encounter.ring.isDetached())
            encounter.ring.squeeze();
        return std::move(encounter);
    });
}

Text stepName(const Command& command)
{
    //: Follows "Undo:". %1 is the name of a combatant or an effect.
    const auto adding = [](const QString& name) { return translate("Combat", "add %1").arg(name); };

    return std::visit(
        Overloaded{
            [&](const AddCombatant& add) { return adding(add.name); },
            [&](const AddCreatures& add) { return adding(add.name.isEmpty() ? add.creature.name : add.name); },
            [&](const AddEffect& add) { return adding(add.name); },
            //: Follows "Undo:". Taking something out of the fight.
            [](const Remove&) { return translate("Combat", "removal"); },
            //: Follows "Undo:". Figures are numbers, such as hit points.
            [](const Revise&) { return translate("Combat", "change of figures"); },
            //: Follows "Undo:". Hiding a combatant from the players, or showing one.
            [](const SetHidden&) { return translate("Combat", "hiding or showing"); },
            [](const Start&) { return translate("Combat", "start of the fight"); },
            [](const NextTurn&) { return translate("Combat", "next turn"); },
            [](const SetInitiative&) { return translate("Combat", "change of initiative"); },
            //: Follows "Undo:". The order of turns.
            [](const MoveInOrder&) { return translate("Combat", "change of order"); },
            //: Follows "Undo:". A noun: putting off one's turn.
            [](const Delay&) { return translate("Combat", "delay"); },
            //: Follows "Undo:". Holding an action for later.
            [](const Ready&) { return translate("Combat", "readied action"); },
            //: Follows "Undo:". Taking a delayed turn or a readied action.
            [](const Resume&) { return translate("Combat", "stepping in"); },
            //: Follows "Undo:". A noun.
            [](const Damage&) { return translate("Combat", "damage"); },
            [](const Heal&) { return translate("Combat", "healing"); },
            [](const GiveTemporary&) { return translate("Combat", "temporary hit points"); },
            //: Follows "Undo:". A noun: a death saving throw.
            [](const RollAgainstDeath&) { return translate("Combat", "roll against death"); },
            //: Follows "Undo:". Stopping someone from dying.
            [](const Stabilise&) { return translate("Combat", "stabilising"); },
            [](const EndEffects&) { return translate("Combat", "end of an effect"); },
            [](const DropConcentration&) { return translate("Combat", "end of an effect"); },
            //: Follows "Undo:". Turning a monster's lair actions on or off.
            [](const ToggleLair&) { return translate("Combat", "lair actions"); },
            [](const UseFeature&) { return translate("Combat", "use of an ability"); },
            //: Follows "Undo:". A noun: the roll to regain an ability.
            [](const Recharge&) { return translate("Combat", "recharge"); },
            [](const SpendLegendary&) { return translate("Combat", "use of an ability"); },
            [](const RollDice&) { return translate("Combat", "roll of dice"); },
            [](const Dismiss&) { return translate("Combat", "answer to a reminder"); },
            [](const SetRules&) { return translate("Combat", "change of rules"); },
            [](const EndFight&) { return translate("Combat", "end of the fight"); },
            //: Follows "Undo:". A noun: the party's short or long rest.
            [](const TakeRest&) { return translate("Combat", "rest"); },
        },
        command);
}

namespace commands {

Result<> checkRange(int value, int least, int most)
{
    return codec::number(least, most).read(value).map([](int /*value*/) {});
}

Result<> checkTargets(const Encounter& encounter, const QList<CombatantId>& targets)
{
    if (targets.isEmpty() || !std::ranges::all_of(targets, [&](CombatantId id) { return encounter.contains(id); }))
        return fail(translate("Combat", "Select a combatant first."));
    return {};
}

Result<> checkCanAct(const Encounter& encounter, CombatantId id)
{
    return checkTargets(encounter, {id}).and_then([&]() -> Result<> {
        if (isIncapacitated(encounter, id))
            return fail(translate("Combat", "%1 is incapacitated, and can take no actions.").arg(encounter.nameOf(id)));
        return {};
    });
}

QList<CombatantId> distinct(const QList<CombatantId>& ids)
{
    QList<CombatantId> found;
    std::ranges::copy_if(ids, std::back_inserter(found), [&](CombatantId id) { return !found.contains(id); });
    return found;
}

Result<int> rollAmount(Encounter& encounter, const Dice& dice, int least, int most)
{
    const Roll roll = dice.roll(encounter.random);
    if (dice.isPlainNumber())
        return checkRange(roll.total, least, most).map([&] { return roll.total; });

    encounter.log.append({Event::Rolled, dice.toString(), roll.total, roll.working});
    return std::clamp(roll.total, least, most);
}

void dropPrompts(Encounter& encounter, CombatantId id, const QList<Reminder>& kinds)
{
    encounter.prompts.removeIf(
        [&](const Prompt& prompt) { return prompt.combatant == id && kinds.contains(prompt.kind); });
}

} // namespace commands
} // namespace kostka::combat
