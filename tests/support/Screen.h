#pragma once

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <span>

namespace kostka::test {

/// An X server of our own whose pixels can be read, so that every program is timed by what a user would see.
class Screen
{
public:
    /// Throws if Xvfb does not start.
    Screen();
    ~Screen();

    const QString& display() const { return m_display; }

    /// Whether it shows more than a blank window.
    bool isPainted() const;

private:
    QTemporaryDir m_folder;
    QProcess m_server;
    QFile m_file;
    QString m_display;
    std::span<const quint32> m_pixels;
};

} // namespace kostka::test
