#include "app/cli/Command.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    using namespace kostka::cli;

    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(KOSTKA_VERSION);

    const QList<CommandGroup> groups{szewcCommands(), battleCommands(), dungeonCommands(), combatCommands()};
    return int(dispatch(groups, QCoreApplication::arguments().mid(1)));
}
