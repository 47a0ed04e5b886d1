#include "libgame/combat/commands/Numbering.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/language/Naming.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"
#include "libgame/core/Folding.h"
#include "libgame/core/Limits.h"

#include <QRegularExpression>

namespace kostka::combat {

namespace keyword {
//: add Ann hp 20: hit points
constexpr Word hitPoints{QT_TRANSLATE_NOOP("CommandWords", "hp")};
//: add Ann hp 20 ac 15: armour class
constexpr Word armorClass{QT_TRANSLATE_NOOP("CommandWords", "ac")};
//: add Ann hp 20 level 3: a character's level, or a monster's challenge rating
constexpr Word level{QT_TRANSLATE_NOOP("CommandWords", "level"), "cr"};
//: set Ann con 14: the Constitution score
constexpr Word constitution{QT_TRANSLATE_NOOP("CommandWords", "con")};
//: set Ann name Anna: a noun; renames her
constexpr Word name{QT_TRANSLATE_NOOP("CommandWords", "name")};
//: add Ann hp 20 pc: as a player character
constexpr Word character{QT_TRANSLATE_NOOP("CommandWords", "pc")};
//: add goblin hidden: unseen by the players
constexpr Word hidden{QT_TRANSLATE_NOOP("CommandWords", "hidden")};
//: add goblin rolled: its hit points are rolled with dice
constexpr Word rolled{QT_TRANSLATE_NOOP("CommandWords", "rolled")};
} // namespace keyword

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
    encounter.log.append({LogEvent::Joined, combatant.name, combatant.initiative});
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

/// Some files write a one-sided die to mean that there are no hit dice.
Dice hitPointsOf(const Creature& creature, bool rolled)
{
    const auto dice = Dice::parse(QString(creature.hitDice).remove(u'(').remove(u')'));
    if (rolled && dice && !dice->isPlainNumber() && !dice->toString().contains(QRegularExpression(R"(d1\b)")))
        return *dice;
    return std::max(1, creature.maxHitPoints.value_or(1));
}

/// Takes "x4" out of the phrase, wherever it stands.
std::optional<int> takeCount(Phrase& phrase)
{
    static const QRegularExpression times(R"(^[xX×](\d{1,9})$|^(\d{1,9})[xX×]$)");

    for (qsizetype i = 0; i < phrase.size(); ++i) {
        if (const auto match = times.match(phrase[i].text);
            match.hasMatch() && !phrase[i].isQuoted && phrase.size() > 1) {
            phrase.removeAt(i);
            return (match.captured(1) + match.captured(2)).toInt();
        }
    }
    return std::nullopt;
}

std::optional<Challenge> challengeIn(PhraseReader& reader, const Clauses& clauses)
{
    return clauses.has(keyword::level) ? std::optional(reader.take(Challenge::parse(textOf(clauses[keyword::level]))))
                                       : std::nullopt;
}

/// SRD 5.2 has dropped some names, such as Orc, and calls the Goblin a Goblin Warrior. The older names still work.
std::optional<AddCreatures> creatureOfOlderName(const PhraseReader& reader, const QString& typed)
{
    for (const Creature& older : builtInCreatures(Rules::Fifth2014)) {
        const QString title = titleOf(older).toString();
        const bool isTitle = folded(title) == folded(typed);
        if ((!isTitle && folded(older.name) != folded(typed)) || findCreature(reader.fight().rules, older.name))
            continue;

        const QList<Creature>& bestiary = reader.context().bestiary;
        const auto renamed = std::ranges::find(bestiary, older.name + " Warrior", &Creature::name);
        return AddCreatures{.creature = renamed == bestiary.end() ? older : *renamed,
                            .name = isTitle ? title : older.name};
    }
    return std::nullopt;
}

/// One creature of the bestiary, which goes by its English or its translated name, whichever was typed.
AddCreatures creatureNamed(PhraseReader& reader, const QString& name)
{
    QStringList names;
    QStringList titles;
    for (const Creature& creature : reader.context().bestiary) {
        names << creature.name;
        titles << rulesText(creature.name).toString();
    }

    const auto index = pickName(name, names);
    if (!index || titles.contains(name, Qt::CaseInsensitive)) {
        if (const auto local = pickName(name, titles))
            return {.creature = reader.context().bestiary[*local], .name = titles[*local]};
    }
    if (index)
        return {.creature = reader.context().bestiary[*index]};
    if (const auto older = creatureOfOlderName(reader, name))
        return *older;

    reader.refuse(translate("Combat", "%1 For someone who is not in the bestiary, give hit points: add Ann hp 20.")
                      .arg(whyNeither(name, names, titles).cause));
    return {};
}

Request readAdd(PhraseReader& reader, const Phrase& phrase)
{
    Phrase words = phrase;
    const int count = takeCount(words).value_or(1);
    const Clauses clauses = reader.take(
        Clauses::of(words,
                    {keyword::hitPoints, keyword::armorClass, keyword::init, keyword::level, keyword::constitution,
                     keyword::legendary, keyword::character, keyword::hidden, keyword::rolled},
                    1));

    const QString name = textOf(clauses.head);
    if (name.isEmpty())
        reader.refuse(translate("Combat", "Type a name first."));

    const auto armorClass = reader.number(clauses, keyword::armorClass);
    const auto initiative = reader.number(clauses, keyword::init);
    const auto legendary = reader.number(clauses, keyword::legendary);
    const bool isCharacter = reader.flag(clauses, keyword::character);
    const bool hidden = reader.flag(clauses, keyword::hidden);

    if (clauses.has(keyword::hitPoints)) {
        return AddCombatant{name,
                            reader.dice(clauses[keyword::hitPoints]),
                            armorClass,
                            initiative,
                            isCharacter ? Role::PlayerCharacter : Role::Monster,
                            challengeIn(reader, clauses),
                            reader.number(clauses, keyword::constitution).value_or(10),
                            legendary.value_or(0),
                            count,
                            hidden};
    }

    const AddCreatures named = creatureNamed(reader, name);
    Creature creature = named.creature;
    creature.armorClass = armorClass ? armorClass : creature.armorClass;
    creature.challenge = clauses.has(keyword::level) ? challengeIn(reader, clauses) : creature.challenge;
    creature.legendaryActions = legendary.value_or(creature.legendaryActions);
    creature.isPlayerCharacter = creature.isPlayerCharacter || isCharacter;
    reader.expectNothing(clauses[keyword::constitution]);
    return AddCreatures{creature, count, hidden, reader.flag(clauses, keyword::rolled), initiative, named.name};
}

Request readSet(PhraseReader& reader, const Phrase& phrase)
{
    const Clauses clauses = reader.take(Clauses::of(
        phrase, {keyword::name, keyword::hitPoints, keyword::armorClass, keyword::level, keyword::constitution}));

    if (clauses.byKeyword.empty())
        reader.refuse(translate("Combat", "Say what changes: name, hp, ac, level or con."));
    return Revise{reader.combatant(clauses.head),
                  clauses.has(keyword::name) ? std::optional(textOf(clauses[keyword::name])) : std::nullopt,
                  reader.number(clauses, keyword::hitPoints),
                  reader.number(clauses, keyword::armorClass),
                  challengeIn(reader, clauses),
                  reader.number(clauses, keyword::constitution)};
}

Request readRemove(PhraseReader& reader, const Phrase& phrase)
{
    const QList<CombatantId> ids = reader.combatants(phrase);
    return Remove{QList<RingPlace>(ids.begin(), ids.end())};
}

QStringList bestiaryNames(const CommandContext& context)
{
    return titlesOfAll(context.bestiary);
}

} // namespace

