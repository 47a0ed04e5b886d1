#include "libgame/core/Random.h"
#include "tests/fuzz/Readers.h"
#include "tests/support/Registry.h"
#include "tests/support/Rounds.h"

#include <QRegularExpression>

namespace kostka::test {

/// Feeds the fuzzer's targets with damaged samples. Most of the damage leaves JSON whole, which a fuzzer's seldom does.
class TestReaders : public QObject
{
    Q_OBJECT

    static QByteArray damaged(QByteArray bytes, Random& random)
    {
        static const QRegularExpression value("(?<![\\w\"])(-?\\d+|true|false)(?![\\w\"])");
        static const QList<QByteArray> oddities{"0",    "1",     "2",     "3",          "7",           "-1",
                                                "255",  "32767", "65535", "2147483647", "-2147483648", "1e99",
                                                "true", "null",  "[]",    "\"\""};

        QList<QRegularExpressionMatch> values;
        for (const QRegularExpressionMatch& match : value.globalMatch(QString::fromLatin1(bytes)))
            values << match;

        const int roll = random.below(8);
        const qsizetype at = random.below(int(bytes.size()) + 1);
        if (roll > 2 && !values.isEmpty()) {
            const QRegularExpressionMatch& match = values[random.below(int(values.size()))];
            return bytes.replace(match.capturedStart(), match.capturedLength(),
                                 oddities[random.below(int(oddities.size()))]);
        }
        if (roll > 0 && bytes.contains('\n')) {
            QList<QByteArray> lines = bytes.split('\n');
            const QByteArray other = lines[random.below(int(lines.size()))];
            lines[random.below(int(lines.size()))] = roll == 1 ? other : QByteArray();
            return lines.join('\n');
        }
        return random.below(4) == 0 ? bytes.left(at) : bytes.replace(at, 1, QByteArray(1, char(random.below(256))));
    }

private slots:
    void damagedInputIsRefusedOrWorks_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(readers()); ++index)
            QTest::newRow(qPrintable(readers()[size_t(index)].name)) << index;
    }

    void damagedInputIsRefusedOrWorks()
    {
        QFETCH(int, index);
        const Reader& reader = readers()[size_t(index)];
        const QList<QByteArray> samples = reader.samples();

        Random random(seedOfTest());
        bool isASampleAccepted = false;
        for (int round = 0; round < roundsOfTest(25, 150); ++round) {
            QByteArray input = samples[round % samples.size()];
            for (int blows = round < samples.size() ? 0 : random.between(1, 2); blows > 0; --blows)
                input = damaged(input, random);

            const auto [isAccepted, fault] = reader.read(input);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("round %1: %2").arg(round).arg(fault)));
            isASampleAccepted |= isAccepted && round < samples.size();
        }
        QVERIFY(isASampleAccepted);
    }
};

KOSTKA_TEST(TestReaders);

} // namespace kostka::test

#include "tst_Readers.moc"
