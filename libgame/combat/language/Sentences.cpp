#include "libgame/combat/language/Sentences.h"

#include "libgame/combat/creature/StarterWords.h"
#include "libgame/combat/language/Naming.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/Usage.h"

#include <QRegularExpression>

namespace kostka::combat::sentences {
namespace {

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
    return clauses.has(Word::Level) ? std::optional(reader.take(Challenge::parse(textOf(clauses[Word::Level]))))
                                    : std::nullopt;
}

/// For what picks none of the English names and none of the translated ones: it is unknown, or ambiguous.
Error whyNeither(const QString& typed, const QStringList& names, const QStringList& titles)
{
    const auto among = pickName(typed, titles + names);
    return among ? pickName(typed, names).error() : among.error();
}

/// One creature of the bestiary, which goes by its English or its translated name, whichever was typed.
AddCreatures creatureNamed(PhraseReader& reader, const QString& name)
{
    QStringList names;
    for (const Creature& creature : reader.context().bestiary)
        names << creature.name;
    const QStringList titles = titlesOfAll(reader.context().bestiary);

    const auto index = pickName(name, names);
    if (!index || titles.contains(name, Qt::CaseInsensitive)) {
        if (const auto local = pickName(name, titles))
            return {.creature = reader.context().bestiary[*local], .name = titles[*local]};
    }

    if (!index)
        reader.refuse(translate("Combat", "%1 For someone who is not in the bestiary, give hit points: add Ann hp 20.")
                          .arg(whyNeither(name, names, titles).cause));
    return {.creature = reader.context().bestiary.value(index.value_or(-1))};
}

Anchor anchorIn(PhraseReader& reader, Phrase phrase)
{
    const PhraseToken edge = phrase.isEmpty() ? PhraseToken() : phrase.takeFirst();
    if (!edge.is(Word::Start) && !edge.is(Word::End))
        reader.refuse(translate("Combat", "Write “until start of NAME” or “until end of NAME”."));
    if (phrase.value(0).is(Word::Of))
        phrase.removeFirst();

    return {reader.combatant(phrase), edge.is(Word::Start) ? TurnEdge::Start : TurnEdge::End};
}

/// "Dragon Fire Breath": the longest beginning that names somebody, and the rest.
std::pair<CombatantId, Phrase> combatantAndRest(PhraseReader& reader, const Phrase& phrase)
{
    for (qsizetype length = phrase.size(); length > 0; --length) {
        if (reader.namesSomebody(phrase.first(length)))
            return {reader.combatant(phrase.first(length)), phrase.sliced(length)};
    }
    return {reader.combatant(reader.context().selection.isEmpty() ? phrase.mid(0, 1) : Phrase()), phrase};
}

FeatureId featureNamed(PhraseReader& reader, CombatantId id, const Phrase& phrase)
{
    if (reader.error())
        return {};

    QStringList names;
    QStringList titles;
    for (const Feature& feature : reader.fight().creatureOf(id).features) {
        names << Usage::of(feature).name;
        titles << featureTitle(names.last()).toString();
    }

    const auto index = pickName(textOf(phrase), names);
    const auto either = index ? index : pickName(textOf(phrase), titles);
    return FeatureId(int(reader.take(either ? either : fail(whyNeither(textOf(phrase), names, titles)))));
}

} // namespace

Command add(PhraseReader& reader, const Phrase& phrase)
{
    using enum Word;

    Phrase words = phrase;
    const int count = takeCount(words).value_or(1);
    const Clauses clauses = reader.take(Clauses::of(
        words, {HitPoints, ArmorClass, Init, Level, Constitution, Legendary, Character, Hidden, Rolled}, 1));

    const QString name = textOf(clauses.head);
    if (name.isEmpty())
        reader.refuse(translate("Combat", "Type a name first."));

    const auto armorClass = reader.number(clauses, ArmorClass);
    const auto initiative = reader.number(clauses, Init);
    const auto legendary = reader.number(clauses, Legendary);
    const bool isCharacter = reader.flag(clauses, Character);
    const bool hidden = reader.flag(clauses, Hidden);

    if (clauses.has(HitPoints)) {
        return AddCombatant{name,
                            reader.dice(clauses[HitPoints]),
                            armorClass,
                            initiative,
                            isCharacter ? Role::PlayerCharacter : Role::Monster,
                            challengeIn(reader, clauses),
                            reader.number(clauses, Constitution).value_or(10),
                            legendary.value_or(0),
                            count,
                            hidden};
    }

    const AddCreatures named = creatureNamed(reader, name);
    Creature creature = named.creature;
    creature.armorClass = armorClass ? armorClass : creature.armorClass;
    creature.challenge = clauses.has(Level) ? challengeIn(reader, clauses) : creature.challenge;
    creature.legendaryActions = legendary.value_or(creature.legendaryActions);
    creature.isPlayerCharacter = creature.isPlayerCharacter || isCharacter;
    reader.expectNothing(clauses[Constitution]);
    return AddCreatures{creature, count, hidden, reader.flag(clauses, Rolled), initiative, named.name};
}

