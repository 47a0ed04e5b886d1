#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace kostka::test {

/// Headless Chromium as a phone, worked through its debugging pipe. It can reach nothing but loopback.
/// Whatever goes wrong throws.
class Browser
{
public:
    /// Empty if there is none on the PATH.
    static QString program();

    explicit Browser(const QString& language);
    ~Browser();

    void open(const QString& url);

    /// A method of the Chrome DevTools Protocol. It runs the event loop while it waits.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    QJsonValue evaluate(const QString& expression);

    /// What the visible elements of that CSS selector say, between bars.
    QString textOf(const QString& selector);

    /// Waits for the element, and touches it so far to the right of its middle, in its own widths.
    void tap(const QString& selector, double across = 0);
    void type(const QString& text);

    /// Uncaught exceptions, and what the Content-Security-Policy has blocked.
    const QStringList& complaints() const { return m_complaints; }

private:
    void readMessages();

    QTemporaryDir m_profile;
    QProcess m_process;
    QString m_session;
    QByteArray m_unread;
    int m_lastId = 0;
    QJsonObject m_reply;
    QStringList m_complaints;
};

} // namespace kostka::test
