#pragma once

#include "libgame/core/Description.h"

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

    /// What a tab remembers, as a described record. A damaged field reads as its default, and spares the others.
    template <class Options>
    Options optionsOf(const QString& tab) const
    {
        Options options;
        const QJsonObject stored = storedOptions(tab);
        for (auto field = stored.begin(); field != stored.end(); ++field)
            options = descriptionOf<Options>().read(QJsonObject{{field.key(), *field}}, options).value_or(options);
        return options;
    }

    template <class Options>
    void setOptionsOf(const QString& tab, const Options& options)
    {
        storeOptions(tab, descriptionOf<Options>().write(options));
    }

signals:
    void languageChanged();
    void themeChanged();

private:
    QJsonObject storedOptions(const QString& tab) const;
    void storeOptions(const QString& tab, const QJsonObject& options);

    QSettings m_store;
};

} // namespace kostka
