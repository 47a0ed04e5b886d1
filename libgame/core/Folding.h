#pragma once

#include <QString>

namespace kostka {

/// Words in small letters and without accents, for comparing with what someone typed in a hurry.
QString folded(const QString& words);

} // namespace kostka
