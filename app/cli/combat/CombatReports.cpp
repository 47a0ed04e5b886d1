#include "app/cli/combat/CombatReports.h"

#include "libgame/combat/Badges.h"
#include "libgame/combat/creature/Sentences.h"
#include "libgame/combat/language/Language.h"
#include "libgame/combat/rules/Difficulty.h"
#include "libgame/combat/rules/EffectsInForce.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::cli {

using namespace combat;

namespace {

QJsonObject combatantJson(const Encounter& fight, const Combatant& combatant)
{
    QJsonArray effects;
    QJsonArray cooldowns;
    for (const Effect& effect : fight.effectsOn(combatant.id)) {
        if (effect.kind != EffectKind::Lair)
            (effect.kind == EffectKind::Cooldown ? cooldowns : effects).append(effect.name);
    }

    const std::optional<int> armorClass = EffectsInForce(fight, combatant.id).armorClass();
    const QList<EffectId> spells = fight.concentrationOf(combatant.id);

    return {{"name", combatant.name},
            {"side", combatSideCodec().write(combatant.side())},
            {"ac", armorClass ? QJsonValue(*armorClass) : QJsonValue()},
            {"concentration", spells.isEmpty() ? QJsonValue() : fight.find(spells.first())->spellOrName()},
            {"shape", combatant.shape ? fight.creatureOf(combatant.id).name : QJsonValue()},
            {"note", combatant.note},
            {"square", combatant.square ? squareCodec().write(*combatant.square) : QJsonValue()},
            {"death_saves", deathSavesJson(combatant.death)},
            {"hp", combatant.hitPoints},
            {"max_hp", combatant.maxHitPoints},
            {"temp_hp", combatant.temporaryHitPoints},
            {"health", healthCodec().write(healthOf(combatant))},
            {"initiative", combatant.initiative},
            {"hidden", combatant.hidden},
            {"readied", combatant.stance == Stance::Readied},
            {"legendary_left", combatant.legendaryActions - combatant.legendarySpent},
            {"xp", combatant.experience},
            {"effects", effects},
            {"cooldowns", cooldowns}};
}

QJsonObject promptJson(const Encounter& fight, const Prompt& prompt)
{
    const QString name = fight.nameOf(prompt.combatant);
    QJsonObject json{
        {"kind", reminderCodec().write(prompt.kind)}, {"name", name}, {"text", prompt.text(name).toString()}};

    if (prompt.kind == Reminder::Concentration || prompt.kind == Reminder::Stabilise ||
        prompt.kind == Reminder::Recovery || (prompt.threat && prompt.kind != Reminder::Attack))
        json["dc"] = prompt.number;
    if (prompt.kind == Reminder::Save)
        json["ability"] = keyOf(prompt.threat->rules.save->ability);
    if (prompt.kind == Reminder::Attack)
        json["total"] = prompt.number;
    return json;
}

QJsonValue nameOrNull(const QString& name)
{
    return name.isEmpty() ? QJsonValue() : name;
}

/// Each column as wide as its widest cell.
QString aligned(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }

    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i)
            line += row[i].leftJustified(widths[i] + 2);
        while (line.endsWith(u' '))
            line.chop(1);
        lines << line;
    }
    return lines.join(u'\n');
}

QString roundHeading(int round)
{
    return round == 0 ? "Before the fight" : QString("Round %1").arg(round);
}

QString answerHint(const Prompt& prompt)
{
    switch (prompt.kind) {
    case Reminder::Save: return "save %1 [total]";
    case Reminder::PersistentDamage: return prompt.threat ? "save %1 [d20]" : "";
    case Reminder::LegendaryResistance: return "save %1 success | save %1 failure";
    case Reminder::Attack: return "overrule %1 hit | overrule %1 miss";
    case Reminder::Concentration: return "keep %1 | drop %1 | save %1 [total]";
    case Reminder::Sustain: return "keep %1 | drop %1";
    case Reminder::DeathSave:
    case Reminder::Stabilise:
    case Reminder::Recovery: return "save %1 [d20]";
    case Reminder::Recharge: return "recharge %1 [d6]";
    case Reminder::Legendary: return "legendary %1 [count]";
    case Reminder::LairOffer: return "lair %1";
    default: return {};
    }
}

} // namespace

QJsonObject statusJson(const Encounter& fight)
{
    QJsonArray order;
    QJsonArray delayed;
    QJsonArray combatants;
    for (const CombatantId id : fight.order()) {
        (fight.isDelaying(id) ? delayed : order).append(fight.nameOf(id));
        combatants.append(combatantJson(fight, *fight.find(id)));
    }

    QJsonArray prompts;
    for (const Prompt& prompt : fight.prompts)
        prompts.append(promptJson(fight, prompt));

    return {{"round", fight.round},     {"active", nameOrNull(fight.acting ? fight.nameOf(*fight.acting) : QString())},
            {"order", order},           {"delayed", delayed},
            {"combatants", combatants}, {"prompts", prompts}};
}

