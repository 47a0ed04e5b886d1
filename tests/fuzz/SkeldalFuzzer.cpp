#include "tests/fuzz/Fuzzer.h"
#include "tests/fuzz/SkeldalTarget.h"

kostka::test::FuzzTarget kostka::test::fuzzTarget()
{
    return {skeldalSeeds, skeldalFault};
}
