#pragma once

#include <QDeadlineTimer>
#include <QFutureWatcher>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <stop_token>

namespace kostka {

/// The one way in which work leaves the GUI thread. `work(stop_token)` is called on another thread, and must own what
/// it reads; `deliver(answer)` is then called on this one. The pieces of work of one task run in order, one at a time.
class BackgroundTask : public QObject
{
public:
    BackgroundTask();

    /// Asks the work to stop, and waits for it. Work that disregards the request is finished, but not delivered.
    ~BackgroundTask() override;

    /// Cancels all earlier work, and drops its answers.
    template <class Work, class Deliver>
    void start(const Work& work, const Deliver& deliver)
    {
        cancel();
        enqueue(work, deliver);
    }

    /// After all earlier work.
    template <class Work, class Deliver>
    void enqueue(const Work& work, const Deliver& deliver)
    {
        launch([work, deliver](const std::stop_token& stop) -> Delivery {
            return [deliver, answer = work(stop)] { deliver(answer); };
        });
    }

    bool isBusy() const { return !m_pending.empty(); }

    /// Asks the work to stop, waits for it, and drops its answers.
    void cancel();

    /// Waits for the work, and delivers its answers. Returns false if that would take longer.
    bool finishWithin(QDeadlineTimer time = QDeadlineTimer::Forever);

private:
    using Delivery = std::function<void()>;

    void launch(const std::function<Delivery(const std::stop_token&)>& work);
    void deliverFinished();

    std::stop_source m_stop;
    std::deque<QFuture<Delivery>> m_pending;
    QFutureWatcher<Delivery> m_watcher;
    QThreadPool m_thread;
};

} // namespace kostka
