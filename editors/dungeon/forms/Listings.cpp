#include "editors/dungeon/forms/Listings.h"

#include "editors/dungeon/forms/choices/Thumbnails.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/Scripts.h"

namespace kostka::dungeon {
namespace {

template <class Kind>
ListedValue entryOfKind(const Adventure& adventure, int id, const Text& title, const Kind& kind)
{
    return {.value = id,
            .label = title,
            .thumbnail = figureThumbnail(adventure, pictureFor(adventure, kind)),
            .note = kind.level > 0 ? translate("DungeonTab", "level %1").arg(kind.level) : Text(),
            .alias = kind.name};
}

} // namespace

std::vector<ListedValue> listItems(const Adventure& adventure)
{
    std::vector<ListedValue> listed;
    for (ItemId id; id.value < adventure.itemKinds.size(); ++id.value)
        listed.push_back(entryOfKind(adventure, id.value, titleOf(adventure, id), *adventure.itemKind(id)));
    return listed;
}

std::vector<ListedValue> listMonsters(const Adventure& adventure, MapId map)
{
    std::vector<ListedValue> listed;
    for (const MonsterKind& kind : monsterKindsOf(adventure, map))
        listed.push_back(entryOfKind(adventure, kind.id.value, titleOf(adventure, map, kind.id), kind));
    return listed;
}

std::vector<ListedValue> listScripts(const Adventure& adventure, ScriptKind kind)
{
    std::vector<ListedValue> listed;
    for (const Script& script : adventure.scripts) {
        if (script.kind == kind)
            listed.push_back({.value = script.id.value, .label = titleOf(adventure, script), .alias = script.name});
    }
    return listed;
}

std::vector<ListedValue> listMaps(const Adventure& adventure)
{
    std::vector<ListedValue> listed;
    for (MapId id; id.value < adventure.maps.size(); ++id.value)
        listed.push_back({id.value, titleOf(adventure, id)});
    return listed;
}

std::vector<ListedValue> listAssets(const Adventure& adventure, AssetKind kind)
{
    std::vector<ListedValue> listed;
    for (const Asset& asset : adventure.assets) {
        if (asset.kind == kind)
            listed.push_back({asset.name, Text::verbatim(asset.name),
                              kind == AssetKind::Picture ? figureThumbnail(adventure, asset.name) : QIcon()});
    }
    return listed;
}

std::vector<ListedValue> listSounds(const Adventure& adventure, audio::SoundKind kind)
{
    std::vector<ListedValue> listed = listAssets(adventure, AssetKind::Sound);
    const auto authorsOwn = std::ssize(listed);
    for (const audio::OwnSound& sound : audio::ownSounds()) {
        if (sound.kind == kind && !adventure.asset(sound.name))
            listed.push_back({sound.name, sound.title});
    }

    std::sort(listed.begin() + authorsOwn, listed.end(), [](const ListedValue& one, const ListedValue& other) {
        return one.label.toString().localeAwareCompare(other.label.toString()) < 0;
    });
    return listed;
}

std::vector<ListedValue> listFigures(const Adventure& adventure, FigureGroup first)
{
    std::vector<ListedValue> listed = listAssets(adventure, AssetKind::Picture);
    for (const bool isFirst : {true, false}) {
        Text heading =
            isFirst ? translate("DungeonTab", "Standard pictures") : translate("DungeonTab", "Other standard pictures");
        for (const OwnFigure& figure : ownFigures()) {
            if ((figure.group == first) == isFirst && !adventure.asset(figure.name))
                listed.push_back({figure.name,
                                  figure.title,
                                  figureThumbnail(adventure, figure.name),
                                  {},
                                  std::exchange(heading, {})});
        }
    }
    return listed;
}

} // namespace kostka::dungeon
