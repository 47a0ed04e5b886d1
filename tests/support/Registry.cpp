#include "tests/support/Registry.h"

#include <memory>

namespace kostka::test {
namespace {

QMap<QString, QObject* (*)()>& registry()
{
    static QMap<QString, QObject* (*)()> makers;
    return makers;
}

} // namespace

bool registerTest(const QMetaObject& type, QObject* (*create)())
{
    registry().insert(QString(type.className()).section("::", -1), create);
    return true;
}

int runNamedTest(QStringList arguments)
{
    if (!registry().contains(arguments.value(1))) {
        qWarning().noquote() << "Name one of:" << registry().keys().join(u' ');
        return 2;
    }

    const std::unique_ptr<QObject> test(registry().value(arguments.takeAt(1))());
    return QTest::qExec(test.get(), arguments);
}

} // namespace kostka::test
