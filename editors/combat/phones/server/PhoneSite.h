#pragma once

#include "editors/combat/phones/server/HttpServer.h"
#include "editors/combat/phones/server/PhoneClaim.h"
#include "editors/combat/phones/server/PhoneLanguages.h"
#include "editors/combat/phones/server/PhonePictures.h"
#include "editors/combat/phones/server/RateLimit.h"
#include "libgame/combat/PlayerAction.h"

#include <QPointer>
#include <functional>

namespace kostka::combat {

/// Answers the phones, on the server's thread. All that it knows of the fight is a PlayerView.
/// docs/phones.md lists its paths.
class PhoneSite : public QObject
{
    Q_OBJECT

public:
    /// `takeNews` gives the view if it may have changed since the last call.
    explicit PhoneSite(std::function<std::optional<PlayerView>()> takeNews);

    HttpServer& http() { return m_http; }

    /// Every claim goes with the old key.
    void setKey(const QString& key);
    void setFreedom(TokenFreedom freedom);
    void release(const QString& character);
    void catchUp();

    /// Tells a phone what came of its action.
    void conclude(const QString& character, const kostka::Result<>& outcome);

signals:
    void claimsChanged(const QList<kostka::combat::PhoneClaim>& claims);

    /// It has passed its check. No other comes for that character before conclude().
    void actionWanted(const kostka::combat::PlayerAction& action);

private:
    struct TableBytes
    {
        QByteArray json;
        QByteArray digest;
    };

    void route(HttpCall* call);
    HttpResponse fetch(const QString& path, const HttpRequest& request);
    bool answerIfChanged(HttpCall& call);
    void await(HttpCall* call);
    void announce();
    Result<> claim(const HttpCall& call);
    void act(HttpCall* call, const PlayerAction& action);
    void tell(HttpCall& call, const Result<>& outcome);
    QString characterOf(const HttpRequest& request) const;

    std::function<std::optional<PlayerView>()> m_takeNews;
    PlayerView m_view;
    QString m_root; ///< "/KEY/"
    TokenFreedom m_freedom = TokenFreedom::Never;
    QList<PhoneClaim> m_claims;

    PhoneLanguages m_languages;
    PhonePictures m_pictures{this};
    QHash<QString, TableBytes> m_tables;         ///< by language, until something changes
    QList<QPointer<HttpCall>> m_waiting;         ///< for a change
    QHash<QString, QPointer<HttpCall>> m_acting; ///< by character

    RateLimit m_requests{500, 2000};
    RateLimit m_actions{5, 40};
    HttpServer m_http{this};
};

} // namespace kostka::combat