Command set(PhraseReader& reader, const Phrase& phrase)
{
    using enum Word;
    const Clauses clauses = reader.take(Clauses::of(phrase, {Name, HitPoints, ArmorClass, Level, Constitution}));

    if (clauses.byKeyword.empty())
        reader.refuse(translate("Combat", "Say what changes: name, hp, ac, level or con."));
    return Revise{
        reader.combatant(clauses.head),    clauses.has(Name) ? std::optional(textOf(clauses[Name])) : std::nullopt,
        reader.number(clauses, HitPoints), reader.number(clauses, ArmorClass),
        challengeIn(reader, clauses),      reader.number(clauses, Constitution)};
}

Command damage(PhraseReader& reader, const Phrase& phrase)
{
    const Clauses clauses = reader.take(Clauses::of(phrase, {Word::Half}));
    const auto [targets, amount, rest] = reader.amounted(clauses.head);

    Damage damage{targets, amount};
    if (clauses.has(Word::Half))
        damage.halved = clauses[Word::Half].isEmpty() ? targets : reader.combatants(clauses[Word::Half]);

    for (const PhraseToken& token : rest) {
        const auto type = damageTypeNamed(token.text);

        if (token.is(Word::Critical))
            damage.blow.critical = true;
        else if (token.is(Word::Magical) || token.is(Word::Nonmagical))
            damage.blow.magic = token.is(Word::Magical) ? Magic::Magical : Magic::Nonmagical;
        else if (type && damage.blow.type == DamageType::Untyped)
            damage.blow.type = *type;
        else if (type)
            reader.refuse(translate("Combat", "Deal each type of damage by itself."));
        else
            reader.refuse(translate("Combat", "“%1” is not a type of damage.").arg(token.text));
    }
    return damage;
}

Command effect(PhraseReader& reader, const Phrase& phrase, EffectKind kind)
{
    using enum Word;

    // The name may hold keywords itself, as in "Secret Door", if "on" shows where it ends.
    const qsizetype on =
        std::ranges::find_if(phrase, [](const PhraseToken& token) { return token.is(On); }) - phrase.begin();
    const Clauses clauses = reader.take(
        Clauses::of(phrase, {On, Rounds, Until, By, Active, Concentration, Secret}, on < phrase.size() ? on : 1));

    AddEffect add{.name = storedEffectName(textOf(clauses.head)),
                  .targets = reader.combatants(clauses[On]),
                  .kind = reader.flag(clauses, Active) ? EffectKind::Active : kind,
                  .concentration = reader.flag(clauses, Concentration),
                  .secret = reader.flag(clauses, Secret)};

    if (clauses.has(Rounds) || (kind == EffectKind::Cooldown && !clauses.has(Until)))
        add.rounds = reader.dice(clauses[Rounds]);
    if (clauses.has(Until))
        add.until = anchorIn(reader, clauses[Until]);
    if (clauses.has(By))
        add.source = reader.combatant(clauses[By]);
    return add;
}

Command end(PhraseReader& reader, const Phrase& phrase)
{
    if (phrase.size() == 1 && phrase.first().is(Word::Fight))
        return EndFight();
    if (phrase.isEmpty())
        reader.refuse(translate("Combat", "Write “end fight”, or “end” and the name of an effect."));

    const Clauses clauses = reader.take(Clauses::of(phrase, {Word::On}, 1));
    const QList<CombatantId> targets =
        clauses.has(Word::On) ? reader.combatants(clauses[Word::On]) : QList<CombatantId>();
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

Command move(PhraseReader& reader, const Phrase& phrase)
{
    const Clauses clauses = reader.take(Clauses::of(phrase, {Word::Before, Word::After}));
    if (clauses.byKeyword.size() != 1)
        reader.refuse(translate("Combat", "Write “move NAME before NAME” or “move NAME after NAME”."));

    const bool before = clauses.has(Word::Before);
    const QList<CombatantId> ids = reader.combatants(clauses.head);
    return MoveInOrder{QList<Place>(ids.begin(), ids.end()),
                       before ? ring::RelativeOrder::Before : ring::RelativeOrder::After,
                       reader.combatant(clauses[before ? Word::Before : Word::After])};
}

Command use(PhraseReader& reader, const Phrase& phrase)
{
    const auto [id, rest] = combatantAndRest(reader, phrase);
    return UseFeature{id, featureNamed(reader, id, rest)};
}

Command recharge(PhraseReader& reader, const Phrase& phrase)
{
    const auto [id, face] = reader.combatantAndNumber(phrase);
    if (reader.error())
        return {};

    for (const FeatureId feature : reader.fight().find(id)->spentUses) {
        if (Usage::of(reader.fight().creatureOf(id).features[feature.value]).renewal == Renewal::Roll)
            return Recharge{id, feature, face};
    }
    reader.refuse(translate("Combat", "%1 has nothing to recharge.").arg(reader.fight().nameOf(id)));
    return {};
}

Command keep(PhraseReader& reader, const Phrase& phrase)
{
    const CombatantId id = reader.combatant(phrase);

    for (const Prompt& prompt : reader.fight().prompts) {
        if (prompt.combatant == id && (prompt.kind == Reminder::Concentration || prompt.kind == Reminder::Sustain))
            return Dismiss{prompt};
    }
    reader.refuse(translate("Combat", "%1 has no concentration to keep now.").arg(reader.fight().nameOf(id)));
    return {};
}

} // namespace kostka::combat::sentences
