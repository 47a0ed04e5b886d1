#include "libgame/core/Folding.h"

namespace kostka {

QString folded(const QString& text)
{
    // These have no decomposition.
    const QStringView odd = u"łøđ’";
    const QStringView plain = u"lod'";

    QString result;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (!letter.isMark())
            result += letter.unicode() >= 0x80 && odd.contains(letter) ? plain[odd.indexOf(letter)] : letter;
    }
    return result.simplified();
}

} // namespace kostka
