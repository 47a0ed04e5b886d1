#pragma once

#include <QByteArray>
#include <QHash>
#include <QString>
#include <memory>
#include <optional>

namespace kostka::combat {

struct HttpRequest
{
    QString method;
    QString path;
    QHash<QString, QString> query;
    QString languages; ///< the header Accept-Language
};

struct HttpResponse
{
    int status = 200;
    QByteArray type;
    QByteArray body;
    bool neverChanges = false; ///< so a browser may keep it
};

/// Reads requests and writes responses with cpp-httplib. A request is only its head, up to the empty line.
class HttpMessages
{
public:
    HttpMessages();
    ~HttpMessages();

    /// Empty if it is not HTTP.
    std::optional<HttpRequest> read(const QByteArray& head);

    /// With the headers that keep a page from loading, or telling, anything elsewhere.
    QByteArray write(const QByteArray& head, const HttpResponse& response);

private:
    class LibraryServer;
    std::unique_ptr<LibraryServer> m_library;
};

} // namespace kostka::combat
