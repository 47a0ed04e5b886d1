#include "editors/dungeon/play/InventoryPanel.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/LogView.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/play/MoveMenus.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QVBoxLayout>

namespace kostka::dungeon {
namespace {

QWidget* columnOf(std::initializer_list<QWidget*> parts)
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(3);
    for (QWidget* part : parts)
        layout->addWidget(part);
    return page;
}

} // namespace

InventoryPanel::InventoryPanel(LiveGame& game)
    : m_game(game)
    , m_pack(makeItemList("pack", [&game](QMenu& menu, ItemId item) { addItemMoves(menu, game, item); }))
    , m_money(makeLabel())
    , m_figures(makeLabel())
    , m_equipment(makeItemList("equipment",
                               [&game](QMenu& menu, ItemId item) { addEquipmentMoves(menu, game, game.hero(), item); }))
    , m_story(new LogView)
{
    setObjectName("belongings");
    setFocusPolicy(Qt::NoFocus);
    m_figures->setObjectName("hero-figures");
    m_figures->setWordWrap(true);
    m_story->setObjectName("story");
    m_story->setFocusPolicy(Qt::NoFocus);

    addTab(columnOf({m_pack, m_money}), {});
    addTab(columnOf({m_figures, m_equipment}), {});
    addTab(columnOf({m_story}), {});

    const auto renew = [this] {
        m_shown.reset();
        refresh();
    };
    connect(&game, &LiveGame::changed, this, &InventoryPanel::refresh);
    connect(&game, &LiveGame::replaced, this, renew);
    keepTranslated(this, renew);
}

QListWidget* InventoryPanel::makeItemList(const QString& name, const std::function<void(QMenu&, ItemId)>& addMoves)
{
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setFocusPolicy(Qt::NoFocus);
    list->setSelectionMode(QListWidget::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setIconSize({28, 28});
    list->setMinimumHeight(40);

    connect(list, &QListWidget::itemClicked, this, [list, addMoves](const QListWidgetItem* entry) {
        auto* menu = new QMenu(list);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addMoves(*menu, ItemId(entry->data(Qt::UserRole).toInt()));
        menu->popup(list->viewport()->mapToGlobal(list->visualItemRect(entry).bottomLeft() + QPoint(32, 0)));
    });
    return list;
}

void InventoryPanel::showItems(QListWidget& list, const QList<ItemId>& items, std::optional<ItemId> held)
{
    const World& world = m_game.world();
    const auto add = [&](ItemId item, const Text& title) {
        auto* entry = new QListWidgetItem(iconOf(world, item), title.toString(), &list);
        entry->setData(Qt::UserRole, item.value);
        entry->setToolTip(Qt::convertFromPlainText(descriptionOfItem(world, item)));
    };

    list.clear();
    if (held)
        add(*held, translate("DungeonTab", "In the hand: %1").arg(nameOf(world, *held)));

    // The newest find is on top, where it is seen.
    for (qsizetype i = items.size() - 1; i >= 0; --i) {
        if (items.lastIndexOf(items[i]) == i)
            add(items[i], Text::verbatim(items.count(items[i]) > 1 ? "%1 × %2" : "%1")
                              .arg(nameOf(world, items[i]))
                              .arg(items.count(items[i])));
    }
}

QString InventoryPanel::figuresOf(const Hero& hero) const
{
    using enum Stat;
    const Stats stats = statsOf(m_game.world().adventure, hero);

    return joined({translate("DungeonTab", "Level %1, experience %2 of %3")
                       .arg(hero.level)
                       .arg(hero.experience)
                       .arg(experienceFor(hero.level + 1)),
                   translate("DungeonTab", "Attack %1–%2, defence %3–%4")
                       .arg(statIn(stats, LeastAttack))
                       .arg(statIn(stats, MostAttack))
                       .arg(statIn(stats, LeastDefence))
                       .arg(statIn(stats, MostDefence)),
                   translate("DungeonTab", "Strength %1, magic %2, mobility %3, dexterity %4")
                       .arg(statIn(stats, Strength))
                       .arg(statIn(stats, Magic))
                       .arg(statIn(stats, Mobility))
                       .arg(statIn(stats, Dexterity))},
                  "\n")
        .toString();
}

void InventoryPanel::refresh()
{
    const World& world = m_game.world();
    const Shown now{world.pack, world.hand, world.money, world.hero(m_game.hero()), world.story.size()};
    const auto before = std::exchange(m_shown, now);
    if (before == now)
        return;

    if (!before || before->pack != now.pack || before->hand != now.hand)
        showItems(*m_pack, now.pack, now.hand);
    if (!before || before->hero.equipment != now.hero.equipment)
        showItems(*m_equipment, now.hero.equipment);
    m_money->setText(translate("DungeonTab", "Money: %1").arg(now.money).toString());
    m_figures->setText(figuresOf(now.hero));

    const QList<Text> story = storyOf(world);
    m_story->showLines(story.size(), [&](qsizetype i) { return LogView::Line{story[i]}; });

    setTabTitle(this, PackTab, translate("DungeonTab", "Pack"));
    setTabTitle(this, HeroTab, Text::verbatim(asMenuText(world.adventure.shown(now.hero.name).toString().left(14))));
    setTabTitle(this, StoryTab, translate("DungeonTab", "Story"));
}

} // namespace kostka::dungeon
