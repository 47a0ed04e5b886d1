#include "editors/combat/order/OrderModel.h"

#include "editors/combat/bestiary/PortraitArt.h"
#include "editors/common/Art.h"
#include "editors/common/widgets/Labels.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/EffectsInForce.h"

#include <QFontMetrics>
#include <QGuiApplication>
#include <QPalette>

#include <set>

namespace kostka::combat {
namespace {

/// The places whose rows need repainting. Records that both fights share in memory are skipped without comparing.
std::set<RingPlace> changedPlaces(const Encounter& before, const Encounter& after)
{
    std::set<RingPlace> changed;

    for (const auto& [one, other] : {std::pair{&before, &after}, {&after, &before}}) {
        const auto differs = [other = other](const auto& record) {
            const auto* counterpart = other->find(record.id);
            return counterpart != &record && (!counterpart || *counterpart != record);
        };

        for (const Combatant& combatant : one->combatants) {
            if (differs(combatant))
                changed.insert(combatant.id);
        }

        // An effect's row names its targets, and its count may drop with its source's turn.
        for (const Effect& effect : one->effects) {
            const bool turnMatters =
                before.acting != after.acting && effect.source && effect.source == one->actingCombatant();
            const bool targetChanged = effect.hasTurn() && std::ranges::any_of(effect.targets, [&](CombatantId id) {
                                           return changed.contains(id);
                                       });

            if (differs(effect) || turnMatters) {
                changed.insert(effect.targets.begin(), effect.targets.end());
                changed.insert(effect.concentration && effect.source ? RingPlace(*effect.source) : effect.id);
            }
            if (differs(effect) || turnMatters || targetChanged)
                changed.insert(effect.id);
        }

        if (one->acting && before.acting != after.acting)
            changed.insert(*one->acting);
    }
    return changed;
}

} // namespace

void OrderModel::showEncounter(const Encounter& encounter)
{
    const QList<RingPlace> places = rowsOf(encounter);

    if (places != m_places) {
        beginResetModel();
        m_encounter = encounter;
        m_places = places;
        m_saved.removeIf([&](CombatantId id) { return !encounter.contains(id); });
        endResetModel();
        return;
    }

    // Cell by cell, because for a range the view paints all of its rows.
    const Encounter before = std::exchange(m_encounter, encounter);
    for (const RingPlace& place : changedPlaces(before, encounter)) {
        const int row = int(m_places.indexOf(place));
        for (int column = 0; row >= 0 && column < ColumnCount; ++column)
            emit dataChanged(index(row, column), index(row, column));
    }
}

const Combatant* OrderModel::combatantAt(int row) const
{
    const auto* id = std::get_if<CombatantId>(&m_places[row]);
    return id ? m_encounter.find(*id) : nullptr;
}

void OrderModel::clearSaved()
{
    if (!std::exchange(m_saved, {}).isEmpty())
        emit dataChanged(index(0, Saved), index(rowCount() - 1, Saved));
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
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && section == Saved)
        return tr("Tick those who saved (Space): they take half of the next damage.");
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Init.", "initiative"), tr("Name"),   tr("Hit points"), "½",
                       tr("AC", "armour class"),  tr("Effects")}
        .value(section);
}

