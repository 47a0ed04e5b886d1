#include "tests/support/Registry.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("kostka");
    QApplication::setApplicationName("kostka");
    return kostka::test::runNamedTest(QApplication::arguments());
}
