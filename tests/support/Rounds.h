#pragma once

#include <QtGlobal>

namespace kostka::test {

/// Long runs are for the optimised build; KOSTKA_ROUNDS asks for longer ones still.
inline int roundsOfTest(int underSanitizers, int otherwise)
{
    if (const int asked = qEnvironmentVariableIntValue("KOSTKA_ROUNDS"); asked > 0)
        return asked;
#ifdef NDEBUG
    constexpr bool isOptimised = true;
#else
    constexpr bool isOptimised = false;
#endif
    return isOptimised ? otherwise : underSanitizers;
}

} // namespace kostka::test
