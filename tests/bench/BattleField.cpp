// Counts the frames of the battle's animations in the real main window at 1920x1080, and times each.

#include "editors/battle/BattleDocument.h"
#include "editors/battle/play/FieldView.h"
#include "libgame/battle/BattleFile.h"
#include "libgame/battle/ScenarioEdits.h"
#include "libgame/battle/Stock.h"
#include "libgame/battle/players/SimplePlayers.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timings.h"
#include "tests/support/App.h"

#include <QApplication>
#include <QTest>

#include <cstdio>

namespace kostka::battle::fieldBench {
namespace {

/// Times whole repaints, from the request until the pixels are handed to the X server.
class FrameTimingApplication : public QApplication
{
public:
    using QApplication::QApplication;

    const FieldView* field = nullptr;
    bench::Timings timings;
    int frames = 0;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (field && receiver == field && event->type() == QEvent::Paint && field->isAnimating())
            ++frames;
        if (event->type() != QEvent::UpdateRequest)
            return QApplication::notify(receiver, event);

        const int before = frames;
        const double start = bench::wallClock();
        const bool isHandled = QApplication::notify(receiver, event);
        if (frames > before)
            timings.add("frame", bench::wallClock() - start);
        return isHandled;
    }
};

/// Ten stacks, and as many obstacles as there can be.
Scenario fullField()
{
    Scenario scenario = defaultScenario();
    for (Random random(1); scenario.obstacles.size() < Position::mostBlocked;) {
        const Hex hex{random.between(2, Hex::columns - 3), random.below(Hex::rows)};
        scenario = withObstacle(scenario, {hex, "tower", stockObstaclePictured("tower")->overhang}).value_or(scenario);
    }
    return scenario;
}

void sweepPointer(test::App& app, bench::Timings& timings)
{
    auto& field = app.find<FieldView>();
    app.click("enemy-reach");
    for (int index = 0; index < Hex::count; ++index) {
        const QPoint point =
            field.mapTo(&app.window(), field.fieldGeometry().centreOf(Hex::fromIndex(index)).toPoint());
        timings.time("pointer", [&] { QTest::mouseMove(app.window().windowHandle(), point); });
    }
}

void timeLargeChanges(test::App& app, bench::Timings& timings)
{
    timings.time("report", [&] { app.click("report"); });
    timings.time("editor", [&] { app.click("edit-scenario"); });

    auto& field = app.find<FieldCanvas>();
    for (int i = 0; i < 20; ++i)
        timings.time("edit", [&] {
            QTest::mouseClick(&field, i % 2 == 0 ? Qt::RightButton : Qt::LeftButton, {},
                              field.fieldGeometry().centreOf(defaultScenario().obstacles.first().at).toPoint());
        });
    app.click("to-battle");
    for (int i = 1; i <= 20; ++i)
        timings.time("resize", [&] { app.window().resize(1920 - 8 * i, 1080 - 4 * i); });
}

void measureField(FrameTimingApplication& application)
{
    constexpr int movesShown = 40;

    const test::Home home;
    Settings().setAnimationSpeed(AnimationSpeed::Normal);
    test::App app;
    app.window().resize(1920, 1080);
    auto& document = dynamic_cast<BattleDocument&>(app.document());
    document.load(writeBattle(Battle(fullField(), {person, person})));
    QTest::qWait(500);

    const auto& field = app.find<FieldView>();
    application.field = &field;
    sweepPointer(app, application.timings);

    QEventLoop loop;
    QObject::connect(&field, &FieldView::settled, &loop, &QEventLoop::quit);
    double animated = 0;
    for (int move = 0; move < movesShown && !document.state().outcome(); ++move) {
        const Move next = greedyMove(document.state().position());
        const double start = bench::wallClock();
        document.play(next);
        if (field.isAnimating())
            loop.exec();
        animated += bench::wallClock() - start;
    }

    std::printf("Battlefield of %dx%d in a window of %dx%d: %d frames in %.1f s of animation, %.1f a second\n",
                field.width(), field.height(), app.window().width(), app.window().height(), application.frames,
                animated / 1000, 1000.0 * application.frames / animated);
    application.field = nullptr;
    timeLargeChanges(app, application.timings);
    application.timings.print();
}

void start(int argc, char** argv)
{
    FrameTimingApplication application(argc, argv);
    measureField(application);
}

const bool isEnlisted = bench::enlist("battle-field", start);

} // namespace
} // namespace kostka::battle::fieldBench
