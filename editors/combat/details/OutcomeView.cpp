#include "editors/combat/details/OutcomeView.h"

#include "editors/combat/bestiary/PortraitArt.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/PlayerView.h"
#include "libgame/combat/rules/Conditions.h"

#include <QEvent>
#include <QScrollBar>

namespace kostka::combat {
namespace {

constexpr int outcomePortraitWidth = 22;

/// A table of rich text takes about a millisecond a row to lay out.
constexpr qsizetype checksPerPage = 12;

QString sentencesOfLog(const Encounter& fight, qsizetype from, qsizetype end)
{
    QStringList lines;
    for (qsizetype i = from; i < end; ++i)
        lines << fight.log[i].fullText().toString();
    return lines.join(u'\n');
}

/// What followed from a roll. Plain damage to its target is only a figure, so that five targets fit in five lines.
QString consequencesHtml(const Encounter& fight, const QString& target, qsizetype from, qsizetype end)
{
    QStringList parts;
    for (qsizetype i = from; i < end; ++i) {
        const LogEntry& entry = fight.log[i];
        const bool isPlain = std::ranges::all_of(entry.circumstances, [](Circumstance each) {
            return each == Circumstance::Saved || each == Circumstance::Critical;
        });

        if (entry.event == LogEvent::Damaged && entry.subject == target && isPlain)
            parts << QString("<b>−%1</b>").arg(entry.amount) + (entry.damageType == DamageType::Untyped
                                                                    ? ""
                                                                    : "&nbsp;" + titleOf(entry.damageType).toString());
        else if (entry.event == LogEvent::Fell && entry.subject == target)
            parts << titleOf(Health::Down).toString();
        else if (entry.event != LogEvent::Rolled)
            parts << entry.fullText().toString().toHtmlEscaped();
    }
    return parts.join(" · ");
}

QString unbroken(const QString& text)
{
    return text.toHtmlEscaped().replace(u' ', "&nbsp;");
}

/// The line that announces the action, and the roll of the damage that its targets share. A single attack has none.
QString headingOfOutcome(const Encounter& fight)
{
    using enum LogEvent;
    static const QList<LogEvent> between{Rolled, LegendarySpent, EffectEnded, EffectBegan, OpenEffectBegan};

    const qsizetype firstRoll = fight.lastOutcome.checks.first().logLine;
    const LogEntry& first = fight.log[firstRoll];
    const bool sharesDamage = firstRoll > 0 && fight.log[firstRoll - 1].event == Rolled && first.event != Attacked;
    const QString damage = sharesDamage ? sentencesOfLog(fight, firstRoll - 1, firstRoll) : QString();

    qsizetype line = firstRoll - 1;
    while (line > 0 && between.contains(fight.log[line].event))
        --line;

    const LogEntry entry = line < 0 ? LogEntry() : fight.log[line];
    if ((entry.event == Cast && entry.detail == first.detail) || entry.event == Used)
        return entry.fullText().toString() + u' ' + damage;

    const QString cause = effectTitle(first.detail).toString();
    return first.event == Attacked ? first.subject + ": " + cause : cause + u' ' + damage;
}

} // namespace

OutcomeView::OutcomeView(const CombatDocument& document, RunCommand run)
    : m_document(document)
    , m_run(std::move(run))
{
    setObjectName("outcome");
    setSpokenName(this, translate("CombatTab", "The last action"));
    setOpenLinks(false);
    setAcceptDrops(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(
        this, &QTextBrowser::anchorClicked, this,
        [this](const QUrl& link) {
            if (link.scheme() == "page") {
                showFrom(link.path().toInt());
                return;
            }
            const qsizetype page = m_firstCheck;
            const QStringList numbers = link.fragment().split(u'.');
            const QList<PromptAnswer> answers = overrulingsOf(m_document.fight(), numbers.first().toInt());
            m_run(answers.at(numbers.last().toInt()).command);
            showFrom(page);
        },
        Qt::QueuedConnection);
    keepTranslated(this, [this] { showOutcome(); });
}

bool OutcomeView::showOutcome()
{
    const Encounter& fight = m_document.fight();
    const QList<Check>& checks = fight.lastOutcome.checks;
    if (checks.isEmpty())
        return false;

    if (std::exchange(m_firstLogLine, checks.first().logLine) != checks.first().logLine ||
        m_firstCheck >= checks.size())
        m_firstCheck = 0;

    QString html = "<div>" + headingOfOutcome(fight).toHtmlEscaped() + pagesHtml() +
                   "</div><table width='100%' cellspacing='0' cellpadding='2'>";
    for (qsizetype i = m_firstCheck; i < std::min(checks.size(), m_firstCheck + checksPerPage); ++i)
        html += rowHtml(i, i + 1 < checks.size() ? checks[i + 1].logLine : fight.log.size());
    html += "</table>";

    if (std::exchange(m_html, html) != html) {
        const int scroll = isVisible() ? verticalScrollBar()->value() : 0;
        setHtml(html);
        verticalScrollBar()->setValue(scroll);
    }
    return true;
}

void OutcomeView::showFrom(qsizetype check)
{
    m_firstCheck = check;
    showOutcome();
}

QString OutcomeView::pagesHtml() const
{
    const qsizetype count = m_document.fight().lastOutcome.checks.size();
    QString html;
    for (qsizetype first = 0; count > checksPerPage && first < count; first += checksPerPage) {
        const QString range = QString("%1–%2").arg(first + 1).arg(std::min(count, first + checksPerPage));
        html += first == m_firstCheck
                    ? "&nbsp; <b>" + range + "</b>"
                    : QString("&nbsp; <a href='page:%1' style='color: %2'>%3</a>").arg(first).arg(linkColour(), range);
    }
    return html;
}

bool OutcomeView::isDark() const
{
    return palette().base().color().lightness() < palette().text().color().lightness();
}

QString OutcomeView::linkColour() const
{
    return isDark() ? "#7fd6e8" : "#136a7d";
}

void OutcomeView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        showOutcome();
}

QString OutcomeView::verdictOf(const Check& check) const
{
    if (check.key.kind == CheckKind::Attack)
        return QStringList{tr("Miss"), tr("Miss"), tr("Hit"), tr("Critical Hit")}.at(int(check.degree));
    return QStringList{tr("Critical Failure"), tr("Failure"), tr("Success"), tr("Critical Success")}.at(
        int(check.degree));
}

/// The row is red if the roll went badly for its target, and green if it went well.
QString OutcomeView::rowHtml(qsizetype check, qsizetype endLine)
{
    const Encounter& fight = m_document.fight();
    const Check& roll = fight.lastOutcome.checks[check];
    const bool hurts = (roll.degree >= Degree::Success) == (roll.key.kind == CheckKind::Attack);

    QString picture;
    if (const Combatant* target = fight.find(roll.key.target)) {
        const QString name = QString("portrait-%1").arg(target->id.value);
        document()->addResource(QTextDocument::ImageResource, QUrl(name),
                                tokenOf(Portrait::of(fight, target->id), outcomePortraitWidth, devicePixelRatioF(),
                                        target->side() != CombatSide::Enemy));
        picture = QString("<img src='%1' width='%2' height='%2'>").arg(name).arg(outcomePortraitWidth);
    }

    QStringList links;
    for (const PromptAnswer& answer : overrulingsOf(fight, check))
        links << QString("<a href='#%1.%2' title='%3' style='color: %4'>→&nbsp;")
                         .arg(check)
                         .arg(links.size())
                         .arg(tr("Overrule"), linkColour()) +
                     unbroken(answer.label.toString()) + "</a>";

    const LogEntry& entry = fight.log[roll.logLine];
    const bool isAttack = roll.key.kind == CheckKind::Attack;
    const QString target = isAttack ? entry.target : entry.subject;

    QStringList figures;
    if (entry.event == LogEvent::Attacked || entry.event == LogEvent::SavingThrow || entry.event == LogEvent::FlatCheck)
        figures << (entry.working.isEmpty() ? QString() : entry.working + " = ") + QString::number(entry.amount);
    if (entry.difficulty)
        figures << (isAttack ? tr("AC", "armour class") : tr("DC")) + QString(" %1").arg(*entry.difficulty);

    const QString cell = QString("<td valign='middle' bgcolor='%1'>")
                             .arg(isDark() ? (hurts ? "#4a2b2b" : "#27402f") : (hurts ? "#fbe0dd" : "#dff1e3"));
    const QString tip = "<p>" + sentencesOfLog(fight, roll.logLine, endLine).toHtmlEscaped().replace(u'\n', "<br>");
    const auto explained = [&](const QString& html) {
        return "<span title=\"" + tip.toHtmlEscaped() + "\">" + html + "</span>";
    };

    const QStringList cells{picture,
                            explained(unbroken(target.left(24))),
                            explained(unbroken(figures.join(" / "))),
                            explained("<b>" + verdictOf(roll) + "</b>"),
                            explained(consequencesHtml(fight, target, roll.logLine + 1, endLine)),
                            links.join(u' ')};
    return "<tr>" + QString(cell).replace("<td", "<td width='28'") + cells.join("</td>" + cell) + "</td></tr>";
}

} // namespace kostka::combat
