#include "libgame/core/Files.h"
#include "libgame/dungeon/script/Examples.h"
#include "tests/fuzz/ScriptTarget.h"

#include <QDir>

// What libFuzzer calls. With KOSTKA_FUZZ_SEEDS in the environment, examples are first written to that folder.
// NOLINTBEGIN(readability-identifier-naming)

extern "C" int LLVMFuzzerInitialize(int* /*argumentCount*/, char*** /*arguments*/)
{
    using namespace kostka::dungeon;

    const QString folder = qEnvironmentVariable("KOSTKA_FUZZ_SEEDS");
    if (folder.isEmpty())
        return 0;

    QStringList seeds{script::cheatSheet(ScriptKind::Dialogue), script::cheatSheet(ScriptKind::Spell)};
    for (const Script& example : kostka::test::scriptsInManual())
        seeds << example.source;

    for (qsizetype i = 0; i < seeds.size(); ++i) {
        const QString path = QDir(folder).filePath("seed-" + QString::number(i));
        if (const auto done = kostka::writeFile(path, seeds[i].toUtf8()); !done)
            qFatal("%s", qPrintable(done.error().message()));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const QByteArray input = QByteArray::fromRawData(reinterpret_cast<const char*>(data), qsizetype(size));
    if (const QString fault = kostka::test::scriptFault(input); !fault.isEmpty())
        qFatal("%s", qPrintable(fault));
    return 0;
}

// NOLINTEND(readability-identifier-naming)
