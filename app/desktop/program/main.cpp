#include "app/desktop/MainWindow.h"
#include "app/desktop/Tabs.h"
#include "editors/common/Art.h"
#include "editors/common/Settings.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

namespace {

/// Without a display Qt aborts with a message about plug-ins, which helps nobody.
bool lacksDisplay(int argc, char** argv)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    const bool namesOne = std::any_of(
        argv, argv + argc, [](QByteArrayView word) { return word.endsWith("-platform") || word.endsWith("-display"); });
    return !namesOne && qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return false;
#endif
}

/// The files to open. Answers --help and --version by itself.
QStringList parseArguments()
{
    QCommandLineParser parser;
    parser.setApplicationDescription("A wargame, a pencil game, a dungeon editor and a combat tracker in one window.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files", "Files to open, each in its tab.", "[files...]");
    parser.process(QCoreApplication::arguments());
    return parser.positionalArguments();
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("kostka");
    QCoreApplication::setApplicationName("kostka");
    QCoreApplication::setApplicationVersion(KOSTKA_VERSION);
    QGuiApplication::setDesktopFileName("local.kostka.kostka");

    if (lacksDisplay(argc, argv)) {
        const QCoreApplication application(argc, argv);
        parseArguments();
        std::fputs("kostka: there is no display. Use kostka-cli in a terminal, or run this under xvfb-run.\n", stderr);
        return 1;
    }

    const QApplication application(argc, argv);
    const QStringList files = parseArguments();
    kostka::readAheadFor(kostka::Settings().currentTab());
    QApplication::setWindowIcon(kostka::svgPicture(":/icons/kostka.svg", 128, 1));

    kostka::MainWindow window;
    QObject::connect(&window, &kostka::MainWindow::appeared,
                     [&window] { window.speaker().plugIn(kostka::makeDeviceOutput); });
    window.openFiles(files);
    window.show();
    return QApplication::exec();
}
