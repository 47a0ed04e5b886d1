#include "editors/dungeon/forms/choices/KindEditors.h"

#include "editors/common/forms/NestedEditors.h"
#include "editors/dungeon/forms/choices/Offers.h"
#include "libgame/dungeon/content/Starters.h"

#include <QJsonArray>

namespace kostka::dungeon {
namespace {

/// What one kind of list offers.
struct KindOffer
{
    std::function<std::vector<ListedValue>()> entries;

    /// Copies in the library's entry of that name, and returns what the field then holds.
    std::function<int(Adventure&, const QString&)> take;
};

KindOffer kindOfferFor(const EditingContext& editing, Domain pointsAt)
{
    if (pointsAt == domain::spell) {
        return {[&editing] { return offerSpells(editing.adventure()); },
                [](Adventure& adventure, const QString& name) { return addStarterSpell(adventure, name).value; }};
    }
    if (pointsAt == domain::monsterKind) {
        return {[&editing] { return offerMonsters(editing.adventure(), editing.mapId()); },
                [](Adventure& adventure, const QString& name) { return addStarterMonster(adventure, name).value; }};
    }

    const int offset = pointsAt == domain::carriedItem ? 1 : 0;
    const auto entries = [&editing, offset] {
        std::vector<ListedValue> listed = offerItems(editing.adventure());
        for (ListedValue& entry : listed) {
            if (entry.value.isDouble())
                entry.value = entry.value.toInt() + offset;
        }
        return listed;
    };
    return {entries, [offset](Adventure& adventure, const QString& name) {
                return addStarterItem(adventure, name).value + offset;
            }};
}

OnEdit copyingIn(EditingContext& editing, const KindOffer& offer, const OnEdit& onEdit)
{
    return [&editing, take = offer.take, onEdit](const QJsonValue& value) {
        if (!value.isString()) {
            onEdit(value);
            return;
        }
        Adventure trial = editing.adventure();
        const int number = take(trial, value.toString());
        editing.editAdventureAlong([&](Adventure& adventure) { take(adventure, value.toString()); },
                                   [&] { onEdit(number); });
    };
}

} // namespace

bool refersToKind(const FieldType& type)
{
    return type.domain == domain::item || type.domain == domain::carriedItem || type.domain == domain::monsterKind ||
           type.domain == domain::spell;
}

FieldEditor makeKindEditor(EditingContext& editing, Domain pointsAt, const OnEdit& onEdit)
{
    const KindOffer offer = kindOfferFor(editing, pointsAt);
    if (pointsAt != domain::spell && pointsAt != domain::carriedItem)
        return makeListEditor(offer.entries, copyingIn(editing, offer, onEdit));

    const auto entries = [offer] {
        std::vector<ListedValue> listed = offer.entries();
        listed.insert(listed.begin(), {0, translate("DungeonTab", "None", "script")});
        return listed;
    };

    // Any number below 1 means none.
    FieldEditor editor = makeListEditor(entries, copyingIn(editing, offer, onEdit));
    editor.show = [show = editor.show](const QJsonValue& value) { show(std::max(0, value.toInt())); };
    return editor;
}

FieldEditor makeKindListEditor(EditingContext& editing, const FieldInfo& field, const OnEdit& onEdit)
{
    const KindOffer offer =
        kindOfferFor(editing, field.type.item ? field.type.item->domain : field.type.fields.front().type.domain);
    const auto makeRow = [&editing, offer](const FieldInfo& /*item*/, const OnEdit& replace) {
        return makeListEditor(offer.entries, copyingIn(editing, offer, replace));
    };
    const auto makeAdder = [&](const OnEdit& append) {
        return makePromptingList(translate("DungeonTab", "Add…"), offer.entries, copyingIn(editing, offer, append));
    };
    if (field.type.kind == FieldKind::List)
        return makeListOfChoices(field, onEdit, makeRow, makeAdder);

    constexpr int longest = 64;
    const FieldType list{.kind = FieldKind::List,
                         .most = longest,
                         .item = std::make_shared<const FieldType>(field.type.fields.front().type)};
    FieldEditor editor = makeListOfChoices({field.key, field.label, list}, onEdit, makeRow, makeAdder);
    editor.show = [show = editor.show](const QJsonValue& places) {
        QJsonArray taken;
        for (const auto& place : places.toArray()) {
            if (place.toInt() > 0)
                taken << place;
        }
        show(taken);
    };
    return editor;
}

FieldEditor makeKeyEditor(EditingContext& editing, const OnEdit& onEdit)
{
    const auto shown = std::make_shared<QJsonValue>();
    const auto entries = [&editing, shown] {
        std::vector<ListedValue> listed = offerKeys(editing.adventure());
        if (std::ranges::count(listed, *shown, &ListedValue::value) == 0)
            listed.insert(listed.begin(), {*shown, translate("DungeonTab", "No key has this number")});
        return listed;
    };
    const KindOffer offer{entries, [](Adventure& adventure, const QString& name) {
                              const ItemId key = addStarterItem(adventure, name);
                              return adventure.itemKind(key)->keyNumber;
                          }};

    FieldEditor editor = makeListEditor(entries, copyingIn(editing, offer, onEdit));
    editor.show = [show = editor.show, shown](const QJsonValue& number) { show(*shown = number); };
    return editor;
}

} // namespace kostka::dungeon
