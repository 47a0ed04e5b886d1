// Times what a game master does less often than in Combat.cpp, at ten times the usual size, in the real main window.

#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/bestiary/CreatureDialog.h"
#include "editors/common/Document.h"
#include "libgame/combat/creature/Compendium.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timings.h"
#include "tests/support/App.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>

#include <cstdio>

namespace kostka::combat::screensBench {
namespace {

constexpr int repeats = 20;

class Benchmark
{
public:
    Benchmark()
    {
        m_app.showTab("combat");
        while (m_app.find<BestiaryPanel>().isBusy())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        m_app.press(Qt::Key_F4);
    }

    void resolveActions()
    {
        for (const char* line : {"rules 5e", "add lich", "add marilith", "add ogre x50", "start"})
            command(line);

        for (int i = 0; i < repeats; ++i) {
            for (const auto& [name, line] :
                 {std::pair{"A multiattack of seven", "attack Marilith Multiattack on ogre*"},
                  {"A fireball on 50", "cast Lich Fireball on ogre*"},
                  {"Hold Monster on 50", "cast Marilith Hold Monster on ogre* dc 15"},
                  {"Saves of 50", "saves dex 15 ogre* 8d6 fire"}}) {
                m_times[name].push_back(command(line));
                m_app.document().undo();
            }
        }
    }

    void editCreatures()
    {
        for (int i = 0; i < repeats; ++i) {
            const Creature creature = builtInCreature(i % 2 == 0 ? "Lich" : "Ancient Gold Dragon");
            CreatureDialog* dialog = nullptr;
            time("Opening the creature editor", [&] {
                dialog = new CreatureDialog(creature, &m_app.window());
                dialog->open();
            });

            auto* features = dialog->findChild<QListWidget*>("features");
            for (int row = 0; row < features->count(); ++row)
                time("Showing a feature in it", [&] { features->setCurrentRow(row); });
            dialog->close();
            m_app.activate();
        }
    }

    void report() const
    {
        std::printf("| Action | Median, ms | Slowest |\n|---|---|---|\n");
        for (const auto& [name, times] : m_times)
            std::printf("| %s | %.1f | %.1f |\n", qPrintable(name), bench::median(times),
                        bench::percentile(times, 100));
    }

private:
    void time(const QString& name, const std::function<void()>& action)
    {
        m_times[name].push_back(bench::longestHold(action));
    }

    double command(const QString& line)
    {
        auto& field = m_app.find<QLineEdit>("command");
        field.setFocus();
        field.setText(line);
        const double milliseconds = bench::longestHold([&] { QTest::keyClick(&field, Qt::Key_Return); });
        if (!field.text().isEmpty())
            throw std::runtime_error((line + " was refused: " + m_app.statusBar()).toStdString());
        return milliseconds;
    }

    test::Home m_home;
    test::App m_app;
    std::map<QString, std::vector<double>> m_times;
};

void start(int argc, char** argv)
{
    const QApplication application(argc, argv);

    Benchmark benchmark;
    benchmark.resolveActions();
    benchmark.editCreatures();
    benchmark.report();
}

const bool isEnlisted = bench::enlist("combat-screens", start);

} // namespace
} // namespace kostka::combat::screensBench
