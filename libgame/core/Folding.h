#pragma once

#include <QString>

namespace kostka {

/// In lower case, and without accents or spare spaces, so that "zaba" finds "Žába".
QString folded(const QString& text);

} // namespace kostka