Result<> AddCombatant::apply(Encounter& encounter) const
{
    const Combatant pattern{.name = name.simplified(),
                            .role = role,
                            .hidden = hidden,
                            .armorClass = armorClass,
                            .constitution = constitution,
                            .challenge = challenge,
                            .legendaryActions = legendaryActions};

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

    const Combatant pattern{.name = name.isEmpty() ? creature.name : name,
                            .role = creature.isPlayerCharacter ? Role::PlayerCharacter : Role::Monster,
                            .creature = keepStatBlock(encounter, creature),
                            .hidden = hidden,
                            .armorClass = creature.armorClass,
                            .constitution =
                                creature.abilities ? creature.abilities->at(size_t(Ability::Constitution)) : 10,
                            .initiativeModifier = creature.initiativeModifier.value_or(0),
                            .challenge = creature.challenge,
                            .legendaryActions = legendaryActionsOf(creature)};

    freeNameOfHidden(encounter, pattern.name);

    const auto isOfItsKind = [&](const Combatant& other) {
        return other.creature == pattern.creature && (hidden || countsForPlayers(other));
    };
    const bool isOnlyOne = count == 1 && !NamesInFight(encounter).has(pattern.name) &&
                           std::ranges::none_of(encounter.combatants, isOfItsKind);
    return joinAll(encounter, {pattern, count, hitPointsOf(creature, rollsHitPoints), initiative, !isOnlyOne});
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
            if (!combatant.isCharacter() && combatant.isDefeated() && combatant.challenge && encounter.hasStarted())
                encounter.clearedAway << *combatant.challenge;

            encounter.log.append({LogEvent::Removed, combatant.name});
            std::ranges::copy(encounter.concentrationOf(*id), std::back_inserter(leaving));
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
                ToggleLair{newcomer}.apply(encounter);
            else
                AddEffect{.name = effect.name, .targets = {newcomer}, .kind = effect.kind, .secret = effect.secret}
                    .apply(encounter);
        }
    }
    return {};
}

