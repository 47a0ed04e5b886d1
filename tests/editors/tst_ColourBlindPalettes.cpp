#include "editors/battle/field/FieldPainter.h"
#include "editors/battle/field/Pictures.h"
#include "editors/szewc/board/BoardView.h"
#include "editors/szewc/board/PlayerLook.h"
#include "tests/support/Registry.h"

#include <QVector3D>

#include <array>
#include <cmath>

namespace kostka {

class TestColourBlindPalettes : public QObject
{
    Q_OBJECT

    using Matrix = std::array<QVector3D, 3>;

    /// In CIELAB. `eye` works on linear RGB.
    static QVector3D seenBy(const Matrix& eye, const QColor& colour)
    {
        constexpr Matrix toXyzOverWhite{
            {{0.4339F, 0.3762F, 0.1899F}, {0.2126F, 0.7152F, 0.0722F}, {0.0177F, 0.1095F, 0.8728F}}};
        const auto times = [](const Matrix& matrix, QVector3D vector) {
            const auto row = [&](size_t i) { return std::clamp(QVector3D::dotProduct(matrix[i], vector), 0.F, 1.F); };
            return QVector3D(row(0), row(1), row(2));
        };
        const auto linear = [](float c) { return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F); };
        const auto f = [](float c) { return c > 0.008856F ? std::cbrt(c) : 7.787F * c + 16.F / 116; };

        const QVector3D rgb(linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF()));
        const QVector3D xyz = times(toXyzOverWhite, times(eye, rgb));
        return {116 * f(xyz.y()) - 16, 500 * (f(xyz.x()) - f(xyz.y())), 200 * (f(xyz.y()) - f(xyz.z()))};
    }

    /// Under protanopia, deuteranopia and tritanopia, as Machado, Oliveira and Fernandes (2009) simulate them.
    static bool areDistinct(const QList<QColor>& colours)
    {
        constexpr float clearDifference = 20; // about 2 can just be noticed
        constexpr std::array<Matrix, 3> eyes{
            Matrix{{{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}},
            Matrix{{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}},
            Matrix{{{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}}};

        for (const Matrix& eye : eyes) {
            for (qsizetype i = 0; i < colours.size(); ++i) {
                for (qsizetype j = 0; j < i; ++j) {
                    if (seenBy(eye, colours[i]).distanceToPoint(seenBy(eye, colours[j])) < clearDifference)
                        return false;
                }
            }
        }
        return true;
    }

private slots:
    void theyKeepMeaningsApart()
    {
        const QColor blue = colourOf(szewc::Player::First);
        const QColor orange = colourOf(szewc::Player::Second);
        const szewc::BoardInks& board = szewc::colourBlindInks;
        QVERIFY(areDistinct({blue, orange, board.advice}));
        QVERIFY(areDistinct({board.good, board.bad, board.indifferent}));
        QVERIFY(areDistinct({board.longChain, board.loop, board.bad, board.indifferent}));
        QVERIFY(!areDistinct({szewc::usualInks.good, szewc::usualInks.bad}));

        const battle::FieldInks& field = battle::colourBlindInks;
        QVERIFY(areDistinct({colourOf(battle::Faction::Soviet), colourOf(battle::Faction::German)}));
        QVERIFY(areDistinct({battle::FieldPainter::pathBlue, field.hint, field.enemy}));
        QVERIFY(!areDistinct({battle::usualInks.hint, battle::usualInks.enemy}));
    }
};

KOSTKA_TEST(TestColourBlindPalettes);

} // namespace kostka

#include "tst_ColourBlindPalettes.moc"
