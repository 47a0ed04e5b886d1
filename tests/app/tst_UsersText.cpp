#include "libgame/core/files/Json.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/Tour.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QHelpEvent>
#include <QLabel>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QTextEdit>
#include <QToolTip>

namespace kostka::test {

/// Every name and note in every tab begins with markup, which must be shown as it was typed.
class TestUsersText : public QObject
{
    Q_OBJECT

    static inline const QString typed = "<b>x</b>~";
    static inline const QString obeyed = "x~";

    static QByteArray withMarkup(const QByteArray& file)
    {
        static const QRegularExpression words("\"(name|party_name|subject|text|notes?|description)\": \"");
        return QString::fromUtf8(file).replace(words, "\"\\1\": \"" + typed).toUtf8();
    }

    static QString asShown(const QString& text, Qt::TextFormat format = Qt::AutoText)
    {
        const bool isRich = format == Qt::RichText || (format == Qt::AutoText && Qt::mightBeRichText(text));
        return isRich ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
    }

    /// Painted views and lists make their tips when they are asked for one.
    static QStringList tipsOver(QWidget& widget)
    {
        constexpr int step = 24;

        QStringList tips;
        for (int y = 8; y < widget.height(); y += step) {
            for (int x = 8; x < widget.width(); x += 2 * step) {
                QHelpEvent event(QEvent::ToolTip, {x, y}, widget.mapToGlobal(QPoint(x, y)));
                QApplication::sendEvent(&widget, &event);
                if (QToolTip::text() != tips.value(tips.size() - 1))
                    tips << QToolTip::text();
            }
        }
        return tips;
    }

    static QStringList textsOf(QWidget& widget)
    {
        QStringList texts{asShown(widget.toolTip())};
        if (const auto* label = qobject_cast<QLabel*>(&widget))
            texts << asShown(label->text(), label->textFormat());
        if (const auto* edit = qobject_cast<QTextEdit*>(&widget))
            texts << edit->toPlainText();

        if (widget.toolTip().isEmpty() && widget.children().isEmpty()) {
            for (const QString& tip : tipsOver(widget))
                texts << asShown(tip);
        }
        return texts;
    }

private slots:
    void markupStaysTextOnEveryScreen()
    {
        const Home home;
        App app;
        app.window().openFiles(
            {written(home.file("<b>.kbattle"), withMarkup(contentOf(dataFile("version-2/battle.kbattle")))),
             written(home.file("<b>.kcombat"), withMarkup(contentOf(dataFile("version-1/ambush.kcombat")))),
             written(home.file("<b>.kdungeon"), withMarkup(dungeon::writeAdventure(dungeon::ownAdventure())))});
        QCOMPARE(app.banner(), "");

        QSet<QString> tabsThatShowIt;
        QSet<QString> faults;
        tour(app, [&](QWidget& window, const QString& where) {
            for (QWidget* widget : shownIn(window)) {
                for (const QString& text : textsOf(*widget)) {
                    if (text.contains(typed))
                        tabsThatShowIt << where.section(u' ', 0, 0);
                    if (text.contains(obeyed) || text.contains("&lt;"))
                        faults << QString("%1 %2: %3").arg(where, widget->objectName(), text.left(80));
                }
            }
        });

        QCOMPARE(faults.values().join(u'\n'), "");
        QVERIFY(tabsThatShowIt.contains({"battle", "combat", "dungeon"}));
    }
};

KOSTKA_TEST(TestUsersText);

} // namespace kostka::test

#include "tst_UsersText.moc"
