#include "editors/common/BackgroundTask.h"

#include <QtConcurrentRun>

namespace kostka {

BackgroundTask::BackgroundTask()
{
    m_thread.setMaxThreadCount(1);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &BackgroundTask::deliverFinished);
}

BackgroundTask::~BackgroundTask()
{
    cancel();
}

void BackgroundTask::cancel()
{
    if (!isBusy())
        return;

    std::exchange(m_stop, {}).request_stop();
    m_thread.waitForDone();
    m_pending.clear();
}

bool BackgroundTask::finishWithin(QDeadlineTimer time)
{
    while (isBusy() && m_thread.waitForDone(int(time.remainingTime())))
        deliverFinished();
    return !isBusy();
}

void BackgroundTask::launch(const std::function<Delivery(const std::stop_token&)>& work)
{
    m_pending.push_back(QtConcurrent::run(&m_thread, work, m_stop.get_token()));
    if (m_pending.size() == 1)
        m_watcher.setFuture(m_pending.front());
}

void BackgroundTask::deliverFinished()
{
    if (!isBusy() || !m_pending.front().isFinished())
        return;

    const Delivery deliver = m_pending.front().result();
    m_pending.pop_front();
    if (isBusy())
        m_watcher.setFuture(m_pending.front());
    deliver();
}

} // namespace kostka
