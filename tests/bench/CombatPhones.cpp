// Times how long a change in the real main window takes to reach 20 phones on loopback.

#include "editors/combat/CombatDocument.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timings.h"
#include "tests/support/App.h"
#include "tests/support/Phone.h"

#include <QApplication>
#include <QBuffer>
#include <QLineEdit>
#include <QPainter>
#include <QTest>
#include <QThread>
#include <algorithm>
#include <stdexcept>

namespace kostka::combat::phonesBench {
namespace {

constexpr int phoneCount = 20;
constexpr int repeats = 30;

/// 100 by 100 squares on 8,000 pixels, with 5,000 short walls that leave row 50 free.
BattleMap largeMap()
{
    Random random;
    BattleMap map{.size = {100, 100}, .entrance = {30, 50}, .fog = FogMode::Sight};
    while (map.walls.size() < 5000) {
        const QPointF from{double(random.below(100)), double(random.below(100))};
        if (std::abs(from.y() - 50) > 6)
            map.walls << QLineF(from, from + (random.below(2) == 0 ? QPointF(1, 0) : QPointF(0, 1)));
    }

    QImage picture(8000, 8000, QImage::Format_RGB32);
    QPainter painter(&picture);
    for (int i = 0; i < 400 * 400; ++i)
        painter.fillRect(i % 400 * 20, i / 400 * 20, 20, 20, QColor::fromHsv(35, 90, random.between(110, 190)));
    painter.end();
    QBuffer file;
    picture.save(&file, "JPEG");
    map.picture = MapPicture::of(file.data(), map.squares());
    return map;
}

class Benchmark
{
public:
    Benchmark()
    {
        m_app.showTab("combat");
        for (const char* line : {"add Hero hp 9000 pc x20", "add Orc hp 9000 x80", "start"})
            command(line);
        if (const auto set = dynamic_cast<CombatDocument&>(m_app.document()).run(SetMap{largeMap()}); !set)
            throw std::runtime_error(set.error().message().toStdString());

        m_app.click("phones");
        const QString url = m_app.find<QLineEdit>("phones-url").text();
        m_app.find("phones-dialog").close();
        m_app.activate();
        for (int i = 1; i <= phoneCount; ++i) {
            m_phones.emplace_back(url, QString::number(i), QByteArrayList{"en", "cs", "pl", "nl"}[i % 4]);
            m_phones.back().post(QString("claim?name=Hero %1").arg(i));
        }
    }

    void run()
    {
        for (int i = 0; i < repeats; ++i) {
            time("Next turn", "next", false);
            time("Damage", "damage Hero 1 3", false);
            time("A monster's move", QString("place Orc 1 %1 51").arg(20 + i), false);
            time("A move that lifts fog, with the new ground", QString("place Hero 1 %1 50").arg(40 + i), true);
        }
        m_timings.print();
    }

private:
    void command(const QString& line)
    {
        auto& field = m_app.find<QLineEdit>("command");
        field.setText(line);
        QTest::keyClick(&field, Qt::Key_Return);
        if (!field.text().isEmpty())
            throw std::runtime_error((line + " was refused: " + m_app.statusBar()).toStdString());
    }

    /// Each phone waits on a thread of its own, as it would on a processor of its own.
    void time(const QString& name, const QString& line, bool awaitsGround)
    {
        const QString oldGround = m_phones.front().map()["ground"].toString();
        std::vector<double> arrivals(m_phones.size());
        std::vector<std::unique_ptr<QThread>> threads;
        for (size_t i = 0; i < m_phones.size(); ++i) {
            threads.emplace_back(QThread::create([&, i, reply = m_phones[i].get("view")]() mutable {
                const QByteArray old = "\"" + oldGround.toUtf8();
                // Parsing is the phone's work, so the version is only cut out.
                do
                    reply = m_phones[i].get("view?have=" + reply.body.left(64).split('"').value(3));
                while (awaitsGround && reply.body.contains(old));
                if (awaitsGround)
                    m_phones[i].get(reply.body.mid(reply.body.indexOf("ground/"), oldGround.size()));
                arrivals[i] = bench::wallClock();
            }));
            threads.back()->start();
        }

        QTest::qWait(300);
        const double start = bench::wallClock();
        command(line);
        while (!std::ranges::all_of(threads, [](const auto& thread) { return thread->wait(0); }))
            QTest::qWait(5);
        m_timings.add(name, std::ranges::max(arrivals) - start);
    }

    test::Home m_home;
    test::App m_app;
    std::vector<test::Phone> m_phones;
    bench::Timings m_timings;
};

void start(int argc, char** argv)
{
    const QApplication application(argc, argv);
    Benchmark().run();
}

const bool isEnlisted = bench::enlist("combat-phones", start);

} // namespace
} // namespace kostka::combat::phonesBench
