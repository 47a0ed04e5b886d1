#include "tests/support/TestFiles.h"

#include "libgame/core/files/Files.h"

namespace kostka::test {

QString dataFile(const QString& name)
{
    return KOSTKA_SOURCE_DIR "/tests/data/" + name;
}

QString sharedFile(const QString& name)
{
    return KOSTKA_SOURCE_DIR "/../shared/" + name;
}

QString whiteTowerFile()
{
    return qEnvironmentVariable("KOSTKA_WHITE_TOWER", sharedFile("dungeon/samples/BILA_VEZ.MAP"));
}

QByteArray contentOf(const QString& path)
{
    return readFile(path).value();
}

QString written(const QString& path, const QByteArray& bytes)
{
    return writeFile(path, bytes).map([&] { return path; }).value();
}

} // namespace kostka::test
