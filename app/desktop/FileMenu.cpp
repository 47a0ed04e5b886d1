#include "app/desktop/FileMenu.h"

#include "app/desktop/UnsavedWorkDialog.h"
#include "editors/common/FileDialogs.h"
#include "editors/common/Progress.h"
#include "editors/common/Settings.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/core/files/Files.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace kostka {
namespace {

QString patternOf(const FileFormat& format)
{
    return QString("*.") + format.extension;
}

std::vector<WorkKind> kindsOfWork(const QList<Tab*>& tabs)
{
    std::vector<WorkKind> kinds;
    for (const Tab* tab : tabs) {
        kinds.push_back({tab->spec().key, tab->spec().title});
        std::ranges::copy(tab->spec().furtherWork, std::back_inserter(kinds));
    }
    return kinds;
}

} // namespace

FileMenu::FileMenu(QList<Tab*> tabs, std::function<Tab&()> currentTab, Settings& settings, UnsavedWork unsavedWork,
                   QWidget* window)
    : QMenu(window)
    , m_tabs(std::move(tabs))
    , m_currentTab(std::move(currentTab))
    , m_settings(settings)
    , m_unsavedWork(std::move(unsavedWork))
{
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& work) {
        addAction(makeAction(window, spec, work));
        return actions().constLast();
    };

    m_toolbarActions << add({"new", translate("FileMenu", "&New"), "new", {QKeySequence::New}},
                            [this] { m_currentTab().startAfresh(m_currentTab().editor().newFile()); });
    m_toolbarActions << add({"open", translate("FileMenu", "&Open…"), "open", {QKeySequence::Open}},
                            [this] { askToOpen(allFilters()); });
    addSubmenu("recent-files", translate("FileMenu", "Open &Recent"), &FileMenu::listRecentFiles);
    addSubmenu("unsaved-work", translate("FileMenu", "&Unsaved Work"), &FileMenu::listUnsavedWork);
    addSeparator();

    m_toolbarActions << add({"save", translate("FileMenu", "&Save"), "save", {QKeySequence::Save}}, [this] {
        if (const QString path = m_currentTab().document().path(); path.isEmpty())
            askToSave();
        else
            save(m_currentTab(), path);
    });
    add({"save-as", translate("FileMenu", "Save &As…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
        [this] { askToSave(); });
    addSeparator();
    add({"quit", translate("FileMenu", "&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [window] {
        window->close();
    })->setMenuRole(QAction::QuitRole);

    keepTranslated(this, [this] { setTitle(translate("FileMenu", "&File").toString()); });
}

void FileMenu::open(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const auto tab = openInItsTab(absolute);
    if (!tab) {
        emit problem(tab.error().text());
        return;
    }

    m_settings.addRecentFile(absolute);
    emit tabWanted(*tab);
}

void FileMenu::openOrResume(const QString& path)
{
    const auto tab = std::ranges::find_if(m_tabs, [&](Tab* each) { return each->hasChangesTo(path); });
    if (tab == m_tabs.end()) {
        open(path);
        return;
    }

    emit tabWanted(*tab);
    emit announcement(
        translate("FileMenu",
                  "%1 is shown with the changes that you have not saved. File > Open gives the saved version.")
            .arg(QFileInfo(path).fileName()));
}

Result<Tab*> FileMenu::openInItsTab(const QString& path)
{
    const auto bytes = readFile(path);
    if (!bytes)
        return fail(bytes.error());

    const auto openIn = [&](Tab* tab) {
        return tab->replace({.path = path, .content = *bytes}).map([tab] { return tab; });
    };

    for (Tab* tab : m_tabs) {
        if (tab->spec().format.recognises(*bytes))
            return openIn(tab);
    }

    // The tab that owns the file's extension gives the best error message for binary data, and for what no tab knows.
    const auto owner = std::ranges::find_if(
        m_tabs, [&](const Tab* tab) { return QDir::match(patternOf(tab->spec().format), QFileInfo(path).fileName()); });
    if (owner != m_tabs.end() && bytes->contains('\0'))
        return openIn(*owner);

    for (Tab* tab : m_tabs) {
        if (std::ranges::any_of(tab->spec().importers,
                                [&](const Importer& importer) { return importer.recognises(*bytes); }))
            return tab->editor().importFile(path).map([tab] { return tab; });
    }

    if (owner != m_tabs.end())
        return openIn(*owner);

    QList<Tab*> claimants = m_tabs;
    claimants.removeIf([&](const Tab* tab) {
        return std::ranges::none_of(tab->spec().importers, [&](const Importer& importer) {
            return QDir::match(importer.patterns, QFileInfo(path).fileName());
        });
    });
    if (claimants.size() == 1)
        return claimants.first()->editor().importFile(path).map([&] { return claimants.first(); });
    return fail(Error{.cause = translate("FileMenu", "Kostka does not know this kind of file."), .file = path});
}

void FileMenu::askToImport(const Tab& tab)
{
    QStringList filters;
    for (const Importer& importer : tab.spec().importers)
        filters << filterOf(importer.title, importer.patterns);
    askToOpen(filters);
}

void FileMenu::askToExport(const Export& wanted)
{
    QFileDialog* dialog =
        makeDialog(translate("FileMenu", "Export").toString(), {filterOf(wanted.title, "*." + wanted.extension)});
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(wanted.extension);

    // The file dialog is gone by the time that a long export shows its own.
    connect(
        dialog, &QFileDialog::fileSelected, this, [this, wanted](const QString& path) { exportTo(path, wanted); },
        Qt::QueuedConnection);
    dialog->open();
}

void FileMenu::exportTo(const QString& path, const Export& wanted)
{
    emit attempted();

    Result<QList<Text>> losses;
    const bool isWhole = runWithProgress(parentWidget(), translate("FileMenu", "Exporting…"),
                                         [&](const std::stop_token& stop) { losses = wanted.write(path, stop); });
    if (!losses) {
        if (isWhole)
            emit problem(losses.error().text());
        return;
    }

    const Text saved = translate("FileMenu", "Saved as %1.").arg(QDir::toNativeSeparators(path));
    emit notice(saved);
    if (!losses->isEmpty())
        emit announcement(joined(QList<Text>{saved} + *losses, " "));
}

void FileMenu::askToOpen(const QStringList& filters)
{
    QFileDialog* dialog = makeDialog(translate("FileMenu", "Open").toString(),
                                     filters + QStringList{filterOf(translate("FileMenu", "All files"), "*")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        emit attempted();
        open(path);
    });
    dialog->open();
}

void FileMenu::askToSave()
{
    Tab* tab = &m_currentTab();
    const TabSpec& spec = tab->spec();

    QFileDialog* dialog =
        makeDialog(translate("FileMenu", "Save As").toString(), {filterOf(spec.formatTitle, patternOf(spec.format))});
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(spec.format.extension);
    dialog->selectFile(tab->document().path());
    connect(dialog, &QFileDialog::fileSelected, this, [this, tab](const QString& path) {
        // Qt takes the "v1" of "game.v1" for an extension, so ours is added here. It is not added if a file of the
        // longer name exists, because the dialog did not ask about replacing that one.
        const QString extension = QString(".") + tab->spec().format.extension;
        const bool isFinal =
            path.endsWith(extension, Qt::CaseInsensitive) || QFile::exists(path) || QFile::exists(path + extension);
        save(*tab, isFinal ? path : path + extension);
    });
    dialog->open();
}

void FileMenu::save(Tab& tab, const QString& path)
{
    emit attempted();
    if (const auto saved = tab.saveAs(path); !saved) {
        emit problem(saved.error().text());
        return;
    }

    m_settings.addRecentFile(path);
    emit notice(translate("FileMenu", "Saved as %1.").arg(QDir::toNativeSeparators(path)));
}

QFileDialog* FileMenu::makeDialog(const QString& title, const QStringList& filters)
{
    const QStringList recent = m_settings.recentFiles();
    QString folder = recent.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                                      : QFileInfo(recent.first()).path();
    if (!QDir(folder).exists())
        folder = QDir::homePath();

    auto* dialog = new QFileDialog(parentWidget(), title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

QStringList FileMenu::allFilters() const
{
    QStringList filters;
    QStringList patterns;
    const auto offer = [&](const Text& title, const QString& pattern) {
        filters << filterOf(title, pattern);
        patterns << pattern;
    };

    for (const Tab* tab : m_tabs) {
        offer(tab->spec().formatTitle, patternOf(tab->spec().format));
        for (const Importer& importer : tab->spec().importers)
            offer(importer.title, importer.patterns);
    }
    filters.prepend(filterOf(translate("FileMenu", "All supported files"), patterns.join(u' ')));
    return filters;
}

/// It is filled as it opens, because another running Kostka may have added to the list.
void FileMenu::addSubmenu(const QString& name, const Text& title, void (FileMenu::*fill)(QMenu&))
{
    QMenu* menu = addMenu(QString());
    menu->setObjectName(name);
    keepTranslated(menu, [menu, title] { menu->setTitle(title.toString()); });

    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        menu->clear();
        (this->*fill)(*menu);
        if (menu->isEmpty())
            menu->addAction(translate("FileMenu", "Nothing yet").toString())->setEnabled(false);
    });
}

void FileMenu::listRecentFiles(QMenu& menu)
{
    for (const QString& path : m_settings.recentFiles()) {
        menu.addAction(asMenuText(QDir::toNativeSeparators(path)), this, [this, path] {
            emit attempted();
            open(path);
        });
    }
}

void FileMenu::listUnsavedWork(QMenu& menu)
{
    constexpr size_t newest = 8;
    constexpr size_t largest = 4;

    // Besides the newest entries, the menu lists the older ones with the most changes.
    std::vector<UnsavedWork::Entry> entries = m_unsavedWork.entries();
    if (entries.size() > newest + largest) {
        const auto older = std::ranges::subrange(entries.rbegin(), entries.rend() - newest);
        std::ranges::stable_sort(older, {}, [](const UnsavedWork::Entry& entry) {
            return std::pair(entry.header.changes, -entry.time.toMSecsSinceEpoch());
        });
        entries.resize(newest + largest);
        std::ranges::stable_sort(entries, std::greater(), &UnsavedWork::Entry::time);
    }

    const std::vector<WorkKind> kinds = kindsOfWork(m_tabs);
    for (const UnsavedWork::Entry& entry : entries) {
        const QString text = menu.fontMetrics().elidedText(describeEntry(entry, kinds), Qt::ElideMiddle,
                                                           110 * menu.fontMetrics().averageCharWidth());
        menu.addAction(asMenuText(text), this, [this, entry] { bringBack(entry); });
    }
    if (entries.empty())
        return;

    menu.addSeparator();
    menu.addAction(translate("FileMenu", "All Unsaved Work…").toString(), this, [this, kinds] {
        auto* dialog = new UnsavedWorkDialog(
            m_unsavedWork, kinds, [this](const UnsavedWork::Entry& entry) { bringBack(entry); }, parentWidget());
        dialog->open();
    });
}

void FileMenu::bringBack(const UnsavedWork::Entry& entry)
{
    emit attempted();

    const auto tab = std::ranges::find_if(
        m_tabs, [&](Tab* each) { return std::ranges::count(kindsOfWork({each}), entry.kind, &WorkKind::key) > 0; });
    if (tab == m_tabs.end()) {
        emit problem(Error{translate("FileMenu", "Kostka does not know this kind of file."), entry.file}.text());
        return;
    }

    emit tabWanted(*tab);
    const auto restored =
        readDraft(entry.file).and_then([&](const Draft& draft) { return (*tab)->bringBack(entry.kind, draft); });
    if (restored)
        QFile::remove(entry.file);
    else
        emit problem(restored.error().text());
}

} // namespace kostka
