// Times the combat tracker in the real main window, from a key press to the end of painting, under a heavy load.

#include "editors/combat/CombatDocument.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/order/OrderView.h"
#include "libgame/combat/creature/Compendium.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Process.h"
#include "tests/bench/Timings.h"
#include "tests/support/App.h"

#include <QApplication>
#include <QFile>
#include <QLineEdit>
#include <QTest>

#include <cstdio>

namespace kostka::combat::trackerBench {
namespace {

constexpr int creatureCount = 10'000;
constexpr int combatantCount = 200;
constexpr int effectCount = 500;
constexpr int actionCount = 10'000;

/// A Fight Club 5 compendium of about 10 MB, with as much prose in each monster as the SRD's have on average.
void writeCompendium(const QString& path, int first, int count)
{
    const QList<Creature> starters = builtInCreatures(Rules::Fifth2014);
    const QString prose =
        QString("The target must succeed on a DC 13 saving throw or take 7 (2d6) poison damage. ").repeated(4);

    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw std::runtime_error("the compendium cannot be written");

    file.write("<compendium version=\"5\">\n");
    for (int number = first; number < first + count; ++number) {
        const Creature& base = starters[number % starters.size()];
        QString xml =
            QString("<monster><name>%1 of Clan %2</name><size>M</size><type>%3</type><ac>%4</ac><hp>%5 "
                    "(%6)</hp><speed>30 ft.</speed>"
                    "<str>12</str><dex>14</dex><con>13</con><int>9</int><wis>10</wis><cha>8</cha><cr>%7</cr>\n")
                .arg(base.name)
                .arg(number)
                .arg(base.type)
                .arg(*base.armorClass)
                .arg(*base.maxHitPoints)
                .arg(base.hitDice, base.challenge->toString());
        for (int i = 0; i < 7; ++i)
            xml += QString("<action><name>Attack %1</name><text>+%1 to hit, by clan %2. %3</text></action>\n")
                       .arg(i)
                       .arg(number)
                       .arg(prose);
        file.write((xml + "</monster>\n").toUtf8());
    }
    file.write("</compendium>\n");
}

class Benchmark
{
public:
    Benchmark()
    {
        m_app.showTab("combat");
        settle();
    }

    void fillBestiary()
    {
        constexpr int perFile = 3'334;

        for (int first = 0; first < creatureCount; first += perFile) {
            const QString path = m_home.file(QString("compendium-%1.xml").arg(first));
            writeCompendium(path, first, perFile);

            const double milliseconds = bench::millisecondsOf([&] {
                m_app.window().openFiles({path});
                settle();
            });
            std::printf("Import of %.1f MB: %.0f ms\n", double(QFile(path).size()) / 1e6, milliseconds);
        }
        m_app.press(Qt::Key_F4);
    }

    void fillFight()
    {
        const QList<Creature> creatures = m_app.find<BestiaryPanel>().creatures();
        for (int i = 0; fight().combatants.size() < combatantCount; ++i) {
            Creature creature = creatures[i * 37];
            creature.maxHitPoints = 5'000;
            document().run(AddCreatures{creature, 4});
        }

        for (int i = 0; i < effectCount; ++i) {
            document().run(NextTurn());
            document().run(AddEffect{QString("Effect %1").arg(i),
                                     {someone(), someone()},
                                     999,
                                     i % 10 == 0 ? EffectKind::Active : EffectKind::Passive});
        }

        m_app.click("show-sources");
        m_app.click("players");
        m_app.activate();
        std::printf("Creatures: %lld. Combatants: %lld. Effects: %lld. Memory: %.0f MiB.\n\n", creatures.size(),
                    fight().combatants.size(), fight().effects.size(),
                    bench::mebibytesOf(QApplication::applicationPid(), "VmRSS"));
        std::fflush(stdout);
    }