QString statusText(const Encounter& fight)
{
    QList<QStringList> rows;
    for (const RingPlace& place : rowsOf(fight)) {
        const QString mark = place == fight.acting ? ">" : " ";

        if (const auto* id = std::get_if<CombatantId>(&place)) {
            const Combatant& combatant = *fight.find(*id);
            const std::optional<int> armorClass = EffectsInForce(fight, *id).armorClass();
            QStringList badges;
            for (const Badge& badge : badgesOf(fight, *id))
                badges << badge.text.toString();

            if (combatant.square)
                badges.prepend(QString("at %1 %2").arg(combatant.square->x()).arg(combatant.square->y()));
            rows << QStringList{mark,
                                QString::number(combatant.initiative).rightJustified(2),
                                combatant.name,
                                hitPointsText(combatant),
                                armorClass ? QString("AC %1").arg(*armorClass) : QString(),
                                badges.join(", ")};
        } else {
            rows << QStringList{mark, {}, u'(' + fight.nameOf(place) + u')',
                                {},   {}, fight.namesOf(fight.find(std::get<EffectId>(place))->targets)};
        }
    }

    QStringList lines{roundHeading(fight.round)};
    if (const auto difficulty = difficultyOf(fight.rules, challengesOf(fight), levelsOf(fight)))
        lines.first() += ". " + difficulty->text().toString();
    if (!fight.hasStarted() && !fight.loot.isEmpty())
        lines << "Loot: " + fight.loot.join("; ");
    return (lines + (rows.isEmpty() ? QStringList() : QStringList{aligned(rows)}) + promptLines(fight)).join(u'\n');
}

QString statusText(const PlayerView& view)
{
    QList<QStringList> rows;
    for (const PlayerView::Row& row : view.rows) {
        const QString health = row.hitPoints ? QString("%1 / %2").arg(row.hitPoints->current).arg(row.hitPoints->most)
                                             : titleOf(row.health).toString();
        rows << QStringList{row.isActing ? ">" : " ", row.name, health,
                            ((row.isDelaying ? QStringList{"Delaying"} : QStringList()) + row.effects).join(", ")};
    }
    return roundHeading(view.round) + u'\n' + aligned(rows);
}

QStringList promptLines(const Encounter& fight)
{
    QStringList lines;
    for (const Prompt& prompt : fight.prompts) {
        const QString name = fight.nameOf(prompt.combatant);
        const QString hint = answerHint(prompt);
        lines << "! " + prompt.text(name).toString() + (hint.isEmpty() ? QString() : "  (" + hint.arg(name) + u')');
    }
    return lines;
}

QString statBlockText(const Encounter& fight, CombatantId id)
{
    const Combatant& combatant = *fight.find(id);
    const StatBlockText creature = textOf(fight.creatureOf(id));

    QStringList scores;
    for (size_t i = 0; creature.abilities && i < creature.abilities->size(); ++i)
        scores << QString("%1 %2")
                      .arg(std::array{"STR", "DEX", "CON", "INT", "WIS", "CHA"}[i])
                      .arg(creature.abilities->at(i));

    QList<QStringList> figures{
        {"Hit points", hitPointsText(combatant)},
        {"Armour class", figureText(EffectsInForce(fight, id).armorClass())},
        {combatant.isCharacter() ? "Level" : "Challenge",
         combatant.challenge ? combatant.challenge->toString() : QString()},
        {"Experience", combatant.isCharacter() ? QString::number(combatant.experience) : QString()},
        {"Note", combatant.note},
        {"Speed", creature.speed},
        {"Abilities", scores.join("  ")},
        {"Saving throws", creature.savingThrows},
        {"Resistances", creature.resistances.join("; ")},
        {"Immunities", (creature.immunities + creature.conditionImmunities).join("; ")},
        {"Vulnerabilities", creature.vulnerabilities.join("; ")}};
    figures.removeIf([](const QStringList& row) { return row.last().isEmpty(); });

    QStringList lines{combatant.name, aligned(figures)};
    for (const FeatureText& feature : creature.features)
        lines << "- " + feature.name + ". " + feature.text;
    for (const Effect& effect : fight.effectsOn(id))
        lines << "* " + explanationOf(fight, effect).replace(u'\n', "\n  ");
    return lines.join(u'\n');
}

QString storedText(const Table& table)
{
    QList<QStringList> rows;
    for (const Stored& entry : table.stored)
        rows << QStringList{titleOf(entry.kind).toString(), entry.name, noteOn(entry, table.fight).toString()};
    return rows.isEmpty() ? "Nothing is put aside." : aligned(rows);
}

QString helpText()
{
    QList<QStringList> rows;
    for (const CommandHelp& help : commandHelp())
        rows << QStringList{help.example, help.meaning.toString()};
    return aligned(rows << QStringList{"quit", "Leaves the tracker."});
}

} // namespace kostka::cli
