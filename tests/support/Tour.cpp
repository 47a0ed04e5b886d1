#include "tests/support/Tour.h"

#include "app/desktop/Tab.h"
#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/formats/AdventureFile.h"

#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QMenu>
#include <QPointer>
#include <QTabWidget>
#include <QToolButton>

namespace kostka::test {
namespace {

class Tourist
{
public:
    Tourist(App& app, const std::function<void(QWidget&, const QString&)>& look)
        : m_app(app)
        , m_look(look)
    {}

    void visit(Tab& tab)
    {
        m_app.showTab(tab.spec().key);
        m_tab = tab.spec().key;
        lookAround({});

        // A page has buttons of its own, so each is seen through before the next action leaves it.
        while (QAction* action = nextAction(tab)) {
            m_used.insert(m_tab + action->objectName());
            use(*action);
        }
    }

    /// No action leads to these: they need an adventure that has a shop, a book and a quest.
    void visitShopAndBook(Tab& tab)
    {
        using namespace dungeon;
        Adventure adventure = blankAdventure();
        const Place start = adventure.maps.constFirst().start;
        const Shop shop{.keeper = "Radim", .wares = {{addStarterItem(adventure, "Dagger")}}};
        std::ignore = placeShop(adventure, MapId(), start, addShop(adventure, shop));
        std::ignore = placeBook(adventure, MapId(), start, addBook(adventure, {.pages = QList<BookPage>(3)}));
        placeJournalEntry(adventure.maps.first(), start, addQuest(adventure, {}));

        m_app.showTab(m_tab = tab.spec().key);
        emit tab.editor().replacementWanted(writeAdventure(adventure));
        m_turned.clear();
        for (const char* name : {"library", "stop", "play"})
            use(*tab.findChild<QAction*>(name));

        // The book lies over the shop.
        for (const auto& [key, sheet] : {std::pair(Qt::Key_Space, "book-sheet"), {Qt::Key_Escape, "shop-sheet"}}) {
            m_app.press(key);
            lookAround(m_app.find(sheet).objectName());
        }
        use(*tab.findChild<QAction*>("stop"));
    }

    void use(QAction& action)
    {
        const QString name = action.objectName();
        action.trigger();
        lookAround(name);

        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window->isVisible() && window != &m_app.window())
                window->close();
        }
        m_app.activate();
        m_app.showTab(m_tab);
    }

private:
    void collect(const QList<QAction*>& actions, QList<QAction*>& found) const
    {
        for (QAction* action : actions) {
            // One example stands for all, and leaving a page comes last.
            const QString name = action->objectName();
            if (action->isEnabled() && action->menu())
                collect(action->menu()->actions(), found);
            else if (action->isEnabled() && !name.isEmpty() && !name.startsWith("example-") && name != "stop" &&
                     name != "hide-map" && name != "remove-map" && !m_used.contains(m_tab + name))
                found << action;
        }
    }

    QAction* nextAction(Tab& tab)
    {
        QList<QAction*> found;
        for (const QToolButton* button : tab.findChildren<QToolButton*>()) {
            if (button->isVisible() && button->defaultAction())
                collect({button->defaultAction()}, found);
        }

        if (QAction* stop = tab.findChild<QAction*>("stop"); found.isEmpty() && stop && stop->isEnabled()) {
            stop->trigger();
            return nextAction(tab);
        }
        collect(tab.editor().tools(), found);
        return found.value(0);
    }

    void lookAround(const QString& action)
    {
        QApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (!window->isVisible() || qobject_cast<QFileDialog*>(window))
                continue;

            look(*window, m_tab + u' ' + action);
            for (QWidget* widget : window->findChildren<QTabWidget*>())
                turnPages(*window, static_cast<QTabWidget&>(*widget));
        }
    }

    /// Layouts settle level by level, with no timer in between that could change a text again.
    void look(QWidget& window, const QString& where)
    {
        constexpr int levels = 8;

        for (int level = 0; level < levels; ++level)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        m_look(window, where);
    }

    void turnPages(QWidget& window, QTabWidget& tabs)
    {
        if (!tabs.isVisible() || qobject_cast<Tab*>(tabs.currentWidget()) || m_turned.contains(&tabs))
            return;
        m_turned << &tabs;

        const int first = tabs.currentIndex();
        for (int page = 0; page < tabs.count(); ++page) {
            tabs.setCurrentIndex(page);
            QApplication::processEvents();
            look(window, QString("%1 %2 %3").arg(m_tab, tabs.objectName()).arg(page));
        }
        tabs.setCurrentIndex(first);
    }

    App& m_app;
    const std::function<void(QWidget&, const QString&)>& m_look;
    QString m_tab;
    QSet<QString> m_used;
    QList<QPointer<QTabWidget>> m_turned;
};

} // namespace

void tour(App& app, const std::function<void(QWidget&, const QString&)>& look)
{
    Tourist tourist(app, look);
    for (const QString& key : tabKeys())
        tourist.visit(*app.window().findChild<Tab*>(key));

    tourist.visitShopAndBook(*app.window().findChild<Tab*>("dungeon"));
    for (const char* name : {"preferences", "help", "about"})
        tourist.use(*app.window().findChild<QAction*>(name, Qt::FindDirectChildrenOnly));
}

QList<QWidget*> shownIn(QWidget& window)
{
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
    return widgets;
}

} // namespace kostka::test
