#include "editors/combat/details/StatBlockPage.h"

#include "libgame/combat/Badges.h"
#include "libgame/combat/commands/Targeting.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/EffectsInForce.h"
#include "libgame/combat/rules/Usage.h"

#include <QCoreApplication>
#include <QMap>

namespace kostka::combat {
namespace {

QString escapedLines(const QString& text)
{
    return text.toHtmlEscaped().replace(u'\n', "<br>");
}

QString joinedHtml(QStringList parts, const QString& separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

QString figureHtml(const QString& title, const QString& html)
{
    return html.isEmpty() ? QString()
                          : "<b class='label'>" + QString(title).replace(u' ', "&nbsp;") + "</b>&nbsp;" + html;
}

/// A full dot for each use that is left, or numbers if there are many.
QString pipsHtml(int left, int most)
{
    constexpr int mostPips = 6;
    left = std::clamp(left, 0, most);
    const QString pips =
        most > mostPips ? QString("%1/%2").arg(left).arg(most) : QString(left, u'●') + QString(most - left, u'○');
    return "&nbsp;<span class='pips'>" + pips + "</span>";
}

class PageWriter
{
    Q_DECLARE_TR_FUNCTIONS(StatBlockPage)

public:
    PageWriter(Rules rules, Creature creature, const Encounter* fight = nullptr, CombatantId id = {})
        : m_rules(rules)
        , m_creature(std::move(creature))
        , m_fight(fight)
        , m_id(id)
    {}

    StatBlockPage creaturePage(const QString& name, const Portrait& portrait)
    {
        // Its features are written below, from their fields.
        Creature figures = m_creature;
        figures.features.clear();
        const StatBlockText words = textOf(figures);

        QString html = headerHtml(name, words);
        if (m_fight)
            html += stateHtml();
        html += abilitiesHtml();

        const QString details = detailsHtml(words);
        const QString features = featuresHtml();
        html += m_fight ? features + charactersSpellsHtml() + (details.isEmpty() ? "" : "<hr>") + details
                        : details + features;
        return {name, html, m_links, portrait, m_fight && m_fight->find(m_id)->side() != CombatSide::Enemy};
    }

    StatBlockPage spellPage(const Spell& spell)
    {
        const QString name = rulesText(spell.name).toString();
        const QString html = "<h2>" + name.toHtmlEscaped() + "</h2><p><i>" + escapedLines(headerOf(spell)) +
                             "</i></p><p>" + sentenceHtml(sentenceOf(spell)) + "</p>";
        return {name, html, m_links};
    }

private:
    QString linkHtml(const StatBlockLink& link, const QString& style, const QString& html)
    {
        m_links << link;
        return QString("<a class='%1' href='#%2'>").arg(style).arg(m_links.size() - 1) + html + "</a>";
    }

    QString conditionHtml(const QString& name, const QString& shown)
    {
        if (explanationOf(m_rules, name).isEmpty())
            return shown.toHtmlEscaped();
        return linkHtml({{shown, SentenceRole::Condition, name}}, "condition", shown.toHtmlEscaped());
    }

    QString spellHtml(const SentencePart& part, std::optional<FeatureId> id)
    {
        QString pips;
        if (m_fight && id && m_creature.features[id->value].spellcasting) {
            const auto& casting = m_creature.features[id->value].spellcasting;
            const auto known = std::ranges::find(casting->spells, part.subject, &KnownSpell::name);
            if (known != casting->spells.end() && known->usesADay > 0)
                pips = pipsHtml(castingsLeft(*m_fight, m_id, *known), known->usesADay);
        }
        return linkHtml({part, id}, "spell", part.text.toHtmlEscaped()) + pips;
    }

    QString partHtml(const SentencePart& part, std::optional<FeatureId> id)
    {
        QString words = escapedLines(part.text);
        const bool resolves = m_fight && id && isHostile(m_creature.features[id->value].rules);

        switch (part.role) {
        case SentenceRole::Words:
        case SentenceRole::Feature: break;
        case SentenceRole::Condition: return conditionHtml(part.subject, part.text);
        case SentenceRole::Spell: return spellHtml(part, id);
        case SentenceRole::Save: return "<b>" + words + "</b>";
        case SentenceRole::Attack:
            return linkHtml({resolves ? SentencePart{part.text, SentenceRole::Feature} : part, id}, "dice", words);
        case SentenceRole::Check:
        case SentenceRole::Roll: return linkHtml({part, id}, "dice", words);
        }
        return words;
    }

    QString sentenceHtml(const Sentence& sentence, std::optional<FeatureId> id = {})
    {
        QString html;
        for (const SentencePart& part : sentence)
            html += partHtml(part, id);
        return html;
    }

    QString headerHtml(const QString& name, const StatBlockText& words) const
    {
        // Other languages inflect the size to agree with the type, so only English can join any two.
        const QStringList kind = words.size != m_creature.size
                                     ? QStringList{words.type, words.size, words.alignment}
                                     : QStringList{(words.size + u' ' + words.type).trimmed(), words.alignment};
        const QString armor = m_creature.isBuiltIn ? rulesText(m_creature.armorNote).toString() : m_creature.armorNote;
        const auto withRemark = [](std::optional<int> figure, const QString& remark) {
            return figureText(figure) + (figure && !remark.isEmpty() ? " (" + remark.toHtmlEscaped() + ")" : "");
        };

        const QStringList figures{
            figureHtml(tr("AC", "armour class"), withRemark(m_creature.armorClass, armor)),
            figureHtml(tr("HP", "hit points"), withRemark(m_creature.maxHitPoints, withLocalDice(m_creature.hitDice))),
            figureHtml(tr("Speed"), words.speed.toHtmlEscaped()),
            figureHtml(m_creature.isPlayerCharacter ? tr("Level") : tr("CR", "challenge rating"),
                       m_creature.challenge ? m_creature.challenge->toString() : QString()),
        };
        return QString("<table cellspacing='0'><tr><td style='padding-right: 10px'><img src='portrait' width='%1' "
                       "height='%1'></td>")
                   .arg(StatBlockPage::portraitWidth) +
               "<td valign='middle'><h2>" + name.toHtmlEscaped() + "</h2><div><i>" +
               joinedHtml(kind, ", ").toHtmlEscaped() + "</i></div><div>" + joinedHtml(figures, " &nbsp; ") +
               "</div></td></tr></table>";
    }

    /// The note, and the effects that are on the combatant.
    QString stateHtml()
    {
        QStringList effects;
        for (const Effect& effect : m_fight->effectsOn(m_id)) {
            if (effect.kind != EffectKind::Lair)
                effects << conditionHtml(effect.name, effectTitle(effect.name).toString());
        }

        const QString lines = joinedHtml({figureHtml(tr("Effects"), effects.join(", ")),
                                          figureHtml(tr("Note"), escapedLines(m_fight->find(m_id)->note))},
                                         "<br>");
        return lines.isEmpty() ? QString() : "<p>" + lines + "</p>";
    }

    QString abilitiesHtml()
    {
        if (!m_creature.abilities)
            return {};

        QString cells;
        for (size_t i = 0; i < m_creature.abilities->size(); ++i) {
            const int score = m_creature.abilities->at(i);
            const QString modifier = sentenceHtml(sentenceOfWords(QString::asprintf("%+d", abilityModifier(score))));
            cells += QString("<td class='ability' width='16%' align='center'><b class='label'>") +
                     shortTitleOf(Ability(i)).toString() + "</b><br>" + QString::number(score) + "&nbsp;" + modifier +
                     "</td>";
        }
        return "<table width='100%' cellspacing='2' cellpadding='1' style='margin-top: 4px'><tr>" + cells +
               "</tr></table>";
    }

    QString detailsHtml(const StatBlockText& words)
    {
        QStringList immunities{words.immunities.join("; ").toHtmlEscaped()};
        QStringList conditions;
        for (const QString& condition : m_creature.conditionImmunities)
            conditions << conditionHtml(condition, effectTitle(condition).toString());

        const Combatant* character = m_fight && m_creature.isPlayerCharacter ? m_fight->find(m_id) : nullptr;
        const QString lines = joinedHtml(
            {
                figureHtml(tr("Saving throws"), sentenceHtml(sentenceOfWords(words.savingThrows))),
                figureHtml(tr("Skills"), sentenceHtml(sentenceOfWords(words.skills))),
                figureHtml(tr("Vulnerabilities"), words.vulnerabilities.join("; ").toHtmlEscaped()),
                figureHtml(tr("Resistances"), words.resistances.join("; ").toHtmlEscaped()),
                figureHtml(tr("Immunities"), joinedHtml(immunities << conditions.join(", "), "; ")),
                figureHtml(tr("Senses"), words.senses.toHtmlEscaped()),
                figureHtml(tr("Languages"), words.languages.toHtmlEscaped()),
                figureHtml(tr("Spell save DC"), character ? figureText(character->casting.difficulty) : QString()),
                figureHtml(tr("Experience"), character ? QString::number(character->experience) : QString()),
            },
            "<br>");
        return lines.isEmpty() ? QString() : "<p>" + lines + "</p>";
    }

    /// In a fight, spells stand with the actions. Outside its own turn a monster can only react or act legendarily.
    QString featuresHtml()
    {
        using enum FeatureKind;
        const QStringList headings{tr("Traits"),    tr("Actions"),           tr("Bonus actions"),
                                   tr("Reactions"), tr("Legendary actions"), tr("Lair actions")};

        QList<FeatureKind> kinds{Trait, Action, BonusAction, Reaction, LegendaryAction, LairAction};
        if (m_fight && m_fight->acting && !m_fight->actingCombatant())
            kinds = {LairAction, LegendaryAction, Reaction, Action, BonusAction, Trait};
        else if (m_fight && m_fight->acting && m_fight->actingCombatant() != m_id)
            kinds = {LegendaryAction, Reaction, Action, BonusAction, LairAction, Trait};
        else if (m_fight)
            kinds.move(0, kinds.size() - 1);

        QString html;
        for (const FeatureKind kind : std::as_const(kinds)) {
            QString own;
            QString spells;
            for (FeatureId id; id.value < m_creature.features.size(); ++id.value) {
                const Feature& feature = m_creature.features.at(id.value);
                const bool moves = m_fight && feature.spellcasting && feature.kind == Trait;
                if ((moves ? Action : feature.kind) == kind)
                    (moves ? spells : own) += featureHtml(id);
            }
            if (!own.isEmpty() || !spells.isEmpty())
                html += "<h3>" + headings[int(kind)] + (kind == LegendaryAction ? legendaryPipsHtml() : "") + "</h3>" +
                        own + spells;
        }
        return html;
    }

    QString legendaryPipsHtml() const
    {
        const Combatant* combatant = m_fight ? m_fight->find(m_id) : nullptr;
        const int most = combatant ? combatant->legendaryActions : legendaryActionsOf(m_creature);
        return pipsHtml(most - (combatant ? combatant->legendarySpent : 0), most);
    }

    QString featureHtml(FeatureId id)
    {
        const Feature& feature = m_creature.features.at(id.value);
        const QString heading = headingOf(m_creature, feature).toHtmlEscaped();

        QString html = "<b><i>" + heading + ".</i></b>";
        if (m_fight && canBeUsed(feature)) {
            const Combatant& combatant = *m_fight->find(m_id);
            const bool isSpent = (feature.usage.uses > 0 && usesLeft(*m_fight, m_id, id) <= 0) ||
                                 feature.usage.legendaryCost > combatant.legendaryActions - combatant.legendarySpent;
            html = linkHtml({{feature.name, SentenceRole::Feature}, id}, isSpent ? "spent" : "action",
                            "&nbsp;" + heading + "&nbsp;");
        }
        if (m_fight && feature.usage.uses > 0)
            html += pipsHtml(usesLeft(*m_fight, m_id, id), usesOf(*m_fight, m_id, id));

        html += u' ' + sentenceHtml(sentenceOf(m_creature, feature), id);
        return "<p>" + html + (m_fight && feature.spellcasting ? slotsHtml(*feature.spellcasting) : "") + "</p>";
    }

    QString slotsHtml(const Spellcasting& casting) const
    {
        const QList<int> counts = casting.slotsByLevel.isEmpty() ? QList<int>() : slotsFor(*m_fight, m_id, casting);
        QStringList levels;
        for (int level = 1; level <= counts.size(); ++level) {
            if (const int most = counts[level - 1]; most > 0)
                levels << QString::number(level) + pipsHtml(slotsLeft(*m_fight, m_id, casting, level), most);
        }
        return levels.isEmpty() ? QString() : "<br>" + figureHtml(tr("Slots left"), levels.join(" &nbsp;"));
    }

    /// A character's stat block seldom lists spells, so those that a player may call out are offered.
    QString charactersSpellsHtml()
    {
        const auto lists = [](const Feature& feature) {
            return feature.spellcasting && !feature.spellcasting->spells.isEmpty();
        };
        const Combatant& combatant = *m_fight->find(m_id);
        if (!combatant.isCharacter() || combatant.shape || std::ranges::any_of(m_creature.features, lists))
            return {};

        QMap<int, Sentence> byLevel;
        for (const Spell* spell : fightingSpells(m_rules, combatant.level()))
            byLevel[spell->level].append({rulesText(spell->name).toString(), SentenceRole::Spell, spell->name});

        QString html;
        for (auto&& [level, spells] : byLevel.asKeyValueRange()) {
            std::ranges::sort(spells, [](const SentencePart& one, const SentencePart& other) {
                return one.text.localeAwareCompare(other.text) < 0;
            });

            QStringList links;
            for (const SentencePart& spell : std::as_const(spells))
                links << spellHtml(spell, {});
            html +=
                "<p>" + figureHtml(level == 0 ? tr("Cantrips") : tr("Level %1").arg(level), links.join(", ")) + "</p>";
        }
        return html.isEmpty() ? html : "<h3>" + tr("Cast a spell") + "</h3>" + html;
    }

    Rules m_rules;
    const Creature m_creature;
    const Encounter* m_fight;
    CombatantId m_id;
    QList<StatBlockLink> m_links;
};

} // namespace

StatBlockPage StatBlockPage::of(Rules rules, const Creature& creature)
{
    return PageWriter(rules, creature).creaturePage(titleOf(creature).toString(), Portrait::of(creature));
}

StatBlockPage StatBlockPage::of(const Encounter& fight, CombatantId id)
{
    const Combatant& combatant = *fight.find(id);

    Creature creature = fight.creatureOf(id);
    creature.maxHitPoints = combatant.maxHitPoints;
    creature.armorClass = EffectsInForce(fight, id).armorClass();
    creature.challenge = combatant.challenge;
    creature.isPlayerCharacter = combatant.isCharacter();
    return PageWriter(fight.rules, creature, &fight, id).creaturePage(combatant.name, Portrait::of(fight, id));
}

StatBlockPage StatBlockPage::of(Rules rules, const Spell& spell)
{
    return PageWriter(rules, {}).spellPage(spell);
}

} // namespace kostka::combat
