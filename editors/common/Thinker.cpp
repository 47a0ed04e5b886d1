#include "editors/common/Thinker.h"

namespace kostka {

Thinker::Thinker()
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Thinker::deliverIfReady);
}

Thinker::~Thinker()
{
    cancel();
}

void Thinker::cancel()
{
    // Replacing a jthread asks it to stop and waits for it.
    m_thread = {};
    m_pause.stop();
    m_delivery = {};
}

void Thinker::launch(std::chrono::milliseconds pause, std::function<Delivery(const std::stop_token&)> work)
{
    cancel();
    m_pause.start(pause);
    m_thread = std::jthread([this, work = std::move(work)](const std::stop_token& stop) {
        QMetaObject::invokeMethod(this, [this, stop, delivery = work(stop)] {
            if (stop.stop_requested())
                return;
            m_delivery = delivery;
            deliverIfReady();
        });
    });
}

void Thinker::deliverIfReady()
{
    if (m_delivery && !m_pause.isActive())
        std::exchange(m_delivery, {})();
}

} // namespace kostka
