#include "tests/bench/Benchmarks.h"

#include <QCoreApplication>

#include <cstdio>
#include <map>

namespace kostka::bench {
namespace {

std::map<std::string, Run>& benchmarks()
{
    static std::map<std::string, Run> all;
    return all;
}

} // namespace

bool enlist(const char* name, Run run)
{
    return benchmarks().insert({name, run}).second;
}

} // namespace kostka::bench

int main(int argc, char** argv)
{
    using kostka::bench::benchmarks;

    const auto found = benchmarks().find(argc > 1 ? argv[1] : "");
    if (found == benchmarks().end()) {
        std::fputs("Name one of these:\n", stderr);
        for (const auto& entry : benchmarks())
            std::fprintf(stderr, "  %s\n", entry.first.c_str());
        return 2;
    }

    QCoreApplication::setOrganizationName("kostka");
    QCoreApplication::setApplicationName("kostka");
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);

    try {
        std::swap(argv[0], argv[1]);
        found->second(argc - 1, argv + 1);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", found->first.c_str(), error.what());
        return 1;
    }
    return 0;
}
