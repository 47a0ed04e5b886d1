#include "editors/combat/phones/server/ServerAddress.h"

#include <QNetworkInterface>
#include <QRegularExpression>
#include <QUrl>
#include <algorithm>
#include <array>

namespace kostka::combat {
namespace {

int rankOf(const ServerAddress& address)
{
    // Containers, virtual machines and tunnels, which no phone at the table is on.
    static const QRegularExpression virtualNetwork("^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|podman|tun|tap|utun|wg)",
                                                   QRegularExpression::CaseInsensitiveOption);
    constexpr std::array localNetworks{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16"};
    constexpr int count = localNetworks.size();

    const auto holdsIt = [&](const char* subnet) { return address.host.isInSubnet(QHostAddress::parseSubnet(subnet)); };
    const auto local = int(std::ranges::find_if(localNetworks, holdsIt) - localNetworks.begin());
    if (local == count)
        return 2 * count + (address.host.isLoopback() ? 0 : 1);
    return local + (address.network.contains(virtualNetwork) ? count : 0);
}

} // namespace

Result<ServerAddress> ServerAddress::parse(const QString& text)
{
    const QUrl url("//" + text, QUrl::StrictMode);
    const QHostAddress host(url.host() == "localhost" ? "127.0.0.1" : url.host());
    if (host.isNull() || url.port() < 0 || !url.userInfo().isEmpty() || !url.path().isEmpty() || url.hasQuery() ||
        url.hasFragment())
        return fail(translate("Phones", "“%1” is not an address and a port, such as 192.168.1.5:8642.").arg(text));
    return ServerAddress{host, quint16(url.port())};
}

QList<ServerAddress> ServerAddress::ofThisMachine()
{
    QList<ServerAddress> addresses;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            if (network.flags().testFlag(QNetworkInterface::IsRunning) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                addresses.append({entry.ip(), 0, network.humanReadableName()});
        }
    }
    return likeliestFirst(addresses << ServerAddress{QHostAddress::LocalHost});
}

QList<ServerAddress> ServerAddress::likeliestFirst(QList<ServerAddress> addresses)
{
    std::ranges::stable_sort(addresses, {}, rankOf);
    return addresses;
}

QString ServerAddress::urlOf(const QString& path) const
{
    QUrl url;
    url.setScheme("http");
    url.setHost((host == QHostAddress::AnyIPv4 ? ofThisMachine().constFirst().host : host).toString());
    url.setPort(port);
    url.setPath(path);
    return url.toString();
}

} // namespace kostka::combat
