#pragma once

#include <QTest>

namespace kostka::test {

bool registerTest(const QMetaObject& type, QObject* (*create)());

/// Runs the test class that the first argument names, and hands the other arguments to Qt Test.
int runNamedTest(QStringList arguments);

} // namespace kostka::test

#define KOSTKA_TEST(Class)                                                                                             \
    static const bool registered##Class =                                                                              \
        kostka::test::registerTest(Class::staticMetaObject, []() -> QObject* { return new Class; })

/// Checks that a Result failed, with a message that holds `words`.
#define VERIFY_REFUSED(result, words)                                                                                  \
    do {                                                                                                               \
        const auto& refusal = (result);                                                                                \
        QVERIFY2(!refusal, "it was not refused");                                                                      \
        QVERIFY2(refusal.error().message().contains(words), qPrintable(refusal.error().message()));                    \
    } while (false)
