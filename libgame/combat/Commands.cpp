#include "libgame/combat/Commands.h"

#include "libgame/combat/Ring.h"
#include "libgame/core/Codecs.h"
#include "libgame/core/Limits.h"

namespace kostka::combat {
namespace {

Result<> checkRange(int value, int least, int most)
{
    return codec::number(least, most).read(value).map([](int /*value*/) {});
}

Result<> checkTargets(const Encounter& encounter, const QList<CombatantId>& targets)
{
    if (targets.isEmpty() ||
        !std::ranges::all_of(targets, [&](CombatantId id) { return encounter.find(id) != nullptr; }))
        return fail(translate("Combat", "Select a combatant first."));
    return {};
}

bool isNameTaken(const Encounter& encounter, const QString& name)
{
    return std::ranges::any_of(encounter.combatants, [&](const Combatant& combatant) {
        return combatant.name.compare(name, Qt::CaseInsensitive) == 0;
    });
}

Result<> checkNewName(const Encounter& encounter, const QString& name)
{
    if (name.isEmpty())
        return fail(translate("Combat", "Type a name first."));
    if (isNameTaken(encounter, name))
        return fail(translate("Combat", "The name “%1” is already in the fight.").arg(name));
    return {};
}

Result<> checkRoomFor(const Encounter& encounter, int count)
{
    if (count > limits::combatants - encounter.combatants.size())
        return fail(translate("Combat", "A fight holds at most %1 combatants.").arg(limits::combatants));
    return checkRange(count, 1, limits::combatants);
}

void join(Encounter& encounter, Combatant combatant)
{
    combatant.id = CombatantId(++encounter.lastId);
    combatant.hitPoints = combatant.maxHitPoints;
    encounter.combatants.append(combatant);
    encounter.log.append({Event::Joined, combatant.name, combatant.initiative});
    ring::placeByInitiative(encounter, combatant.id);
}

Result<> run(Encounter& encounter, const AddCombatant& add)
{
    const QString name = add.name.simplified();
    const int initiative = add.initiative ? *add.initiative : encounter.random.between(1, 20);

    return checkNewName(encounter, name)
        .and_then([&] { return checkRoomFor(encounter, 1); })
        .and_then([&] { return checkRange(add.hitPoints, 1, largestFigure); })
        .and_then([&] { return checkRange(add.armorClass.value_or(0), 0, largestFigure); })
        .and_then([&] { return checkRange(initiative, -largestFigure, largestFigure); })
        .map([&] {
            join(encounter, {.name = name,
                             .role = add.role,
                             .maxHitPoints = add.hitPoints,
                             .armorClass = add.armorClass,
                             .initiative = initiative});
        });
}

Result<> run(Encounter& encounter, const AddCreatures& add)
{
    if (const auto room = checkRoomFor(encounter, add.count); !room)
        return room;

    const Creature& creature = add.creature;
    const CreatureId id(
        int(std::distance(encounter.creatures.begin(), std::ranges::find(encounter.creatures, creature))));
    if (id.value == encounter.creatures.size())
        encounter.creatures.append(creature);

    const int roll = encounter.random.between(1, 20) + creature.initiativeModifier.value_or(0);
    Combatant combatant{.name = creature.name,
                        .maxHitPoints = std::max(1, creature.maxHitPoints.value_or(1)),
                        .armorClass = creature.armorClass,
                        .initiative = std::min(roll, largestFigure),
                        .creature = id};

    const bool isOnlyOne = add.count == 1 && !isNameTaken(encounter, creature.name) &&
                           std::ranges::count(encounter.combatants, std::optional(id), &Combatant::creature) == 0;
    int number = 0;
    for (int i = 0; i < add.count; ++i) {
        while (!isOnlyOne && (number == 0 || isNameTaken(encounter, combatant.name)))
            combatant.name = creature.name + u' ' + QString::number(++number);
        join(encounter, combatant);
    }
    return {};
}

Result<> run(Encounter& encounter, const Remove& remove)
{
    if (remove.places.isEmpty() || std::ranges::any_of(remove.places, [&](const Place& place) {
            return std::visit([&](auto id) { return encounter.find(id) == nullptr; }, place);
        }))
        return fail(translate("Combat", "Select a combatant first."));

    const auto isLeaving = [&](CombatantId id) { return remove.places.contains(Place(id)); };

    SharedList<Combatant> staying;
    QList<Place> leaving;
    for (const Combatant& combatant : encounter.combatants) {
        if (isLeaving(combatant.id)) {
            encounter.log.append({Event::Removed, combatant.name});
            leaving.append(combatant.id);
        } else {
            staying.append(combatant);
        }
    }

    for (qsizetype i = 0; i < encounter.effects.size(); ++i) {
        Effect& effect = encounter.effects.edit(i);
        effect.targets.removeIf(isLeaving);
        if (effect.targets.isEmpty() || remove.places.contains(Place(effect.id)))
            leaving.append(effect.id);
    }

    ring::leave(encounter, leaving);
    encounter.combatants = staying;
    return {};
}

Result<> run(Encounter& encounter, NextTurn /*next*/)
{
    if (!ring::hasActor(encounter))
        return fail(translate("Combat", "Nobody in the order can act."));
    ring::passTurn(encounter);
    return {};
}

Result<> run(Encounter& encounter, const Damage& damage)
{
    return checkTargets(encounter, damage.targets)
        .and_then([&] { return checkRange(damage.amount, 0, largestFigure); })
        .map([&] {
            for (const CombatantId id : damage.targets) {
                Combatant& target = encounter.edit(id);
                encounter.log.append({Event::Damaged, target.name, damage.amount});
                if (target.hitPoints > 0 && target.hitPoints <= damage.amount)
                    encounter.log.append({Event::Fell, target.name});
                target.hitPoints = std::max(0, target.hitPoints - damage.amount);
            }
        });
}

Result<> run(Encounter& encounter, const Heal& heal)
{
    return checkTargets(encounter, heal.targets)
        .and_then([&] { return checkRange(heal.amount, 0, largestFigure); })
        .map([&] {
            for (const CombatantId id : heal.targets) {
                Combatant& target = encounter.edit(id);
                const int regained = std::min(heal.amount, target.maxHitPoints - target.hitPoints);
                target.hitPoints += regained;
                encounter.log.append({Event::Healed, target.name, regained});
            }
        });
}

Result<> run(Encounter& encounter, const SetInitiative& set)
{
    return checkTargets(encounter, {set.combatant})
        .and_then([&] { return checkRange(set.initiative, -largestFigure, largestFigure); })
        .map([&] {
            encounter.edit(set.combatant).initiative = set.initiative;
            encounter.log.append({Event::InitiativeSet, encounter.nameOf(set.combatant), set.initiative});
            if (encounter.ring.removeOne(Place(set.combatant)))
                ring::placeByInitiative(encounter, set.combatant);
        });
}

Result<> run(Encounter& encounter, const Rename& rename)
{
    const QString name = rename.name.simplified();
    return checkTargets(encounter, {rename.combatant})
        .and_then([&] {
            encounter.edit(rename.combatant).name.clear();
            return checkNewName(encounter, name);
        })
        .map([&] { encounter.edit(rename.combatant).name = name; });
}

Result<> run(Encounter& encounter, const AddEffect& add)
{
    const QString name = add.name.simplified();
    if (name.isEmpty())
        return fail(translate("Combat", "Type a name first."));

    return checkTargets(encounter, add.targets)
        .and_then([&] { return checkRange(add.rounds, 1, Effect::mostRounds); })
        .map([&] {
            const EffectId id(++encounter.lastId);
            encounter.effects.append({id, name, add.kind, add.targets, encounter.actingCombatant(), add.rounds});
            encounter.log.append({Event::EffectBegan, name, add.rounds, encounter.namesOf(add.targets)});
            ring::placeEffect(encounter, id);
        });
}

Result<> run(Encounter& encounter, Delay /*delay*/)
{
    const auto id = encounter.actingCombatant();
    if (!id)
        return fail(translate("Combat", "Only a combatant whose turn it is can delay."));

    encounter.log.append({Event::Delayed, encounter.nameOf(*id)});
    ring::leave(encounter, {*id});
    if (!encounter.acting)
        return fail(translate("Combat", "There is nobody to wait for."));
    return {};
}

Result<> run(Encounter& encounter, const Resume& resume)
{
    if (!encounter.hasStarted() || !encounter.find(resume.combatant) || !encounter.isDelaying(resume.combatant))
        return fail(translate("Combat", "Only a combatant who is delaying can step back in."));

    encounter.log.append({Event::Resumed, encounter.nameOf(resume.combatant)});
    ring::stepIn(encounter, resume.combatant);
    return {};
}

} // namespace

Result<Encounter> Apply::operator()(Encounter encounter, const Command& command) const
{
    return std::visit([&](const auto& each) { return run(encounter, each); }, command).map([&] {
        return std::move(encounter);
    });
}

} // namespace kostka::combat
