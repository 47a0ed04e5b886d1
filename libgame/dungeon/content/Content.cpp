#include "libgame/dungeon/content/Content.h"

#include "libgame/core/files/Files.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/wording/AdventureTexts.h"

#include <QDir>
#include <QSet>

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
    static const Adventure adventure = readBuiltIn("library.kdungeon");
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

const QSet<QString>& builtInTexts()
{
    static const QSet<QString> texts = [] {
        QSet<QString> found;
        for (const Adventure* ours : builtInAdventures())
            forEachText(*ours, [&](const QString& words, const FieldPath& /*path*/) { found << words; });
        return found;
    }();
    return texts;
}

std::vector<const Adventure*> builtInAdventures()
{
    // Dungeons that earlier releases generated hold its texts, without their translations.
    static const Adventure formerLibrary = readBuiltIn("former-library.kdungeon");

    std::vector<const Adventure*> all{&ownAdventure(), &sampleAdventure(), &starters(), &formerLibrary};
    for (const Example& example : examples())
        all.push_back(&example.adventure);
    return all;
}

Text shownInForm(const Adventure& adventure, const QString& words)
{
    // Our own adventure is open at the start, and knowing its texts must not wait for all the examples.
    const Text shown = adventure.shown(words);
    const bool isOurs = shown.toString() != words &&
                        (ownAdventure().shown(words).toString() != words || builtInTexts().contains(words));
    return isOurs ? shown : Text::verbatim(words);
}

} // namespace kostka::dungeon
