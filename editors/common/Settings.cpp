#include "editors/common/Settings.h"

#include "libgame/core/files/Json.h"

namespace kostka {
namespace {

constexpr auto languageKey = "look/language";
constexpr auto themeKey = "look/theme";
constexpr auto animationKey = "look/animation";
constexpr auto recentFilesKey = "files/recent";
constexpr auto currentTabKey = "window/tab";
constexpr auto geometryKey = "window/geometry";
constexpr auto optionsGroup = "options/";

// In the order of their enums; the first is the default.
constexpr std::array themeNames{"system", "light", "dark"};
constexpr std::array animationNames{"normal", "fast", "off"};

constexpr qsizetype mostRecentFiles = 10;

template <class Enum, class Names>
Enum enumNamed(const QVariant& stored, const Names& names)
{
    const auto found = std::find(names.begin(), names.end(), stored.toString());
    return found == names.end() ? Enum() : Enum(found - names.begin());
}

} // namespace

QString Settings::language() const
{
    return m_store.value(languageKey).toString();
}

void Settings::setLanguage(const QString& code)
{
    m_store.setValue(languageKey, code);
    emit languageChanged();
}

Theme Settings::theme() const
{
    return enumNamed<Theme>(m_store.value(themeKey), themeNames);
}

void Settings::setTheme(Theme theme)
{
    m_store.setValue(themeKey, themeNames[size_t(theme)]);
    emit themeChanged();
}

AnimationSpeed Settings::animationSpeed() const
{
    return enumNamed<AnimationSpeed>(m_store.value(animationKey), animationNames);
}

void Settings::setAnimationSpeed(AnimationSpeed speed)
{
    m_store.setValue(animationKey, animationNames[size_t(speed)]);
}

std::chrono::milliseconds Settings::paced(std::chrono::milliseconds normal) const
{
    switch (animationSpeed()) {
    case AnimationSpeed::Normal: return normal;
    case AnimationSpeed::Fast: return normal / 3;
    case AnimationSpeed::Off: break;
    }
    return {};
}

QStringList Settings::recentFiles() const
{
    QStringList paths = m_store.value(recentFilesKey).toStringList();
    paths.removeAll(QString());
    return paths.mid(0, mostRecentFiles);
}

void Settings::addRecentFile(const QString& path)
{
    QStringList paths = QStringList{path} + recentFiles();
    paths.removeDuplicates();
    m_store.setValue(recentFilesKey, paths.mid(0, mostRecentFiles));
}

QString Settings::currentTab() const
{
    return m_store.value(currentTabKey).toString();
}

void Settings::setCurrentTab(const QString& key)
{
    m_store.setValue(currentTabKey, key);
}

QByteArray Settings::windowGeometry() const
{
    return m_store.value(geometryKey).toByteArray();
}

void Settings::setWindowGeometry(const QByteArray& geometry)
{
    m_store.setValue(geometryKey, geometry);
}

QJsonObject Settings::storedOptions(const QString& tab) const
{
    return parseJson(m_store.value(optionsGroup + tab).toString().toUtf8()).value_or(QJsonValue()).toObject();
}

void Settings::storeOptions(const QString& tab, const QJsonObject& options)
{
    m_store.setValue(optionsGroup + tab, QString::fromUtf8(compactJson(options)));
}

} // namespace kostka
