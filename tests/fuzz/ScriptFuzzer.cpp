#include "libgame/core/Files.h"
#include "tests/fuzz/ScriptTarget.h"

#include <QDir>

// What libFuzzer calls. With KOSTKA_FUZZ_SEEDS in the environment, the manual's examples are first written there.
// NOLINTBEGIN(readability-identifier-naming)

extern "C" int LLVMFuzzerInitialize(int* /*argumentCount*/, char*** /*arguments*/)
{
    const QString folder = qEnvironmentVariable("KOSTKA_FUZZ_SEEDS");
    const auto seeds = folder.isEmpty() ? QList<kostka::dungeon::Script>() : kostka::test::scriptsInManual();
    for (qsizetype i = 0; i < seeds.size(); ++i) {
        const QString path = QDir(folder).filePath("seed-" + QString::number(i));
        if (const auto done = kostka::writeFile(path, seeds[i].source.toUtf8()); !done)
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
