#include "editors/battle/BattleTab.h"

#include "editors/battle/Accessible.h"
#include "editors/battle/BattleEditor.h"
#include "libgame/battle/BattleFile.h"

namespace kostka::battle {

TabSpec tabSpec()
{
    return {
        .key = "battle",
        .title = translate("BattleTab", "Battle of Stalingrad"),
        .format = fileFormat,
        .formatTitle = translate("BattleTab", "Battles"),

        .create =
            [](Settings& settings, const Workspace& /*workspace*/) {
                installAccessibleRoles();
                return new BattleEditor(settings);
            },
    };
}

} // namespace kostka::battle
