#include "editors/combat/map/render/PlayersGround.h"
#include "editors/combat/map/render/PortraitImage.h"
#include "tests/support/Registry.h"

#include <QBuffer>
#include <QPainter>

namespace kostka::combat {

class TestMapRender : public QObject
{
    Q_OBJECT

    static QByteArray pngOf(const QImage& image)
    {
        QBuffer png;
        image.save(&png, "png");
        return png.data();
    }

    /// Green where the players know it, and `secret` elsewhere.
    static QImage groundWith(const QColor& secret, int pixelsPerSquare, QSize pixels)
    {
        const QRectF place(-0.3, -0.45, 8.7, 6.6);
        BattleMap map = BattleMap::blank({8, 6});
        map.fog = FogMode::ByHand;
        map.seen = FogMask::ofStroke({{2, 2}, {6, 3.7}}, 1.3);

        QImage picture(pixels, QImage::Format_RGB32);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QPointF middle((x + 0.5) * place.width() / picture.width(),
                                     (y + 0.5) * place.height() / picture.height());
                picture.setPixelColor(x, y, map.seen.contains(place.topLeft() + middle) ? QColor(Qt::green) : secret);
            }
        }
        map.picture = MapPicture::of(pngOf(picture), place);
        return groundForPlayers(PlayersMap::of(map), MapImage::decode(*map.picture).value(), pixelsPerSquare);
    }

private slots:
    void noPixelFromUnderTheFogReachesThePlayers()
    {
        // The larger picture is halved up to three times, always with a pixel left over.
        const QSize small(331, 250);
        const QSize large(1383, 1047);
        for (const auto& [pixelsPerSquare, pixels] :
             {std::pair(3, small), {16, small}, {37, small}, {90, small}, {16, large}, {37, large}, {70, large}}) {
            const QImage ground = groundWith(Qt::red, pixelsPerSquare, pixels);
            QCOMPARE(ground, groundWith(Qt::white, pixelsPerSquare, pixels));
            QCOMPARE(ground.pixelColor(ground.rect().topRight()), unknownGround);
            QVERIFY(ground.pixelColor(ground.rect().center()).green() > 150);
        }
    }

    void aPictureIsDecodedOnceAndHalved()
    {
        QImage picture(1024, 600, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        const MapPicture stored = MapPicture::of(pngOf(picture), {0, 0, 10, 6});

        const MapImage image = MapImage::decode(stored).value();
        QCOMPARE(MapImage::decode(stored)->largest().cacheKey(), image.largest().cacheKey());
        QCOMPARE(image.atWidth(300).width(), 512);
        QCOMPARE(image.atWidth(5000).width(), 1024);
        VERIFY_REFUSED(MapImage::decode(MapPicture::of("<svg/>", stored.place)), "not a PNG");
        VERIFY_REFUSED(MapImage::decode(MapPicture::of(stored.bytes.left(200), stored.place)), "damaged");
    }

    void aPortraitIsRound()
    {
        const QImage token = portraitImage({"goblin"}, 48);
        QCOMPARE(token.pixelColor(0, 0).alpha(), 0);
        QCOMPARE(token.pixelColor(24, 24).alpha(), 255);
    }
};

KOSTKA_TEST(TestMapRender);

} // namespace kostka::combat

#include "tst_MapRender.moc"
