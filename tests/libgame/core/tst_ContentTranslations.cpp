#include "libgame/core/ContentLanguage.h"
#include "libgame/core/files/LinguistCatalogue.h"
#include "tests/support/Registry.h"

namespace kostka {

class TestContentTranslations : public QObject
{
    Q_OBJECT

    static QList<SourceText> threeTexts() { return {{"Items", "Key"}, {"Monsters", "Rat"}, {"Monsters", "Bat"}}; }

    static QByteArray catalogueWith(const QByteArray& messages)
    {
        return "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<!DOCTYPE TS>\n<TS version=\"2.1\" language=\"cs\">\n"
               "<context><name>Any</name>\n" +
               messages + "</context>\n</TS>\n";
    }

private slots:
    void cleanup() { setContentLanguage({}); }

    void aTextFollowsTheLanguage()
    {
        ContentTranslations translations;
        translations.set("cs_CZ", "Key %1", "Klíč %1");
        translations.set("pt", "Key %1", "Chave");
        translations.set("pt_BR", "Key %1", "Chavinha");
        const Text key = translations.text("Key %1");

        const QList<std::pair<QString, QString>> expected{{"", "Key %1"},  {"cs", "Klíč %1"},     {"c", "Key %1"},
                                                          {"pt", "Chave"}, {"pt_BR", "Chavinha"}, {"pt_PT", "Chave"},
                                                          {"nl", "Key %1"}};
        for (const auto& [language, words] : expected) {
            setContentLanguage(language);
            QCOMPARE(key.toString(), words);
        }
    }

    void adoptingKeepsWhatIsThere()
    {
        ContentTranslations ours;
        ours.set("cs", "Key", "Tónina");
        ContentTranslations theirs;
        for (const char* source : {"Key", "Rat", "Bat"})
            theirs.set("cs", source, "Jiný");

        ours.adopt(theirs, {"Key", "Rat", "Cat"});
        QCOMPARE(ours.in("cs"), ContentTranslations::BySource({{"Key", "Tónina"}, {"Rat", "Jiný"}}));
        QCOMPARE(ContentTranslations::codec().read(ContentTranslations::codec().write(ours)).value(), ours);
    }

    void anyWordsSurviveACatalogue()
    {
        QList<SourceText> texts;
        ContentTranslations translations;
        for (const QString words : {"<b>&amp;\"'", " two\nlines\t", "a\r\nb", "\x1b\x01", "]]> 😀", "no\u00a0break"}) {
            texts.append({words, words, words});
            translations.set("pt_BR", words, words + "!" + words);
        }

        const auto import = readCatalogue(writeCatalogue(texts + texts, translations, "pt_BR"), texts, {});
        QCOMPARE(import.value().translations, translations);
        QVERIFY(import->leftOut.isEmpty());
    }

    void aCatalogueReadsAsLinguistSavesIt()
    {
        ContentTranslations before;
        before.set("cs", "Bat", "Netopýr");
        before.set("cs", "Gone", "Pryč");
        before.set("nl", "Gone", "Weg");
        QVERIFY(writeCatalogue(threeTexts(), before, "cs").contains("<translation type=\"vanished\">Pryč<"));

        const QByteArray saved = "\xEF\xBB\xBF" + catalogueWith(R"(
<message><source>Key</source><translation type="obsolete">Tónina</translation></message>
<message><location line="3"/><source>Key</source><translation type="unfinished">Klíč</translation></message>
<message><source>Rat</source><translation variants="yes">
  <lengthvariant>Krysa
obecná</lengthvariant><lengthvariant>K.</lengthvariant></translation></message>
<message><source>Rat</source><translation>Potkan</translation></message>
<message><source>Bat</source><translation type="unfinished"/></message>
<message><source>Cat</source><translation>Kočka</translation></message>
)")
                                                      .replace("\n", "\r\n");

        const CatalogueImport import = readCatalogue(saved, threeTexts(), before).value();
        QCOMPARE(import.translations.in("cs"),
                 ContentTranslations::BySource({{"Key", "Klíč"}, {"Rat", "Krysa\nobecná"}, {"Bat", "Netopýr"}}));
        QCOMPARE(import.translations.in("nl"), before.in("nl"));
        QCOMPARE(joined(import.leftOut, "|").toString(),
                 "Line 11: “Rat” has a translation already.|Line 13: there is no text “Cat”.|"
                 "Obsolete entries that were left out: 1.|Translations removed because their texts are gone: 1.");
    }

    void aBadCatalogueIsRefused()
    {
        const QByteArray good = catalogueWith("<message><source>Key</source><translation>Klíč</translation></message>");
        const auto with = [&](const char* old, const QByteArray& other) {
            return QByteArray(good).replace(old, other);
        };
        const QList<std::pair<QByteArray, QString>> cases{
            {"", "not a Qt Linguist catalogue"},
            {"<html/>", "not a Qt Linguist catalogue"},
            {good.chopped(8), "damaged"},
            {with(" language=\"cs\"", ""), "does not name its language"},
            {with("\"cs\"", "\"Czech\""), "not the code of a language"},
            {with("Klíč", "Kl\xED\xE8"), "Save it as UTF-8"},
            {with("Klíč", "<b>Klíč</b>"), "holds the element “b”"},
            {with("Klíč", QByteArray("<lengthvariant>").repeated(100)), "nested deeper"},
            {with("Key", "Door"), "another file"},
        };
        for (const auto& [bytes, cause] : cases) {
            const auto import = readCatalogue(bytes, threeTexts(), {});
            QVERIFY2(!import && import.error().message().contains(cause), qPrintable(cause));
        }
    }
};

KOSTKA_TEST(TestContentTranslations);

} // namespace kostka

#include "tst_ContentTranslations.moc"
