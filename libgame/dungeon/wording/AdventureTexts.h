#pragma once

#include "libgame/core/files/LinguistCatalogue.h"
#include "libgame/dungeon/model/Map.h"

/// The author's texts, which an adventure may hold in other languages too.
namespace kostka::dungeon {

/// Those of one record, such as a kind of item or a whole map. A text may come more than once.
template <class Record>
QStringList textsIn(const Record& record)
{
    QStringList texts;
    descriptionOf<Record>().visitTexts(record, {},
                                       [&](const QString& words, const FieldPath& /*path*/) { texts << words; });
    return texts;
}

/// Its name and all that it has in quotes, with %1 to %9 for variables. A script with a mistake has its texts too.
QStringList textsIn(const Script& script);

/// All of them, without listing them first.
void forEachText(const Adventure& adventure, const TextVisitor& visit);

/// All of them, each under the map, script or list that it is in.
QList<SourceText> textsToTranslate(const Adventure& adventure);

} // namespace kostka::dungeon
