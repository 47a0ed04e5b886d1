#include "app/desktop/Tabs.h"

#include "app/desktop/Tab.h"
#include "app/desktop/TrackerLink.h"
#include "editors/battle/BattleTab.h"
#include "editors/combat/CombatTab.h"
#include "editors/dungeon/DungeonTab.h"
#include "editors/szewc/SzewcTab.h"
#include "libgame/dungeon/content/Content.h"

#include <QThreadPool>

namespace kostka {

std::vector<TabSpec> allTabs()
{
    return {battle::tabSpec(), szewc::tabSpec(), dungeon::tabSpec(), combat::tabSpec()};
}

void readAheadFor(const QString& tabKey)
{
    if (tabKey == "dungeon")
        QThreadPool::globalInstance()->start([] { dungeon::ownAdventure(); });
}

void connectTabs(const QList<Tab*>& tabs, Workspace& workspace, QObject* owner)
{
    const auto tabOf = [&](const char* key) -> Tab& {
        return **std::ranges::find_if(tabs, [&](const Tab* tab) { return tab->spec().key == key; });
    };
    new TrackerLink(tabOf("dungeon"), tabOf("combat"), workspace, owner);
}

} // namespace kostka
