#pragma once

#include <QTranslator>

namespace kostka {

/// Installs Kostka's and Qt's catalogues for one language. Open widgets follow at once.
class Language
{
public:
    /// The codes of the catalogues that are built in.
    static QStringList available();

    /// A language's name in that language.
    static QString nameOf(const QString& code);

    /// The first of the system's languages that is available, or English.
    static QString bestFor(const QStringList& systemLanguages);

    /// An empty or unknown code follows the system.
    void use(const QString& code);

private:
    QTranslator m_kostka;
    QTranslator m_qt;
};

} // namespace kostka
