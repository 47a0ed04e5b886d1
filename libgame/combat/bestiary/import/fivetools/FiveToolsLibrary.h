#pragma once

#include "libgame/combat/bestiary/import/JsonOutline.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsMods.h"
#include "libgame/combat/creature/Creature.h"

namespace kostka::combat {

/// A list of other files, which are searched but not imported.
inline constexpr QLatin1String keyOfNeighbours("_neighbours");

struct FiveToolsCopy : FiveToolsRecord
{
    const Creature* standIn = nullptr; ///< for an original that is in another file
    bool lacksOriginal = false;
};

/// The records of one file of 5etools, which refer to each other by name and source.
class FiveToolsLibrary
{
public:
    /// The members of the file, such as "monster". They must outlive the library.
    explicit FiveToolsLibrary(const QList<JsonPart>& members = {});

    /// `record` with what it copies filled in. `kind` is the list that its original would be in.
    Result<FiveToolsCopy> completed(const QString& kind, const Node& record);

    /// Nothing if the file does not hold it.
    Node find(const QString& kind, const Node& reference);

    /// The book's full title, if the file gives it.
    QString titleOfSource(const QString& code) const { return m_titles.value(code, code); }

private:
    FiveToolsCopy completedAt(int depth, const QString& kind, const Node& record);
    void applyTemplates(FiveToolsCopy& copy, const QString& kind, const Node& record);

    QHash<QString, QList<QByteArrayView>> m_lists;            ///< by kind; the file's own last
    QHash<QString, QHash<QString, QByteArrayView>> m_indexes; ///< made when a list is first searched
    QHash<QString, QString> m_titles;
    qint64 m_room; ///< how many more bytes copying may go through, as a short file can ask for any amount
};

/// "Goblin (MM)".
QString nameOfReference(const Node& reference);

} // namespace kostka::combat
