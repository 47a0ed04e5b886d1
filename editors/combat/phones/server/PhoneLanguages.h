#pragma once

#include "libgame/core/ThreadCatalogues.h"

#include <QTranslator>
#include <map>

namespace kostka::combat {

/// The built-in catalogues, for phones whose languages are not the game master's.
class PhoneLanguages
{
public:
    /// The first language of an Accept-Language header that Kostka has, or English.
    static QString bestFor(const QString& accepted);

    /// The thread speaks that language while the result lives.
    [[nodiscard]] ThreadCatalogues speak(const QString& code);

private:
    std::map<QString, QTranslator> m_loaded; ///< by path
};

} // namespace kostka::combat
