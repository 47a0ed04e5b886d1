#include "tests/fuzz/Fuzzer.h"

#include "tests/support/TestFiles.h"

#include <QDir>

// What libFuzzer calls. With KOSTKA_FUZZ_SEEDS in the environment, the seeds are first written to that folder.
// NOLINTBEGIN(readability-identifier-naming)

namespace {

kostka::test::FuzzTarget chosenTarget;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argumentCount*/, char*** /*arguments*/)
{
    chosenTarget = kostka::test::fuzzTarget();

    if (const QString folder = qEnvironmentVariable("KOSTKA_FUZZ_SEEDS"); !folder.isEmpty()) {
        int number = 0;
        for (const QByteArray& seed : chosenTarget.seeds())
            kostka::test::written(QDir(folder).filePath("seed-" + QString::number(++number)), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    // Not a copy, so that the sanitizer sees a read just past the end.
    const QByteArray input = QByteArray::fromRawData(reinterpret_cast<const char*>(data), qsizetype(size));
    if (const QString fault = chosenTarget.faultOf(input); !fault.isEmpty())
        qFatal("%s", qPrintable(fault));
    return 0;
}

// NOLINTEND(readability-identifier-naming)
