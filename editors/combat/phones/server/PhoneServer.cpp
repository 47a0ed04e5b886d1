#include "editors/combat/phones/server/PhoneServer.h"

#include "editors/combat/phones/server/PhoneSite.h"

#include <QRandomGenerator>
#include <QTimer>
#include <array>

namespace kostka::combat {

PhoneServer::PhoneServer(PhoneHost host)
    : m_host(std::move(host))
    , m_site(new PhoneSite([this] { return takeNews(); }))
{
    connect(m_site, &PhoneSite::claimsChanged, this, [this](const QList<PhoneClaim>& claims) {
        m_claims = claims;
        emit claimsChanged();
    });
    connect(m_site, &PhoneSite::actionWanted, this, [this](const PlayerAction& action) {
        QMetaObject::invokeMethod(
            m_site, [site = m_site, action, outcome = carryOut(action)] { site->conclude(action.character, outcome); });
    });
    connect(&m_thread, &QThread::finished, m_site, &QObject::deleteLater);
}

Result<std::unique_ptr<PhoneServer>> PhoneServer::start(const ServerAddress& address, const PhoneHost& host)
{
    std::unique_ptr<PhoneServer> server(new PhoneServer(host));
    server->renewKey();
    const auto port = server->m_site->http().listen(address.host, address.port);

    // The library reads a Range header with a regular expression that recurses for each letter.
    constexpr uint stackBytes = 16 * 1024 * 1024;
    server->m_thread.setStackSize(stackBytes);
    server->m_site->moveToThread(&server->m_thread);
    server->show(host.fight());
    server->m_thread.start();
    if (!port)
        return fail(port.error());

    server->m_address = {address.host, *port};
    return server;
}

PhoneServer::~PhoneServer()
{
    m_thread.quit();
    m_thread.wait();
}

QString PhoneServer::url() const
{
    return m_address.urlOf(u'/' + m_key + u'/');
}

void PhoneServer::renewKey()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    m_key = QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits).toHex();
    m_early.clear();
    QMetaObject::invokeMethod(m_site, [site = m_site, key = m_key] { site->setKey(key); });
}

void PhoneServer::show(const Encounter& fight)
{
    {
        const QMutexLocker lock(&m_newsMutex);
        m_news = fight;
    }
    QMetaObject::invokeMethod(m_site, &PhoneSite::catchUp);

    // Later, because the host may be in the middle of a command.
    if (!m_early.isEmpty()) {
        QTimer::singleShot(0, this, [this] {
            for (const PlayerAction& action : std::exchange(m_early, {}))
                std::ignore = carryOut(action);
        });
    }
}

std::optional<PlayerView> PhoneServer::takeNews()
{
    QMutexLocker lock(&m_newsMutex);
    const std::optional<Encounter> fight = std::exchange(m_news, std::nullopt);
    lock.unlock();
    return fight ? std::optional(PlayerView::of(*fight)) : std::nullopt;
}

void PhoneServer::setFreedom(TokenFreedom freedom)
{
    m_freedom = freedom;
    QMetaObject::invokeMethod(m_site, [site = m_site, freedom] { site->setFreedom(freedom); });
}

void PhoneServer::release(const QString& character)
{
    QMetaObject::invokeMethod(m_site, [site = m_site, character] { site->release(character); });
}

/// The fight may have moved on since the site checked the action. The cause of a command's own refusal is for the game
/// master, so it is never passed on.
Result<> PhoneServer::carryOut(const PlayerAction& action)
{
    const Encounter fight = m_host.fight();
    return action.check(PlayerView::of(fight), m_freedom).and_then([&]() -> Result<> {
        const std::optional<Command> command = action.commandIn(fight);
        if (!command)
            m_early.insert(action.character, action);
        else if (std::holds_alternative<MoveTokens>(*command) && !after(fight, *command))
            return fail(translate("Phones", "You know no way there."));
        else if (!m_host.run(action.character, *command))
            return fail(translate("Phones", "That did not work. Tell the game master."));
        return {};
    });
}

} // namespace kostka::combat
