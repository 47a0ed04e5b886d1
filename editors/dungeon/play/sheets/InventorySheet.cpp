#include "editors/dungeon/play/sheets/InventorySheet.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/dungeon/play/MoveMenus.h"
#include "editors/dungeon/play/frame/ItemCard.h"
#include "editors/dungeon/play/frame/ItemGrid.h"
#include "editors/dungeon/play/frame/PictureDrag.h"
#include "editors/dungeon/play/frame/Skin.h"
#include "editors/dungeon/play/hud/HeroCards.h"
#include "editors/dungeon/play/sheets/Doll.h"
#include "libgame/dungeon/play/state/ItemMoves.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/wording/ItemFacts.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace kostka::dungeon {
namespace {

QString statsTableOf(const World& world, HeroId id)
{
    const Hero& hero = world.hero(id);
    const auto row = [](const Text& label, const Text& value) {
        return QString("<tr><td style='color: %1'>%2</td><td align='right' nowrap><b>%3</b></td></tr>")
            .arg(skin::faintInk.name(), label.toString().toHtmlEscaped(), value.toString().toHtmlEscaped());
    };

    QString rows = row(translate("DungeonTab", "Level"), Text::verbatim("%1").arg(hero.level)) +
                   row(translate("DungeonTab", "Experience"),
                       Text::verbatim("%1/%2").arg(hero.experience).arg(experienceFor(hero.level + 1))) +
                   row({}, {});

    const QList<StatReading> readings = readingsOf(statsOf(world.adventure, hero));
    for (qsizetype i = 0; i < readings.size(); ++i) {
        if (i < mainStatReadings || readings[i].worth != 0)
            rows += row(readings[i].label, readings[i].value);
    }

    return QString("<div style='color: %1; font-family: serif; font-size: x-large; font-weight: bold'>%2</div>"
                   "<table width='100%' cellspacing='0' cellpadding='2'>%3</table>")
        .arg(skin::gold.name(), nameOf(world, id).toString().toHtmlEscaped(), rows);
}

Text titleOfItemMove(const PartyMove& move)
{
    if (std::holds_alternative<move::Equip>(move))
        return translate("DungeonTab", "Equip");
    return std::holds_alternative<move::Unequip>(move) ? translate("DungeonTab", "Take Off")
                                                       : translate("DungeonTab", "Use");
}

bool covers(const QWidget& widget, QPoint globalPoint)
{
    return widget.rect().contains(widget.mapFromGlobal(globalPoint));
}

} // namespace

InventorySheet::InventorySheet(LiveGame& game, const HeroCards& party)
    : Sheet(game, "inventory-sheet", {900, 520})
    , m_party(party)
    , m_pictures(game)
    , m_doll(new Doll(game))
    , m_stats(new GameText("hero-stats"))
    , m_pack(new ItemGrid(game, "pack", translate("DungeonTab", "Pack")))
    , m_card(new ItemCard(game))
    , m_money(makeLabel())
{
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(m_stats, 21);
    columns->addWidget(m_doll, 28);
    columns->addLayout(makePackColumn(), 39);
    body()->addLayout(columns);

    setFocusProxy(m_pack);
    setTabOrder(m_doll, m_pack);
    setHint(translate("DungeonTab", "Drag an item, or use the arrows. Enter: equip or use. Space: more. "
                                    "Tab: the figure. 1–6: another hero."));
    connectItems();
}

void InventorySheet::refresh()
{
    // The newest find comes first, where it is seen.
    QList<ItemCell> cells = cellsOf({world().pack.crbegin(), world().pack.crend()});
    if (world().hand)
        cells.prepend({.item = *world().hand, .isHeld = true});

    setTitle(translate("DungeonTab", "Inventory"));
    m_pack->showCells(cells);
    m_doll->refresh();
    m_stats->setHtml(statsTableOf(world(), game().hero()));
    m_money->setText(translate("DungeonTab", "Money: %1").arg(world().money).toString());
    showCard(current());
}

/// What has its outcome in the dungeon, such as a key or a throw, closes it.
bool InventorySheet::staysAfter(const PartyMove& move) const
{
    const auto* use = std::get_if<move::Use>(&move);
    return Sheet::staysAfter(move) && !world().conversation && !std::holds_alternative<move::Throw>(move) &&
           !std::holds_alternative<move::Cast>(move) && (!use || isUsedOnHero(world().adventure, use->item));
}

