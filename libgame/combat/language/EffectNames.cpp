#include "libgame/combat/language/EffectNames.h"

#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/core/Folding.h"

#include <QRegularExpression>

namespace kostka::combat {

namespace {

QString foldedTitle(const QString& english)
{
    return folded(rulesText(english).toString());
}

/// The first condition whose translated or English name begins so.
std::optional<QString> conditionBeginningWith(Rules rules, const QString& letters)
{
    const QStringList names = effectNamesOf(rules);
    for (const bool isTranslated : {true, false}) {
        for (const QString& name : names) {
            if ((isTranslated ? foldedTitle(name) : folded(name)).startsWith(folded(letters)))
                return name;
        }
    }
    return std::nullopt;
}

const Spell* knownSpell(Rules rules, const QString& typed)
{
    return ruleSetOf(rules).traits().knowsSpells && !ruleSetOf(rules).conditions().find(typed)
               ? spellNamed(rules, typed)
               : nullptr;
}

EffectChanges changesOfKnownEffect(Rules rules, const QString& name)
{
    QList<Rider> riders = ruleSetOf(rules).conditions().commonEffects();
    if (const Spell* spell = knownSpell(rules, name))
        riders += spell->rules.outcome.riders + spell->rules.save.value_or(SavingThrow()).onFailure.riders;

    const auto found = std::ranges::find_if(
        riders, [&](const Rider& rider) { return rider.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == riders.end() ? EffectChanges() : found->changes;
}

/// "Persistent fire 1d6" or "Bleed 2".
std::optional<AddEffect> damageEachTurnIn(Rules rules, const QString& typed)
{
    const ConditionList& conditions = ruleSetOf(rules).conditions();
    QStringList words = typed.split(u' ');
    DamagePart part{.type = damageTypeNamed(words.first()).value_or(DamageType::Untyped)};
    while (words.size() > 1) {
        if (const auto dice = Dice::parse(words.last()))
            part.dice = *dice;
        else if (const auto type = damageTypeNamed(words.last()))
            part.type = *type;
        else
            break;
        words.removeLast();
    }

    const ConditionRules* condition = conditions.find(storedEffectName(rules, words.join(u' ')));
    if (!condition || !condition->hurtsAt || part.dice == Dice())
        return std::nullopt;
    return AddEffect{.name = conditions.find(typed) ? typed : condition->name, .changes = {.damageEachTurn = {part}}};
}

} // namespace

AddEffect effectMeantBy(Rules rules, const QString& typed, bool hasDuration)
{
    static const QRegularExpression numbered(R"(^(\D*[^\d\s])( ?)([1-9]\d{0,3})$)");

    const QString words = typed.simplified();
    if (const auto damage = damageEachTurnIn(rules, words))
        return *damage;

    AddEffect add{.name = storedEffectName(rules, words)};
    if (const auto match = numbered.match(words); match.hasMatch()) {
        QString name = storedEffectName(rules, match.captured(1));
        const bool isShortened = match.capturedLength(2) == 0 && !knownSpell(rules, name);
        if (isShortened)
            name = conditionBeginningWith(rules, match.captured(1)).value_or(name);

        const ConditionRules* condition = ruleSetOf(rules).conditions().find(name);
        if (condition && condition->levels != ConditionLevels::None)
            add.name = name + u' ' + match.captured(3);
        else if (!hasDuration)
            add = {.name = name, .rounds = match.captured(3).toInt()};
    }
    add.changes = changesOfKnownEffect(rules, add.name);
    return add;
}

QString storedEffectName(Rules rules, const QString& typed)
{
    const QString name = typed.simplified();
    const QString words = splitLevel(name).first;
    const QString plain = folded(words);

    // The present rules come first, as two conditions may share a translation.
    QStringList known = effectNamesOf(rules) << "Lair";
    for (const RuleSet* other : allRuleSets()) {
        for (const ConditionRules& condition : other->conditions().all())
            known << condition.name;
    }
    for (const QString& english : std::as_const(known)) {
        if (const QString title = foldedTitle(english);
            title != folded(english) && (title == plain || folded(english) == plain))
            return english + name.sliced(words.size());
    }

    const Spell* spell = knownSpell(rules, words);
    return spell && folded(spell->name) != plain ? spell->name + name.sliced(words.size()) : name;
}

QStringList effectNamesOf(Rules rules)
{
    const ConditionList& known = ruleSetOf(rules).conditions();

    QStringList names;
    for (const ConditionRules& condition : known.all())
        names << condition.name;
    for (const Rider& effect : known.commonEffects())
        names << effect.name;
    return names;
}

} // namespace kostka::combat
