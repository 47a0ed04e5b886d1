#include "libgame/combat/commands/Grammar.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/language/EffectNames.h"
#include "libgame/combat/language/Naming.h"
#include "libgame/combat/rules/EffectLife.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat {

namespace keyword {

//: effect Bless on Ann rounds 3: how long it lasts. One form for every number.
constexpr Word rounds{QT_TRANSLATE_NOOP("CommandWords", "rounds"), "round r"};
//: effect Blinded on Bob until end of Ann: until the end of Ann's next turn
constexpr Word until{QT_TRANSLATE_NOOP("CommandWords", "until")};
//: effect Blinded on Bob until end of Ann: of Ann's next turn. The user may leave it out.
constexpr Word of{QT_TRANSLATE_NOOP("CommandWords", "of")};
//: effect Bless on Ann by Cleric: comes before whoever caused the effect
constexpr Word by{QT_TRANSLATE_NOOP("CommandWords", "by")};
//: effect Poison on Ann active: the effect has a turn of its own
constexpr Word active{QT_TRANSLATE_NOOP("CommandWords", "active")};
//: effect Bless on Ann concentration: lasts only while its caster concentrates
constexpr Word concentration{QT_TRANSLATE_NOOP("CommandWords", "concentration"), "conc"};
//: effect Curse on Ann secret: the players do not see the effect
constexpr Word secret{QT_TRANSLATE_NOOP("CommandWords", "secret"), "hidden"};
//: effect Rage on Ann resist slashing: a noun; she takes half of that damage
constexpr Word resist{QT_TRANSLATE_NOOP("CommandWords", "resist"), "resistance resistant"};
//: effect Ward on Ann immune fire: a noun; she takes none of that damage
constexpr Word immune{QT_TRANSLATE_NOOP("CommandWords", "immune"), "immunity"};
//: effect Curse on Ann vulnerable cold: a noun; she takes that damage twice
constexpr Word vulnerable{QT_TRANSLATE_NOOP("CommandWords", "vulnerable"), "vulnerability weakness"};
//: effect Ward on Ann resist all: every type of damage
constexpr Word all{QT_TRANSLATE_NOOP("CommandWords", "all")};
//: effect Poisoned on Ghoul anyway: although it is immune
constexpr Word anyway{QT_TRANSLATE_NOOP("CommandWords", "anyway")};
//: end fight: a noun, only ever after "end"
constexpr Word fight{QT_TRANSLATE_NOOP("CommandWords", "fight")};
} // namespace keyword

