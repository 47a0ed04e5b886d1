#include "libgame/combat/Badges.h"

#include "libgame/combat/PlayerView.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/creature/Sentences.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/Difficulty.h"
#include "libgame/combat/rules/EffectsInForce.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat {
namespace {

Text lifeBadge(const Combatant& combatant)
{
    const Text title = titleOf(healthOf(combatant));
    const DeathTrack& death = combatant.death;

    if (combatant.life == Life::Dying && death.dying > 0)
        return Text::verbatim("%1 %2").arg(title).arg(death.dying);
    if (combatant.life == Life::Dying && death.successes + death.failures > 0)
        return Text::verbatim("%1 %2").arg(title).arg(QString(death.successes, u'✓') + QString(death.failures, u'✗'));
    return title;
}

/// If an effect ends as its source's turn starts, its displayed count also drops at that moment.
int roundsToShow(const Encounter& encounter, const Effect& effect)
{
    const bool hasDropped = effect.endsAtSourceTurn && effect.source && effect.source == encounter.actingCombatant();
    return hasDropped ? *effect.rounds - effect.passes : *effect.roundsLeft();
}

Badge effectBadge(const Encounter& encounter, const Effect& effect)
{
    const BadgeKind kind = effect.secret                         ? BadgeKind::Secret
                           : effect.kind == EffectKind::Cooldown ? BadgeKind::Cooldown
                           : effect.hasTurn()                    ? BadgeKind::Active
                                                                 : BadgeKind::Passive;

    Text text = effectTitle(effect.name);
    if (effect.kind == EffectKind::Cooldown)
        text = Text::verbatim("↻ %1").arg(text);
    if (effect.rounds)
        text = Text::verbatim("%1 · %2").arg(text).arg(roundsToShow(encounter, effect));
    if (effect.secret)
        text = Text::verbatim("(%1)").arg(text);
    return {kind, text, effect.id};
}

} // namespace

QList<RingPlace> rowsOf(const Encounter& encounter)
{
    QList<RingPlace> rows;
    QList<RingPlace> delaying;

    for (const RingPlace& place : encounter.ring) {
        if (const auto* id = std::get_if<CombatantId>(&place))
            (encounter.isDelaying(*id) ? delaying : rows) << place;
        else if (encounter.find(std::get<EffectId>(place))->hasTurn())
            rows << place;
    }
    return rows + delaying;
}

QList<Badge> badgesOf(const Encounter& encounter, CombatantId id)
{
    const Combatant& combatant = *encounter.find(id);
    QList<Badge> badges;

    if (combatant.life != Life::Up && combatant.isCharacter())
        badges.append({BadgeKind::Danger, lifeBadge(combatant)});
    if (combatant.death.wounded > 0)
        badges.append({BadgeKind::Danger, translate("Combat", "Wounded %1").arg(combatant.death.wounded)});
    if (combatant.mayRegenerate)
        badges.append({BadgeKind::Danger, translate("Combat", "May regenerate")});
    if (combatant.side() == CombatSide::Ally)
        badges.append({BadgeKind::State, translate("Combat", "Ally")});
    if (combatant.shape)
        badges.append({BadgeKind::State, titleOf(encounter.creatureOf(id))});
    if (combatant.isInLair)
        badges.append({BadgeKind::State, translate("Combat", "In its lair")});
    if (combatant.hidden)
        badges.append({BadgeKind::Secret, translate("Combat", "Hidden")});
    if (combatant.isWaiting())
        badges.append({BadgeKind::State, combatant.stance == Stance::Readied ? translate("Combat", "Readied")
                                                                             : translate("Combat", "Delaying")});

    for (const Effect& effect : encounter.effectsOn(id)) {
        if (effect.kind != EffectKind::Lair)
            badges << effectBadge(encounter, effect);
    }

    if (!encounter.concentrationOf(id).isEmpty())
        badges.append({BadgeKind::State, translate("Combat", "Concentrating")});
    if (combatant.legendaryActions > 0)
        badges.append({BadgeKind::State, translate("Combat", "Legendary %1/%2")
                                             .arg(combatant.legendaryActions - combatant.legendarySpent)
                                             .arg(combatant.legendaryActions)});
    return badges;
}