    void act()
    {
        for (int actions = 0; actions < actionCount; actions += 8) {
            m_isLate = actions >= actionCount * 9 / 10;
            m_app.find<OrderView>().setFocus();

            time("Next turn", Qt::Key_N);
            time("Selection", m_random.below(2) == 0 ? Qt::Key_Down : Qt::Key_Up);
            selectACombatant();
            enter("Damage", "amount", "3");
            enter("Healing", "amount", "2", Qt::ShiftModifier);
            enter("Condition", "effect-name", "poi1");
            time("Undo, redo", Qt::Key_Z, Qt::ControlModifier);
            time("Undo, redo", Qt::Key_Y, Qt::ControlModifier);
            enter("Command", "command", "damage 8d6 fire half");
            enter("Command", "command", "init 1d20");
            time("Next turn", Qt::Key_F5);
            time("Next turn", Qt::Key_F5);

            if (actions % 80 == 0)
                search();
        }
    }

    void report()
    {
        std::printf(
            "| Action | Median, ms | 99th percentile | Slowest | Median of the last tenth |\n|---|---|---|---|---|\n");
        for (const auto& [name, times] : m_times) {
            std::printf("| %s | %.1f | %.1f | %.1f | %.1f |\n", qPrintable(name), bench::median(times.all),
                        bench::percentile(times.all, 99), bench::percentile(times.all, 100), bench::median(times.late));
        }
        std::printf("\nLog lines: %lld. Effects: %lld. Peak memory: %.0f MiB.\n", fight().log.size(),
                    fight().effects.size(), bench::mebibytesOf(QApplication::applicationPid(), "VmHWM"));
    }

private:
    struct Times
    {
        std::vector<double> all;
        std::vector<double> late;
    };

    CombatDocument& document() { return dynamic_cast<CombatDocument&>(m_app.document()); }
    const Encounter& fight() { return document().fight(); }
    CombatantId someone() { return fight().order().at(m_random.below(combatantCount)); }

    void settle()
    {
        while (m_app.find<BestiaryPanel>().isBusy())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
    }

    void time(const QString& name, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        const double milliseconds =
            bench::timeToPaint([&] { QTest::keyClick(m_app.window().windowHandle(), key, modifiers); });
        m_times[name].all.push_back(milliseconds);
        if (m_isLate)
            m_times[name].late.push_back(milliseconds);
    }

    void enter(const QString& name, const QString& field, const QString& text, Qt::KeyboardModifiers modifiers = {})
    {
        QWidget& widget = m_app.find(field);
        widget.setFocus();
        (widget.findChild<QLineEdit*>() ? widget.findChild<QLineEdit*>() : qobject_cast<QLineEdit*>(&widget))
            ->setText(text);

        const qsizetype lines = fight().log.size();
        time(name, Qt::Key_Return, modifiers);
        if (fight().log.size() == lines)
            throw std::runtime_error((name + " did nothing: " + m_app.statusBar()).toStdString());
    }

    void selectACombatant()
    {
        for (auto& order = m_app.find<OrderView>(); order.selectedCombatants().isEmpty();)
            order.setCurrentIndex(order.model()->index(m_random.below(order.model()->rowCount()), 0));
    }

    void search()
    {
        for (const auto& [name, field, before] :
             {std::tuple{"Search key", "search", ""}, {"Command key", "command", "add "}}) {
            auto& line = m_app.find<QLineEdit>(field);
            line.setFocus();
            line.setText(before);

            for (const Qt::Key key :
                 {Qt::Key_G, Qt::Key_O, Qt::Key_B, Qt::Key_Backspace, Qt::Key_Backspace, Qt::Key_Z, Qt::Key_Z})
                time(name, key);
            line.clear();
        }
    }

    test::Home m_home;
    test::App m_app;
    Random m_random{1};
    std::map<QString, Times> m_times;
    bool m_isLate = false;
};

void start(int argc, char** argv)
{
    const QApplication application(argc, argv);

    Benchmark benchmark;
    benchmark.fillBestiary();
    benchmark.fillFight();
    benchmark.act();
    benchmark.report();
}

const bool isEnlisted = bench::enlist("combat", start);

} // namespace
} // namespace kostka::combat::trackerBench