namespace {

/// They must be such that a file can hold them.
Result<> checkChanges(const EffectChanges& changes)
{
    Result<> checked = descriptionOf<EffectChanges>()
                           .read(descriptionOf<EffectChanges>().write(changes))
                           .map([](const EffectChanges& /*read*/) {});
    for (const DamagePart& part : changes.damageEachTurn)
        checked = checked.and_then([&] { return checkAmount(part.dice); });
    return checked.and_then([&] { return checkAmount(changes.healingEachTurn); });
}

Anchor anchorIn(PhraseReader& reader, Phrase phrase)
{
    const PhraseToken edge = phrase.isEmpty() ? PhraseToken() : phrase.takeFirst();
    if (!edge.is(keyword::start) && !edge.is(keyword::end))
        reader.refuse(translate("Combat", "Write “until start of NAME” or “until end of NAME”."));
    if (phrase.value(0).is(keyword::of))
        phrase.removeFirst();

    return {reader.combatant(phrase), edge.is(keyword::start) ? TurnEdge::Start : TurnEdge::End};
}

/// "bludgeoning, piercing", "all" or Pathfinder's "fire 5".
Defence defenceIn(PhraseReader& reader, DefenceKind kind, const Phrase& phrase)
{
    Defence defence{kind};
    for (const PhraseToken& token : phrase) {
        if (const auto type = damageTypeNamed(token.text))
            defence.types << *type;
        else if (token.is(keyword::nonmagical))
            defence.except = BlowTrait::Magical;
        else if (const int amount = token.text.toInt(); amount > 0)
            defence.amount = amount;
        else if (!token.isComma() && !token.is(keyword::all))
            reader.refuse(translate("Combat", "“%1” is not a type of damage.").arg(token.text));
    }
    if (phrase.isEmpty())
        reader.refuse(translate("Combat", "Name the types of damage, or write “all”."));
    return defence;
}

EffectChanges changesIn(PhraseReader& reader, const Clauses& clauses)
{
    EffectChanges changes{.armorClass = reader.number(clauses, keyword::armorClass).value_or(0),
                          .maxHitPoints = reader.number(clauses, keyword::hitPoints).value_or(0)};
    for (const auto& [word, kind] : {std::pair{keyword::resist, DefenceKind::Resistance},
                                     {keyword::immune, DefenceKind::Immunity},
                                     {keyword::vulnerable, DefenceKind::Vulnerability}}) {
        if (clauses.has(word))
            changes.defences << defenceIn(reader, kind, clauses[word]);
    }

    if (clauses.has(keyword::damage)) {
        const DamagePhrase damage = readDamagePhrase(reader, clauses[keyword::damage]);
        reader.expectNothing(damage.names);
        changes.damageEachTurn = damage.parts;
    }
    if (clauses.has(keyword::heal))
        changes.healingEachTurn = reader.dice(clauses[keyword::heal]);
    return changes;
}

/// The name may hold keywords itself, as in "Secret Door", if "on" shows where it ends. So may a condition's.
qsizetype lengthOfEffectName(Rules rules, const Phrase& phrase)
{
    const auto on = std::ranges::find_if(phrase, [](const PhraseToken& token) { return token.is(keyword::on); });
    if (on != phrase.end())
        return on - phrase.begin();
    return effectNamesOf(rules).contains(storedEffectName(rules, textOf(phrase.mid(0, 2))), Qt::CaseInsensitive) ? 2
                                                                                                                 : 1;
}

template <EffectKind kind>
Request readEffect(PhraseReader& reader, const Phrase& phrase)
{
    const Rules rules = reader.fight().rules;
    const Clauses clauses = reader.take(
        Clauses::of(phrase,
                    {keyword::on, keyword::rounds, keyword::until, keyword::by, keyword::active, keyword::concentration,
                     keyword::secret, keyword::save, keyword::resist, keyword::immune, keyword::vulnerable,
                     keyword::armorClass, keyword::hitPoints, keyword::damage, keyword::heal, keyword::anyway},
                    lengthOfEffectName(rules, phrase)));

    const QString name = textOf(clauses.head);
    const bool hasDuration = clauses.has(keyword::rounds) || clauses.has(keyword::until);
    AddEffect add = kind == EffectKind::Cooldown
                        ? AddEffect{storedEffectName(rules, name)}
                        : effectMeantBy(rules, name, hasDuration || clauses.head.value(0).isQuoted);
    add.targets = reader.combatants(clauses[keyword::on]);
    add.kind = reader.flag(clauses, keyword::active) ? EffectKind::Active : kind;
    add.concentration = reader.flag(clauses, keyword::concentration);
    add.secret = reader.flag(clauses, keyword::secret);
    add.ignoresImmunity = reader.flag(clauses, keyword::anyway);

    if (clauses.has(keyword::rounds) || (kind == EffectKind::Cooldown && !hasDuration))
        add.rounds = reader.dice(clauses[keyword::rounds]);
    if (clauses.has(keyword::until))
        add.until = anchorIn(reader, clauses[keyword::until]);
    if (clauses.has(keyword::by))
        add.source = reader.combatant(clauses[keyword::by]);
    if (clauses.has(keyword::save)) {
        const SavingThrow save = readSavingThrow(reader, clauses[keyword::save]);
        add.save = {save.ability, save.difficulty};
    }
    if (const EffectChanges changes = changesIn(reader, clauses); changes != EffectChanges())
        add.changes = changes;
    return add;
}

Request readEnd(PhraseReader& reader, const Phrase& phrase)
{
    if (phrase.size() == 1 && phrase.first().is(keyword::fight))
        return EndFight();
    if (phrase.isEmpty())
        reader.refuse(translate("Combat", "Write “end fight”, or “end” and the name of an effect."));

    const Clauses clauses = reader.take(Clauses::of(phrase, {keyword::on}, 1));
    const QList<CombatantId> targets =
        clauses.has(keyword::on) ? reader.combatants(clauses[keyword::on]) : QList<CombatantId>();
    const auto isOnTargets = [&](const Effect& effect) {
        return targets.isEmpty() || std::ranges::find_first_of(effect.targets, targets) != effect.targets.end();
    };

    QStringList names;
    for (const EffectId id : reader.fight().effectsWhere(isOnTargets))
        names << reader.fight().nameOf(id);

    const QString name =
        names.value(reader.take(pickName(storedEffectName(reader.fight().rules, textOf(clauses.head)), names)));
    return EndEffects{
        reader.fight().effectsWhere([&](const Effect& effect) { return effect.name == name && isOnTargets(effect); }),
        targets};
}

Request readKeep(PhraseReader& reader, const Phrase& phrase)
{
    const CombatantId id = reader.combatant(phrase);

    for (const Prompt& prompt : reader.fight().prompts) {
        if (prompt.combatant == id && prompt.kind == Reminder::Concentration)
            return AnswerRoll{.prompt = prompt, .degree = Degree::Success};
        if (prompt.combatant == id && prompt.kind == Reminder::Sustain)
            return Dismiss{prompt};
    }
    reader.refuse(translate("Combat", "%1 has no concentration to keep now.").arg(reader.fight().nameOf(id)));
    return {};
}

Request readDrop(PhraseReader& reader, const Phrase& phrase)
{
    const CombatantId id = reader.combatant(phrase);
    for (const Prompt& prompt : reader.fight().prompts) {
        if (prompt.combatant == id && prompt.kind == Reminder::Concentration &&
            !legendaryResistanceOf(reader.fight(), id))
            return AnswerRoll{.prompt = prompt, .degree = Degree::Failure};
    }
    return DropConcentration{id};
}

QStringList conditionNames(const CommandContext& context)
{
    QStringList names;
    for (const QString& name : effectNamesOf(context.table.fight.rules))
        names << effectTitle(name).toString();
    return names;
}

QStringList effectNames(const CommandContext& context)
{
    QStringList names;
    for (const Effect& effect : context.table.fight.effects)
        names << effectTitle(effect.name).toString();
    return names;
}

} // namespace

