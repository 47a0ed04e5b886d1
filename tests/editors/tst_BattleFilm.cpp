#include "editors/battle/field/FieldPainter.h"
#include "editors/battle/field/FieldScene.h"
#include "tests/support/Registry.h"
#include "tests/support/ScoutsDuel.h"

#include <QPainter>

namespace kostka::battle {

/// The frames of a move's animation, without a window.
class TestBattleFilm : public QObject
{
    Q_OBJECT

private slots:
    void aStackWalksItsPathAndFacesItsWay()
    {
        Scenario walled = scoutsDuel();
        walled.obstacles = {{{1, 4}}, {{0, 3}}};
        const Battle before(walled);
        const MoveAnimation film(before, {{1, 3}});
        const FieldGeometry geometry({1000, 600});

        const std::vector<Hex> path = before.position().pathsOf(StackId(0)).pathTo({1, 3});
        QCOMPARE(path.size(), 5);
        for (size_t step = 0; step < path.size(); ++step) {
            const StackFigure figure = film.sceneAt(double(step) / 4, geometry).figures.front();
            QVERIFY(QLineF(figure.foot, geometry.centreOf(path[step])).length() < 1);
            QCOMPARE(figure.facesLeft, step >= 3);
        }
    }

    void aFrameChangesNothingOutsideWhatIsRepainted()
    {
        Sprites sprites({640, 380}, 1);
        for (const bool shoots : {false, true}) {
            Scenario scenario = scoutsDuel();
            scenario.unitTypes[0] = {"Tanks", "soviet-tank", {50, 1, 100, 28, shoots}};
            scenario.stacks[0].count = Stack::mostUnits;
            const Battle before(scenario);
            const MoveAnimation film(before, {before.position().attackHexes(StackId(1)).back(), StackId(1)});

            const auto paint = [&](QImage& image, const FieldScene& scene, const QRegion& region) {
                QPainter painter(&image);
                painter.setClipRegion(region);
                FieldPainter field(painter, sprites, before);
                field.paintGround();
                field.paintScene(scene);
            };

            QImage last(640, 380, QImage::Format_RGB32);
            FieldScene earlier = film.sceneAt(0, sprites.geometry());
            paint(last, earlier, last.rect());
            for (int frame = 1; frame <= 30; ++frame) {
                const FieldScene scene = film.sceneAt(frame / 30.0, sprites.geometry());
                QImage next = last;
                paint(next, scene, QRegion(last.rect()) - scene.changesSince(earlier, sprites.geometry()));
                QCOMPARE(next, last);
                paint(last, earlier = scene, last.rect());
            }
        }
    }
};

KOSTKA_TEST(TestBattleFilm);

} // namespace kostka::battle

#include "tst_BattleFilm.moc"
