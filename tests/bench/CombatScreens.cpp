// Times what a game master does less often than in Combat.cpp, at ten times the usual size, in the real main window.

#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/bestiary/CreatureDialog.h"
#include "editors/combat/order/OrderView.h"
#include "editors/combat/paste/PasteDialog.h"
#include "editors/common/Document.h"
#include "libgame/combat/bestiary/Bestiary.h"
#include "libgame/combat/creature/Compendium.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timings.h"
#include "tests/support/App.h"
#include "tests/support/TestFiles.h"

#include <QApplication>
#include <QClipboard>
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

    void pasteAChapter()
    {
        QString chapter;
        for (int number = 0; number < 300; ++number) {
            chapter += QString("Bog Imp %1\nTiny fiend, lawful evil\nArmor Class 13\nHit Points 10 (3d4 + "
                               "3)\nChallenge 1\nActions\n")
                           .arg(number);
            for (const char* attack : {"Sting", "Bite", "Claw", "Tail"})
                chapter +=
                    QString(attack) +
                    ". Melee Weapon Attack: +5 to hit, reach 5 ft., one\ntarget. Hit: 5 (1d4 + 3) piercing damage.\n";
        }
        QApplication::clipboard()->setText(chapter);

        for (int i = 0; i < repeats / 4; ++i) {
            m_app.find<OrderView>().setFocus();
            time(
                "Pasting 300 stat blocks",
                [&] { QTest::keyClick(&m_app.find<OrderView>(), Qt::Key_V, Qt::ControlModifier); }, 1000);
            m_app.find<PasteDialog>().close();
            m_app.activate();
        }
    }

    void buildEncounters()
    {
        QList<Creature> creatures;
        for (int copy = 0; copy < 30; ++copy) {
            for (Creature creature : builtInCreatures(Rules::Fifth2014)) {
                creature.name += QString(" of Clan %1").arg(copy);
                creatures << creature;
            }
        }
        m_app.window().openFiles({test::written(m_home.file("clans.json"), writeBestiary(creatures))});
        while (m_app.window().findChild<BestiaryPanel*>()->isBusy())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        command("add Ann hp 40 level 5 pc");

        const auto press = [this](const QString& name, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            time(name, [&] { QTest::keyClick(m_app.window().windowHandle(), key, modifiers); });
        };
        for (int i = 0; i < repeats / 4; ++i) {
            press("Opening the builder on 10,000 creatures", Qt::Key_B, Qt::ControlModifier);
            for (const Qt::Key key : {Qt::Key_G, Qt::Key_O, Qt::Key_Backspace, Qt::Key_Backspace})
                press("A key in its search", key);
            for (int fill = 0; fill < 4; ++fill)
                press("Filling an encounter", Qt::Key_G, Qt::ControlModifier);
            m_app.click("leave-builder");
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
    void time(const QString& name, const std::function<void()>& action, int watchedMilliseconds = 100)
    {
        m_times[name].push_back(bench::longestHold(action, watchedMilliseconds));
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
    benchmark.pasteAChapter();
    benchmark.buildEncounters();
    benchmark.report();
}

const bool isEnlisted = bench::enlist("combat-screens", start);

} // namespace
} // namespace kostka::combat::screensBench
