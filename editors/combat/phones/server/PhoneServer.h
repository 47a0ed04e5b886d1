#pragma once

#include "editors/combat/phones/server/PhoneClaim.h"
#include "editors/combat/phones/server/ServerAddress.h"
#include "libgame/combat/PlayerAction.h"

#include <QMutex>
#include <QThread>
#include <functional>
#include <memory>

namespace kostka::combat {

class PhoneSite;

/// The tracker that a PhoneServer works for. It is called only on the thread that started the server.
struct PhoneHost
{
    std::function<Encounter()> fight;

    /// Carries out what that character's player did, and then calls PhoneServer::show(), as for any change.
    std::function<bool(const QString& character, const Command& command)> run;
};

/// Serves the players' page for as long as it lives. All work for clients is done on a thread of its own. Only a
/// player's action comes to the host's thread, which needs an event loop.
class PhoneServer : public QObject
{
    Q_OBJECT

public:
    static Result<std::unique_ptr<PhoneServer>> start(const ServerAddress& address, const PhoneHost& host);
    ~PhoneServer() override;

    const QHostAddress& host() const { return m_address.host; }

    /// It ends in the key and a slash.
    QString url() const;

    /// The old address stops working, and every character is free again.
    void renewKey();

    /// It only copies the fight. Any request after this call gets the new view.
    void show(const Encounter& fight);

    void setFreedom(TokenFreedom freedom);

    const QList<PhoneClaim>& claims() const { return m_claims; }
    void release(const QString& character);

signals:
    void claimsChanged();

private:
    explicit PhoneServer(PhoneHost host);

    std::optional<PlayerView> takeNews();
    Result<> carryOut(const PlayerAction& action);

    PhoneHost m_host;
    ServerAddress m_address;
    QString m_key;
    TokenFreedom m_freedom = TokenFreedom::Never;
    QList<PhoneClaim> m_claims;

    /// By character: rolls for a turn that the players see already, while something hidden still acts.
    QHash<QString, PlayerAction> m_early;

    QMutex m_newsMutex;
    std::optional<Encounter> m_news;

    QThread m_thread;
    PhoneSite* m_site; ///< lives on that thread, and is deleted when it ends
};

} // namespace kostka::combat
