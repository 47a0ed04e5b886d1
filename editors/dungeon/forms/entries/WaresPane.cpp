#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/forms/ReferenceEditors.h"
#include "editors/dungeon/forms/choices/Offers.h"
#include "editors/dungeon/forms/choices/Thumbnails.h"
#include "editors/dungeon/forms/entries/PartsPane.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/media/Figures.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace kostka::dungeon {

namespace {

Text endlessStock()
{
    return translate("DungeonTab", "endless", "stock");
}

/// A field that may be left empty says what that means.
Form::CustomEditors wareEditors(EditingContext& editing)
{
    return [editors = referenceEditors(editing)](const FieldInfo& field, const OnEdit& onEdit) {
        FieldEditor editor = editors(field, onEdit);
        if (auto* line = qobject_cast<QLineEdit*>(editor.widget)) {
            const Text meaning =
                field.key == "stock" ? endlessStock() : translate("DungeonTab", "the item’s own", "price");
            keepTranslated(line, [line, meaning] { line->setPlaceholderText(meaning.toString()); });
        }
        return editor;
    };
}

class WaresPane : public PartsPaneOf<Shop, Ware, &Adventure::shops, &Shop::wares>
{
public:
    explicit WaresPane(EditingContext& editing)
        : PartsPaneOf(editing, "wares",
                      {translate("Dungeon", "Wares"), translate("Dungeon", "In stock"),
                       translate("DungeonTab", "Party pays"), translate("DungeonTab", "Party gets")},
                      descriptionOf<Ware>().fields(), wareEditors(editing))
        , m_adder(makePromptingList(
              translate("DungeonTab", "Add a Ware…"), [&editing] { return offerItems(editing.adventure()); },
              [this](const QJsonValue& item) { addWare(item); }))
    {
        m_adder.widget->setObjectName("add-ware");
        setAdder(m_adder.widget);
        columns()->setStretch(0, 3);
        columns()->setStretch(1, 2);
    }

protected:
    std::vector<PartRow> rows() const override
    {
        const Adventure& adventure = editing().adventure();
        const Shop& shop = ownerShown();
        const auto figure = [](std::optional<int> price) { return price ? QString::number(*price) : QString("–"); };

        std::vector<PartRow> listed;
        for (const Ware& ware : shop.wares) {
            // The prices are those of this ware alone, while it is in stock.
            const Shop alone{.wares = {{ware.item, {}, ware.price, ware.dealing}}, .margin = shop.margin};
            const QString stock = ware.stock ? QString::number(*ware.stock) : endlessStock().toString();
            const ItemKind* kind = adventure.itemKind(ware.item);
            listed.push_back(
                {{titleOf(adventure, ware.item).toString(), ware.dealing == Dealing::Buys ? figure({}) : stock,
                  figure(priceToBuy(adventure, alone, ware.item)), figure(priceToSell(adventure, alone, ware.item))},
                 kind ? figureThumbnail(adventure, pictureFor(adventure, *kind)) : QIcon()});
        }
        return listed;
    }

    void showPart(int /*row*/) override { m_adder.show({}); }

private:
    void addWare(const QJsonValue& offered)
    {
        add(translate("DungeonTab", "new ware"), [&](Adventure& adventure) {
            const ItemId item = takeOfferedItem(adventure, offered);
            partsIn(adventure).append({item});
        });
    }

    FieldEditor m_adder;
};

} // namespace

PartsPane* makeWaresPane(EditingContext& editing)
{
    return new WaresPane(editing);
}

} // namespace kostka::dungeon
