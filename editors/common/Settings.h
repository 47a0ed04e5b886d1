#pragma once

#include <QObject>
#include <QSettings>

#include <chrono>

namespace kostka {

enum class Theme { System, Light, Dark };
enum class AnimationSpeed { Normal, Fast, Off };

/// The owner of every QSettings key. A damaged value reads as its default.
class Settings : public QObject
{
    Q_OBJECT

public:
    /// A code such as "cs"; empty to follow the system.
    QString language() const;
    void setLanguage(const QString& code);

    Theme theme() const;
    void setTheme(Theme theme);

    AnimationSpeed animationSpeed() const;
    void setAnimationSpeed(AnimationSpeed speed);

    /// How long an animation takes that would take `normal` at normal speed.
    std::chrono::milliseconds paced(std::chrono::milliseconds normal) const;

    /// Newest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);

    QString currentTab() const;
    void setCurrentTab(const QString& key);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry);

signals:
    void languageChanged();
    void themeChanged();

private:
    QSettings m_store;
};

} // namespace kostka
