#pragma once

#include "editors/combat/phones/server/HttpMessages.h"
#include "libgame/core/Result.h"

#include <QHostAddress>
#include <QTcpServer>
#include <QTimer>

namespace kostka::combat {

/// One connection, with its one request. It deletes itself when it is closed, so keep it in a QPointer.
class HttpCall : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype mostRequestBytes = 8192;

    HttpCall(QTcpSocket* socket, HttpMessages& messages, QObject* parent);

    const QHostAddress& client() const { return m_client; }
    bool hasRequest() const { return m_request.has_value(); }
    const HttpRequest& request() const { return *m_request; }

    /// Once, now or within a minute. It never waits for the client.
    void answer(const HttpResponse& response);
    void drop();

signals:
    void requested();
    void dropped();

private:
    void readMore();

    QTcpSocket* m_socket;
    HttpMessages& m_messages;
    QHostAddress m_client;
    QTimer m_deadline;
    QByteArray m_received;
    QByteArray m_head;
    std::optional<HttpRequest> m_request;
};

/// Holds all connections on one thread, and waits for none of them.
class HttpServer : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype mostConnections = 128;

    explicit HttpServer(QObject* parent);

    /// Port 0 is any free one. Returns the port.
    Result<quint16> listen(const QHostAddress& address, quint16 port);

signals:
    void called(kostka::combat::HttpCall* call);

private:
    void accept();
    void makeRoom();

    HttpMessages m_messages;
    QTcpServer m_listener{this};
    QList<HttpCall*> m_calls; ///< the oldest first
};

} // namespace kostka::combat
