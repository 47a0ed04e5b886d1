#include "libgame/combat/Import.h"

#include "libgame/combat/FifthEditionDatabase.h"
#include "libgame/core/TextDecoding.h"

namespace kostka::combat {

bool looksLikeCreatures(const QByteArray& bytes)
{
    const QString text = decodeText(bytes).value_or(QString());
    return text.contains(R"("hit_points")", Qt::CaseInsensitive);
}

Result<Import> importCreatures(const QByteArray& bytes)
{
    const auto json = parseJson(bytes);
    if (!json)
        return fail(json.error());

    const Import import = readFifthEditionDatabase(*json);
    if (!import.creatures.isEmpty())
        return import;
    if (!import.problems.isEmpty())
        return fail(import.problems.first());
    return fail(translate("Combat", "No creatures were found. Kostka reads the monster lists of the 5e-database "
                                    "project, whose records have “name” and “hit_points”."));
}

} // namespace kostka::combat
