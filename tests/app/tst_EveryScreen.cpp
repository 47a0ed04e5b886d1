#include "libgame/battle/Stock.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/generate/GeneratorData.h"
#include "tests/support/Registry.h"
#include "tests/support/Tour.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QToolButton>

#include <list>

namespace kostka::test {

/// What must hold in every tab, page and dialog.
class TestEveryScreen : public QObject
{
    Q_OBJECT

    /// Marks each text, and makes it as long as the longest of its real translations.
    class PseudoLanguage : public QTranslator
    {
    public:
        PseudoLanguage()
        {
            for (const char* code : {"cs", "pl", "nl"})
                std::ignore = m_real.emplace_back().load(QString(":/translations/kostka_%1.qm").arg(code));
        }

        bool isEmpty() const override { return false; }

        QString translate(const char* context, const char* source, const char* comment, int count) const override
        {
            QString longest;
            for (const QTranslator& real : m_real)
                longest = std::max(longest, real.translate(context, source, comment, count), isShorter);

            // The mark has no width. Qt's own texts are left alone.
            return longest.isEmpty() ? QString() : longest + mark;
        }

    private:
        static bool isShorter(const QString& one, const QString& other) { return one.size() < other.size(); }

        std::list<QTranslator> m_real;
    };

    static constexpr QChar mark{0x200b};

    static QString nameOf(const QWidget& widget)
    {
        const QWidget* named = &widget;
        while (named->objectName().isEmpty() && named->parentWidget())
            named = named->parentWidget();
        return QString("%1 in %2").arg(widget.metaObject()->className(), named->objectName());
    }

    /// Those that the program wrote, as far as that can be told: lists and fields may hold the user's.
    static QStringList ownTextsOf(const QWidget& widget)
    {
        QStringList texts{widget.accessibleName(), widget.property("placeholderText").toString()};
        if (qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QLabel*>(&widget))
            texts << widget.property("text").toString() << widget.toolTip();
        if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
            for (int i = 0; i < tabs->count(); ++i)
                texts << tabs->tabText(i);
        }
        return texts;
    }

    /// An adventure has its own translations, and so has the generator of dungeons.
    static bool isFromAnAdventure(const QString& text)
    {
        const auto has = [&](const dungeon::Adventure& adventure) {
            return adventure.translations.in("cs").contains(text);
        };
        return dungeon::generatorData().translations.in("cs").contains(text) || has(dungeon::ownAdventure()) ||
               has(dungeon::sampleAdventure()) || has(dungeon::starters()) ||
               std::ranges::any_of(dungeon::examples(), has, &dungeon::Example::adventure);
    }

    static bool isClipped(const QWidget& widget)
    {
        const auto* label = qobject_cast<const QLabel*>(&widget);
        if (label && label->wordWrap())
            return !label->text().isEmpty() && label->heightForWidth(label->width()) > label->height();
        if (label)
            return !label->text().isEmpty() && label->sizeHint().width() > label->width();

        const auto* button = qobject_cast<const QAbstractButton*>(&widget);
        return button && !button->text().isEmpty() && button->sizeHint().width() > button->width() + 4;
    }

    static bool isNameless(QWidget& widget)
    {
        const QWidget* parent = widget.parentWidget();
        const bool isPart = qobject_cast<const QAbstractSpinBox*>(parent) || qobject_cast<const QComboBox*>(parent);
        if (!(widget.focusPolicy() & Qt::TabFocus) || widget.focusProxy() || isPart)
            return false;

        // On Linux a combo box gives its value as its name, and its label as a relation.
        QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&widget);
        if (qobject_cast<QComboBox*>(&widget))
            return widget.accessibleName().isEmpty() && accessible->relations(QAccessible::Label).isEmpty();
        return accessible->text(QAccessible::Name).isEmpty();
    }

private slots:
    void nothingIsUntranslatedClippedOrNameless()
    {
        // Qt translates its own buttons, and names stay as they are.
        const QRegularExpression isNoText(
            R"(^(\P{L}*|[\dd+ -]+|&?(OK|Cancel|Close|Save|Scroll (Left|Right))|Kostka|Radim|\p{Lu})$)");

        const Home home;
        App app;
        PseudoLanguage pseudo;
        QCoreApplication::installTranslator(&pseudo);

        // A scenario's file translates these.
        const QStringList scenarioNames = battle::defaultScenario().texts();

        QMap<QString, QString> faults;
        int screens = 0;
        tour(app, [&](QWidget& window, const QString& where) {
            ++screens;
            if (window.width() > 1280 || window.height() > 720)
                faults.insert("too large: " + nameOf(window), where);

            for (QWidget* widget : shownIn(window)) {
                for (const QString& text : ownTextsOf(*widget)) {
                    if (!text.contains(mark) && !text.contains(isNoText) && !scenarioNames.contains(text) &&
                        !isFromAnAdventure(text))
                        faults.insert("untranslated: " + text, nameOf(*widget));
                }
                if (isClipped(*widget))
                    faults.insert("clipped: " + widget->property("text").toString(), nameOf(*widget));
                if (isNameless(*widget))
                    faults.insert("nameless: " + nameOf(*widget), where);
            }
        });

        for (const auto& [fault, where] : faults.asKeyValueRange())
            qWarning("%s (%s)", qPrintable(fault), qPrintable(where));
        QCOMPARE(faults.size(), 0);
        QVERIFY(screens > 100);
    }

    /// Qt asks for that row when Ctrl+C is pressed in a list with nothing chosen.
    void noListHasAnythingInNoRow()
    {
        const Home home;
        App app;

        int lists = 0;
        for (const QString& key : tabKeys()) {
            app.showTab(key);
            for (const QAbstractItemView* list : app.window().findChildren<QAbstractItemView*>()) {
                QVERIFY(!list->model()->data({}).isValid());
                ++lists;
            }
        }
        QVERIFY(lists > 10);
    }
};

KOSTKA_TEST(TestEveryScreen);

} // namespace kostka::test

#include "tst_EveryScreen.moc"