Result<> AddEffect::apply(Encounter& encounter) const
{
    Effect effect{.name = name.simplified(),
                  .kind = kind,
                  .source = source ? source : encounter.actingCombatant(),
                  .until = until,
                  .concentration = concentration,
                  .secret = secret,
                  .changes = changes == EffectChanges() ? std::nullopt : std::optional(changes),
                  .save = save};

    if (effect.name.isEmpty())
        return fail(translate("Combat", "Type a name first."));
    if (rounds && until)
        return fail(translate("Combat", "An effect lasts some rounds or until a turn, not both."));
    if (auto fits =
            checkTargets(encounter, targets)
                .and_then([&] { return until ? checkTargets(encounter, {until->combatant}) : Result<>(); })
                .and_then([&] { return checkRange(save.value_or(RepeatedSave()).difficulty, 0, largestFigure); })
                .and_then([&] { return checkChanges(changes); });
        !fits)
        return fits;

    if (rounds) {
        const auto rolled = rollAmount(encounter, *rounds, 1, Effect::mostRounds);
        if (!rolled)
            return fail(rolled.error());
        effect.rounds = *rolled;
    }

    // The generic rules only remind of an immunity.
    for (const CombatantId id : distinct(targets)) {
        const Prompt reminder{Reminder::Immune, id, effect.name};
        const bool isImmune = !ignoresImmunity && EffectsInForce(encounter, id).isImmuneTo(effect.name);
        encounter.prompts.removeAll(reminder);
        if (isImmune)
            encounter.prompts.append(reminder);

        if (isImmune && ruleSetOf(encounter).traits().usesDefences)
            encounter.log.append({LogEvent::Unaffected, encounter.nameOf(id), 0, effect.name});
        else
            effect.targets << id;
    }
    beginEffect(encounter, effect);
    return {};
}

Text AddEffect::stepName() const
{
    return translate("Combat", "add %1").arg(name);
}

Result<> EndEffects::apply(Encounter& encounter) const
{
    if (effects.isEmpty() || !std::ranges::all_of(effects, [&](EffectId id) { return encounter.contains(id); }))
        return fail(translate("Combat", "There is no such effect."));

    // An effect that is acting passes the turn as it ends, so it goes last.
    QList<EffectId> ending = effects;
    std::ranges::stable_partition(ending, [&](EffectId id) { return encounter.acting != RingPlace(id); });
    for (const EffectId id : std::as_const(ending)) {
        if (const Effect* effect = encounter.find(id))
            takeEffectOff(encounter, id, targets.isEmpty() ? QList(effect->targets) : targets);
    }
    return {};
}

Text EndEffects::stepName() const
{
    return translate("Combat", "end of an effect");
}

