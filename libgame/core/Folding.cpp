#include "libgame/core/Folding.h"

namespace kostka {

QString folded(const QString& words)
{
    QString plain = words.normalized(QString::NormalizationForm_KD).toLower();
    plain.removeIf([](QChar letter) { return letter.isMark(); });

    // Its stroke is part of the letter, not a mark.
    return plain.replace(u'ł', u'l');
}

} // namespace kostka
