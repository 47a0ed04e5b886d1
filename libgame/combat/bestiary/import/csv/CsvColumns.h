#pragma once

#include "libgame/combat/creature/StatBlockText.h"

namespace kostka::combat {

/// What a column of a table holds. The abilities are in the order of Ability.
enum class Column {
    Ignored,
    Name,
    HitPoints,
    ArmorClass,
    Initiative,
    Challenge,
    HitDice,
    Strength,
    Dexterity,
    Constitution,
    Intelligence,
    Wisdom,
    Charisma,
    Size,
    Type,
    Alignment,
    Speed,
    SavingThrows,
    Skills,
    Vulnerabilities,
    Resistances,
    Immunities,
    ConditionImmunities,
    Senses,
    Languages,
    LegendaryActions,
    PlayerCharacter,
    Source,
    Features,
    ArmorNote,
    Habitat,
    Treasure,
};

struct ColumnInfo
{
    Column column;
    Text label;
    QStringList headers; ///< the surest first; that one is what Kostka writes
};

/// In the order of Column.
const std::vector<ColumnInfo>& columnInfos();

/// A header as ColumnInfo::headers has it: in lower case, without accents, and with underscores between words.
QString plainHeader(const QString& header);

/// The fields that go into a cell as they are.
const std::vector<std::pair<Column, QString StatBlockText::*>>& wordColumns();
const std::vector<std::pair<Column, QStringList StatBlockText::*>>& listColumns();

QStringList listInColumn(Column column, const QString& text);

/// A cell holds each feature as a line such as "[action] Bite", with its text in the lines below.
QList<FeatureText> featuresInCell(const QString& cell);

/// A cell for each Column.
QStringList cellsOfCreature(const StatBlockText& creature);

/// In UTF-8, with the byte order mark that spreadsheets need.
QByteArray writeCreatureTable(const QList<Creature>& creatures);

} // namespace kostka::combat
