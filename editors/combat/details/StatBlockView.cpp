#include "editors/combat/details/StatBlockView.h"

#include "editors/combat/bestiary/PortraitArt.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/Badges.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/RuleSet.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace kostka::combat {
namespace {

QString statBlockStyle(bool isDark)
{
    return QString("h2 { color: %1; margin: 0 } h3 { color: %1; margin: 8px 0 0 0 } p { margin: 4px 0 } .label { "
                   "color: %1 }"
                   "a { text-decoration: none } a.dice { color: %2; font-weight: bold } a.spell { white-space: nowrap; "
                   "color: %3; "
                   "font-style: italic }"
                   "a.condition { color: %4; text-decoration: underline } .pips { color: %5 } .ability { "
                   "background-color: %6 }"
                   "a.action { color: #ffffff; background-color: #a3402a; font-weight: bold }"
                   "a.spent { color: #ffffff; background-color: #77716c; text-decoration: line-through }")
        .arg(isDark ? "#f0a070" : "#8f3018", isDark ? "#5cc6dc" : "#136a7d", isDark ? "#c9aaff" : "#5d35a8",
             isDark ? "#e6e1d8" : "#25211c", isDark ? "#f2c14e" : "#a86a00", isDark ? "#3a332b" : "#f1e3c4");
}

QString tipHtml(const QString& title, const QStringList& lines)
{
    return "<p><b>" + title.toHtmlEscaped() + "</b></p><p>" +
           lines.join(u'\n').toHtmlEscaped().replace(u'\n', "</p><p>") + "</p>";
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

    keepTranslated(this, [this] {
        setPlaceholderText(tr("Select a creature to see its stat block."));
        showPage(m_rules, m_write);
    });
}

void StatBlockView::showCreature(Rules rules, const Creature& creature)
{
    showPage(rules, [rules, creature] { return StatBlockPage::of(rules, creature); });
}

void StatBlockView::showCombatant(const Encounter& fight, CombatantId id)
{
    showPage(fight.rules, [fight, id] { return StatBlockPage::of(fight, id); });
}

void StatBlockView::showSpell(Rules rules, const Spell& spell)
{
    showPage(rules, [rules, spell] { return StatBlockPage::of(rules, spell); });
}

void StatBlockView::showNothing()
{
    showPage(m_rules, {});
}

/// Laying a page out costs more than writing it, so one that reads the same is left alone.
void StatBlockView::showPage(Rules rules, const std::function<StatBlockPage()>& write)
{
    m_rules = rules;
    m_write = write;

    const StatBlockPage before = std::exchange(m_page, m_write ? m_write() : StatBlockPage());
    if (before == m_page)
        return;

    const int scroll = verticalScrollBar()->value();
    rewrite();
    verticalScrollBar()->setValue(before.name == m_page.name ? scroll : 0);
}

void StatBlockView::rewrite()
{
    document()->clear();
    document()->setDefaultStyleSheet(statBlockStyle(isDark()));
    if (!m_page.portrait.emblem.isEmpty())
        document()->addResource(
            QTextDocument::ImageResource, QUrl("portrait"),
            tokenOf(m_page.portrait, StatBlockPage::portraitWidth, devicePixelRatioF(), m_page.isOfParty));
    if (!m_page.html.isEmpty())
        setHtml(m_page.html);
}

bool StatBlockView::isDark() const
{
    return palette().base().color().lightness() < palette().text().color().lightness();
}

bool StatBlockView::follow(const QString& address, Qt::KeyboardModifiers held, bool wantsOptions)
{
    if (address.isEmpty())
        return false;

    const StatBlockLink link = m_page.links.value(address.sliced(1).toInt());
    if (link.part.role == SentenceRole::Condition)
        QToolTip::showText(mapToGlobal(cursorRect().bottomLeft()), tipOf(address), this);
    else
        emit linkFollowed(link, held, wantsOptions);
    return true;
}

QString StatBlockView::tipOf(const QString& address) const
{
    if (address.isEmpty())
        return {};

    const SentencePart part = m_page.links.value(address.sliced(1).toInt()).part;
    const QString keys =
        tr("Shift gives advantage, and Ctrl disadvantage. Right-click for real dice and other options.");

    if (part.role == SentenceRole::Condition)
        return tipHtml(effectTitle(part.subject).toString(), {explanationOf(m_rules, part.subject)});
    if (part.role == SentenceRole::Feature)
        return "<p>" + keys + "</p>";

    const bool isKnown = part.role == SentenceRole::Spell && ruleSetOf(m_rules).traits().knowsSpells;
    const Spell* spell = isKnown ? findSpell(m_rules, part.subject) : nullptr;
    if (!spell)
        return {};
    return tipHtml(rulesText(spell->name).toString(), {headerOf(*spell), plainText(sentenceOf(*spell))}) + "<p><i>" +
           tr("Right-click to choose the level or the dice.") + "</i></p>";
}

QString StatBlockView::focusedAddress() const
{
    return textCursor().hasSelection() ? textCursor().charFormat().anchorHref() : QString();
}

bool StatBlockView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTextBrowser::viewportEvent(event);

    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipOf(anchorAt(help->pos())), viewport(),
                       QRect(help->pos() - QPoint(30, 8), QSize(60, 16)));
    return true;
}

void StatBlockView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rewrite();
}

void StatBlockView::paintEvent(QPaintEvent* event)
{
    QPainter(viewport()).fillRect(viewport()->rect(), isDark() ? QColor(0x29, 0x25, 0x21) : QColor(0xfd, 0xf7, 0xe9));
    QTextBrowser::paintEvent(event);
}

/// Qt's own handling would take Shift for the wish to select text.
void StatBlockView::mousePressEvent(QMouseEvent* event)
{
    const QString address = anchorAt(event->pos());
    if (address.isEmpty()) {
        QTextBrowser::mousePressEvent(event);
    } else if (event->button() == Qt::LeftButton) {
        setTextCursor(cursorForPosition(event->pos()));
        follow(address, event->modifiers(), false);
    }
}

/// A double click on an attack must not make two.
void StatBlockView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (anchorAt(event->pos()).isEmpty())
        QTextBrowser::mouseDoubleClickEvent(event);
}

void StatBlockView::contextMenuEvent(QContextMenuEvent* event)
{
    const bool isMouse = event->reason() == QContextMenuEvent::Mouse;
    if (!follow(isMouse ? anchorAt(event->pos()) : focusedAddress(), event->modifiers(), true))
        QTextBrowser::contextMenuEvent(event);
}

void StatBlockView::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || !follow(focusedAddress(), event->modifiers(), false))
        QTextBrowser::keyPressEvent(event);
}

} // namespace kostka::combat
