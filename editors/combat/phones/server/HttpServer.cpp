#include "editors/combat/phones/server/HttpServer.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <algorithm>
#include <chrono>

namespace kostka::combat {
namespace {

constexpr std::chrono::seconds timeToAsk{5};
constexpr std::chrono::seconds timeToBeAnswered{60};
constexpr std::chrono::seconds timeToRead{30};

} // namespace

HttpCall::HttpCall(QTcpSocket* socket, HttpMessages& messages, QObject* parent)
    : QObject(parent)
    , m_socket(socket)
    , m_messages(messages)
    , m_client(socket->peerAddress())
{
    socket->setParent(this);
    socket->setReadBufferSize(mostRequestBytes + 1);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QIODevice::readyRead, this, &HttpCall::readMore);
    connect(socket, &QAbstractSocket::disconnected, this, &HttpCall::drop);
    connect(&m_deadline, &QTimer::timeout, this, &HttpCall::drop);
    m_deadline.start(timeToAsk);
}

void HttpCall::readMore()
{
    m_received += m_socket->readAll();
    if (m_received.size() > mostRequestBytes) {
        drop();
        return;
    }

    constexpr QByteArrayView emptyLine("\r\n\r\n");
    const qsizetype end = m_received.indexOf(emptyLine);
    if (end < 0 || !m_head.isEmpty())
        return;

    m_head = m_received.first(end + emptyLine.size());
    m_request = m_messages.read(m_head);
    m_deadline.start(timeToBeAnswered);
    if (m_request)
        emit requested();
    else
        answer({400});
}

void HttpCall::answer(const HttpResponse& response)
{
    if (m_socket->state() != QAbstractSocket::ConnectedState)
        return;
    m_deadline.start(timeToRead);
    m_socket->write(m_messages.write(m_head, response));
    m_socket->flush();
    m_socket->disconnectFromHost();
}

void HttpCall::drop()
{
    m_deadline.stop();
    m_socket->disconnect(this);
    m_socket->abort();
    deleteLater();
    emit dropped();
}

HttpServer::HttpServer(QObject* parent)
    : QObject(parent)
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(2 * mostConnections);
    connect(&m_listener, &QTcpServer::newConnection, this, &HttpServer::accept);
}

Result<quint16> HttpServer::listen(const QHostAddress& address, quint16 port)
{
    if (m_listener.listen(address, port))
        return m_listener.serverPort();
    return fail(translate("Phones", "The server cannot start at %1, port %2: %3")
                    .arg(address.toString())
                    .arg(port)
                    .arg(m_listener.errorString()));
}

void HttpServer::accept()
{
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        if (m_calls.size() >= mostConnections)
            makeRoom();

        auto* call = m_calls.emplaceBack(new HttpCall(socket, m_messages, this));
        connect(call, &HttpCall::requested, this, [this, call] { emit called(call); });
        connect(call, &HttpCall::dropped, this, [this, call] { m_calls.removeOne(call); });
    }
}

/// Refusing newcomers would let one client shut everybody out. So the client with the most connections loses its
/// oldest silent one, or else its oldest.
void HttpServer::makeRoom()
{
    QHash<QHostAddress, int> counts;
    for (const HttpCall* call : std::as_const(m_calls))
        ++counts[call->client()];
    std::ranges::min(m_calls, {}, [&](const HttpCall* call) {
        return std::pair(-counts[call->client()], call->hasRequest());
    })->drop();
}

} // namespace kostka::combat
