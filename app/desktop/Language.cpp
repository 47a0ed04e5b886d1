#include "app/desktop/Language.h"

#include "libgame/core/ContentLanguage.h"
#include "libgame/core/ContentTranslations.h"
#include "libgame/core/files/Files.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>

namespace kostka {
namespace {

constexpr QLatin1String catalogueFolder(":/translations");
constexpr QLatin1String cataloguePrefix("kostka_");

} // namespace

Language::Language()
{
    // Linguist does not make the folder that it is told to write to.
    QDir().mkpath(folderForTranslators());
    std::ignore = m_englishPlurals.load(cataloguePrefix + QString("en"), catalogueFolder);
    QCoreApplication::installTranslator(&m_englishPlurals);

    QObject::connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_watcher, [this] { use(m_code); });
}

QString Language::folderForTranslators()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/translations";
}

QStringList Language::available()
{
    QStringList codes;
    for (const QString& folder : {QString(catalogueFolder), folderForTranslators()}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({cataloguePrefix + "?*.qm"}, QDir::Files))
            codes << file.baseName().sliced(cataloguePrefix.size());
    }
    codes.sort();
    codes.removeDuplicates();
    return codes;
}

QString Language::nameOf(const QString& code)
{
    // Qt would call it American English.
    if (code == "en")
        return "English";

    const QString name = QLocale(code).nativeLanguageName();
    return QLocale(code) == QLocale::c() || name.isEmpty() ? code : name.left(1).toUpper() + name.mid(1);
}

QString Language::bestFor(const QStringList& systemLanguages)
{
    const QStringList codes = available();
    for (const QString& language : systemLanguages) {
        for (const QString& code : {QString(language).replace(u'-', u'_'), language.section(u'-', 0, 0)}) {
            if (codes.contains(code))
                return code;
        }
    }
    return "en";
}

void Language::use(const QString& code)
{
    const QString chosen = available().contains(code) ? code : bestFor(QLocale::system().uiLanguages());
    m_code = code;

    // An author may have the user's language even though Kostka lacks it.
    const bool isFallback = chosen == "en" && code != chosen;
    setContentLanguage(languageCode(isFallback ? QLocale::system().uiLanguages().value(0) : chosen).value_or(chosen));

    // The system knows the user's country too.
    const QLocale locale(chosen);
    QLocale::setDefault(locale.language() == QLocale::system().language() ? QLocale::system() : locale);

    QCoreApplication::removeTranslator(&m_kostka);
    QCoreApplication::removeTranslator(&m_qt);
    QCoreApplication::removeTranslator(&m_rules);
    if (m_qt.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    // A translator's own catalogue of rules is read once, when the language is chosen.
    const QString rules = "rules_" + chosen + ".qm";
    m_rulesCatalogue = readFile(QDir(folderForTranslators()).filePath(rules)).value_or(QByteArray());
    if (m_rules.load(reinterpret_cast<const uchar*>(m_rulesCatalogue.constData()), int(m_rulesCatalogue.size())) ||
        m_rules.load(rules, catalogueFolder))
        QCoreApplication::installTranslator(&m_rules);

    if (loadOwnCatalogue(chosen))
        QCoreApplication::installTranslator(&m_kostka);
}

bool Language::loadOwnCatalogue(const QString& code)
{
    const QString name = cataloguePrefix + code + ".qm";
    const QString translators = QDir(folderForTranslators()).filePath(name);

    if (const QStringList watched = m_watcher.files(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (QFile::exists(translators))
        m_watcher.addPath(translators);

    m_catalogue = readFile(translators).value_or(QByteArray());
    return m_kostka.load(reinterpret_cast<const uchar*>(m_catalogue.constData()), int(m_catalogue.size())) ||
           m_kostka.load(name, catalogueFolder);
}

} // namespace kostka
