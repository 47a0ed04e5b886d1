#include "app/desktop/MainWindow.h"

#include "app/desktop/Banner.h"
#include "app/desktop/FileMenu.h"
#include "app/desktop/HelpWindow.h"
#include "app/desktop/PreferencesDialog.h"
#include "app/desktop/Tabs.h"
#include "app/desktop/Themes.h"
#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"

#include <QApplication>
#include <QCloseEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace kostka {
namespace {

QStringList localFiles(const QMimeData& dragged)
{
    QStringList paths;
    for (const QUrl& url : dragged.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

void showStep(QAction& action, const Text& step, const QString& withoutStep, const QString& withStep)
{
    action.setEnabled(!step.isEmpty());
    action.setText(step.isEmpty() ? withoutStep : withStep.arg(asMenuText(step.toString())));
}

} // namespace

MainWindow::MainWindow()
{
    m_language.use(m_settings.language());
    setLocale(QLocale());
    applyTheme(m_settings.theme());
    connect(&m_settings, &Settings::languageChanged, this, [this] {
        // Only a change of its own locale makes a widget write its numbers anew.
        setLocale(QLocale());
        m_language.use(m_settings.language());
        setLocale(QLocale());
    });
    connect(&m_settings, &Settings::themeChanged, this, [this] { applyTheme(m_settings.theme()); });

    m_banner = new Banner;
    m_tabWidget = new QTabWidget;
    connect(&m_workspace, &Workspace::problem, m_banner, &Banner::warn);
    connect(&m_workspace, &Workspace::notice, this, &MainWindow::showNotice);
    connect(&m_speaker, &Speaker::problem, m_banner, &Banner::warn);
    connect(&m_speaker, &Speaker::notice, this, &MainWindow::showNotice);

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_tabWidget, 1);

    addTabs();
    addMenus();
    tellOfRecovery();
    enterTab();
    connect(m_tabWidget, &QTabWidget::currentChanged, this, &MainWindow::enterTab);
    keepTranslated(this, [this] { refresh(); });

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        if (now && (now->window() == this || now->window()->windowType() == Qt::Popup))
            now->installEventFilter(this);
    });

    setAcceptDrops(true);
    placeOnScreen();
}

MainWindow::~MainWindow()
{
    // The tabs use the settings, the workspace and the speaker. Members are destroyed before a QWidget's children, so
    // the tabs must be deleted first.
    m_tabWidget->disconnect(this);
    qDeleteAll(m_tabs);
}

void MainWindow::openFiles(const QStringList& paths)
{
    for (const QString& path : paths)
        m_fileMenu->openOrResume(path);
}

void MainWindow::placeOnScreen()
{
    constexpr QSize usualSize(1280, 720);
    constexpr int roomForTitleBar = 40;

    if (restoreGeometry(m_settings.windowGeometry()))
        return;
    resize(usualSize.boundedTo(screen()->availableSize()));

    // Otherwise the title bar would push the status bar, which says why a click did nothing, off the screen.
    if (height() + roomForTitleBar > screen()->availableSize().height())
        setWindowState(windowState() | Qt::WindowMaximized);
}

void MainWindow::addTabs()
{
    m_tabWidget->setDocumentMode(true);
    m_tabWidget->setIconSize({22, 22});

    for (const TabSpec& spec : allTabs()) {
        auto* tab = new Tab(spec, m_settings, m_workspace);
        m_tabs << tab;
        m_tabWidget->addTab(tab, icon("tab-" + spec.key), {});
        if (spec.key == m_settings.currentTab())
            m_tabWidget->setCurrentWidget(tab);

        connect(tab, &Tab::statusChanged, this, &MainWindow::refresh);
        connect(tab, &Tab::wanted, this, [this, tab] { m_tabWidget->setCurrentWidget(tab); });
        connect(tab, &Tab::notice, this, &MainWindow::showNotice);
        connect(tab, &Tab::announcement, m_banner, &Banner::announce);
        connect(tab, &Tab::problem, m_banner, &Banner::warn);
        connect(tab, &Tab::built, this, [this, tab](Editor* editor) {
            editor->useSpeaker(m_speaker);
            connect(editor, &Editor::cued, &m_speaker, qOverload<Cue>(&Speaker::play));
            connect(editor, &Editor::notice, this, &MainWindow::showNotice);
            connect(editor, &Editor::announcement, m_banner, &Banner::announce);
            connect(editor, &Editor::problem, m_banner, &Banner::warn);
            connect(editor, &Editor::exportWanted, this,
                    [this](const Export& wanted) { m_fileMenu->askToExport(wanted); });
            connect(editor, &Editor::standInChanged, this, &MainWindow::refresh);
            connect(editor, &Editor::helpWanted, this, &MainWindow::showTabHelp);
            connect(editor, &Editor::importWanted, this, [this, tab] { m_fileMenu->askToImport(*tab); });
        });
    }
    connectTabs(m_tabs, m_workspace, this);
}

