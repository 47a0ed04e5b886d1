#pragma once

#include <QFileSystemWatcher>
#include <QTranslator>

namespace kostka {

/// Installs Kostka's and Qt's catalogues for one language. Open widgets follow at once.
class Language
{
public:
    Language();

    /// A catalogue in this folder adds a language or replaces a built-in one, and is read again whenever it changes.
    static QString folderForTranslators();

    /// The codes of the catalogues that are built in or in that folder.
    static QStringList available();

    /// A language's name in that language.
    static QString nameOf(const QString& code);

    /// The first of the system's languages that is available, or English.
    static QString bestFor(const QStringList& systemLanguages);

    /// An empty or unknown code follows the system. Numbers and dates follow the language.
    void use(const QString& code);

private:
    bool loadOwnCatalogue(const QString& code);

    QString m_code;
    QByteArray m_catalogue; ///< a copy, because a file that is mapped must not be rewritten
    QByteArray m_rulesCatalogue;
    QTranslator m_englishPlurals; ///< supplies the plural forms that a catalogue lacks
    QTranslator m_kostka;
    QTranslator m_rules; ///< the built-in creatures, spells and conditions
    QTranslator m_qt;
    QFileSystemWatcher m_watcher;
};

} // namespace kostka
