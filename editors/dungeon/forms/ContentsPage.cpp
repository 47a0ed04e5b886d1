#include "editors/dungeon/forms/ContentsPage.h"

#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/forms/choices/Offers.h"
#include "libgame/core/Overloaded.h"
#include "libgame/dungeon/edit/library/Library.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QListWidget>
#include <QToolButton>

namespace kostka::dungeon {
namespace {

Text nameOfCorner(Direction corner)
{
    switch (corner) {
    case Direction::North: return translate("DungeonTab", "north-west corner");
    case Direction::East: return translate("DungeonTab", "north-east corner");
    case Direction::South: return translate("DungeonTab", "south-east corner");
    case Direction::West: return translate("DungeonTab", "south-west corner");
    }
    return {};
}

} // namespace

ContentsPage::ContentsPage(EditingContext& editing)
    : Page(editing)
    , m_list(new QListWidget)
    , m_items(makeListEditor([&editing] { return offerItems(editing.adventure()); },
                             [this](const QJsonValue& id) { m_item = id; }))
    , m_hasNiche(makeCheckBox(translate("DungeonTab", "This side has a niche")))
    , m_niche(new Form(descriptionOf<Niche>().fields(), [&editing](const FieldChange& change) {
        editing.tryEdit(
            editing.fieldStep(translate("DungeonTab", "change of a niche"), "niche " + change.name()), [&](Map& map) {
                return change.appliedTo(*nicheAt(map, editing.selection().current())).map([&](const Niche& niche) {
                    replaceNiche(map, niche);
                });
            });
    }))
{
    m_list->setObjectName("things");
    m_list->setFixedHeight(9 * fontMetrics().height());
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_items.widget->setObjectName("item-kind");
    setSpokenName(m_items.widget, translate("DungeonTab", "Items"));
    setSpokenName(m_list, translate("DungeonTab", "Things"));
    m_hasNiche->setObjectName("has-niche");

    m_remove = makeAction(this, {"remove-thing", translate("DungeonTab", "Remove"), "remove"}, [this, &editing] {
        editing.edit({translate("DungeonTab", "erasing")}, [this](Map& map) { removeThing(map, *chosenThing()); });
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    layout->addWidget(makeButton(m_remove), 0, Qt::AlignRight);
    layout->addWidget(m_items.widget);
    layout->addLayout(makeItemButtons());
    layout->addSpacing(8);
    layout->addWidget(m_hasNiche);
    layout->addWidget(m_niche);

    connect(m_list, &QListWidget::currentRowChanged, this, &ContentsPage::showActions);
    connect(m_hasNiche, &QCheckBox::clicked, this, [this, &editing](bool has) {
        editing.tryEdit({translate("DungeonTab", "change of a niche")}, [&](Map& map) {
            if (has)
                return placeNiche(map, editing.selection().current());
            removeNiche(map, editing.selection().current());
            return Result<>();
        });
        refresh();
    });
}

QLayout* ContentsPage::makeItemButtons()
{
    m_drop = makeAction(this, {"drop-item", translate("DungeonTab", "Put on the Floor"), "add"}, [this] {
        addItem([this](Map& map, ItemId item) {
            placeItem(map, editing().selection().current(), item);
            return Result<>();
        });
    });
    m_pack = makeAction(this, {"pack-item", translate("DungeonTab", "Put into the Chosen Item"), "add"}, [this] {
        addItem([this](Map& map, ItemId item) { return packItem(map, *chosenThing(), item); });
    });
    m_shelve = makeAction(this, {"shelve-item", translate("DungeonTab", "Put into the Niche"), "add"}, [this] {
        addItem([this](Map& map, ItemId item) { return shelveItem(map, editing().selection().current(), item); });
    });

    auto* buttons = new QVBoxLayout;
    for (QAction* action : {m_drop, m_pack, m_shelve})
        buttons->addWidget(makeWideButton(action));
    return buttons;
}

void ContentsPage::refresh()
{
    const Place place = editing().selection().current();
    const bool exists = editing().map().has(place.sector);
    const Niche* niche = exists ? nicheAt(editing().map(), place) : nullptr;
    const int row = m_list->currentRow();

    m_things = exists ? thingsIn(editing().map(), place.sector) : std::vector<PlacedThing>();
    m_list->clear();
    for (const PlacedThing& thing : m_things) {
        const bool isMonster = thing.whereabouts == PlacedThing::Whereabouts::Monster;
        m_list->addItem(new QListWidgetItem(icon(isMonster ? "monster" : "item"), titleOfThing(thing).toString()));
    }
    m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));

    const std::vector<ListedValue> items = offerItems(editing().adventure());
    if (std::ranges::none_of(items, [this](const ListedValue& entry) { return entry.matches(m_item); }))
        m_item = items.front().value;
    m_items.show(m_item);

    setEnabled(exists);
    m_hasNiche->setChecked(niche);
    m_shelve->setEnabled(niche);
    m_niche->setVisible(niche);
    m_niche->showValues(descriptionOf<Niche>().values(niche ? *niche : Niche()));
    showActions();
}

std::optional<PlacedThing> ContentsPage::chosenThing() const
{
    const auto row = size_t(m_list->currentRow());
    return row < m_things.size() ? std::optional(m_things[row]) : std::nullopt;
}

Text ContentsPage::titleOfThing(const PlacedThing& thing) const
{
    const Text name =
        std::visit(Overloaded{[&](ItemId id) { return titleOf(editing().adventure(), id); },
                              [&](MonsterKindId id) { return titleOf(editing().adventure(), editing().mapId(), id); }},
                   thing.kind);

    switch (thing.whereabouts) {
    case PlacedThing::Whereabouts::Monster:
        return translate("DungeonTab", "%1 (facing: %2)").arg(name).arg(nameOf(thing.direction));
    case PlacedThing::Whereabouts::Floor: return Text::verbatim("%1 (%2)").arg(name).arg(nameOfCorner(thing.direction));
    case PlacedThing::Whereabouts::Container: return translate("DungeonTab", "inside it: %1").arg(name);
    case PlacedThing::Whereabouts::Niche:
        return translate("DungeonTab", "%1 (niche: %2)").arg(name).arg(nameOf(thing.direction));
    }
    return {};
}

void ContentsPage::addItem(const std::function<Result<>(Map&, ItemId)>& put)
{
    editing().tryEditAdventure({translate("DungeonTab", "new item")}, [&](Adventure& adventure) {
        const ItemId item = takeOfferedItem(adventure, m_item);
        return put(adventure.edit(editing().mapId()), item);
    });
}

void ContentsPage::showActions()
{
    m_remove->setEnabled(chosenThing().has_value());
    m_pack->setEnabled(chosenThing() && chosenThing()->canHoldItems());
}

} // namespace kostka::dungeon
