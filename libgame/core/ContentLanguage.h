#pragma once

#include "libgame/core/Text.h"

#include <QMap>

namespace kostka {

/// The language in which authors' texts are shown, where they have it. Empty shows them as they were written.
/// Any thread may ask.
QString contentLanguage();
void setContentLanguage(const QString& code);

/// An author's words, with their translations by language. The interface's catalogue is never asked about them.
Text authorsWords(const QString& source, const QMap<QString, QString>& byLanguage);

} // namespace kostka
