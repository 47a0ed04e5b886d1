#include "tests/support/Phone.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QThreadPool>
#include <QTimer>
#include <stdexcept>

namespace kostka::test {

QJsonValue PhoneReply::operator[](const char* key) const
{
    return QJsonDocument::fromJson(body).object().value(QLatin1String(key));
}

Phone::Phone(const QString& url, QString name, QByteArray languages)
    : m_url(url)
    , m_name(std::move(name))
    , m_languages(std::move(languages))
{
    if (!QHostAddress(m_url.host()).isLoopback())
        throw std::runtime_error("this is not on loopback: " + url.toStdString());
}

std::unique_ptr<QTcpSocket> Phone::ask(const QByteArray& method, const QString& path, const QByteArray& headers) const
{
    const QString target =
        (path.startsWith(u'/') ? path : m_url.path() + path) + (path.contains(u'?') ? "&phone=" : "?phone=") + m_name;
    return send(method + ' ' + QUrl::toPercentEncoding(target, "/?&=,") +
                " HTTP/1.1\r\nHost: kostka\r\nAccept-Language: " + m_languages + "\r\n" + headers + "\r\n");
}

std::unique_ptr<QTcpSocket> Phone::send(const QByteArray& bytes) const
{
    auto socket = std::make_unique<QTcpSocket>();
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(QHostAddress(m_url.host()), quint16(m_url.port()));
    if (socket->waitForConnected()) {
        socket->write(bytes);
        socket->flush();
    }
    return socket;
}

PhoneReply Phone::replyOn(QTcpSocket& socket)
{
    QEventLoop loop;
    QObject::connect(&socket, &QAbstractSocket::disconnected, &loop, &QEventLoop::quit);
    QTimer::singleShot(std::chrono::seconds(40), &loop, [&] { loop.exit(1); });
    if (socket.state() == QAbstractSocket::ConnectedState && loop.exec() != 0)
        throw std::runtime_error("the server does not answer");

    const QByteArray bytes = socket.isOpen() ? socket.readAll() : QByteArray();
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    return {bytes.mid(qstrlen("HTTP/1.1 "), 3).toInt(), bytes.left(end), bytes.mid(end + 4)};
}

QJsonObject Phone::map() const
{
    // A painting that was overtaken by a change is followed by one more.
    for (int painting = 0; painting < 2; ++painting) {
        get("state");
        QThreadPool::globalInstance()->waitForDone();
    }
    return get("view")["table"]["map"].toObject();
}

} // namespace kostka::test