void awaitPlayersRolls(Encounter& encounter)
{
    const QList<CombatantId> party = encounter.withRole(Role::PlayerCharacter);
    encounter.ring.removeIf([&](const RingPlace& place) {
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

std::vector<Verb> rosterVerbs()
{
    return {
        //: add goblin x4: adds combatants. Every command word is typed: one word, unlike the others even without
        //: accents.
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "add"), "a"},
         .examples = {{"add Ann hp 20 ac 15 init 17 level 3 pc",
                       translate("CommandHelp", "Adds someone with no stat block.")},
                      {"add goblin x4 hidden rolled", translate("CommandHelp", "Adds monsters from the bestiary.")}},
         .read = readAdd,
         .firstTerms = {bestiaryNames},
         .laterTerms = {keyword::hitPoints, keyword::armorClass, keyword::init, keyword::level, keyword::character,
                        keyword::hidden, keyword::rolled, keyword::legendary}},
        //: set Ann hp 28: changes her name or numbers
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "set")},
         .examples = {{"set Ann hp 28 ac 16 level 4", translate("CommandHelp", "Changes the name or figures.")}},
         .read = readSet,
         .firstTerms = {combatantNames, keyword::name, keyword::hitPoints, keyword::armorClass, keyword::level,
                        keyword::constitution},
         .laterTerms = {combatantNames, keyword::name, keyword::hitPoints, keyword::armorClass, keyword::level,
                        keyword::constitution}},
        //: remove Ann: takes her out of the fight
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "remove"), "rm"},
         .examples = {{"remove g1", translate("CommandHelp", "Takes someone out of the fight.")}},
         .read = readRemove},
        //: hide goblin: hides it from the players
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "hide")},
         .examples = {{"hide g1", translate("CommandHelp", "Hides someone from the players.")}},
         .read = [](PhraseReader& reader, const Phrase& phrase) { return SetHidden{reader.combatants(phrase), true}; }},
        //: reveal goblin: shows it to the players
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "reveal")},
         .examples = {{"reveal g1", translate("CommandHelp", "Shows someone to the players.")}},
         .read = [](PhraseReader& reader,
                    const Phrase& phrase) { return SetHidden{reader.preferablyHidden(phrase), false}; }},
    };
}

} // namespace kostka::combat
