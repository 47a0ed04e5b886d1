#include "tests/fuzz/Readers.h"
#include "tests/support/TestFiles.h"

#include <QDir>

#include <cstdio>

// What libFuzzer calls. KOSTKA_FUZZ_READER names the reader; without it, their names are printed.
// With KOSTKA_FUZZ_SEEDS in the environment, samples are first written to that folder.
// NOLINTBEGIN(readability-identifier-naming)

namespace {

const kostka::test::Reader* chosenReader = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argumentCount*/, char*** /*arguments*/)
{
    using namespace kostka::test;

    const auto found = std::ranges::find(readers(), qEnvironmentVariable("KOSTKA_FUZZ_READER"), &Reader::name);
    if (found == readers().end()) {
        for (const Reader& reader : readers())
            std::puts(qPrintable(reader.name));
        std::exit(0);
    }
    chosenReader = &*found;

    if (const QString folder = qEnvironmentVariable("KOSTKA_FUZZ_SEEDS"); !folder.isEmpty()) {
        int number = 0;
        for (const QByteArray& sample : found->samples())
            written(QDir(folder).filePath("seed-" + QString::number(++number)), sample);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    if (const QString fault = chosenReader->read({reinterpret_cast<const char*>(data), qsizetype(size)}).fault;
        !fault.isEmpty())
        qFatal("%s", qPrintable(fault));
    return 0;
}

// NOLINTEND(readability-identifier-naming)
