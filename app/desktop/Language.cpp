#include "app/desktop/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace kostka {
namespace {

constexpr QLatin1String catalogueFolder(":/translations");
constexpr QLatin1String cataloguePrefix("kostka_");

} // namespace

QStringList Language::available()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(catalogueFolder).entryInfoList(QDir::Files, QDir::Name))
        codes << file.baseName().sliced(cataloguePrefix.size());
    return codes;
}

QString Language::nameOf(const QString& code)
{
    // Qt would call it American English.
    if (code == "en")
        return "English";

    const QString name = QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

QString Language::bestFor(const QStringList& systemLanguages)
{
    const QStringList codes = available();
    for (const QString& language : systemLanguages) {
        if (const QString code = language.section(u'-', 0, 0); codes.contains(code))
            return code;
    }
    return "en";
}

void Language::use(const QString& code)
{
    const QString chosen = available().contains(code) ? code : bestFor(QLocale::system().uiLanguages());

    QCoreApplication::removeTranslator(&m_kostka);
    QCoreApplication::removeTranslator(&m_qt);
    if (m_qt.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_kostka.load(cataloguePrefix + chosen, catalogueFolder))
        QCoreApplication::installTranslator(&m_kostka);
}

} // namespace kostka
