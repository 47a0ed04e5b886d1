#include "app/desktop/Tabs.h"

#include "editors/battle/BattleTab.h"
#include "editors/combat/CombatTab.h"
#include "editors/dungeon/DungeonTab.h"
#include "editors/szewc/SzewcTab.h"

namespace kostka {

std::vector<TabSpec> allTabs()
{
    return {battle::tabSpec(), szewc::tabSpec(), dungeon::tabSpec(), combat::tabSpec()};
}

} // namespace kostka
