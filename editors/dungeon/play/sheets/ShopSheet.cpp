#include "editors/dungeon/play/sheets/ShopSheet.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/dungeon/play/frame/GameWidgets.h"
#include "editors/dungeon/play/frame/ItemCard.h"
#include "editors/dungeon/play/frame/ItemGrid.h"
#include "editors/dungeon/play/frame/Pictures.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace kostka::dungeon {

ShopSheet::ShopSheet(LiveGame& game)
    : Sheet(game, "shop-sheet")
    , m_portrait(new PictureBox(game))
    , m_keeper(makeGameHeading())
    , m_greeting(new GameText("greeting"))
    , m_purse(makeGameHeading())
    , m_wares(new ItemGrid(game, "shop-wares", translate("DungeonTab", "For Sale")))
    , m_pack(new ItemGrid(game, "shop-pack", translate("DungeonTab", "Your Pack")))
    , m_active(m_wares)
    , m_card(new ItemCard(game))
    , m_trade(makeAction(this, {"trade", translate("DungeonTab", "Buy")}, [this] { trade(); }))
{
    setHint(translate("DungeonTab", "Enter or a double click buys and sells. Tab changes sides, and Esc leaves."));
    m_purse->setObjectName("shop-purse");

    QToolButton* button = makeGameControl(m_trade, Qt::ToolButtonTextOnly);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* middle = new QVBoxLayout;
    middle->addWidget(m_card, 1);
    middle->addWidget(button);

    auto* columns = new QGridLayout;
    columns->setHorizontalSpacing(10);
    columns->addWidget(makeGameHeading(translate("DungeonTab", "For Sale")), 0, 0);
    columns->addWidget(makeGameHeading(translate("DungeonTab", "Your Pack")), 0, 2);
    columns->addWidget(m_wares, 1, 0);
    columns->addLayout(middle, 1, 1);
    columns->addWidget(m_pack, 1, 2);
    for (int column = 0; column < 3; ++column)
        columns->setColumnStretch(column, column == 1 ? 2 : 3);

    body()->addLayout(makeCounter());
    body()->addLayout(columns, 1);
    setFocusProxy(m_wares);
    watch(m_wares);
    watch(m_pack);
}

void ShopSheet::dismiss()
{
    game().perform(move::Close());
}

void ShopSheet::refresh()
{
    const Shop* open = shop();
    if (!open)
        return;

    const Adventure& adventure = world().adventure;
    setTitle(titleOf(adventure, open->id));
    m_portrait->showPicture(open->picture);
    m_portrait->setVisible(!open->picture.isEmpty());
    m_keeper->setText(adventure.shown(open->keeper).toString());
    m_greeting->setPlainText(adventure.shown(open->greeting).toString());
    m_purse->setText(translate("DungeonTab", "Your coins: %1").arg(world().money).toString());

    if (isHidden())
        m_active = m_wares;
    showItems(*open);
    m_card->showItem(m_active->currentItemId());
    showOffer();
}

QLayout* ShopSheet::makeCounter()
{
    const int height = 5 * fontMetrics().height();
    m_portrait->setFixedSize(height, height);
    m_keeper->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_greeting->setFixedHeight(height - m_keeper->sizeHint().height());

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_keeper);
    words->addWidget(m_greeting);

    auto* counter = new QHBoxLayout;
    counter->setSpacing(12);
    counter->addWidget(m_portrait);
    counter->addLayout(words, 1);
    counter->addWidget(m_purse);
    return counter;
}

void ShopSheet::watch(ItemGrid* grid)
{
    connect(grid, &ItemGrid::pointed, this, [this, grid](ItemId item) {
        m_card->showItem(item);
        if (grid->hasFocus()) {
            m_active = grid;
            showOffer();
        }
    });
    connect(grid, &ItemGrid::chosen, this, &ShopSheet::trade);
    connect(grid, &ItemGrid::menuWanted, this, [this](ItemId /*current*/, QPoint where) {
        popUpGameMenu(this, where, [this](QMenu& menu) { menu.addAction(m_trade); });
    });
}

void ShopSheet::showItems(const Shop& shop)
{
    const Adventure& adventure = world().adventure;

    QList<ItemCell> wares;
    for (const ItemId item : itemsForSale(adventure, shop)) {
        const int price = priceToBuy(adventure, shop, item).value_or(0);
        wares.append({item, wareForSale(shop, item)->stock.value_or(1), QString::number(price), price > world().money});
    }
    m_wares->showCells(wares);

    QList<ItemCell> carried = cellsOf((world().hand ? QList{*world().hand} : QList<ItemId>()) + world().pack);
    for (ItemCell& cell : carried) {
        const std::optional<int> price = priceToSell(adventure, shop, cell.item);
        cell.caption = price ? QString::number(*price) : QString();
        cell.isDimmed = !price;
        cell.isHeld = cell.item == world().hand;
    }
    m_pack->showCells(carried);
}

void ShopSheet::showOffer()
{
    const bool isBuying = m_active == m_wares;
    const std::optional<ItemId> item = m_active->currentItemId();
    const Shop* open = shop();
    const auto price =
        item && open ? (isBuying ? priceToBuy : priceToSell)(world().adventure, *open, *item) : std::nullopt;

    Text words = isBuying ? translate("DungeonTab", "Buy") : translate("DungeonTab", "Sell");
    if (price)
        words = (isBuying ? translate("DungeonTab", "Buy for %1") : translate("DungeonTab", "Sell for %1")).arg(*price);
    m_trade->setText(words.toString());
    m_trade->setToolTip(words.toString());
    m_trade->setEnabled(price && (!isBuying || *price <= world().money));
}

void ShopSheet::trade()
{
    if (const std::optional<ItemId> item = m_active->currentItemId())
        game().perform(m_active == m_wares ? PartyMove(move::Buy{*item}) : move::Sell{*item});
}

} // namespace kostka::dungeon
