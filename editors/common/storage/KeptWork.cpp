#include "editors/common/storage/KeptWork.h"

#include <QScopedValueRollback>
#include <QUuid>

using namespace std::chrono_literals;

namespace kostka {
namespace {

constexpr auto delayAfterFailure = 3s;

/// A draft that cannot be read counts as work, to be safe.
bool holdsWork(const QString& file)
{
    const auto header = readDraftHeader(file);
    return header ? header->modified : QFile::exists(file);
}

bool isUnknown(const QString& file, const std::optional<QString>& knownStamp)
{
    const auto header = readDraftHeader(file);
    return header ? header->stamp != knownStamp : QFile::exists(file);
}

} // namespace

KeptWork::KeptWork(Workspace& workspace, WorkKind kind, QString file, std::function<Snapshot()> takeSnapshot,
                   std::chrono::milliseconds delay)
    : m_workspace(workspace)
    , m_kind(std::move(kind))
    , m_file(std::move(file))
    , m_takeSnapshot(std::move(takeSnapshot))
    , m_delay(delay)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &KeptWork::storeSoon);

    connect(&workspace, &Workspace::closing, this, [this](QList<Error>& losses) {
        const Result<> stored = storeNow();
        if (!stored && m_takeSnapshot().header.modified)
            losses << Error{.cause = stored.error().text(), .place = m_kind.title};
    });
}

bool KeptWork::exists() const
{
    return m_isStale || m_writing.isBusy() || QFile::exists(m_file);
}

bool KeptWork::isUnread() const
{
    return !m_isStale && !m_writing.isBusy() && isUnknown(m_file, m_knownStamp);
}

Result<> KeptWork::read(const std::function<Result<>(const Draft&)>& load)
{
    const auto draft = readDraft(m_file);
    const Result<> loaded = draft.and_then(load);
    if (loaded)
        m_knownStamp = draft->stamp;
    else if (holdsWork(m_file))
        m_workspace.unsavedWork().adopt(m_kind.key, m_file);
    else
        QFile::remove(m_file);
    return loaded;
}

void KeptWork::noteChange()
{
    m_isStale = true;

    // The timer is not restarted, or continuous editing would put storing off for ever.
    if (!m_timer.isActive())
        m_timer.start(m_delay);
}

Result<> KeptWork::storeNow()
{
    const QScopedValueRollback awaited(m_isAwaited, true);
    m_writing.finishWithin();
    if (m_isStale || (m_knownStamp && !QFile::exists(m_file))) {
        beginWriting();
        m_writing.finishWithin();
    }
    return m_outcome;
}

Result<bool> KeptWork::replace(const std::function<Result<>()>& load)
{
    const Result<> stored = storeNow();
    if (!stored && m_takeSnapshot().header.modified)
        return fail(translate("KeptWork", "The open work cannot be kept safe, so save it first. %1")
                        .arg(stored.error().text()));

    // Nobody has been told of that failure, so the next one must count as the first.
    if (!stored) {
        m_outcome = {};
        m_timer.start(m_delay);
    }

    const bool isWorthKeeping = stored && holdsWork(m_file);
    return load().map([&] {
        // If moving it fails, the next write finds a draft with an unknown stamp, and tries again.
        if (isWorthKeeping) {
            m_knownStamp.reset();
            m_workspace.unsavedWork().adopt(m_kind.key, m_file);
        }
        return isWorthKeeping;
    });
}

Result<> KeptWork::replaceAndTell(const std::function<Result<>()>& load)
{
    return replace(load).map([this](bool hasSetAside) {
        if (hasSetAside)
            tellOfSettingAside();
    });
}

void KeptWork::storeSoon()
{
    if (m_writing.isBusy())
        m_timer.start(std::max(m_delay, 10ms));
    else if (m_isStale)
        beginWriting();
}

void KeptWork::beginWriting()
{
    const auto write = [snapshot = m_takeSnapshot(), file = m_file, kind = m_kind.key, knownStamp = m_knownStamp,
                        unsaved = m_workspace.unsavedWork()](const std::stop_token& /*stop*/) -> Result<Written> {
        Draft draft = snapshot.header;
        draft.content = snapshot.write ? snapshot.write() : QByteArray();
        draft.stamp = QUuid::createUuid().toString(QUuid::Id128);

        const bool isInTheWay = isUnknown(file, knownStamp) && holdsWork(file);
        if (isInTheWay && !unsaved.adopt(kind, file))
            return fail(Error{translate("KeptWork", "Other work is in this file, and cannot be moved."), file});

        return writeDraft(file, draft).map([&] { return Written{draft.stamp, isInTheWay}; });
    };

    m_isStale = false;
    m_writing.enqueue(write, [this](const Result<Written>& written) { takeOutcome(written); });
}

void KeptWork::takeOutcome(const Result<Written>& written)
{
    const Result<> before = std::exchange(m_outcome, written.map([](const Written& /*written*/) {}));
    if (written) {
        m_knownStamp = written->stamp;
        if (written->hasSetAside)
            tellOfSettingAside();
        return;
    }

    m_isStale = true;
    m_timer.start(delayAfterFailure);
    if (before && !m_isAwaited)
        emit m_workspace.problem(translate("KeptWork", "Autosave does not work, so save your work yourself. %1")
                                     .arg(written.error().text()));
}

void KeptWork::tellOfSettingAside()
{
    const Text kept = translate("KeptWork", "%1: the earlier one is kept under File > Unsaved Work.").arg(m_kind.title);
    const Text dropped = translate("KeptWork", "The oldest of the short games there has made room.");
    emit m_workspace.notice(m_workspace.unsavedWork().dropOldTrifles() ? joined({kept, dropped}, " ") : kept);
}

} // namespace kostka
