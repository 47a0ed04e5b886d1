#include "tests/support/Browser.h"

#include "libgame/core/files/Json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTest>
#include <stdexcept>

namespace kostka::test {
namespace {

constexpr int browserPatience = 90'000;

/// An expression for the visible elements.
QString elementsOf(const QString& selector)
{
    return QString("[...document.querySelectorAll('%1')].filter((each) => each.checkVisibility())").arg(selector);
}

} // namespace

QString Browser::program()
{
#ifdef Q_OS_UNIX
    for (const char* name : {"chromium", "chromium-browser"}) {
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
#endif
    return {};
}

Browser::Browser(const QString& language)
{
    // The pipe is descriptors 3 and 4, which QProcess cannot set up. As root Chromium starts only with no sandbox.
    const QString script =
        R"sh([ "$(id -u)" != 0 ] || set -- "$@" --no-sandbox; exec "$@" 3<&0 4>&1 </dev/null >/dev/null)sh";
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput, &m_process, [this] { readMessages(); });
    m_process.start("sh", {"-c", script, "sh", program(), "--headless", "--remote-debugging-pipe", "--disable-gpu",
                           "--disable-quic", "--no-first-run", "--disable-background-networking",
                           "--disable-component-update", "--disable-sync", "--no-proxy-server",
                           "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                           "--user-data-dir=" + m_profile.path(), "about:blank"});

    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    m_session = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}}).value("sessionId").toString();
    call("Emulation.setDeviceMetricsOverride",
         {{"width", 375}, {"height", 667}, {"deviceScaleFactor", 2}, {"mobile", true}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
    call("Emulation.setUserAgentOverride", {{"userAgent", "A phone"}, {"acceptLanguage", language}});
    call("Runtime.enable");
    call("Log.enable");
}

Browser::~Browser()
{
    // Chromium ends when its pipe does.
    m_process.disconnect();
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

void Browser::open(const QString& url)
{
    call("Page.navigate", {{"url", url}});
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    QJsonObject message{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        message["sessionId"] = m_session;
    m_process.write(compactJson(message) + '\0');

    const auto isAnswered = [this] { return m_reply.value("id") == m_lastId; };
    std::ignore =
        QTest::qWaitFor([&] { return isAnswered() || m_process.state() == QProcess::NotRunning; }, browserPatience);
    if (!isAnswered() || m_reply.contains("error"))
        throw std::runtime_error(
            (method.toUtf8() + " failed: " + compactJson(m_reply) + m_process.readAllStandardError()).toStdString());
    return m_reply.value("result").toObject();
}

void Browser::readMessages()
{
    QByteArrayList messages = (m_unread + m_process.readAllStandardOutput()).split('\0');
    m_unread = messages.takeLast();
    for (const QByteArray& bytes : std::as_const(messages)) {
        const QJsonObject message = QJsonDocument::fromJson(bytes).object();
        if (message.contains("id"))
            m_reply = message;
        else if (message["method"] == "Runtime.exceptionThrown" || bytes.contains("Content Security Policy"))
            m_complaints << bytes;
    }
}

QJsonValue Browser::evaluate(const QString& expression)
{
    const QJsonObject answer = call("Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}});
    if (answer.contains("exceptionDetails"))
        throw std::runtime_error(compactJson(answer).toStdString());
    return answer["result"]["value"];
}

QString Browser::textOf(const QString& selector)
{
    return evaluate(elementsOf(selector) + ".map((each) => each.textContent).join('|')").toString();
}

void Browser::tap(const QString& selector, double across)
{
    const QString find = elementsOf(selector) + ".slice(0, 1).map((each) => (each.scrollIntoView({block: 'center'}), "
                                                "each.getBoundingClientRect().toJSON()))[0]";
    QJsonValue box;
    if (!QTest::qWaitFor([&] { return (box = evaluate(find)).isObject(); }, browserPatience))
        throw std::runtime_error("nothing visible is " + selector.toStdString());

    const QJsonObject point{{"x", box["x"].toDouble() + box["width"].toDouble() * (0.5 + across)},
                            {"y", box["y"].toDouble() + box["height"].toDouble() / 2}};
    call("Input.dispatchTouchEvent", {{"type", "touchStart"}, {"touchPoints", QJsonArray{point}}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
}

void Browser::type(const QString& text)
{
    if (!QTest::qWaitFor([&] { return evaluate("document.activeElement.tagName") == "INPUT"; }, browserPatience))
        throw std::runtime_error("no field has the focus");
    call("Input.insertText", {{"text", text}});
}

} // namespace kostka::test
