#pragma once

#include "libgame/core/Description.h"

#include <QMap>

namespace kostka {

/// A code such as "cs" or "pt_BR" as files spell it. Letter case, and a hyphen for the underscore, are forgiven.
Result<QString> languageCode(const QString& typed);

/// An author's texts in other languages, stored in the author's own file. Copies are cheap.
class ContentTranslations
{
public:
    /// From a text as the author wrote it to its translation.
    using BySource = QMap<QString, QString>;

    bool isEmpty() const { return m_languages.isEmpty(); }
    QStringList languages() const { return m_languages.keys(); }
    BySource in(const QString& language) const { return m_languages.value(language); }

    /// An empty translation removes the one that is there.
    void set(const QString& language, const QString& source, const QString& translation);

    /// Takes over the translations of texts that were copied from other content. Those that are here stay.
    void adopt(const ContentTranslations& other, const QStringList& sources);

    /// Shown in contentLanguage() if it has a translation there, and otherwise as it was written.
    Text text(const QString& source) const;

    /// In files: {"cs": {"Key": "Klíč"}}.
    static Codec<ContentTranslations> codec();

    bool operator==(const ContentTranslations&) const = default;

private:
    QMap<QString, BySource> m_languages;
};

} // namespace kostka
