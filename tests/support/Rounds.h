#pragma once

#include <QtGlobal>

namespace kostka::test {

#ifdef NDEBUG
inline constexpr bool isOptimisedBuild = true;
#else
inline constexpr bool isOptimisedBuild = false;
#endif

/// It is 0 unless KOSTKA_SEED gives another.
inline quint64 seedOfTest()
{
    return quint64(qEnvironmentVariableIntValue("KOSTKA_SEED"));
}

/// Long runs are for the optimised build; KOSTKA_ROUNDS asks for longer ones still.
inline int roundsOfTest(int underSanitizers, int otherwise)
{
    if (const int asked = qEnvironmentVariableIntValue("KOSTKA_ROUNDS"); asked > 0)
        return asked;
    return isOptimisedBuild ? otherwise : underSanitizers;
}

} // namespace kostka::test
