#include "editors/dungeon/forms/choices/Offers.h"

#include "editors/dungeon/forms/Listings.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/content/Starters.h"

#include <QSet>

namespace kostka::dungeon {
namespace {

/// `ours` are entries of the library, whose aliases are their names.
template <class Records>
std::vector<ListedValue> lackingIn(const Records& own, const std::vector<ListedValue>& ours)
{
    QSet<QString> names;
    for (const auto& record : own)
        names << record.name;

    std::vector<ListedValue> listed;
    for (const ListedValue& entry : ours) {
        if (!names.contains(entry.alias))
            listed.emplace_back(entry).value = entry.alias;
    }
    return listed;
}

std::vector<ListedValue> ownThenLibrary(std::vector<ListedValue> own, std::vector<ListedValue> library)
{
    if (!library.empty())
        library.front().heading = translate("DungeonTab", "Standard library");
    std::ranges::move(library, std::back_inserter(own));
    return own;
}

} // namespace

std::vector<ListedValue> libraryItems(const Adventure& adventure)
{
    static const std::vector<ListedValue> all = listItems(starters());
    return lackingIn(adventure.itemKinds, all);
}

std::vector<ListedValue> libraryMonsters(const Adventure& adventure)
{
    static const std::vector<ListedValue> all = listMonsters(starters(), MapId());
    return lackingIn(adventure.monsterKinds, all);
}

std::vector<ListedValue> librarySpells(const Adventure& adventure)
{
    static const std::vector<ListedValue> all = listScripts(starters(), ScriptKind::Spell);
    QList<Script> spells = adventure.scripts;
    spells.removeIf([](const Script& script) { return script.kind != ScriptKind::Spell; });
    return lackingIn(spells, all);
}

std::vector<ListedValue> offerItems(const Adventure& adventure)
{
    return ownThenLibrary(listItems(adventure), libraryItems(adventure));
}

std::vector<ListedValue> offerMonsters(const Adventure& adventure, MapId map)
{
    return ownThenLibrary(listMonsters(adventure, map), libraryMonsters(adventure));
}

std::vector<ListedValue> offerSpells(const Adventure& adventure)
{
    return ownThenLibrary(listScripts(adventure, ScriptKind::Spell), librarySpells(adventure));
}

std::vector<ListedValue> offerKeys(const Adventure& adventure)
{
    std::vector<ListedValue> own;
    for (ListedValue entry : listItems(adventure)) {
        entry.value = adventure.itemKinds[entry.value.toInt()].keyNumber;
        if (entry.value.toInt() > 0)
            own.push_back(std::move(entry));
    }

    std::vector<ListedValue> library = libraryItems(adventure);
    std::erase_if(library, [](const ListedValue& entry) {
        return std::ranges::find(starters().itemKinds, entry.alias, &ItemKind::name)->keyNumber <= 0;
    });
    return ownThenLibrary(std::move(own), std::move(library));
}

ItemId takeOfferedItem(Adventure& adventure, const QJsonValue& value)
{
    return value.isString() ? addStarterItem(adventure, value.toString()) : ItemId(value.toInt());
}

MonsterKindId takeOfferedMonster(Adventure& adventure, const QJsonValue& value)
{
    return value.isString() ? addStarterMonster(adventure, value.toString()) : MonsterKindId(value.toInt());
}

} // namespace kostka::dungeon
