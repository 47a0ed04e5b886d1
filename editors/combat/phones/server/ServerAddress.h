#pragma once

#include "libgame/core/Result.h"

#include <QHostAddress>

namespace kostka::combat {

/// Where the players' server listens.
struct ServerAddress
{
    QHostAddress host;
    quint16 port = 0; ///< 0 for any free one
    QString network;  ///< the interface's name, where it is known

    /// "192.168.1.5:8642", "[::1]:0" or "localhost:0". No name is looked up.
    static Result<ServerAddress> parse(const QString& text);

    /// The IPv4 addresses of this machine, with loopback, in the order of likeliestFirst().
    static QList<ServerAddress> ofThisMachine();

    /// Those of a home network come first, and virtual networks after real ones. An address that the internet may
    /// reach comes even after loopback, so that it is used only by choice.
    static QList<ServerAddress> likeliestFirst(QList<ServerAddress> addresses);

    /// For 0.0.0.0, which is all addresses, it names the likeliest one.
    QString urlOf(const QString& path) const;
};

} // namespace kostka::combat
