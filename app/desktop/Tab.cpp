#include "app/desktop/Tab.h"

#include "editors/common/Progress.h"
#include "libgame/core/files/Files.h"

#include <QEvent>

namespace kostka {

Tab::Tab(TabSpec spec, Settings& settings, Workspace& workspace)
    : m_spec(std::move(spec))
    , m_settings(settings)
    , m_workspace(workspace)
    , m_draftWasModified(readDraftHeader(workspace.ownFile(m_spec.key)).value_or(Draft()).modified)
    , m_draft(
          workspace, {m_spec.key, m_spec.title}, workspace.ownFile(m_spec.key), [this] { return takeSnapshot(); },
          m_spec.autosaveDelay)
{
    setObjectName(m_spec.key);
}

Editor& Tab::editor()
{
    if (m_editor)
        return *m_editor;

    m_editor = m_spec.create(m_settings, m_workspace);
    m_editor->setParent(this);
    m_editor->setGeometry(rect());
    m_editor->show();

    // If the focus cannot pass to the proxy, Qt leaves it here, and goes on using this widget after its deletion.
    clearFocus();
    setFocusProxy(m_editor);

    connect(m_editor, &Editor::replacementWanted, this, &Tab::startAfresh);
    emit built(m_editor);
    if (m_draft.exists()) {
        if (const auto reopened = m_draft.read([this](const Draft& draft) { return load(draft); }); !reopened)
            emit problem(
                translate("Tab", "What was open last time cannot be reopened. %1").arg(reopened.error().text()));
    }

    connect(&document(), &Document::changed, this, [this] { ++m_changes; });
    connect(&document(), &Document::statusChanged, this, [this] {
        m_draft.noteChange();
        emit statusChanged();
    });
    m_editor->resume();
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
    const bool isSameFile = !draft.path.isEmpty() && draft.path == document().path();
    const auto loadDraft = [&] { return load(draft); };
    if (!document().isModified())
        return loadDraft();

    return m_draft.replace(loadDraft).map([&](bool /*hasSetAside*/) {
        // A line in the status bar is enough if the user saw other work replace this. Otherwise it takes a banner.
        const Text kept = translate("Tab", "What was open is kept under File > Unsaved Work.");
        if (isVisible() && !isSameFile)
            emit notice(kept);
        else
            emit announcement(kept);
    });
}

void Tab::startAfresh(const QByteArray& content)
{
    if (const auto replaced = replace({.content = content}); !replaced)
        emit problem(replaced.error().text());
}

Result<> Tab::bringBack(const QString& kind, const Draft& draft)
{
    if (kind != m_spec.key)
        return editor().bringBack(kind, draft);
    return replace(draft).and_then([this] { return m_draft.storeNow(); });
}

bool Tab::hasChangesTo(const QString& path)
{
    return hasUnsavedWork() && !document().path().isEmpty() && QFileInfo(document().path()) == QFileInfo(path) &&
           digestOfFile(path) == m_fileDigest;
}

Result<> Tab::saveAs(const QString& path)
{
    const int changes = m_changes;
    Result<QByteArray> bytes;
    const auto make = [&, write = document().checkedSnapshot()](const std::stop_token& /*stop*/) { bytes = write(); };
    if (!runWithProgress(this, translate("Tab", "Saving…"), make))
        return fail(translate("Tab", "Saving was cancelled."));
    if (!bytes)
        return fail(bytes.error().inFile(path));

    return keepUnseenVersion(path).and_then([&] { return writeFile(path, *bytes); }).map([&] {
        // A computer player may have moved meanwhile.
        m_fileDigest = digestOf(*bytes);
        m_changes -= changes;
        document().setStatus(path, m_changes > 0);
    });
}

Result<> Tab::keepUnseenVersion(const QString& path)
{
    if (!QFile::exists(path) || digestOfFile(path) == m_fileDigest)
        return {};

    // The user has just agreed to replace any file but the tab's own, so another one is kept only if it is in the tab's
    // format.
    const bool isOwnFile = !document().path().isEmpty() && QFileInfo(document().path()) == QFileInfo(path);
    const auto bytes = readFile(path);
    if (!isOwnFile && !(bytes && m_spec.format.recognises(*bytes)))
        return {};

    const QString summary = translate("Tab", "The version that saving replaced").toString();
    return bytes
        .and_then([&](const QByteArray& content) {
            return m_workspace.unsavedWork().put(
                m_spec.key, {.path = path, .modified = true, .content = content, .summary = summary});
        })
        .map([&] {
            if (isOwnFile)
                emit problem(translate(
                    "Tab", "Another program had changed the file. Its version is kept under File > Unsaved Work."));
        });
}

Result<> Tab::load(const Draft& draft)
{
    const auto content = draft.content.isEmpty() ? readFile(draft.path) : Result<QByteArray>(draft.content);
    return content.and_then([this](const QByteArray& bytes) { return document().load(bytes); })
        .map([&] {
            m_fileDigest = draft.modified ? draft.fileDigest : digestOf(*content);
            m_changes = draft.changes;
            document().setStatus(draft.path, draft.modified);
        })
        .map_error([&](const Error& error) { return error.inFile(draft.path); });
}

KeptWork::Snapshot Tab::takeSnapshot()
{
    const Draft header{.path = document().path(),
                       .modified = document().isModified(),
                       .fileDigest = m_fileDigest,
                       .summary = editor().summary().toString(),
                       .changes = m_changes};

    return {header, header.modified || header.path.isEmpty() ? document().snapshot() : nullptr};
}

} // namespace kostka
