#include "editors/combat/StatBlockView.h"

#include "editors/common/Widgets.h"

namespace kostka::combat {
namespace {

// Everything that a file or a user wrote is escaped on its way into the page.

QString figureLine(const QString& title, const QString& value)
{
    return value.isEmpty() ? QString() : QString("<div><b>%1</b> %2</div>").arg(title, value.toHtmlEscaped());
}

QString figureText(std::optional<int> figure)
{
    return figure ? QString::number(*figure) : QString();
}

QString joinedWithoutBlanks(QStringList parts, const QString& separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

} // namespace

StatBlockView::StatBlockView()
{
    setObjectName("stat-block");
    setOpenLinks(false);
    setAcceptDrops(false);
    document()->setDocumentMargin(10);
    document()->setDefaultStyleSheet("h2, h3 { color: #c8602a; margin-bottom: 2px } p { margin: 5px 0 }");
    keepTranslated(this, [this] { rewrite(); });
}

void StatBlockView::showCreature(const std::optional<Creature>& creature)
{
    if (std::exchange(m_creature, creature) != creature)
        rewrite();
}

void StatBlockView::rewrite()
{
    setPlaceholderText(tr("Select a creature to see its stat block."));
    if (!m_creature) {
        clear();
        return;
    }

    const QString kind = joinedWithoutBlanks(
        {joinedWithoutBlanks({m_creature->size, m_creature->type}, " "), m_creature->alignment}, ", ");
    setHtml("<h2>" + m_creature->name.toHtmlEscaped() + "</h2><div><i>" + kind.toHtmlEscaped() + "</i></div>" +
            figuresHtml() + featuresHtml());
}

QString StatBlockView::figuresHtml() const
{
    const Creature& creature = *m_creature;
    const QString dice = creature.hitDice.isEmpty() ? QString() : u'(' + creature.hitDice + u')';

    return figureLine(tr("Armour class"), figureText(creature.armorClass)) +
           figureLine(tr("Hit points"), joinedWithoutBlanks({figureText(creature.maxHitPoints), dice}, " ")) +
           figureLine(tr("Speed"), creature.speed) + abilitiesHtml() +
           figureLine(tr("Saving throws"), creature.savingThrows) + figureLine(tr("Skills"), creature.skills) +
           figureLine(tr("Vulnerabilities"), creature.vulnerabilities.join("; ")) +
           figureLine(tr("Resistances"), creature.resistances.join("; ")) +
           figureLine(tr("Immunities"), (creature.immunities + creature.conditionImmunities).join("; ")) +
           figureLine(tr("Senses"), creature.senses) + figureLine(tr("Languages"), creature.languages) +
           figureLine(tr("Challenge"), creature.challenge ? creature.challenge->toString() : QString());
}

QString StatBlockView::abilitiesHtml() const
{
    if (!m_creature->abilities)
        return {};

    const QStringList names{tr("STR", "strength"),     tr("DEX", "dexterity"), tr("CON", "constitution"),
                            tr("INT", "intelligence"), tr("WIS", "wisdom"),    tr("CHA", "charisma")};
    QString cells;
    for (int i = 0; i < names.size(); ++i) {
        const int score = m_creature->abilities->at(i);
        cells += QString("<td align='center'><b>%1</b><br>%2<br>%3</td>")
                     .arg(names[i])
                     .arg(score)
                     .arg(QString::asprintf("%+d", abilityModifier(score)));
    }
    return "<table width='100%' style='margin: 6px 0'><tr>" + cells + "</tr></table>";
}

QString StatBlockView::featuresHtml() const
{
    const QStringList headings{tr("Traits"),    tr("Actions"),           tr("Bonus actions"),
                               tr("Reactions"), tr("Legendary actions"), tr("Lair actions")};

    QString html;
    std::optional<FeatureKind> section;
    for (const Feature& feature : m_creature->features) {
        if (std::exchange(section, feature.kind) != feature.kind)
            html += "<h3>" + headings[int(feature.kind)] + "</h3>";
        html += QString("<p><b><i>%1.</i></b> %2</p>")
                    .arg(feature.name.toHtmlEscaped(), feature.text.toHtmlEscaped().replace(u'\n', "<br>"));
    }
    return html;
}

} // namespace kostka::combat
