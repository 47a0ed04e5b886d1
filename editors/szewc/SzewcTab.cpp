#include "editors/szewc/SzewcTab.h"

#include "editors/szewc/SzewcEditor.h"
#include "editors/szewc/board/Accessible.h"
#include "libgame/szewc/BoardFiles.h"
#include "libgame/szewc/GameFile.h"

namespace kostka::szewc {

TabSpec tabSpec()
{
    return {
        .key = "szewc",
        .title = translate("SzewcTab", "Szewc"),
        .format = fileFormat,
        .formatTitle = translate("SzewcTab", "Szewc games"),
        .importers = {{translate("SzewcTab", "Szewc boards"), "*.brd",
                       [](const QByteArray& bytes) { return isContestBoard(bytes) || isPositionText(bytes); }}},
        .create =
            [](Settings& settings, const Workspace& /*workspace*/) {
                installAccessibleRoles();
                return new SzewcEditor(settings);
            },
    };
}

} // namespace kostka::szewc
