#pragma once

#include "editors/dungeon/forms/Page.h"
#include "libgame/dungeon/edit/Contents.h"

class QCheckBox;
class QListWidget;

namespace kostka::dungeon {

/// The monster and the items in the selected sector, and the niche of the selected side.
class ContentsPage : public Page
{
public:
    explicit ContentsPage(EditingContext& editing);

protected:
    void refresh() override;

private:
    QLayout* makeItemButtons();
    std::optional<PlacedThing> chosenThing() const;
    Text titleOfThing(const PlacedThing& thing) const;
    void addItem(const std::function<Result<>(Map&, ItemId)>& put);
    void showActions();

    std::vector<PlacedThing> m_things;
    QJsonValue m_item; ///< the value of an entry of offerItems()

    QListWidget* m_list;
    FieldEditor m_items;
    QCheckBox* m_hasNiche;
    Form* m_niche;
    QAction* m_remove = nullptr;
    QAction* m_drop = nullptr;
    QAction* m_pack = nullptr;
    QAction* m_shelve = nullptr;
};

} // namespace kostka::dungeon