Result<> DropConcentration::apply(Encounter& encounter) const
{
    const QList<EffectId> spells = encounter.concentrationOf(combatant);
    if (spells.isEmpty())
        return fail(translate("Combat", "%1 is not concentrating.").arg(encounter.nameOf(combatant)));

    ring::endEffects(encounter, spells);
    return {};
}

Text DropConcentration::stepName() const
{
    return translate("Combat", "end of an effect");
}

Result<> ToggleLair::apply(Encounter& encounter) const
{
    const CombatantId id = combatant;

    return checkTargets(encounter, {id}).map([&] {
        const auto lairs = encounter.effectsWhere(
            [id](const Effect& effect) { return effect.kind == EffectKind::Lair && effect.targets.contains(id); });
        dropPrompts(encounter, id, {Reminder::LairOffer});

        const Creature creature = encounter.creatureOf(id);
        const bool enters = !isInLair(encounter, id);
        Combatant& monster = encounter.edit(id);
        monster.isInLair = enters && isStrongerInLair(creature);
        if (creature.legendaryActionsInLair > 0) {
            monster.legendaryActions = enters ? creature.legendaryActionsInLair : legendaryActionsOf(creature);
            monster.legendarySpent = std::min(monster.legendarySpent, monster.legendaryActions);
        }

        if (!enters)
            ring::endEffects(encounter, lairs);
        else if (hasLairActions(creature) || !isStrongerInLair(creature))
            placeNewEffect(encounter, {.name = "Lair", .kind = EffectKind::Lair, .targets = {id}});
    });
}

Text ToggleLair::stepName() const
{
    //: Follows "Undo:". Turning a monster's lair actions on or off.
    return translate("Combat", "lair actions");
}

std::vector<Verb> effectVerbs()
{
    const std::vector<CompletionTerm> clauses{
        combatantNames,  keyword::on,         keyword::rounds,    keyword::until,  keyword::start,
        keyword::end,    keyword::of,         keyword::by,        keyword::active, keyword::concentration,
        keyword::secret, keyword::save,       keyword::resist,    keyword::immune, keyword::vulnerable,
        keyword::all,    keyword::armorClass, keyword::hitPoints, keyword::damage, keyword::heal,
        keyword::anyway};

    return {
        //: effect Bless on Ann: adds a spell or a condition
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "effect"), "e condition"},
         .examples = {{"effect Bless on Ann, g2 rounds 3 concentration",
                       translate("CommandHelp", "Adds an effect. It may also be active or secret.")},
                      {"effect Blinded on g1 until end of Ann",
                       translate("CommandHelp", "Adds an effect until the start or end of a next turn.")},
                      {"effect Paralyzed on g1 save wis 15",
                       translate("CommandHelp", "Adds an effect that a save at the end of each turn ends.")},
                      {"effect Rage on Ann rounds 10 resist slashing",
                       translate("CommandHelp", "Adds an effect that changes defences or figures.")}},
         .read = readEffect<EffectKind::Passive>,
         .firstTerms = {conditionNames},
         .laterTerms = clauses},
        //: cooldown Breath on dragon rounds 3: counts the rounds until an ability returns
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "cooldown"), "cd"},
         .examples = {{"cooldown Breath on dragon rounds 1d4",
                       translate("CommandHelp", "Counts the rounds until an ability returns.")}},
         .read = readEffect<EffectKind::Cooldown>,
         .firstTerms = {conditionNames},
         .laterTerms = clauses},
        {.word = keyword::end,
         .examples = {{"end Bless on Ann", translate("CommandHelp", "Ends an effect.")},
                      {"end fight", translate("CommandHelp", "Ends the fight and shares out experience.")}},
         .read = readEnd,
         .firstTerms = {keyword::fight, effectNames},
         .laterTerms = {combatantNames, keyword::on}},
        //: keep Ann: she keeps concentrating on a spell
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "keep")},
         .examples = {{"keep Ann", translate("CommandHelp", "Keeps concentration after a save.")}},
         .read = readKeep},
        //: drop Ann: she stops concentrating on a spell
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "drop")},
         .examples = {{"drop Ann", translate("CommandHelp", "Ends concentration.")}},
         .read = readDrop},
        //: lair dragon: turns its lair actions on or off
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "lair")},
         .examples = {{"lair dragon", translate("CommandHelp", "Puts a monster in its lair, or takes it out.")}},
         .read = readCombatant<ToggleLair>},
    };
}

} // namespace kostka::combat