Text durationOf(const Encounter& encounter, const Effect& effect)
{
    if (effect.rounds) {
        // lupdate 6.4 never returns from a count that is a call with arguments.
        const int left = roundsToShow(encounter, effect);
        return translate("Combat", "%n round(s) left", nullptr, left);
    }
    if (effect.endsWithRest)
        return effect.endsWithRest == RestLength::Short ? translate("Combat", "until a rest")
                                                        : translate("Combat", "until a long rest");
    if (!effect.until)
        return translate("Combat", "until removed");

    const bool atStart = effect.until->edge == TurnEdge::Start;
    return (atStart ? translate("Combat", "until the start of a turn: %1")
                    : translate("Combat", "until the end of a turn: %1"))
        .arg(encounter.nameOf(effect.until->combatant));
}

QString explanationOf(const Encounter& encounter, const Effect& effect)
{
    QList<Text> lines{Text::verbatim("%1: %2").arg(effectTitle(effect.name)).arg(durationOf(encounter, effect))};
    if (effect.concentration && effect.source && encounter.contains(*effect.source))
        lines << translate("Combat", "%1 concentrates on it: %2.")
                     .arg(encounter.nameOf(*effect.source))
                     .arg(effectTitle(effect.spellOrName()));
    if (effect.save)
        lines << translate("Combat", "A saving throw at the end of each turn ends it: %1, DC %2.")
                     .arg(titleOfSave(effect.save->ability, ruleSetOf(encounter).traits().hasThreeSaves))
                     .arg(effect.save->difficulty);
    if (effect.escapeDifficulty > 0)
        lines << translate("Combat", "To escape: DC %1.").arg(effect.escapeDifficulty);

    QStringList words{joined(lines, "\n").toString()};
    if (const ConditionRules* condition = conditionOf(encounter, effect))
        words << withLocalDice(rulesText(condition->summary).toString());
    else if (const Spell* spell = effect.spell.isEmpty() ? nullptr : findSpell(encounter.rules, effect.spell))
        words << withLocalDice(spell->text.isEmpty() ? rulesText(spell->summary).toString() : spell->text);
    if (effect.changes)
        words << plainText(sentenceOf(*effect.changes));
    words.removeAll(QString());
    return words.join(u'\n');
}

QString explanationOf(Rules rules, const QString& effectName)
{
    const ConditionList& known = ruleSetOf(rules).conditions();
    if (const ConditionRules* condition = known.find(effectName))
        return withLocalDice(rulesText(condition->summary).toString());

    const auto common = std::ranges::find(known.commonEffects(), effectName, &Rider::name);
    return common == known.commonEffects().end() ? QString() : plainText(sentenceOf(common->changes));
}

QString hitPointsText(const Combatant& combatant)
{
    const QString text = QString("%1 / %2").arg(combatant.hitPoints).arg(combatant.maxHitPoints);
    return combatant.temporaryHitPoints > 0 ? text + QString(" +%1").arg(combatant.temporaryHitPoints) : text;
}

Text titleOf(StoredKind kind)
{
    switch (kind) {
    case StoredKind::Party: return translate("Combat", "Party");
    case StoredKind::Prepared: return translate("Combat", "Encounter");
    case StoredKind::Paused: break;
    }
    return translate("Combat", "Paused fight");
}

Text noteOn(const Stored& entry, const Encounter& fight)
{
    if (entry.kind == StoredKind::Paused)
        return translate("Combat", "Round %1").arg(entry.encounter.round);
    if (entry.kind == StoredKind::Party)
        return Text::verbatim(summaryOf(entry.encounter, Role::PlayerCharacter));

    const auto difficulty = difficultyOf(fight.rules, challengesOf(entry.encounter), levelsOf(fight));
    return difficulty ? difficulty->text() : Text::verbatim(summaryOf(entry.encounter, Role::Monster));
}

} // namespace kostka::combat
