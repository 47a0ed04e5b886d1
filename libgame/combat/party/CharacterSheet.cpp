#include "libgame/combat/party/CharacterSheet.h"

#include "libgame/combat/rules/RuleSet.h"

#include <QRegularExpression>

#include <algorithm>

namespace kostka::combat {

namespace {

bool hasSlotsOf(const Feature& feature, RestLength length)
{
    return feature.spellcasting && (feature.usage.renewal == Renewal::ShortRest) == (length == RestLength::Short);
}

QList<int> sumOfSlots(QList<int> sum, const QList<int>& more)
{
    sum.resize(std::max(sum.size(), more.size()));
    for (qsizetype i = 0; i < more.size(); ++i)
        sum[i] = std::min(largestFigure, sum[i] + more[i]);
    return sum;
}

} // namespace

Creature sheetOf(const Encounter& encounter, CombatantId id)
{
    const Combatant& character = *encounter.find(id);
    const auto& shape = character.shape;
    const bool hasOtherPool = shape && shape->health == ShapeHealth::OwnPool;
    const MaximumChange change = hasOtherPool ? shape->maximumChange : character.maximumChange;

    Creature sheet = character.creature ? encounter.creatures[character.creature->value]
                                        : Creature{.hasThreeSaves = ruleSetOf(encounter).traits().hasThreeSaves};
    sheet.name = character.name;
    sheet.maxHitPoints =
        std::clamp((hasOtherPool ? shape->maxHitPoints : character.maxHitPoints) - change.raised + change.lowered, 1,
                   largestFigure);
    sheet.armorClass = shape ? shape->armorClass : character.armorClass;
    sheet.challenge = character.challenge;
    sheet.isPlayerCharacter = character.isCharacter();
    if (sheet.abilities)
        sheet.abilities->at(size_t(Ability::Constitution)) = character.constitution;
    return sheet;
}

PassiveScores passiveScoresOf(const Creature& sheet)
{
    const auto score = [&](std::optional<int> stated, const char* name, Ability ability) -> std::optional<int> {
        const auto skill = std::ranges::find(sheet.skills, QString(name), &Skill::name);
        if (stated)
            return stated;
        if (skill != sheet.skills.end() && skill->bonus)
            return 10 + *skill->bonus;
        // In Pathfinder the ability alone says little.
        if (sheet.abilities && !sheet.hasThreeSaves)
            return 10 + abilityModifier(sheet.abilities->at(size_t(ability)));
        return std::nullopt;
    };
    return {.perception = score(sheet.passives.perception, "Perception", Ability::Wisdom),
            .insight = score(sheet.passives.insight, "Insight", Ability::Wisdom),
            .investigation = score(sheet.passives.investigation, "Investigation", Ability::Intelligence)};
}

QList<int> slotsOf(const Creature& sheet)
{
    return sumOfSlots(slotsOf(sheet, RestLength::Long), slotsOf(sheet, RestLength::Short));
}

QList<int> slotsOf(const Creature& sheet, RestLength length)
{
    QList<int> sum;
    for (const Feature& feature : sheet.features) {
        if (hasSlotsOf(feature, length))
            sum = sumOfSlots(sum, feature.spellcasting->slotsByLevel);
    }
    return sum;
}

Creature withSlots(Creature sheet, RestLength length, QList<int> counts, const QString& featureName)
{
    while (counts.endsWith(0))
        counts.removeLast();
    if (counts == slotsOf(sheet, length))
        return sheet;

    // One with uses of its own, such as a Pathfinder's focus spells, would spend them with each slot.
    for (Feature& feature : sheet.features) {
        if (hasSlotsOf(feature, length))
            feature.spellcasting->slotsByLevel = feature.usage.uses == 0 ? std::exchange(counts, {}) : QList<int>();
    }
    if (!counts.isEmpty())
        sheet.features.append({.name = featureName,
                               .usage = {.renewal = length == RestLength::Short ? Renewal::ShortRest : Renewal::Never},
                               .spellcasting = Spellcasting{.slotsByLevel = counts}});
    return sheet;
}

QList<int> hitDiceOf(const Creature& sheet)
{
    static const QRegularExpression term(R"((?<!\d)(\d{0,2})[dk]([1-9]\d{0,2})(?!\d))",
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestRoll = 200;

    QList<int> dice;
    for (const QRegularExpressionMatch& match : term.globalMatch(sheet.hitDice.left(longestRoll)))
        dice += QList<int>(match.captured(1).isEmpty() ? 1 : match.captured(1).toInt(), match.captured(2).toInt());
    std::ranges::sort(dice, std::greater());
    return dice;
}

QList<int> hitDiceLeft(const Encounter& encounter, CombatantId id)
{
    if (!ruleSetOf(encounter).traits().hasHitDice)
        return {};

    QList<int> dice = hitDiceOf(sheetOf(encounter, id));
    for (const int spent : encounter.find(id)->spentHitDice)
        dice.removeOne(spent);
    return dice;
}

ImportedCharacters::ImportedCharacters(const QList<Creature>& creatures)
{
    std::ranges::copy_if(creatures, std::back_inserter(m_sheets), &Creature::isPlayerCharacter);
    for (qsizetype i = 0; i < m_sheets.size(); ++i) {
        m_byName.insert(m_sheets[i].name.toCaseFolded(), i);
        if (!m_sheets[i].originId.isEmpty())
            m_byOrigin[m_sheets[i].originId] = i;
    }
}

const Creature* ImportedCharacters::find(const Creature& known) const
{
    if (m_byOrigin.contains(known.originId))
        return &m_sheets[m_byOrigin[known.originId]];

    // Two ids from one program tell two characters of one name apart.
    const QString program = known.originId.section(u':', 0, 0);
    const auto named = m_byName.constFind(known.name.toCaseFolded());
    if (named == m_byName.constEnd() ||
        (!program.isEmpty() && m_sheets[*named].originId.section(u':', 0, 0) == program))
        return nullptr;
    return &m_sheets[*named];
}

QList<Creature> ImportedCharacters::outdatedAmong(const QList<Creature>& bestiary) const
{
    const auto isImported = [this](const Creature& known) {
        const auto [first, end] = m_byName.equal_range(known.name.toCaseFolded());
        return std::any_of(first, end, [&](qsizetype index) { return m_sheets[index] == known; });
    };
    QList<Creature> outdated;
    std::ranges::copy_if(bestiary, std::back_inserter(outdated), [&](const Creature& known) {
        return known.isPlayerCharacter && find(known) && !isImported(known);
    });
    return outdated;
}

} // namespace kostka::combat
