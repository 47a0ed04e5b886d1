#pragma once

#include <QJsonObject>
#include <QTcpSocket>
#include <QUrl>
#include <memory>

namespace kostka::test {

struct PhoneReply
{
    int status = 0; ///< 0 if the connection was closed without one
    QByteArray head;
    QByteArray body;

    QJsonValue operator[](const char* key) const;
};

/// Asks the players' server what its page would. It refuses any address but loopback.
class Phone
{
public:
    explicit Phone(const QString& url, QString name = "phone", QByteArray languages = "en");

    /// These run an event loop while they wait. `path` counts from the page, unless it begins with a slash.
    PhoneReply get(const QString& path) const { return replyOn(*ask("GET", path)); }
    PhoneReply post(const QString& path) const { return replyOn(*ask("POST", path)); }

    /// Returns once the request is sent. `headers` are further lines.
    std::unique_ptr<QTcpSocket> ask(const QByteArray& method, const QString& path,
                                    const QByteArray& headers = {}) const;
    std::unique_ptr<QTcpSocket> send(const QByteArray& bytes) const;

    /// Throws if the server neither answers nor hangs up.
    static PhoneReply replyOn(QTcpSocket& socket);

    /// The view's map, once its ground has been painted.
    QJsonObject map() const;

private:
    QUrl m_url;
    QString m_name;
    QByteArray m_languages;
};

} // namespace kostka::test
