#pragma once

#include <QObject>
#include <QTimer>

#include <functional>
#include <thread>

namespace kostka {

/// Runs a computer player off the GUI thread. An answer to a position that is gone is dropped.
class Thinker : public QObject
{
    Q_OBJECT

public:
    Thinker();
    ~Thinker() override;

    /// Calls `think(stop_token)` on another thread, and `deliver(answer)` on this one no sooner than after `pause`.
    /// `think` must own copies of what it reads. Earlier thinking is cancelled.
    template <class Think, class Deliver>
    void start(std::chrono::milliseconds pause, const Think& think, const Deliver& deliver)
    {
        launch(pause, [think, deliver](const std::stop_token& stop) -> Delivery {
            return [deliver, answer = think(stop)] { deliver(answer); };
        });
    }

    void cancel();

private:
    using Delivery = std::function<void()>;

    void launch(std::chrono::milliseconds pause, std::function<Delivery(const std::stop_token&)> work);
    void deliverIfReady();

    std::jthread m_thread;
    QTimer m_pause;
    Delivery m_delivery;
};

} // namespace kostka
