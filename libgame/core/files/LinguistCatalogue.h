#pragma once

#include "libgame/core/ContentTranslations.h"

/// An author's texts go to a translator, and come back, as a Qt Linguist .ts file.
namespace kostka {

struct SourceText
{
    QString context; ///< the heading under which Linguist lists it
    QString words;
    QString comment; ///< for the translator, such as where it is used
};

/// Each text once, with the translation that it has. Translations of texts that are gone are marked as vanished.
QByteArray writeCatalogue(const QList<SourceText>& texts, const ContentTranslations& translations,
                          const QString& language);

struct CatalogueImport
{
    ContentTranslations translations; ///< in all languages
    QString language;
    qsizetype texts = 0;      ///< that the content has
    qsizetype translated = 0; ///< of those, now
    QList<Text> leftOut;

    Text summary() const;
};

/// Adds a catalogue's translations of `texts` to those that there are, and drops that language's translations of texts
/// that are gone. An unfinished entry counts, as it does for lrelease. An empty one changes nothing.
Result<CatalogueImport> readCatalogue(const QByteArray& bytes, const QList<SourceText>& texts,
                                      const ContentTranslations& translations);

} // namespace kostka
