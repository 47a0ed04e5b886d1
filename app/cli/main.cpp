#include "app/cli/Subcommand.h"

#include <QGuiApplication>

namespace {

/// Drawing a plan needs fonts, and so Qt's GUI, though no display. Other commands are spared its start-up.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    if (argc < 3 || qstrcmp(argv[1], "dungeon") != 0 || qstrcmp(argv[2], "convert") != 0)
        return std::make_unique<QCoreApplication>(argc, argv);

    qputenv("QT_QPA_PLATFORM", "offscreen");
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv)
{
    using namespace kostka::cli;

    const auto application = makeApplication(argc, argv);
    QCoreApplication::setApplicationVersion(KOSTKA_VERSION);

    const QList<CommandGroup> groups{szewcCommands(), battleCommands(), dungeonCommands(), combatCommands(),
                                     audioCommands()};
    return int(dispatch(groups, QCoreApplication::arguments().mid(1)));
}
