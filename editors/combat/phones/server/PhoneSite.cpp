#include "editors/combat/phones/server/PhoneSite.h"

#include "editors/combat/phones/server/PageContent.h"
#include "libgame/combat/PlayersStatus.h"
#include "libgame/combat/map/Walking.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Json.h"

#include <QFile>
#include <algorithm>
#include <chrono>

// Q_INIT_RESOURCE works only outside namespaces.
static void initPlayersResources()
{
    Q_INIT_RESOURCE(players);
}

namespace kostka::combat {
namespace {

HttpResponse jsonResponse(const QJsonObject& json, int status = 200)
{
    return {status, "application/json", compactJson(json)};
}

std::optional<HttpResponse> fileOfPage(const QString& path)
{
    static const QHash<QString, QByteArray> types{{"", "text/html; charset=utf-8"},
                                                  {"page.css", "text/css; charset=utf-8"},
                                                  {"page.js", "text/javascript; charset=utf-8"},
                                                  {"icon.svg", "image/svg+xml"}};
    QFile file(path == "icon.svg" ? ":/icons/kostka.svg" : ":/players/" + (path.isEmpty() ? "index.html" : path));
    if (!types.contains(path) || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return HttpResponse{200, types[path], file.readAll()};
}

/// What is no number becomes one that every check refuses.
int numberOfQuery(const QString& text)
{
    constexpr int farthest = 10'000;
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber ? std::clamp(number, -farthest, farthest) : farthest;
}

/// "from=3,4&to=5,4"
PlayerAction::TokenMove moveOfQuery(const HttpRequest& request)
{
    const auto squareOf = [&](const char* name) {
        const QString text = request.query[name];
        return QPoint(numberOfQuery(text.section(u',', 0, 0)), numberOfQuery(text.section(u',', 1)));
    };
    return {squareOf("from"), squareOf("to")};
}

} // namespace

PhoneSite::PhoneSite(std::function<std::optional<PlayerView>()> takeNews)
    : m_takeNews(std::move(takeNews))
{
    initPlayersResources();
    connect(&m_http, &HttpServer::called, this, &PhoneSite::route);
    connect(&m_pictures, &PhonePictures::painted, this, &PhoneSite::announce);
    connect(this, &PhoneSite::claimsChanged, this, &PhoneSite::announce);
}

void PhoneSite::setKey(const QString& key)
{
    m_root = u'/' + key + u'/';
    for (HttpCall* call : std::exchange(m_waiting, {})) {
        if (call)
            call->answer({404});
    }
    m_claims.clear();
    emit claimsChanged(m_claims);
}

void PhoneSite::setFreedom(TokenFreedom freedom)
{
    m_freedom = freedom;
    announce();
}

void PhoneSite::release(const QString& character)
{
    m_claims.removeIf([&](const PhoneClaim& each) { return each.character == character; });
    emit claimsChanged(m_claims);
}

void PhoneSite::catchUp()
{
    if (const auto view = m_takeNews(); view && *view != m_view) {
        m_view = *view;
        m_pictures.show(m_view);
        announce();
    }
}

void PhoneSite::route(HttpCall* call)
{
    // Digests are compared, so that the time taken does not tell how much of a key was right.
    const HttpRequest& request = call->request();
    if (digestOf(request.path.left(m_root.size()).toUtf8()) != digestOf(m_root.toUtf8())) {
        call->answer({404});
        return;
    }

    const bool isPost = request.method == "POST";
    if (!(isPost ? m_actions : m_requests).allows(call->client())) {
        call->answer({429});
        return;
    }

    catchUp();
    const QString path = request.path.sliced(m_root.size());
    if (!isPost && request.method != "GET" && request.method != "HEAD")
        call->answer({405});
    else if (!isPost && path == "view")
        await(call);
    else if (!isPost)
        call->answer(fetch(path, request));
    else if (path == "claim")
        tell(*call, claim(*call));
    else if (path == "roll")
        act(call, {characterOf(request),
                   PlayerAction::TypedRoll{request.query["asked"], numberOfQuery(request.query["number"])}});
    else if (path == "move")
        act(call, {characterOf(request), moveOfQuery(request)});
    else
        call->answer({404});
}

HttpResponse PhoneSite::fetch(const QString& path, const HttpRequest& request)
{
    if (path == "state")
        return jsonResponse(statusJson(m_view));

    if (path == "distance") {
        const ThreadCatalogues language = m_languages.speak(PhoneLanguages::bestFor(request.languages));
        const auto [from, to] = moveOfQuery(request);
        //: A button. The number is a multiple of 5.
        return jsonResponse(
            {{"text", translate("Phones", "Move %1 ft.").arg(feetBetween(m_view.rules, from, to)).toString()}});
    }

    const auto file = fileOfPage(path);
    return file ? *file : m_pictures.fetch(path);
}

/// A version is the digest of what the phone is sent. A counter would count hidden changes too.
bool PhoneSite::answerIfChanged(HttpCall& call)
{
    const QString code = PhoneLanguages::bestFor(call.request().languages);
    const ThreadCatalogues language = m_languages.speak(code);
    TableBytes& table = m_tables[code];
    if (table.json.isEmpty()) {
        QStringList claimed;
        for (const PhoneClaim& each : std::as_const(m_claims))
            claimed << each.character;
        QJsonObject content = tableContent(m_view, m_pictures.map(), claimed);
        content["language"] = code;
        table.json = compactJson(content);
        table.digest = digestOf(table.json);
    }

    const QByteArray own = compactJson(ownContent(m_view, characterOf(call.request()), m_freedom));
    const QByteArray version = digestOf(table.digest + own).toHex().left(16);
    if (call.request().query["have"] == version)
        return false;
    call.answer({200, "application/json",
                 R"({"version":")" + version + R"(","own":)" + own + R"(,"table":)" + table.json + '}'});
    return true;
}

void PhoneSite::await(HttpCall* call)
{
    if (answerIfChanged(*call))
        return;

    // An empty answer now and then tells the page that the connection still works.
    constexpr std::chrono::seconds longestSilence{20};
    m_waiting.removeAll(nullptr);
    m_waiting << call;
    QTimer::singleShot(longestSilence, call, [this, call] {
        if (m_waiting.removeOne(call))
            call->answer({204});
    });
}

void PhoneSite::announce()
{
    m_tables.clear();
    for (HttpCall* call : std::exchange(m_waiting, {})) {
        if (call && !answerIfChanged(*call))
            m_waiting << call;
    }
}

/// With no name, the phone gives its character up.
Result<> PhoneSite::claim(const HttpCall& call)
{
    const PhoneClaim wanted{call.request().query["name"], call.request().query["phone"], call.client().toString()};
    const auto isRival = [&](const PhoneClaim& each) {
        return each.character == wanted.character && each.phone != wanted.phone;
    };
    if (wanted.phone.isEmpty() || (!wanted.character.isEmpty() && !m_view.character(wanted.character)))
        return fail(translate("Phones", "There is no such character."));
    if (std::ranges::any_of(m_claims, isRival))
        return fail(translate("Phones", "Another phone plays that character. The game master can free it."));

    m_claims.removeIf([&](const PhoneClaim& each) { return each.phone == wanted.phone; });
    if (!wanted.character.isEmpty())
        m_claims << wanted;
    emit claimsChanged(m_claims);
    return {};
}

void PhoneSite::act(HttpCall* call, const PlayerAction& action)
{
    if (const auto allowed = action.check(m_view, m_freedom); !allowed) {
        tell(*call, allowed);
    } else if (m_acting.contains(action.character)) {
        call->answer({429});
    } else {
        m_acting.insert(action.character, call);
        emit actionWanted(action);
    }
}

void PhoneSite::conclude(const QString& character, const Result<>& outcome)
{
    if (HttpCall* call = m_acting.take(character))
        tell(*call, outcome);
}

void PhoneSite::tell(HttpCall& call, const Result<>& outcome)
{
    const ThreadCatalogues language = m_languages.speak(PhoneLanguages::bestFor(call.request().languages));
    call.answer(outcome ? HttpResponse{204} : jsonResponse({{"refusal", outcome.error().cause.toString()}}, 409));
}

QString PhoneSite::characterOf(const HttpRequest& request) const
{
    const auto found = std::ranges::find(m_claims, request.query["phone"], &PhoneClaim::phone);
    return found == m_claims.end() ? QString() : found->character;
}

} // namespace kostka::combat
