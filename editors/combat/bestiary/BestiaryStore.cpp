#include "editors/combat/BestiaryStore.h"

#include "libgame/core/Files.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace kostka::combat::bestiaryStore {
namespace {

QString storeFile()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(".");
    return folder.filePath("bestiary.json");
}

} // namespace

Result<Bestiary> load()
{
    return QFile::exists(storeFile()) ? parseFile(storeFile(), readBestiary) : Bestiary();
}

Result<qsizetype> add(const QList<Creature>& creatures)
{
    // The lock only narrows a race; if the folder refuses it, writing will say why.
    constexpr int millisecondsToWait = 2000;
    QLockFile lock(storeFile() + ".lock");
    lock.tryLock(millisecondsToWait);

    return load().and_then([&](Bestiary bestiary) {
        const qsizetype added = bestiary.merge(creatures);
        return writeFile(storeFile(), writeBestiary(bestiary)).map([added] { return added; });
    });
}

} // namespace kostka::combat::bestiaryStore
