#include "editors/combat/party/MemberList.h"

#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/Badges.h"
#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/combat/rules/EffectsInForce.h"
#include "libgame/combat/rules/RuleSet.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

#include <algorithm>

namespace kostka::combat {

namespace {

constexpr int memberHtmlRole = Qt::UserRole;

/// Draws an item's rich text, wrapped to the width of the list.
class MemberDelegate : public QStyledItemDelegate
{
public:
    explicit MemberDelegate(QListView* list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem bare = option;
        initStyleOption(&bare, index);
        bare.text.clear();
        m_list->style()->drawControl(QStyle::CE_ItemViewItem, &bare, painter, m_list);

        QAbstractTextDocumentLayout::PaintContext context;
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        context.palette.setBrush(QPalette::Text, isSelected ? option.palette.highlightedText() : option.palette.text());
        painter->save();
        painter->translate(option.rect.topLeft());
        laidOut(index)->documentLayout()->draw(painter, context);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        return laidOut(index)->size().toSize();
    }

private:
    std::unique_ptr<QTextDocument> laidOut(const QModelIndex& index) const
    {
        auto text = std::make_unique<QTextDocument>();
        text->setDefaultFont(m_list->font());
        text->setHtml(index.data(memberHtmlRole).toString());
        text->setTextWidth(m_list->viewport()->width());
        return text;
    }

    QListView* m_list;
};

/// A line never breaks between a title and its figure.
QString titledFigure(const QString& title, const QString& figure)
{
    return figure.isEmpty() ? QString()
                            : "<small>" + title.toHtmlEscaped().replace(u' ', "&nbsp;") + "</small>&nbsp;<b>" +
                                  figure.toHtmlEscaped().replace(u' ', "&nbsp;") + "</b>";
}

QString lineOfFigures(QStringList figures)
{
    figures.removeAll(QString());
    return figures.isEmpty() ? QString() : "<br>" + figures.join("&nbsp; ");
}

QString leftOfAll(qsizetype left, qsizetype all)
{
    return all > 0 ? QString("%1/%2").arg(std::max<qsizetype>(0, left)).arg(all) : QString();
}

QString memberHtml(const Encounter& fight, CombatantId id)
{
    const Combatant& character = *fight.find(id);
    const Creature sheet = sheetOf(fight, id);
    const PassiveScores passives = passiveScoresOf(sheet);
    const qsizetype hitDice = ruleSetOf(fight).traits().hasHitDice ? hitDiceOf(sheet).size() : 0;

    const QList<int> counts = slotsOf(sheet);
    QStringList levels;
    for (int level = 1; level <= counts.size(); ++level)
        levels << titledFigure(QString("%1:").arg(level),
                               leftOfAll(counts[level - 1] - character.spentSlots.count(level), counts[level - 1]));
    if (!levels.isEmpty())
        levels.prepend("<small>" + MemberList::tr("Slots") + "</small>");

    const QString standing = MemberList::tr("level %1, %2 XP").arg(character.level()).arg(character.experience);
    return "<b>" + character.name.left(60).toHtmlEscaped() + "</b>&nbsp; <small>" +
           standing.toHtmlEscaped().replace(u' ', "&nbsp;") + "</small>" +
           lineOfFigures(
               {titledFigure(MemberList::tr("AC", "armour class"), figureText(EffectsInForce(fight, id).armorClass())),
                titledFigure(MemberList::tr("HP", "hit points"), hitPointsText(character).replace(" / ", "/")),
                titledFigure(MemberList::tr("Hit dice"), leftOfAll(hitDiceLeft(fight, id).size(), hitDice))}) +
           lineOfFigures(
               {titledFigure(MemberList::tr("Perc.", "passive Perception"), figureText(passives.perception)),
                titledFigure(MemberList::tr("Ins.", "passive Insight"), figureText(passives.insight)),
                titledFigure(MemberList::tr("Inv.", "passive Investigation"), figureText(passives.investigation))}) +
           lineOfFigures(levels);
}

} // namespace

MemberList::MemberList()
{
    setObjectName("members");
    setSpokenName(this, translate("CombatTab", "Party"));
    setItemDelegate(new MemberDelegate(this));
    setAlternatingRowColors(true);
    setResizeMode(QListView::Adjust);
    setWordWrap(true);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void MemberList::showParty(const Encounter& fight)
{
    // In the order of joining, so that the rows stay where they are when initiative is rolled.
    m_ids = fight.withRole(Role::PlayerCharacter);
    std::ranges::sort(m_ids);

    // The items are kept, because one of them may be in the middle of being activated.
    while (count() > m_ids.size())
        delete takeItem(count() - 1);
    for (int row = 0; row < m_ids.size(); ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const QString html = memberHtml(fight, m_ids[row]);
        if (entry->data(memberHtmlRole) == html)
            continue;

        QTextDocument words;
        words.setHtml(html);
        entry->setData(memberHtmlRole, html);
        entry->setText(words.toPlainText());
        entry->setToolTip(
            tr("Perception, Insight and Investigation are passive scores. Double-click to edit the sheet."));
        scheduleDelayedItemsLayout();
    }
}

std::optional<CombatantId> MemberList::currentMember() const
{
    return m_ids.isEmpty() ? std::nullopt : std::optional(m_ids.value(currentRow(), m_ids.first()));
}

} // namespace kostka::combat
