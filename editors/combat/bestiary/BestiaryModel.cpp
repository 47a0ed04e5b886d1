#include "editors/combat/bestiary/BestiaryModel.h"

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/creature/Sentences.h"

namespace kostka::combat {

std::optional<int> BestiaryModel::showMatches(const BestiarySnapshot& catalogue, const QString& query,
                                              const CreatureFilter& filter)
{
    const Matches matches = catalogue.search.find(query, filter);
    beginResetModel();
    m_catalogue = catalogue;
    m_rows = matches.indexes;
    endResetModel();
    return matches.count;
}

int BestiaryModel::rowOf(const Creature& creature) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (creatureAt(row) == creature)
            return row;
    }
    return -1;
}

QVariant BestiaryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};

    const Creature& creature = creatureAt(index.row());
    if (role == Qt::ToolTipRole) {
        const StatBlockText shown = textOf(creature);
        return "<p>" + joinFilled({shown.name, shown.type, shown.source}, "\n").toHtmlEscaped().replace(u'\n', "<br>");
    }
    if (role != Qt::DisplayRole)
        return {};

    if (index.column() == Kind) {
        const QList<CreatureKind> kinds = kindsIn(creature.type);
        return kinds.isEmpty() ? creature.type : titleOf(kinds.first()).toString();
    }
    if (index.column() == Rating)
        return creature.isPlayerCharacter ? tr("PC", "player character")
               : creature.challenge       ? creature.challenge->toString()
                                          : QString();

    const QString name = titleOf(creature).toString();
    return m_catalogue.search.hasNamesake(m_rows[index.row()]) ? joinFilled({name, creature.source}, " · ") : name;
}

QVariant BestiaryModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (section == Kind)
        return translate("StatBlock", "Type").toString();
    return section == Name ? tr("Name") : tr("CR", "challenge rating");
}

} // namespace kostka::combat
