#include "editors/combat/OrderModel.h"

#include "editors/common/Art.h"
#include "editors/common/Widgets.h"

#include <QGuiApplication>
#include <QPalette>

namespace kostka::combat {

QString chipText(const Effect& effect)
{
    return effect.name + u' ' + QString::number(effect.roundsLeft());
}

void OrderModel::showEncounter(const Encounter& encounter)
{
    beginResetModel();
    m_encounter = encounter;
    m_places = encounter.ring;
    for (const Combatant& combatant : encounter.combatants) {
        if (encounter.isDelaying(combatant.id))
            m_places.append(combatant.id);
    }
    endResetModel();
}

const Combatant* OrderModel::combatantAt(int row) const
{
    const auto* id = std::get_if<CombatantId>(&m_places[row]);
    return id ? m_encounter.find(*id) : nullptr;
}

int OrderModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_places.size());
}

int OrderModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant OrderModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Init.", "initiative"), tr("Name"), tr("Hit points"), tr("AC", "armour class"), tr("Effects")}
        .value(section);
}

QVariant OrderModel::data(const QModelIndex& index, int role) const
{
    const Place& place = m_places[index.row()];
    const Combatant* combatant = combatantAt(index.row());
    const auto column = Column(index.column());
    const bool isDelaying = index.row() >= m_encounter.ring.size();

    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        if (isDelaying && column == Initiative)
            return {};
        return combatant ? combatantCell(*combatant, column)
                         : effectCell(*m_encounter.find(std::get<EffectId>(place)), column);
    case Qt::DecorationRole:
        if (column == Initiative && (isDelaying || place == m_encounter.acting))
            return icon(isDelaying ? "delay" : "play");
        if (column == Name)
            return icon(!combatant ? "effect" : combatant->role == Role::Monster ? "monster" : "person");
        return {};
    case Qt::FontRole: {
        QFont font = scaledFont(QGuiApplication::font(), combatant ? 1.1 : 1, place == m_encounter.acting);
        font.setItalic(!combatant || isDelaying);
        font.setStrikeOut(combatant && combatant->isDefeated() && column == Name);
        return font;
    }
    case Qt::BackgroundRole: return place == m_encounter.acting ? QColor(0xe0, 0x8a, 0x1e, 80) : QVariant();
    case Qt::ForegroundRole:
        return combatant && combatant->isDefeated() ? QGuiApplication::palette().placeholderText() : QVariant();
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (column == Initiative   ? Qt::AlignRight
                                    : column == ArmorClass ? Qt::AlignHCenter
                                                           : Qt::AlignLeft))
            .toInt();
    default: return {};
    }
}

QVariant OrderModel::combatantCell(const Combatant& combatant, Column column) const
{
    QStringList chips;
    switch (column) {
    case Initiative: return combatant.initiative;
    case Name: return combatant.name;
    case HitPoints: return QString("%1 / %2").arg(combatant.hitPoints).arg(combatant.maxHitPoints);
    case ArmorClass: return combatant.armorClass ? QVariant(*combatant.armorClass) : QVariant();
    default: std::ranges::transform(m_encounter.effectsOn(combatant.id), std::back_inserter(chips), chipText);
    }
    return chips.join(", ");
}

QVariant OrderModel::effectCell(const Effect& effect, Column column) const
{
    switch (column) {
    case Name: return effect.name;
    case HitPoints: return tr("%n round(s) left", nullptr, effect.roundsLeft());
    case Effects: return "→ " + m_encounter.namesOf(effect.targets);
    default: return {};
    }
}

Qt::ItemFlags OrderModel::flags(const QModelIndex& index) const
{
    const bool isEditable =
        index.isValid() && combatantAt(index.row()) &&
        (index.column() == Name || (index.column() == Initiative && index.row() < m_encounter.ring.size()));
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool OrderModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role))
        return false;

    const CombatantId id = combatantAt(index.row())->id;
    emit commandWanted(index.column() == Name ? Command(Rename{id, value.toString()})
                                              : SetInitiative{id, value.toInt()});
    return true;
}

} // namespace kostka::combat
