#pragma once

#include <QCoreApplication>
#include <QThread>
#include <functional>

namespace kostka::cli {

/// On standard error, with nothing before it. A person also gets the QR code.
void printPlayersAddress(const QString& url);

/// Runs `talk` on another thread, where it may wait for input, while this thread's event loop answers the phones.
void whileAnsweringPhones(const std::function<void()>& talk);

/// Waits for the work, and returns its result. Any thread may call it.
template <class Work>
auto onMainThread(const Work& work)
{
    const bool isThere = QThread::currentThread() == qApp->thread();
    decltype(work()) result;
    QMetaObject::invokeMethod(
        qApp, [&] { result = work(); }, isThere ? Qt::DirectConnection : Qt::BlockingQueuedConnection);
    return result;
}

} // namespace kostka::cli