QLayout* InventorySheet::makePackColumn()
{
    m_act = makeAction(this, {"use-item"}, [this] {
        if (const auto picked = current())
            act(*picked);
    });
    m_more = makeAction(this, {"item-moves", translate("DungeonTab", "More…")}, [this] {
        if (const auto picked = current())
            offerMoves(*picked, m_card->mapToGlobal(m_card->rect().center()));
    });

    auto* heading = new QHBoxLayout;
    heading->addWidget(makeGameHeading(translate("DungeonTab", "Pack")), 1);
    heading->addWidget(m_money);

    auto* buttons = new QHBoxLayout;
    for (QAction* action : {m_act, m_more}) {
        QToolButton* button = makeGameControl(action, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(heading);
    column->addWidget(m_pack, 1);
    column->addWidget(m_card, 1);
    column->addLayout(buttons);
    return column;
}

void InventorySheet::connectItems()
{
    connect(m_pack, &ItemGrid::pointed, this, [this](ItemId item) {
        m_isOnDoll = m_isOnDoll && !m_pack->hasFocus();
        showCard(Picked{item});
    });
    connect(m_pack, &ItemGrid::chosen, this, [this](ItemId item) { act({item}); });
    connect(m_pack, &ItemGrid::menuWanted, this, [this](ItemId item, QPoint point) { offerMoves({item}, point); });
    connect(m_pack, &ItemGrid::pulled, this, [this](ItemId item) { drag(*m_pack->viewport(), {item}); });

    connect(m_doll, &Doll::pointed, this, [this] {
        m_isOnDoll = true;
        showCard(current());
    });
    connect(m_doll, &Doll::chosen, this, [this](ItemId item) { act({item, true}); });
    connect(m_doll, &Doll::menuWanted, this, [this](ItemId item, QPoint point) { offerMoves({item, true}, point); });
    connect(m_doll, &Doll::pulled, this, [this](ItemId item) { drag(*m_doll, {item, true}); });
}

std::optional<InventorySheet::Picked> InventorySheet::current() const
{
    const auto item = m_isOnDoll ? m_doll->currentItemId() : m_pack->currentItemId();
    return item ? std::optional(Picked{*item, m_isOnDoll}) : std::nullopt;
}

void InventorySheet::showCard(std::optional<Picked> picked)
{
    const auto fromPack = picked && !picked->isWorn ? std::optional(picked->item) : std::nullopt;
    if (picked && picked->isWorn)
        m_card->showWornItem(picked->item);
    else
        m_card->showItem(fromPack);
    m_doll->markPlacesFor(fromPack);

    const auto target = current();
    const PartyMove move = !target          ? PartyMove(move::Use())
                           : target->isWorn ? PartyMove(move::Unequip())
                                            : obviousMoveWith(world(), target->item, game().hero());
    m_act->setText(titleOfItemMove(move).toString());
    // The card may show what the pointer is over, but the buttons are for the current item.
    m_act->setEnabled(target.has_value());
    m_more->setEnabled(target.has_value());
}

void InventorySheet::act(Picked picked)
{
    game().perform(picked.isWorn ? move::Unequip{picked.item, game().hero()}
                                 : obviousMoveWith(world(), picked.item, game().hero()));
}

void InventorySheet::offerMoves(Picked picked, QPoint globalPoint)
{
    popUpGameMenu(this, globalPoint, [&](QMenu& menu) {
        if (picked.isWorn)
            addEquipmentMoves(menu, game(), game().hero(), picked.item);
        else
            addItemMoves(menu, game(), picked.item);
    });
}

void InventorySheet::drag(QWidget& source, Picked picked)
{
    new PictureDrag(
        source, [this, picked](QPainter& painter, const QRect& rect) { m_pictures.paint(painter, rect, picked.item); },
        [this, picked](QPoint point) { game().performAll(movesOfDrop(picked, point)); });
}

QList<PartyMove> InventorySheet::movesOfDrop(Picked picked, QPoint globalPoint) const
{
    const HeroId hero = game().hero();
    const QList<PartyMove> takingOff =
        picked.isWorn ? QList<PartyMove>{move::Unequip{picked.item, hero}} : QList<PartyMove>();

    if (const auto other = m_party.heroAt(m_party.mapFromGlobal(globalPoint));
        other && !(picked.isWorn && other == hero))
        return takingOff + QList{givingMove(world(), picked.item, *other)};

    if (covers(*m_doll, globalPoint) && !picked.isWorn) {
        // A ring takes the place of the one that it is dropped on.
        const PartyMove giving = givingMove(world(), picked.item, hero);
        const auto place = m_doll->placeAt(m_doll->mapFromGlobal(globalPoint));
        const auto ring = place == BodyPlace::SecondRing && !world().fight ? m_doll->itemIn(place) : std::nullopt;
        return ring && bodyPlacesFor(world().adventure, picked.item).contains(*place)
                   ? QList<PartyMove>{move::Unequip{*ring, hero}, giving}
                   : QList{giving};
    }

    if (covers(*m_pack, globalPoint) || covers(*m_card, globalPoint))
        return takingOff;
    if (covers(*this, globalPoint) && !panelRect().contains(mapFromGlobal(globalPoint)))
        return takingOff + QList<PartyMove>{move::Drop{picked.item}};
    return {};
}

} // namespace kostka::dungeon
