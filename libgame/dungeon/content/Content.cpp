#include "libgame/dungeon/content/Content.h"

#include "libgame/core/files/Files.h"
#include "libgame/dungeon/formats/AdventureFile.h"

#include <QDir>

/// The macro works only outside a namespace.
static void registerAdventureFiles()
{
    Q_INIT_RESOURCE(adventures);
}

namespace kostka::dungeon {
namespace {

QString builtInPath(const QString& name)
{
    registerAdventureFiles();
    return ":/adventures/" + name;
}

Adventure readBuiltIn(const QString& name)
{
    Result<Adventure> adventure = parseFile(builtInPath(name), readAdventure);
    if (!adventure)
        qFatal("%s", qPrintable(adventure.error().message()));
    return std::move(*adventure);
}

} // namespace

const Adventure& ownAdventure()
{
    static const Adventure adventure = readBuiltIn("dawn-bell.kdungeon");
    return adventure;
}

const Adventure& sampleAdventure()
{
    static const Adventure adventure = readBuiltIn("wardens-cellar.kdungeon");
    return adventure;
}

const Adventure& starters()
{
    static const Adventure adventure = readBuiltIn("starters.kdungeon");
    return adventure;
}

const std::vector<Example>& examples()
{
    static const std::vector<Example> all = [] {
        std::vector<Example> found;
        for (const QFileInfo& file : QDir(builtInPath("examples")).entryInfoList(QDir::Files, QDir::Name)) {
            const Adventure adventure = readBuiltIn("examples/" + file.fileName());
            found.push_back(
                {file.baseName().section(u'-', 1), adventure.shown(adventure.maps.first().name), adventure});
        }
        return found;
    }();
    return all;
}

} // namespace kostka::dungeon
