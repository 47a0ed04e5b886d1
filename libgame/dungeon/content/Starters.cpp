#include "libgame/dungeon/content/Starters.h"

#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Library.h"
#include "libgame/dungeon/wording/AdventureTexts.h"

#include <stdexcept>

namespace kostka::dungeon {
namespace {

template <class Record>
Record takeStarter(Adventure& adventure, const Record& record)
{
    adventure.translations.adopt(starters().translations, textsIn(record));
    return record;
}

template <class Kind>
const Kind& starterCalled(const QList<Kind>& kinds, const QString& name)
{
    const auto found = std::ranges::find(kinds, name, &Kind::name);
    if (found == kinds.end())
        throw std::out_of_range("library.kdungeon lacks " + name.toStdString());
    return *found;
}

} // namespace

QString takeStarterText(Adventure& adventure, StarterText text)
{
    return takeStarter(adventure, MapText{.words = starters().maps.first().text(TextId(int(text)))}).words;
}

ItemKind takeStarterItem(Adventure& adventure, const QString& name)
{
    return takeStarter(adventure, starterCalled(starters().itemKinds, name));
}

ItemId addStarterItem(Adventure& adventure, const QString& name)
{
    const QList<ItemKind>& kinds = adventure.itemKinds;
    if (const auto found = std::ranges::find(kinds, name, &ItemKind::name); found != kinds.end())
        return ItemId(int(found - kinds.begin()));
    return addItemKind(adventure, takeStarterItem(adventure, name));
}

MonsterKindId addStarterMonster(Adventure& adventure, const QString& name)
{
    const QList<MonsterKind>& kinds = adventure.monsterKinds;
    if (const auto found = std::ranges::find(kinds, name, &MonsterKind::name); found != kinds.end())
        return found->id;
    MonsterKind kind = takeStarter(adventure, starterCalled(starters().monsterKinds, name));
    for (ItemId& item : kind.loot)
        item = addStarterItem(adventure, starters().itemKinds.value(item.value).name);
    return addMonsterKind(adventure, kind);
}

Adventure starterAdventure()
{
    Map map = newMap();
    map.name = starters().maps.first().name;

    Adventure adventure;
    adventure.maps << takeStarter(adventure, map);
    for (const Script& script : starters().scripts) {
        if (script.kind == ScriptKind::Spell)
            adventure.scripts << takeStarter(adventure, script);
    }
    for (HeroKind hero : starters().heroes) {
        for (ItemId& item : hero.equipment)
            item = addStarterItem(adventure, starters().itemKinds.value(item.value).name);
        adventure.heroes << takeStarter(adventure, hero);
    }
    return adventure;
}

} // namespace kostka::dungeon
