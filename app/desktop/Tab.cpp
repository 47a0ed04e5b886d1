#include "app/desktop/Tab.h"

#include "libgame/core/Files.h"

#include <QEvent>

namespace kostka {
namespace {

/// 0 if there is no such file.
qint64 timeOfFile(const QString& path)
{
    return QFile::exists(path) ? QFileInfo(path).lastModified().toMSecsSinceEpoch() : 0;
}

} // namespace

Tab::Tab(TabSpec spec, Settings& settings, Workspace& workspace)
    : m_spec(std::move(spec))
    , m_settings(settings)
    , m_workspace(workspace)
    , m_draftWasModified(readDraftHeader(workspace.draftFile(m_spec.key)).value_or(Draft()).modified)
{
    setObjectName(m_spec.key);

    m_autosave.setSingleShot(true);
    m_autosave.setInterval(m_spec.autosaveDelay);
    connect(&m_autosave, &QTimer::timeout, this, [this] { m_workspace.storeLater(m_spec.key, draftMaker()); });
}

Editor& Tab::editor()
{
    if (m_editor)
        return *m_editor;

    m_editor = m_spec.create(m_settings);
    m_editor->setParent(this);
    m_editor->setGeometry(rect());
    m_editor->show();

    // If the focus cannot pass to the proxy, Qt leaves it here, and goes on using this widget after its deletion.
    clearFocus();
    setFocusProxy(m_editor);

    connect(m_editor, &Editor::replacementWanted, this, &Tab::startAfresh);
    emit built(m_editor);
    reopen();

    connect(&document(), &Document::statusChanged, this, [this] {
        // The timer is not restarted, so that unbroken work is stored too.
        if (!m_autosave.isActive())
            m_autosave.start();
        m_hasChanged = true;
        emit statusChanged();
    });
    return *m_editor;
}

QSize Tab::minimumSizeHint() const
{
    return m_editor ? m_editor->minimumSizeHint() : QSize();
}

/// A layout would pass each new text of a label on to the tab widget, which then paints the whole window.
bool Tab::event(QEvent* event)
{
    if (m_editor && event->type() == QEvent::Resize)
        m_editor->setGeometry(rect());

    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        if (const QSize least = minimumSizeHint(); std::exchange(m_leastSize, least) != least)
            updateGeometry();
    }
    return QWidget::event(event);
}

bool Tab::hasUnsavedWork() const
{
    return m_editor ? m_editor->document().isModified() : m_draftWasModified;
}

Result<> Tab::replace(const Draft& draft)
{
    if (!document().isModified())
        return load(draft);

    const auto shelved = m_workspace.shelf().put(m_spec.key, draftMaker()());
    if (!shelved)
        return fail(
            translate("Tab", "The open work cannot be kept safe, so save it first. %1").arg(shelved.error().text()));

    if (auto loaded = load(draft); !loaded) {
        QFile::remove(*shelved);
        return loaded;
    }

    m_workspace.shelf().trim(m_spec.key);
    emit notice(translate("Tab", "What was open is kept under File > Unsaved Work."));
    return {};
}

void Tab::startAfresh(const QByteArray& content)
{
    if (const auto replaced = replace({.content = content}); !replaced)
        emit problem(replaced.error().text());
}

Result<> Tab::saveAs(const QString& path)
{
    if (path == document().path() && QFile::exists(path) && timeOfFile(path) != m_fileTime) {
        const auto kept = readFile(path).and_then(
            [&](const QByteArray& bytes) { return m_workspace.shelf().put(m_spec.key, {path, true, bytes}); });
        if (!kept)
            return fail(kept.error());
        emit problem(
            translate("Tab", "Another program had changed the file. Its version is kept under File > Unsaved Work."));
    }

    return writeFile(path, document().snapshot()()).map([&] {
        m_fileTime = timeOfFile(path);
        document().setStatus(path, false);
    });
}

Result<> Tab::storeDraft()
{
    m_autosave.stop();
    return m_hasChanged ? m_workspace.storeNow(m_spec.key, draftMaker()()) : Result<>();
}

void Tab::reopen()
{
    const QString file = m_workspace.draftFile(m_spec.key);
    if (!QFile::exists(file))
        return;

    const auto draft = readDraft(file);
    const auto loaded = draft.and_then([this](const Draft& stored) { return load(stored); });
    if (loaded)
        return;

    // The next autosave would overwrite it, and a newer Kostka may be able to read it.
    if (!draft || draft->modified)
        m_workspace.shelf().adopt(m_spec.key, file);
    else
        QFile::remove(file);
    emit problem(translate("Tab", "What was open last time cannot be reopened. %1").arg(loaded.error().text()));
}

Result<> Tab::load(const Draft& draft)
{
    const auto content = draft.content.isEmpty() ? readFile(draft.path) : Result<QByteArray>(draft.content);
    return content.and_then([this](const QByteArray& bytes) { return document().load(bytes); })
        .map([&] {
            m_fileTime = draft.modified ? draft.fileTime : timeOfFile(draft.path);
            document().setStatus(draft.path, draft.modified);
        })
        .map_error([&](const Error& error) { return error.inFile(draft.path); });
}

std::function<Draft()> Tab::draftMaker()
{
    return [path = document().path(), modified = document().isModified(), write = document().snapshot(),
            time = m_fileTime] {
        return Draft{path, modified, modified || path.isEmpty() ? write() : QByteArray(), time};
    };
}

} // namespace kostka
