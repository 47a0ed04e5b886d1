#pragma once

namespace kostka::bench {

/// Like main(), with the arguments after the name of the benchmark. It makes the application object that it needs.
using Run = void (*)(int argc, char** argv);

/// The benchmarks are gathered into two programs, since each program costs a minute to compile and check.
bool enlist(const char* name, Run run);

} // namespace kostka::bench
