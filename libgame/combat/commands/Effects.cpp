#include "libgame/combat/commands/Run.h"
#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/language/Naming.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat {

namespace keyword {
//: effect Bless on Ann: comes before those affected
constexpr Word on{QT_TRANSLATE_NOOP("CommandWords", "on")};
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
//: end fight: a noun, only ever after "end"
constexpr Word fight{QT_TRANSLATE_NOOP("CommandWords", "fight")};
} // namespace keyword

namespace {

void promptIfImmune(Encounter& encounter, const Effect& effect)
{
    for (const CombatantId id : effect.targets) {
        const QStringList immunities = encounter.creatureOf(id).conditionImmunities.join(u',').split(u',');
        if (std::ranges::any_of(immunities,
                                [&](const QString& condition) { return isCalled(effect, condition.trimmed()); }))
            encounter.prompts.append({Reminder::Immune, id, effect.name});
    }
}

void beginEffect(Encounter& encounter, Effect effect)
{
    effect.id = EffectId(++encounter.lastId);
    encounter.effects.append(effect);
    encounter.log.append({effect.rounds ? LogEvent::EffectBegan : LogEvent::OpenEffectBegan, effect.name,
                          effect.rounds.value_or(0), encounter.namesOf(effect.targets)});

    if (effect.kind == EffectKind::Lair)
        ring::placeByInitiative(encounter, effect.id);
    else if (effect.hasPlace())
        ring::placeEffect(encounter, effect.id);

    for (const CombatantId id : std::as_const(effect.targets)) {
        if (encounter.find(id)->legendaryActions > 0 && isIncapacitated(encounter, id))
            dropPrompts(encounter, id, {Reminder::Legendary});
    }

    promptIfImmune(encounter, effect);
    ruleSetOf(encounter).effectBegins(encounter, effect.id);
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

template <EffectKind kind>
Request readEffect(PhraseReader& reader, const Phrase& phrase)
{
    // The name may hold keywords itself, as in "Secret Door", if "on" shows where it ends.
    const qsizetype on =
        std::ranges::find_if(phrase, [](const PhraseToken& token) { return token.is(keyword::on); }) - phrase.begin();
    const Clauses clauses = reader.take(Clauses::of(phrase,
                                                    {keyword::on, keyword::rounds, keyword::until, keyword::by,
                                                     keyword::active, keyword::concentration, keyword::secret},
                                                    on < phrase.size() ? on : 1));

    AddEffect add{.name = storedEffectName(textOf(clauses.head)),
                  .targets = reader.combatants(clauses[keyword::on]),
                  .kind = reader.flag(clauses, keyword::active) ? EffectKind::Active : kind,
                  .concentration = reader.flag(clauses, keyword::concentration),
                  .secret = reader.flag(clauses, keyword::secret)};

    if (clauses.has(keyword::rounds) || (kind == EffectKind::Cooldown && !clauses.has(keyword::until)))
        add.rounds = reader.dice(clauses[keyword::rounds]);
    if (clauses.has(keyword::until))
        add.until = anchorIn(reader, clauses[keyword::until]);
    if (clauses.has(keyword::by))
        add.source = reader.combatant(clauses[keyword::by]);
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

    const QString name = names.value(reader.take(pickName(storedEffectName(textOf(clauses.head)), names)));
    return EndEffects{
        reader.fight().effectsWhere([&](const Effect& effect) { return effect.name == name && isOnTargets(effect); }),
        targets};
}

Request readKeep(PhraseReader& reader, const Phrase& phrase)
{
    const CombatantId id = reader.combatant(phrase);

    for (const Prompt& prompt : reader.fight().prompts) {
        if (prompt.combatant == id && (prompt.kind == Reminder::Concentration || prompt.kind == Reminder::Sustain))
            return Dismiss{prompt};
    }
    reader.refuse(translate("Combat", "%1 has no concentration to keep now.").arg(reader.fight().nameOf(id)));
    return {};
}

QStringList conditionNames(const CommandContext& context)
{
    QStringList names;
    for (const QString& name : ruleSetOf(context.table.fight).conditions())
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
                  .targets = distinct(targets),
                  .source = source ? source : encounter.actingCombatant(),
                  .until = until,
                  .concentration = concentration,
                  .secret = secret};

    if (effect.name.isEmpty())
        return fail(translate("Combat", "Type a name first."));
    if (rounds && until)
        return fail(translate("Combat", "An effect lasts some rounds or until a turn, not both."));
    if (auto found = checkTargets(encounter, targets).and_then([&] {
            return until ? checkTargets(encounter, {until->combatant}) : Result<>();
        });
        !found)
        return found;

    if (rounds) {
        const auto rolled = rollAmount(encounter, *rounds, 1, Effect::mostRounds);
        if (!rolled)
            return fail(rolled.error());

        effect.rounds = *rolled;
        effect.endsAtSourceTurn =
            ruleSetOf(encounter).traits().effectsEndAtSourceTurn && effect.source == encounter.actingCombatant();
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

    QList<EffectId> ending;
    for (const EffectId id : effects) {
        QList<CombatantId> freed = encounter.find(id)->targets;
        freed.removeIf([&](CombatantId target) { return !targets.isEmpty() && !targets.contains(target); });

        encounter.prompts.removeIf([&](const Prompt& prompt) {
            return freed.contains(prompt.combatant) && prompt.subject == encounter.nameOf(id);
        });
        if (freed == encounter.find(id)->targets) {
            ending << id;
        } else if (!freed.isEmpty()) {
            encounter.edit(id).targets.removeIf([&](CombatantId target) { return freed.contains(target); });
            encounter.log.append({LogEvent::EffectEnded, encounter.nameOf(id), 0, encounter.namesOf(freed)});
        }
    }
    ring::endEffects(encounter, ending);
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

        if (lairs.isEmpty())
            beginEffect(encounter, {.name = "Lair", .kind = EffectKind::Lair, .targets = {id}});
        else
            ring::endEffects(encounter, lairs);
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
        combatantNames, keyword::on, keyword::rounds, keyword::until,         keyword::start, keyword::end,
        keyword::of,    keyword::by, keyword::active, keyword::concentration, keyword::secret};

    return {
        //: effect Bless on Ann: adds a spell or a condition
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "effect"), "e condition"},
         .examples = {{"effect Bless on Ann, g2 rounds 3 concentration",
                       translate("CommandHelp", "Adds an effect. It may also be active or secret.")},
                      {"effect Blinded on g1 until end of Ann",
                       translate("CommandHelp", "Adds an effect until the start or end of a next turn.")}},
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
         .read = readCombatant<DropConcentration>},
        //: lair dragon: turns its lair actions on or off
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "lair")},
         .examples = {{"lair dragon", translate("CommandHelp", "Turns lair actions on or off.")}},
         .read = readCombatant<ToggleLair>},
    };
}

} // namespace kostka::combat
