#include "editors/combat/phones/server/HttpMessages.h"

#include <functional>
#include <httplib.h>

namespace kostka::combat {

/// The library's server, fed from memory. Its own connections would each hold a thread for as long as a client likes,
/// and read a head of any length.
class HttpMessages::LibraryServer : public httplib::Server
{
public:
    LibraryServer()
    {
        set_default_headers({
            {"Content-Security-Policy",
             "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri "
             "'none'; form-action 'none'; frame-ancestors 'none'"},
            {"Cross-Origin-Resource-Policy", "same-origin"},
            {"Referrer-Policy", "no-referrer"},
            {"X-Content-Type-Options", "nosniff"},
        });
    }

    /// Returns the response. The handler is not called for a malformed request.
    QByteArray process(const QByteArray& head, const Handler& handler)
    {
        set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
            handler(request, response);
            return HandlerResponse::Handled;
        });

        httplib::detail::BufferStream stream;
        stream.write(head.constData(), size_t(head.size()));
        processIn(*this, stream);
        return QByteArray::fromStdString(stream.get_buffer()).sliced(head.size());
    }

private:
    /// Ranges could multiply a response, and compressing it takes longer than a local network needs to carry it.
    static void simplify(httplib::Request& request)
    {
        request.ranges.clear();
        request.headers.erase("Accept-Encoding");
        request.headers.erase("Expect");
    }

    /// Later versions of the library also want both ends' addresses.
    template <class Self>
    static void processIn(Self& self, httplib::Stream& stream)
    {
        bool isClosed = false;
        if constexpr (requires { self.process_request(stream, true, isClosed, simplify); })
            self.process_request(stream, true, isClosed, simplify);
        else
            self.process_request(stream, {}, 0, {}, 0, true, isClosed, simplify);
    }
};

HttpMessages::HttpMessages()
    : m_library(std::make_unique<LibraryServer>())
{}

HttpMessages::~HttpMessages() = default;

std::optional<HttpRequest> HttpMessages::read(const QByteArray& head)
{
    std::optional<HttpRequest> read;
    m_library->process(head, [&](const httplib::Request& request, httplib::Response& /*response*/) {
        read = {QString::fromStdString(request.method),
                QString::fromStdString(request.path),
                {},
                QString::fromStdString(request.get_header_value("Accept-Language"))};
        for (const auto& [name, value] : request.params)
            read->query.insert(QString::fromStdString(name), QString::fromStdString(value));
    });
    return read;
}

QByteArray HttpMessages::write(const QByteArray& head, const HttpResponse& response)
{
    return m_library->process(head, [&](const httplib::Request& /*request*/, httplib::Response& written) {
        written.status = response.status;
        written.set_header("Cache-Control", response.neverChanges ? "private, max-age=86400, immutable" : "no-store");
        if (!response.body.isEmpty())
            written.set_content(response.body.constData(), size_t(response.body.size()), response.type.toStdString());
    });
}

} // namespace kostka::combat
