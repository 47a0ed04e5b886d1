#include "app/cli/combat/Serving.h"

#include "app/cli/Terminal.h"
#include "editors/combat/phones/server/QrCode.h"

#include <QEventLoop>
#include <iostream>
#include <memory>

namespace kostka::cli {
namespace {

/// Two modules a character, light on a dark terminal.
QString blocksOf(const QImage& code)
{
    const auto isLight = [&](int x, int y) { return int(y < code.height() && code.pixelColor(x, y) == Qt::white); };
    QString text;
    for (int y = 0; y < code.height(); y += 2) {
        for (int x = 0; x < code.width(); ++x)
            text += QStringView(u" ▀▄█")[isLight(x, y) + 2 * isLight(x, y + 1)];
        text += u'\n';
    }
    return text;
}

} // namespace

void printPlayersAddress(const QString& url)
{
    const QString code = isInteractive() ? blocksOf(combat::qrCodeOf(url)) : QString();
    std::cerr << (url + u'\n' + code).toStdString() << std::flush;
}

void whileAnsweringPhones(const std::function<void()>& talk)
{
    QEventLoop loop;
    const std::unique_ptr<QThread> thread(QThread::create(talk));
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    thread->start();
    loop.exec();
    thread->wait();
}

} // namespace kostka::cli
