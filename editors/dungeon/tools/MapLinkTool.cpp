#include "editors/dungeon/tools/MapLinkTool.h"

#include "editors/dungeon/forms/Listings.h"
#include "libgame/dungeon/edit/Maps.h"

namespace kostka::dungeon {
namespace {

constexpr int choiceOfNewMap = -1;

std::vector<ListedValue> listOtherMaps(const EditingContext& editing)
{
    std::vector<ListedValue> listed = listMaps(editing.adventure());
    listed.erase(listed.begin() + editing.mapId().value);
    listed.push_back({choiceOfNewMap, translate("DungeonTab", "A new map")});
    return listed;
}

class MapLinkTool : public Tool
{
public:
    MapLinkTool(EditingContext& editing, Choice choice)
        : Tool(editing)
        , m_choice(std::move(choice))
    {}

    void press(Spot spot, Qt::KeyboardModifiers /*modifiers*/) override
    {
        const auto place = demandPlace(spot);
        if (!place)
            return;

        if (const auto fits = checkEndOfLink(editing().map(), *place); !fits)
            emit editing().notice(fits.error().text());
        else if (m_from)
            finish(*place);
        else
            begin(*place);
    }

    // The plan has turned to the other map in between, so the second click is not meant for that.
    void doubleClick(Spot /*spot*/, Qt::KeyboardModifiers /*modifiers*/) override {}

    void cancel() override { m_from.reset(); }

    Text prompt() const override
    {
        return m_from ? translate("DungeonTab", "Now click the wall or passage of this map where the party comes out.")
                      : Text();
    }

private:
    static Step step() { return {translate("DungeonTab", "new link between maps")}; }

    void begin(Place place)
    {
        const MapId here = editing().mapId();
        MapId other(m_choice().toInt());
        if (other.value != choiceOfNewMap) {
            m_from = {here, place};
        } else if (!editing().tryEditAdventure(step(), [&](Adventure& adventure) {
                       return linkToNewMap(adventure, here, place).map([&](MapId added) { other = added; });
                   })) {
            return;
        }
        editing().showMap(other);
    }

    void finish(Place place)
    {
        const std::pair<MapId, Place> from = *std::exchange(m_from, {});
        editing().tryEditAdventure(step(), [&](Adventure& adventure) {
            return linkMaps(adventure, from.first, from.second, editing().mapId(), place);
        });
        editing().select(Selection(place));
    }

    Choice m_choice;
    std::optional<std::pair<MapId, Place>> m_from;
};

} // namespace

ToolSpec mapLinkToolSpec()
{
    return {
        {"tool-link-maps",
         translate("DungeonTab", "Link Two Maps"),
         "link-maps",
         {QKeyCombination(Qt::SHIFT, Qt::Key_E)}},
        translate("DungeonTab",
                  "Choose the other map, and click the wall or passage that leads there. The way back is made too."),
        [](EditingContext& editing, const Choice& choice) { return std::make_unique<MapLinkTool>(editing, choice); },
        listOtherMaps};
}

} // namespace kostka::dungeon
