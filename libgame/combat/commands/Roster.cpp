#include "libgame/combat/commands/Numbering.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/EffectLife.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"
#include "libgame/core/Limits.h"

#include <QRegularExpression>

#include <map>

namespace kostka::combat {

namespace {

Result<> checkNewName(const Encounter& encounter, const QString& name)
{
    if (name.isEmpty())
        return fail(translate("Combat", "Type a name first."));
    if (NamesInFight(encounter).has(name))
        return fail(translate("Combat", "The name “%1” is already in the fight.").arg(name));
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

void join(Encounter& encounter, Combatant combatant)
{
    combatant.id = CombatantId(++encounter.lastId);
    encounter.combatants.append(combatant);
    encounter.log.append({LogEvent::Joined, combatant.name, combatant.initiative});
    ring::placeByInitiative(encounter, combatant.id);

    const Creature& creature = encounter.creatureOf(combatant.id);
    if (hasLairActions(creature) && ruleSetOf(encounter).traits().hasLairActions)
        encounter.prompts.append({Reminder::LairOffer, combatant.id});
    else if (isStrongerInLair(creature) && !combatant.isInLair)
        encounter.prompts.append({Reminder::LairOffer, combatant.id, {}, 1});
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

/// A defeated monster that leaves the fight still brings its experience and its treasure.
void keepRewardsOf(Encounter& encounter, const Combatant& monster)
{
    if (monster.challenge)
        encounter.clearedAway << *monster.challenge;
    if (const QString line = lootLine(monster.name, sheetOf(encounter, monster.id).treasure); !line.isEmpty())
        encounter.treasure += (encounter.treasure.isEmpty() ? "" : "\n") + line;
}

/// Some files write a one-sided die to mean that there are no hit dice.
Dice hitPointsOf(const Creature& creature, bool rolled)
{
    const auto dice = Dice::parse(QString(creature.hitDice).remove(u'(').remove(u')'));
    if (rolled && dice && !dice->isPlainNumber() && !dice->toString().contains(QRegularExpression(R"(d1\b)")))
        return *dice;
    return std::max(1, creature.maxHitPoints.value_or(1));
}

} // namespace

Result<> checkRoomFor(const Encounter& encounter, qsizetype count)
{
    if (count > limits::combatants - encounter.combatants.size())
        return fail(translate("Combat", "A fight holds at most %1 combatants.").arg(limits::combatants));
    return {};
}

Result<> AddCombatant::apply(Encounter& encounter) const
{
    const Combatant pattern{.name = name.simplified(),
                            .role = role,
                            .hidden = hidden,
                            .armorClass = armorClass,
                            .constitution = constitution,
                            .challenge = challenge,
                            .legendaryActions = legendaryActions,
                            .isAlly = isAlly};

    if (auto isFree = checkNewName(encounter, pattern.name); !isFree && (count == 1 || pattern.name.isEmpty()))
        return isFree;

    freeNameOfHidden(encounter, pattern.name);
    return joinAll(encounter, {pattern, count, hitPoints, initiative, count > 1});
}

Text AddCombatant::stepName() const
{
    //: Follows "Undo:". %1 is the name of a combatant or an effect.
    return translate("Combat", "add %1").arg(name);
}

Result<> AddCreatures::apply(Encounter& encounter) const
{

    if (adjustment != Adjustment::None && !ruleSetOf(encounter).traits().hasAdjustments)
        return fail(translate("Combat", "These rules have no elite or weak creatures."));

    const Creature block = adjusted(creature, adjustment);
    const Combatant pattern{.name = name.isEmpty() ? block.name : name,
                            .role = block.isPlayerCharacter ? Role::PlayerCharacter : Role::Monster,
                            .creature = keepStatBlock(encounter, block),
                            .hidden = hidden,
                            .armorClass = block.armorClass,
                            .constitution = block.abilities ? block.abilities->at(size_t(Ability::Constitution)) : 10,
                            .initiativeModifier = block.initiativeModifier.value_or(0),
                            .challenge = block.challenge,
                            .experience = block.isPlayerCharacter ? std::min(block.experience, mostExperience) : 0,
                            .legendaryActions = legendaryActionsOf(block),
                            .isAlly = isAlly};

    freeNameOfHidden(encounter, pattern.name);

    const auto isOfItsKind = [&](const Combatant& other) {
        return other.creature == pattern.creature && (hidden || countsForPlayers(other));
    };
    const bool isOnlyOne = count == 1 && !NamesInFight(encounter).has(pattern.name) &&
                           std::ranges::none_of(encounter.combatants, isOfItsKind);
    return joinAll(encounter, {pattern, count, hitPointsOf(block, rollsHitPoints && !block.isPlayerCharacter),
                               initiative, !isOnlyOne});
}

Text AddCreatures::stepName() const
{
    return translate("Combat", "add %1").arg(name.isEmpty() ? creature.name : name);
}

Result<> Remove::apply(Encounter& encounter) const
{
    if (places.isEmpty() ||
        !std::ranges::all_of(places, [&](const RingPlace& place) { return encounter.contains(place); }))
        return fail(translate("Combat", "Select a combatant first."));

    QList<RingPlace> leaving;
    for (const RingPlace& place : places) {
        if (leaving.contains(place))
            continue;
        leaving << place;

        if (const auto* id = std::get_if<CombatantId>(&place)) {
            const Combatant& combatant = *encounter.find(*id);
            if (combatant.side() == CombatSide::Enemy && combatant.isDefeated() && encounter.hasStarted())
                keepRewardsOf(encounter, combatant);

            encounter.log.append({LogEvent::Removed, combatant.name});
            std::ranges::copy(encounter.effectsHeldBy(*id), std::back_inserter(leaving));
        }
    }
    ring::remove(encounter, leaving);
    return {};
}

Text Remove::stepName() const
{
    //: Follows "Undo:". Taking something out of the fight.
    return translate("Combat", "removal");
}

Result<> Revise::apply(Encounter& encounter) const
{
    if (auto found = checkTargets(encounter, {combatant}); !found)
        return found;

    Combatant& revised = encounter.edit(combatant);
    const bool wasUnhurt = revised.hitPoints == revised.maxHitPoints;

    revised.maxHitPoints = maxHitPoints.value_or(revised.maxHitPoints);
    revised.hitPoints = wasUnhurt ? revised.maxHitPoints : std::min(revised.hitPoints, revised.maxHitPoints);
    revised.armorClass = armorClass ? armorClass : revised.armorClass;
    revised.challenge = challenge ? challenge : revised.challenge;
    revised.constitution = constitution.value_or(revised.constitution);

    const QString newName = name.value_or(revised.name).simplified();
    revised.name.clear();
    return checkFigures(revised).and_then([&] { return checkNewName(encounter, newName); }).map([&] {
        revised.name = newName;
    });
}

Text Revise::stepName() const
{
    //: Follows "Undo:". Figures are numbers, such as hit points.
    return translate("Combat", "change of figures");
}

Result<> SetHidden::apply(Encounter& encounter) const
{
    return checkTargets(encounter, targets).map([&] {
        QList<CombatantId> changed;
        for (const CombatantId id : targets) {
            encounter.edit(id).awaitsSight = false;
            if (std::exchange(encounter.edit(id).hidden, hidden) != hidden)
                changed << id;
        }

        if (!hidden)
            numberRevealed(encounter, changed);
        for (const CombatantId id : std::as_const(changed))
            encounter.log.append({hidden ? LogEvent::Hid : LogEvent::Appeared, encounter.nameOf(id)});

        if (encounter.acting && encounter.isPublic(*encounter.acting))
            encounter.publicTurn = {encounter.acting, encounter.round};
    });
}

Text SetHidden::stepName() const
{
    //: Follows "Undo:". Hiding a combatant from the players, or showing one.
    return translate("Combat", "hiding or showing");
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
            combatant.creature = keepStatBlock(encounter, from.creatures[combatant.creature->value]);
        if (combatant.shape)
            combatant.shape->creature = keepStatBlock(encounter, from.creatureOf(id));

        const auto [group, isNew] = rollsByGroup.try_emplace({stem, combatant.initiative, combatant.hidden});
        if (isNew || !ruleSetOf(encounter).traits().groupsShareRoll)
            group->second = rollInitiative(combatant.hidden ? ofHidden : encounter.random, combatant);

        combatant.initiative = group->second;
        combatant.awaitsRoll = combatant.isCharacter() && !encounter.hasStarted();
        combatant.stance = Stance::Normal;
        if (!from.map || !encounter.map || !from.map->hasSameGround(*encounter.map))
            combatant.square.reset();
        join(encounter, combatant);

        const CombatantId newcomer(encounter.lastId);
        for (const Effect& effect : from.effectsOn(id)) {
            if (effect.kind == EffectKind::Lair)
                dropPrompts(encounter, newcomer, {Reminder::LairOffer});
            // What it changes is part of the combatant's figures already.
            placeNewEffect(encounter, {.name = effect.name,
                                       .kind = effect.kind,
                                       .targets = {newcomer},
                                       .secret = effect.secret,
                                       .changes = effect.changes,
                                       .save = effect.save,
                                       .escapeDifficulty = effect.escapeDifficulty,
                                       .endsWithRest = effect.endsWithRest,
                                       .spell = effect.spell});
        }
    }
    return {};
}

void awaitPlayersRolls(Encounter& encounter)
{
    const QList<CombatantId> party = encounter.order();
    encounter.ring.removeIf([&](const RingPlace& place) {
        return std::holds_alternative<CombatantId>(place) && party.contains(std::get<CombatantId>(place));
    });

    for (const CombatantId id : party) {
        Combatant& character = encounter.edit(id);
        character.initiative = rollInitiative(encounter.random, character);
        character.awaitsRoll = character.isCharacter() && character.life != Life::Dead;
        character.stance = Stance::Normal;
        ring::placeByInitiative(encounter, id);
    }
}

} // namespace kostka::combat