QVariant OrderModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};

    const RingPlace& place = m_places[index.row()];
    const Combatant* combatant = combatantAt(index.row());
    const auto column = Column(index.column());

    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return combatant ? combatantCell(*combatant, column)
                         : effectCell(*m_encounter.find(std::get<EffectId>(place)), column);
    case Qt::AccessibleTextRole: return combatant && column == Effects ? badgeList(combatant->id) : QVariant();
    case Qt::ToolTipRole:
        if (combatant && column == Effects)
            return badgesExplained(combatant->id);
        if (combatant && column == Name)
            return "<p style='white-space: pre'>" + combatant->name.toHtmlEscaped() + "</p>";
        return headerData(column, Qt::Horizontal, role);
    case Qt::CheckStateRole:
        return combatant && column == Saved ? QVariant(m_saved.contains(combatant->id) ? Qt::Checked : Qt::Unchecked)
                                            : QVariant();
    case Qt::DecorationRole: return decoration(index.row(), column);
    case Qt::FontRole: {
        QFont font = scaledFont(QGuiApplication::font(), combatant ? 1.1 : 1, place == m_encounter.acting);
        font.setItalic(!combatant || combatant->hidden || (column == Initiative && combatant->awaitsRoll));
        font.setStrikeOut(combatant && !combatant->takesTurns() && column == Name);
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

QVariant OrderModel::decoration(int row, Column column) const
{
    const Combatant* combatant = combatantAt(row);

    if (column == Initiative && m_places[row] == m_encounter.acting)
        return icon("play");
    if (column == Initiative && combatant && combatant->isWaiting())
        return icon(combatant->stance == Stance::Readied ? "ready" : "delay");
    if (column == Name && !combatant)
        return icon("effect");
    if (column == Name) {
        const QPixmap token =
            tokenOf(Portrait::of(m_encounter, combatant->id), 2 * QFontMetrics(QGuiApplication::font()).height(),
                    qGuiApp->devicePixelRatio(), combatant->side() != CombatSide::Enemy,
                    combatant->isDefeated() || combatant->hidden);

        // The style would tint it in a selected row.
        QIcon portrait(token);
        portrait.addPixmap(token, QIcon::Selected);
        return portrait;
    }
    return {};
}

QVariant OrderModel::combatantCell(const Combatant& combatant, Column column) const
{
    switch (column) {
    case Initiative: return combatant.initiative;
    case Name: return combatant.name;
    case HitPoints: return hitPointsText(combatant);
    case ArmorClass: return figureText(EffectsInForce(m_encounter, combatant.id).armorClass());
    default: return {};
    }
}

QVariant OrderModel::effectCell(const Effect& effect, Column column) const
{
    switch (column) {
    case Name: return effectTitle(effect.name).toString();
    case HitPoints: return effect.kind == EffectKind::Lair ? QString() : durationOf(m_encounter, effect).toString();
    case Effects: return "→ " + m_encounter.namesOf(effect.targets);
    default: return {};
    }
}

QList<Badge> OrderModel::badgesWithNote(CombatantId id) const
{
    QList<Badge> badges = badgesOf(m_encounter, id);
    if (const QString& note = m_encounter.find(id)->note; !note.isEmpty())
        badges.append({BadgeKind::Secret, Text::verbatim("✎ " + note.simplified())});
    return badges;
}

QString OrderModel::badgesExplained(CombatantId id) const
{
    QString html;
    for (const Badge& badge : badgesWithNote(id)) {
        const Effect* effect = badge.effect ? m_encounter.find(*badge.effect) : nullptr;
        const QString words = (effect ? explanationOf(m_encounter, *effect) : badge.text.toString()).toHtmlEscaped();
        html += "<p><b>" + words.section(u'\n', 0, 0) + "</b>" +
                words.section(u'\n', 1, -1, QString::SectionIncludeLeadingSep).replace(u'\n', "<br>") + "</p>";
    }
    return html;
}

QString OrderModel::badgeList(CombatantId id) const
{
    QStringList lines;
    for (const Badge& badge : badgesWithNote(id)) {
        const Effect* effect = badge.effect ? m_encounter.find(*badge.effect) : nullptr;
        const Text line =
            effect ? joined({effectTitle(effect->name), durationOf(m_encounter, *effect)}, ", ") : badge.text;
        lines << line.toString();
    }
    return lines.join(u'\n');
}

Qt::ItemFlags OrderModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);

    if (index.isValid() && combatantAt(index.row())) {
        flags.setFlag(Qt::ItemIsEditable, index.column() == Name || index.column() == Initiative);
        flags.setFlag(Qt::ItemIsUserCheckable, index.column() == Saved);
    }
    return flags;
}

bool OrderModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || !combatantAt(index.row()) || value == data(index, role))
        return false;
    const CombatantId id = combatantAt(index.row())->id;

    if (role == Qt::CheckStateRole) {
        if (!m_saved.removeOne(id))
            m_saved << id;
        emit dataChanged(index, index);
    } else if (index.column() == Name) {
        emit commandWanted(Revise{id, value.toString()});
    } else {
        emit commandWanted(SetInitiative{{id}, value.toInt()});
    }
    return true;
}

} // namespace kostka::combat
