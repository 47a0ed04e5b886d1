#include "tests/support/Registry.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return kostka::test::runNamedTest(QCoreApplication::arguments());
}
