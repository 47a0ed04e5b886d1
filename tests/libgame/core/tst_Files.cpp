#include "libgame/core/Limits.h"
#include "libgame/core/files/FileFormat.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/TextDecoding.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace kostka::test {

class TestFiles : public QObject
{
    Q_OBJECT

    static constexpr FileFormat format{"kostka-test", 2, "ktest"};

private slots:
    void textReadsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<bool>("marked");

        const QString czech = "Příliš žluťoučký kůň\núpěl ďábelské ódy.\n";
        QTest::newRow("UTF-8") << czech << QByteArray("UTF-8") << false;
        QTest::newRow("UTF-8, marked") << czech << QByteArray("UTF-8") << true;
        QTest::newRow("UTF-16LE") << czech << QByteArray("UTF-16LE") << false;
        QTest::newRow("UTF-16BE, marked") << czech << QByteArray("UTF-16BE") << true;
        QTest::newRow("UTF-32LE, marked") << czech << QByteArray("UTF-32LE") << true;
        QTest::newRow("1250") << czech << QByteArray("windows-1250") << false;
        QTest::newRow("1252") << QString("Le garçon a déjà mangé une crème brûlée à la fenêtre.\n")
                              << QByteArray("windows-1252") << false;
    }

    void aShortFileInACodePageIsReadRightly_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("encoding");

        const std::vector<std::pair<QByteArray, QStringList>> samples{
            {"windows-1250",
             {"Obří pavouk", "Kostlivec s mečem", "Vlk,Medvěd,Skřet,Čaroděj", "Smok wawelski żółty", "Pająk",
              "Książę,Wiedźma,Strzyga", "Zażółć gęślą jaźń"}},
            {"windows-1252",
             {"Ruïne", "De ruïne van de drieëntwintig reuzen", "Coöperatie", "één oog, één arm, één been",
              "Scène, blèren", "Dragon’s lair", "Señor Muñoz", "Élève à la fenêtre, déjà ça: 5 €"}},
            {"windows-1251", {"Гоблин", "Волк,Медведь,Скелет,Колдун"}},
            {"KOI8-R", {"Красный дракон"}},
            {"windows-1253", {"Κύκλωπας", "Μινώταυρος,Κέρβερος,Μέδουσα"}},
            {"ISO-8859-2", {"Příliš žluťoučký kůň úpěl ďábelské ódy"}},
            {"IBM852", {"Příliš žluťoučký kůň úpěl ďábelské ódy. Opuštěná hrobka krále Václava."}},
            {"Shift_JIS", {"赤いドラゴンは洞窟で眠る"}},
            {"windows-949", {"붉은 용이 동굴에서 잠을 잔다"}},
        };
        for (const auto& [encoding, texts] : samples) {
            for (qsizetype i = 0; i < texts.size(); ++i)
                QTest::addRow("%s, %d", encoding.constData(), int(i)) << "name,hp\n" + texts[i] + ",7\n" << encoding;
        }
    }

    void aShortFileInACodePageIsReadRightly()
    {
        QFETCH(QString, text);
        QFETCH(QByteArray, encoding);
        QCOMPARE(decodeText(QStringEncoder(encoding.constData()).encode(text)).value(), text);
    }

    void aLastLetterOfACodePageIsKept()
    {
        QVERIFY(detectEncoding("hp,name\n10,Zo\xEB").isGuess());
        QCOMPARE(decodeText("hp,name\n10,Zo\xEB").value(), "hp,name\n10,Zoë");
    }

    void aLastLetterOfUtf8IsNoCodePage() { QCOMPARE(decodeText("IRM\xC3\x83").value(), "IRMÃ"); }

    void textReadsTheSameHoweverItWasSaved()
    {
        QFETCH(QString, text);
        QFETCH(QByteArray, encoding);
        QFETCH(bool, marked);

        QStringEncoder encoder(encoding.constData(),
                               marked ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
        const QString withWindowsLines = QString(text).replace("\n", "\r\n");
        QCOMPARE(decodeText(encoder.encode(withWindowsLines)).value(), text);
    }

    void badFilesNameTheirCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");

        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("binary") << QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16) << "not a text file";
        QTest::newRow("prose") << QByteArray("Dear diary") << "not JSON";
        QTest::newRow("cut off") << QByteArray(R"({"format": "kostka-test", "version")") << "cut off";
        QTest::newRow("damaged") << QByteArray("{\n\"a\": 1,\n\"b\" 2,\n\"c\": 3}") << "line 3";
        QTest::newRow("too deep") << QByteArray(65, '[') + QByteArray(65, ']') << "64 levels";
        QTest::newRow("foreign") << QByteArray(R"({"format": "other", "version": 1})") << "kostka-test";
        QTest::newRow("no version") << QByteArray(R"({"format": "kostka-test"})") << "which version";
        QTest::newRow("newer") << QByteArray(R"({"format": "kostka-test", "version": 3})") << "version 3";
    }

    void badFilesNameTheirCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_REFUSED(format.unwrap(bytes), cause);
    }

    void aFileOpensWithItsFormatAndComesBackWhole()
    {
        const QJsonObject content{{"a", QJsonArray{1, "\"two\"\n", QJsonObject{{"ž", true}}}},
                                  {"b", QString(200, u'x')}};
        const QByteArray bytes = format.wrap(content);

        QVERIFY(bytes.simplified().startsWith(R"({ "format": "kostka-test", "version": 2,)"));
        QCOMPARE(format.unwrap(bytes).value(), content);
        QVERIFY(format.recognises(bytes.left(40)));
    }

    void unreadableFilesAreNamed()
    {
        const QTemporaryDir folder;
        VERIFY_REFUSED(readFile(folder.filePath("absent")), "absent: There is no such file");
        VERIFY_REFUSED(readFile(folder.path()), "folder");

        const QString huge = written(folder.filePath("huge"), {});
        QVERIFY(QFile::resize(huge, limits::fileBytes + 1));
        VERIFY_REFUSED(readFile(huge), "128 MiB");
    }

    void aFailedSaveSaysWhere()
    {
        const QTemporaryDir folder;
        VERIFY_REFUSED(writeFile(folder.filePath("no-folder/game"), "x"), "game: The file cannot be saved");
    }
};

KOSTKA_TEST(TestFiles);

} // namespace kostka::test

#include "tst_Files.moc"
