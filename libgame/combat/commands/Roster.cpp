#include "libgame/combat/commands/Numbering.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"
#include "libgame/core/Limits.h"

#include <QRegularExpression>

namespace kostka::combat::commands {
namespace {

Result<> checkNewName(const Encounter& encounter, const QString& name)
{
    if (name.isEmpty())
        return fail(translate("Combat", "Type a name first."));
    if (NamesInFight(encounter).has(name))
        return fail(translate("Combat", "The name “%1” is already in the fight.").arg(name));
    return {};
}

Result<> checkRoomFor(const Encounter& encounter, qsizetype count)
{
    if (count > limits::combatants - encounter.combatants.size())
        return fail(translate("Combat", "A fight holds at most %1 combatants.").arg(limits::combatants));
    return {};
}

Result<> checkFigures(const Combatant& combatant)
{
    return checkRange(combatant.maxHitPoints, 1, largestFigure)
        .and_then([&] { return checkRange(combatant.armorClass.value_or(0), 0, largestFigure); })
        .and_then([&] { return checkRange(combatant.constitution, 0, largestFigure); })
        .and_then([&] { return checkRange(combatant.legendaryActions, 0, largestFigure); })
        .and_then([&] { return checkRange(combatant.initiative, -largestFigure, largestFigure); });
}

int rollInitiative(Random& dice, const Combatant& combatant)
{
    return std::clamp(dice.between(1, 20) + combatant.initiativeModifier, -largestFigure, largestFigure);
}

/// Hidden newcomers roll with dice of their own, so that everyone else rolls as they would without them.
Random diceOfHidden(const Encounter& encounter)
{
    return Random(Random(encounter.random.state() + quint64(encounter.lastId) + 1).next());
}

CreatureId keepStatBlock(Encounter& encounter, const Creature& creature)
{
    const CreatureId id(
        int(std::distance(encounter.creatures.begin(), std::ranges::find(encounter.creatures, creature))));
    if (id.value == encounter.creatures.size())
        encounter.creatures.append(creature);
    return id;
}

void join(Encounter& encounter, Combatant combatant)
{
    combatant.id = CombatantId(++encounter.lastId);
    encounter.combatants.append(combatant);
    encounter.log.append({Event::Joined, combatant.name, combatant.initiative});
    ring::placeByInitiative(encounter, combatant.id);

    const bool hasLair =
        std::ranges::count(encounter.creatureOf(combatant.id).features, FeatureKind::LairAction, &Feature::kind) > 0;
    if (hasLair && ruleSetOf(encounter).traits().hasLairActions)
        encounter.prompts.append({Reminder::LairOffer, combatant.id});
}

struct Group
{
    Combatant pattern;
    int count = 1;
    Dice hitPoints;
    std::optional<int> initiative;
    bool isNumbered = false;
};

Result<> joinAll(Encounter& encounter, const Group& group)
{
    if (auto room = checkRoomFor(encounter, group.count).and_then([&] {
            return checkRange(group.count, 1, limits::combatants);
        });
        !room)
        return room;

    Random ofHidden = diceOfHidden(encounter);
    Random& dice = group.pattern.hidden ? ofHidden : encounter.random;

    NamesInFight names(encounter);
    Combatant combatant = group.pattern;
    combatant.awaitsRoll = combatant.isCharacter() && !group.initiative && !encounter.hasStarted();

    for (int i = 0; i < group.count; ++i) {
        if (i == 0 || !ruleSetOf(encounter).traits().groupsShareRoll)
            combatant.initiative = group.initiative ? *group.initiative : rollInitiative(dice, combatant);
        if (group.isNumbered)
            combatant.name = names.takeNumbered(group.pattern.name, combatant.hidden);

        const int rolled = group.hitPoints.roll(dice).total;
        combatant.hitPoints = combatant.maxHitPoints =
            group.hitPoints.isPlainNumber() ? rolled : std::clamp(rolled, 1, largestFigure);

        if (auto figures = checkFigures(combatant); !figures)
            return figures;
        join(encounter, combatant);
    }
    return {};
}

/// A die of one side stands for no dice at all in some files.
Dice hitPointsOf(const Creature& creature, bool rolled)
{
    const auto dice = Dice::parse(QString(creature.hitDice).remove(u'(').remove(u')'));
    if (rolled && dice && !dice->isPlainNumber() && !dice->toString().contains(QRegularExpression(R"(d1\b)")))
        return *dice;
    return std::max(1, creature.maxHitPoints.value_or(1));
}

} // namespace

Result<> run(Encounter& encounter, const AddCombatant& add)
{
    const Combatant pattern{.name = add.name.simplified(),
                            .role = add.role,
                            .hidden = add.hidden,
                            .armorClass = add.armorClass,
                            .constitution = add.constitution,
                            .challenge = add.challenge,
                            .legendaryActions = add.legendaryActions};

    if (auto name = checkNewName(encounter, pattern.name); !name && (add.count == 1 || pattern.name.isEmpty()))
        return name;

    freeNameOfHidden(encounter, pattern.name);
    return joinAll(encounter, {pattern, add.count, add.hitPoints, add.initiative, add.count > 1});
}

Result<> run(Encounter& encounter, const AddCreatures& add)
{
    const Creature& creature = add.creature;
    const Combatant pattern{.name = add.name.isEmpty() ? creature.name : add.name,
                            .role = creature.isPlayerCharacter ? Role::PlayerCharacter : Role::Monster,
                            .creature = keepStatBlock(encounter, creature),
                            .hidden = add.hidden,
                            .armorClass = creature.armorClass,
                            .constitution =
                                creature.abilities ? creature.abilities->at(size_t(Ability::Constitution)) : 10,
                            .initiativeModifier = creature.initiativeModifier.value_or(0),
                            .challenge = creature.challenge,
                            .legendaryActions = legendaryActionsOf(creature)};

    freeNameOfHidden(encounter, pattern.name);

    const auto isOfItsKind = [&](const Combatant& other) {
        return other.creature == pattern.creature && (add.hidden || countsForPlayers(other));
    };
    const bool isOnlyOne = add.count == 1 && !NamesInFight(encounter).has(pattern.name) &&
                           std::ranges::none_of(encounter.combatants, isOfItsKind);
    return joinAll(encounter,
                   {pattern, add.count, hitPointsOf(creature, add.rollsHitPoints), add.initiative, !isOnlyOne});
}

Result<> run(Encounter& encounter, const Remove& remove)
{
    if (remove.places.isEmpty() ||
        !std::ranges::all_of(remove.places, [&](const Place& place) { return encounter.contains(place); }))
        return fail(translate("Combat", "Select a combatant first."));

    QList<Place> leaving;
    for (const Place& place : remove.places) {
        if (leaving.contains(place))
            continue;
        leaving << place;

        if (const auto* id = std::get_if<CombatantId>(&place)) {
            const Combatant& combatant = *encounter.find(*id);
            if (!combatant.isCharacter() && combatant.isDefeated() && combatant.challenge && encounter.hasStarted())
                encounter.clearedAway << *combatant.challenge;

            encounter.log.append({Event::Removed, combatant.name});
            std::ranges::copy(encounter.concentrationOf(*id), std::back_inserter(leaving));
        }
    }
    ring::remove(encounter, leaving);
    return {};
}

Result<> run(Encounter& encounter, const Revise& revise)
{
    if (auto found = checkTargets(encounter, {revise.combatant}); !found)
        return found;

    Combatant& combatant = encounter.edit(revise.combatant);
    const bool wasUnhurt = combatant.hitPoints == combatant.maxHitPoints;

    combatant.maxHitPoints = revise.maxHitPoints.value_or(combatant.maxHitPoints);
    combatant.hitPoints = wasUnhurt ? combatant.maxHitPoints : std::min(combatant.hitPoints, combatant.maxHitPoints);
    combatant.armorClass = revise.armorClass ? revise.armorClass : combatant.armorClass;
    combatant.challenge = revise.challenge ? revise.challenge : combatant.challenge;
    combatant.constitution = revise.constitution.value_or(combatant.constitution);

    const QString name = revise.name.value_or(combatant.name).simplified();
    combatant.name.clear();
    return checkFigures(combatant).and_then([&] { return checkNewName(encounter, name); }).map([&] {
        combatant.name = name;
    });
}

Result<> run(Encounter& encounter, const SetHidden& set)
{
    return checkTargets(encounter, set.targets).map([&] {
        QList<CombatantId> changed;
        for (const CombatantId id : set.targets) {
            if (std::exchange(encounter.edit(id).hidden, set.hidden) != set.hidden)
                changed << id;
        }

        if (!set.hidden)
            numberRevealed(encounter, changed);
        for (const CombatantId id : std::as_const(changed))
            encounter.log.append({set.hidden ? Event::Hid : Event::Appeared, encounter.nameOf(id)});

        if (encounter.acting && encounter.isPublic(*encounter.acting))
            encounter.publicTurn = {encounter.acting, encounter.round};
    });
}

Result<> bringIn(Encounter& encounter, Encounter from, Role role)
{
    numberWithoutHidden(from);

    const QList<CombatantId> ids = from.withRole(role);
    if (auto room = checkRoomFor(encounter, ids.size()); !room)
        return room;

    Random ofHidden = diceOfHidden(encounter);
    std::map<std::tuple<QString, int, bool>, int> rollsByGroup;
    for (const CombatantId id : ids) {
        Combatant combatant = *from.find(id);
        const QString stem = withoutNumber(combatant.name);

        freeNameOfHidden(encounter, stem);
        if (NamesInFight names(encounter); names.has(combatant.name))
            combatant.name = names.takeNumbered(stem, combatant.hidden);
        if (combatant.creature)
            combatant.creature = keepStatBlock(encounter, from.creatureOf(id));

        const auto [group, isNew] = rollsByGroup.try_emplace({stem, combatant.initiative, combatant.hidden});
        if (isNew || !ruleSetOf(encounter).traits().groupsShareRoll)
            group->second = rollInitiative(combatant.hidden ? ofHidden : encounter.random, combatant);

        combatant.initiative = group->second;
        combatant.awaitsRoll = combatant.isCharacter() && !encounter.hasStarted();
        combatant.stance = Stance::Normal;
        join(encounter, combatant);

        const CombatantId newcomer(encounter.lastId);
        for (const Effect& effect : from.effectsOn(id)) {
            if (effect.kind == EffectKind::Lair)
                run(encounter, ToggleLair{newcomer});
            else
                run(encounter,
                    AddEffect{
                        .name = effect.name, .targets = {newcomer}, .kind = effect.kind, .secret = effect.secret});
        }
    }
    return {};
}

void awaitPlayersRolls(Encounter& encounter)
{
    const QList<CombatantId> party = encounter.withRole(Role::PlayerCharacter);
    encounter.ring.removeIf([&](const Place& place) {
        return std::holds_alternative<CombatantId>(place) && party.contains(std::get<CombatantId>(place));
    });

    for (const CombatantId id : party) {
        Combatant& character = encounter.edit(id);
        character.initiative = rollInitiative(encounter.random, character);
        character.awaitsRoll = character.life != Life::Dead;
        character.stance = Stance::Normal;
        ring::placeByInitiative(encounter, id);
    }
}

} // namespace kostka::combat::commands
