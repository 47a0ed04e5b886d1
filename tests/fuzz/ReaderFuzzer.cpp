#include "tests/fuzz/Fuzzer.h"
#include "tests/fuzz/Readers.h"

#include <cstdio>

/// KOSTKA_FUZZ_READER names the reader; without it, their names are printed.
kostka::test::FuzzTarget kostka::test::fuzzTarget()
{
    const auto found = std::ranges::find(readers(), qEnvironmentVariable("KOSTKA_FUZZ_READER"), &Reader::name);
    if (found == readers().end()) {
        for (const Reader& reader : readers())
            std::puts(qPrintable(reader.name));
        std::exit(0);
    }

    // A copy ends in a zero byte, as what is read from a file does.
    return {found->samples,
            [found](const QByteArray& input) { return found->read({input.data(), input.size()}).fault; }};
}
