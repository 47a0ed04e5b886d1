#include "editors/combat/details/StatBlockView.h"

#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/rules/Usage.h"

#include <QScrollBar>

namespace kostka::combat {
namespace {

// Everything that a file or a user wrote is escaped on its way into the page.

QString figureLine(const QString& title, const QString& html)
{
    return html.isEmpty() ? QString() : QString("<div><b>%1</b> %2</div>").arg(title, html);
}

QString joinedHtml(QStringList parts, const QString& separator = "; ")
{
    parts.removeAll(QString());
    return parts.join(separator).toHtmlEscaped();
}

} // namespace

StatBlockView::StatBlockView()
{
    setObjectName("stat-block");
    setSpokenName(this, translate("CombatTab", "Stat block"));
    setOpenLinks(false);
    setAcceptDrops(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(8);
    document()->setDefaultStyleSheet(
        "h2, h3 { color: #c8602a; margin-bottom: 2px } p { margin: 5px 0 } a { color: #2690a6; font-weight: bold }");

    connect(this, &QTextBrowser::anchorClicked, this, &StatBlockView::follow);
    keepTranslated(this, [this] { rewrite(); });
}

void StatBlockView::showCreature(const Creature& creature)
{
    showPage(Page{.creature = creature, .legendaryLeft = legendaryActionsOf(creature)});
}

void StatBlockView::showCombatant(const Encounter& encounter, CombatantId id)
{
    const Combatant& combatant = *encounter.find(id);

    Creature creature = encounter.creatureOf(id);
    creature.name = combatant.name;
    creature.maxHitPoints = combatant.maxHitPoints;
    creature.armorClass = combatant.armorClass;
    creature.challenge = combatant.challenge;
    creature.isPlayerCharacter = combatant.isCharacter();
    creature.legendaryActions = combatant.legendaryActions;

    showPage(Page{creature, true, combatant.isCharacter() ? std::optional(combatant.experience) : std::nullopt,
                  combatant.legendaryActions - combatant.legendarySpent, combatant.spentUses});
}

void StatBlockView::showNothing()
{
    showPage(std::nullopt);
}

void StatBlockView::showPage(const std::optional<Page>& page)
{
    const std::optional<Page> before = std::exchange(m_page, page);
    if (before == page)
        return;

    const int scroll = verticalScrollBar()->value();
    rewrite();
    if (before && page && before->creature.name == page->creature.name)
        verticalScrollBar()->setValue(scroll);
}

void StatBlockView::rewrite()
{
    setPlaceholderText(tr("Select a creature to see its stat block."));
    m_dice.clear();
    if (!m_page) {
        clear();
        return;
    }

    const StatBlockText creature = textOf(m_page->creature);
    const QString name = m_page->isInFight ? m_page->creature.name : creature.name;

    // Other languages inflect the size to agree with the type, so only English can join any two.
    const bool isTranslated = creature.size != m_page->creature.size;
    const QString kind =
        joinedHtml(isTranslated ? QStringList{creature.type, creature.size, creature.alignment}
                                : QStringList{(creature.size + u' ' + creature.type).trimmed(), creature.alignment},
                   ", ");
    const QString figures = figuresHtml(creature);
    setHtml("<h2>" + name.toHtmlEscaped() + "</h2><div><i>" + kind + "</i></div>" + figures + featuresHtml(creature));
}

void StatBlockView::follow(const QUrl& link)
{
    const int index = link.path().toInt();

    if (link.scheme() == "use")
        emit useWanted(FeatureId(index));
    else
        emit rollWanted(DiceInText(m_dice.value(index)));
}

QString StatBlockView::withDice(const QString& text)
{
    QString html;
    qsizetype done = 0;

    for (const DiceInText& dice : findDice(text)) {
        html += text.sliced(done, dice.start - done).toHtmlEscaped();
        html += QString("<a href='roll:%1'>").arg(m_dice.size()) +
                text.sliced(dice.start, dice.length).toHtmlEscaped() + "</a>";
        done = dice.start + dice.length;
        m_dice << dice;
    }
    html += text.sliced(done).toHtmlEscaped();
    return html.replace(u'\n', "<br>");
}

QString StatBlockView::figuresHtml(const StatBlockText& creature)
{
    const QString dice = creature.hitDice.isEmpty() ? QString() : u'(' + creature.hitDice + u')';

    const QStringList lines{
        figureLine(tr("Armour class"), figureText(creature.armorClass)),
        figureLine(tr("Hit points"), joinedHtml({figureText(creature.maxHitPoints), dice}, " ")),
        figureLine(tr("Speed"), creature.speed.toHtmlEscaped()),
        abilitiesHtml(),
        figureLine(tr("Saving throws"), withDice(creature.savingThrows)),
        figureLine(tr("Skills"), withDice(creature.skills)),
        figureLine(tr("Vulnerabilities"), joinedHtml(creature.vulnerabilities)),
        figureLine(tr("Resistances"), joinedHtml(creature.resistances)),
        figureLine(tr("Immunities"), joinedHtml(creature.immunities + creature.conditionImmunities)),
        figureLine(tr("Senses"), creature.senses.toHtmlEscaped()),
        figureLine(tr("Languages"), creature.languages.toHtmlEscaped()),
        figureLine(creature.isPlayerCharacter ? tr("Level") : tr("Challenge"),
                   creature.challenge ? creature.challenge->toString() : QString()),
        figureLine(tr("Experience"), figureText(m_page->experience)),
    };
    return lines.join(QString());
}

QString StatBlockView::abilitiesHtml()
{
    if (!m_page->creature.abilities)
        return {};

    const QStringList names{tr("STR", "strength"),     tr("DEX", "dexterity"), tr("CON", "constitution"),
                            tr("INT", "intelligence"), tr("WIS", "wisdom"),    tr("CHA", "charisma")};
    QString cells;
    for (int i = 0; i < names.size(); ++i) {
        const int score = m_page->creature.abilities->at(i);
        cells += QString("<td align='center'><b>%1</b><br>%2<br>%3</td>")
                     .arg(names[i])
                     .arg(score)
                     .arg(withDice(QString::asprintf("%+d", abilityModifier(score))));
    }
    return "<table width='100%' style='margin: 6px 0'><tr>" + cells + "</tr></table>";
}

QString StatBlockView::featuresHtml(const StatBlockText& creature)
{
    const QString legendary = tr("Legendary actions") +
                              QString(" %1/%2").arg(m_page->legendaryLeft).arg(legendaryActionsOf(m_page->creature));
    const QStringList headings{tr("Traits"),    tr("Actions"), tr("Bonus actions"),
                               tr("Reactions"), legendary,     tr("Lair actions")};

    QString html;
    std::optional<FeatureKind> section;
    for (FeatureId id; id.value < creature.features.size(); ++id.value) {
        const FeatureText& feature = creature.features[id.value];

        if (std::exchange(section, feature.kind) != feature.kind)
            html += "<h3>" + headings[int(feature.kind)] + "</h3>";
        html += QString("<p><b><i>%1.</i></b> %2%3</p>")
                    .arg(feature.name.toHtmlEscaped(), usesHtml(id), withDice(feature.text));
    }
    return html;
}

QString StatBlockView::usesHtml(FeatureId id) const
{
    const Usage usage = m_page->creature.features[id.value].usage;
    if (!m_page->isInFight || !usage.isTracked())
        return {};

    const int timesUsed = int(m_page->spentUses.count(id));
    if (usage.isSpent(timesUsed, m_page->legendaryLeft))
        return QString("<b>[%1]</b> ").arg(tr("spent"));
    return QString("<a href='use:%1'>[%2]</a> ")
        .arg(id.value)
        .arg(usage.uses > 1 ? tr("use, %1 left").arg(usage.uses - timesUsed) : tr("use"));
}

} // namespace kostka::combat