void MainWindow::addMenus()
{
    m_fileMenu =
        new FileMenu(m_tabs, [this]() -> Tab& { return currentTab(); }, m_settings, m_workspace.unsavedWork(), this);
    menuBar()->addMenu(m_fileMenu);
    connect(m_fileMenu, &FileMenu::attempted, m_banner, &Banner::hide);
    connect(m_fileMenu, &FileMenu::tabWanted, m_tabWidget, &QTabWidget::setCurrentWidget);
    connect(m_fileMenu, &FileMenu::notice, this, &MainWindow::showNotice);
    connect(m_fileMenu, &FileMenu::announcement, m_banner, &Banner::announce);
    connect(m_fileMenu, &FileMenu::problem, m_banner, &Banner::warn);

    m_undo = makeAction(this, {"undo", translate("kostka::MainWindow", "&Undo"), "undo", {QKeySequence::Undo}},
                        [this] { undo(); });
    m_redo = makeAction(this,
                        {"redo",
                         translate("kostka::MainWindow", "&Redo"),
                         "redo",
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                        [this] { currentTab().document().redo(); });
    QAction* preferences = makeAction(
        this,
        {"preferences", translate("kostka::MainWindow", "&Preferences…"), "preferences", {Qt::CTRL | Qt::Key_Comma}},
        [this] {
            auto* dialog = new PreferencesDialog(m_settings, m_speaker, this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        });
    preferences->setMenuRole(QAction::PreferencesRole);

    QMenu* edit = addMenu(translate("kostka::MainWindow", "&Edit"));
    edit->addActions({m_undo, m_redo});
    edit->addSeparator();
    edit->addActions({makeMuteAction(), preferences});

    QMenu* view = addMenu(translate("kostka::MainWindow", "&View"));
    for (int i = 0; i < m_tabs.size(); ++i) {
        const TabSpec& spec = m_tabs[i]->spec();
        view->addAction(
            makeAction(this, {"show-" + spec.key, spec.title, "tab-" + spec.key, {Qt::CTRL | Qt::Key(Qt::Key_1 + i)}},
                       [this, i] { m_tabWidget->setCurrentIndex(i); }));
    }

    m_toolsMenu = addMenu(translate("kostka::MainWindow", "&Tools"));

    QAction* help = makeAction(this, {"help", translate("kostka::MainWindow", "&Rules and Help"), "help", {Qt::Key_F1}},
                               [this] { showTabHelp(); });
    QAction* about = makeAction(this, {"about", translate("kostka::MainWindow", "&About Kostka"), "info"},
                                [this] { showHelp(Text::verbatim("Kostka"), aboutPage()); });
    addMenu(translate("kostka::MainWindow", "&Help"))->addActions({help, about});

    // Beside the tabs, the toolbar takes no height from the boards.
    auto* toolBar = new QToolBar;
    toolBar->setIconSize({22, 22});
    toolBar->addActions(m_fileMenu->toolbarActions());
    toolBar->addSeparator();
    toolBar->addActions({m_undo, m_redo});
    toolBar->addSeparator();
    toolBar->addActions({preferences, help});

    // Otherwise each new text of Undo would lay out, and so paint, the whole window.
    toolBar->setFixedSize(toolBar->sizeHint());
    m_tabWidget->setCornerWidget(toolBar);
}

QAction* MainWindow::makeMuteAction()
{
    QAction* mute =
        makeAction(this, {"mute", translate("kostka::MainWindow", "&Mute"), {}, {Qt::CTRL | Qt::Key_M}}, [this] {
            SoundOptions options = m_speaker.options();
            options.isMuted = !options.isMuted;
            m_speaker.setOptions(options);
            showNotice(options.isMuted ? translate("kostka::MainWindow", "The sound is off.")
                                       : translate("kostka::MainWindow", "The sound is on."));
        });

    mute->setCheckable(true);
    mute->setChecked(m_speaker.options().isMuted);
    connect(&m_speaker, &Speaker::optionsChanged, mute,
            [this, mute] { mute->setChecked(m_speaker.options().isMuted); });
    return mute;
}

QMenu* MainWindow::addMenu(const Text& title)
{
    QMenu* menu = menuBar()->addMenu(QString());
    keepTranslated(menu, [menu, title] { menu->setTitle(title.toString()); });
    return menu;
}

void MainWindow::tellOfRecovery()
{
    if (m_workspace.followsCrash() && std::ranges::any_of(m_tabs, &Tab::hasUnsavedWork))
        m_banner->announce(translate(
            "kostka::MainWindow",
            "Kostka did not close properly last time. Your unsaved work is back, in the tabs marked with a dot."));
    else if (m_workspace.adoptedWork())
        m_banner->announce(
            translate("kostka::MainWindow", "Work from another Kostka window waits under File > Unsaved Work."));
}

Tab& MainWindow::currentTab() const
{
    return *m_tabs[m_tabWidget->currentIndex()];
}

void MainWindow::enterTab()
{
    m_toolsMenu->clear();
    m_toolsMenu->addActions(currentTab().editor().tools());
    m_settings.setCurrentTab(currentTab().spec().key);
    currentTab().setFocus();
    statusBar()->clearMessage();
    refresh();

    if (m_help && m_help->isVisible())
        m_help->setPage(currentTab().spec().title, helpPage(currentTab().spec()));
}

void MainWindow::undo()
{
    if (QAction* standIn = currentTab().editor().standInForUndo())
        standIn->trigger();
    else
        currentTab().document().undo();
}

void MainWindow::refresh()
{
    for (int i = 0; i < m_tabs.size(); ++i)
        setTabTitle(m_tabWidget, i,
                    Text::verbatim(m_tabs[i]->hasUnsavedWork() ? "%1 •" : "%1").arg(m_tabs[i]->spec().title));

    const Document& document = currentTab().document();
    const QString name = document.path().isEmpty() ? tr("Untitled") : QFileInfo(document.path()).fileName();
    setWindowTitle(name + "[*] – Kostka");
    setWindowModified(document.isModified());

    const QAction* standIn = currentTab().editor().standInForUndo();
    showStep(*m_undo, standIn ? Text() : document.undoText(), tr("&Undo"), tr("&Undo: %1"));
    showStep(*m_redo, standIn ? Text() : document.redoText(), tr("&Redo"), tr("&Redo: %1"));
    if (standIn)
        m_undo->setEnabled(standIn->isEnabled());
}

void MainWindow::showNotice(const Text& text)
{
    constexpr int millisecondsShown = 8000;
    statusBar()->showMessage(text.toString(), millisecondsShown);
    speakUp(this, text);
}

void MainWindow::showTabHelp()
{
    showHelp(currentTab().spec().title, helpPage(currentTab().spec()));
}

void MainWindow::showHelp(const Text& title, const std::vector<Text>& sections)
{
    if (!m_help)
        m_help = new HelpWindow(this);
    m_help->setPage(title, sections);
    m_help->show();
    m_help->raise();
}

/// Qt gives Undo to any field that has the focus. Only a line of text that is being typed has a use for it.
/// Esc in an open drop-down list closes that list, and must not reach a tab's shortcut.
bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;

    const QKeySequence pressed(static_cast<QKeyEvent*>(event)->keyCombination());
    if (pressed == QKeySequence(Qt::Key_Escape) && QApplication::activePopupWidget()) {
        event->accept();
        return true;
    }

    const auto* line = qobject_cast<QLineEdit*>(watched);
    const bool isBeingTyped = line && line->isModified() && !line->text().isEmpty();
    return !isBeingTyped && (m_undo->shortcuts().contains(pressed) || m_redo->shortcuts().contains(pressed));
}

void MainWindow::paintEvent(QPaintEvent* event)
{
    // Queued, because the rest of the window is painted after this.
    if (!std::exchange(m_hasAppeared, true))
        QMetaObject::invokeMethod(this, &MainWindow::appeared, Qt::QueuedConnection);
    QMainWindow::paintEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_settings.setWindowGeometry(saveGeometry());

    // Unsaved work is there again at the next start, so there is nothing to ask, unless it cannot be stored.
    QList<Error> losses;
    emit m_workspace.closing(losses);
    if (losses.isEmpty())
        return;

    QStringList lines{tr("This work cannot be kept for the next start:")};
    for (const Error& loss : std::as_const(losses))
        lines << loss.message();

    QMessageBox question(QMessageBox::Warning, "Kostka", lines.join("\n\n"), QMessageBox::Discard | QMessageBox::Cancel,
                         this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    event->setAccepted(question.exec() == QMessageBox::Discard);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Never a move: the file stays where it was.
    event->setDropAction(Qt::CopyAction);
    event->accept();

    m_banner->hide();
    for (const QString& path : localFiles(*event->mimeData()))
        m_fileMenu->open(path);
}

} // namespace kostka
