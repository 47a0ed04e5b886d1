#pragma once

#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/Node.h"
#include "libgame/combat/creature/StatBlockText.h"

namespace kostka::combat {

using AbilityKeys = std::array<const char*, 6>;
inline constexpr AbilityKeys longAbilityKeys{"strength",     "dexterity", "constitution",
                                             "intelligence", "wisdom",    "charisma"};
inline constexpr AbilityKeys shortAbilityKeys{"str", "dex", "con", "int", "wis", "cha"};

/// A value as the file has it, and what the file calls it.
struct FileValue
{
    QString field;
    QString text;
};

/// A list or an object is spelled out, so that it is refused as a figure and not taken for a blank.
FileValue cellAt(const Node& record, const std::string& path);

/// Empty, or a way to write "nothing", such as N/A or a dash.
bool isBlankCell(const QString& text);

/// Reads the figures of one record and keeps what is wrong with them, so that a reader can go straight through.
class FigureReader
{
public:
    /// From 0 up. A remark may follow, as in "17 (natural armor)".
    std::optional<int> amount(const FileValue& cell);

    /// The same, and "12/23" is 23.
    std::optional<int> hitPoints(FileValue cell);

    /// With or without a sign. Decimals are a tie-break, and are dropped.
    std::optional<int> modifier(const FileValue& cell);

    std::optional<Challenge> challenge(const FileValue& cell);

    /// Sets the scores if all six are there, and the initiative modifier from Dexterity.
    void readAbilities(StatBlockText& creature, const AbilityKeys& keys,
                       const std::function<FileValue(const char*)>& cellOf);

    /// The creature is read without this field.
    void omit(const QString& field, const Text& cause);

    /// The record is no creature.
    void refuse(const QString& field, const Text& cause);

    /// The creature in the form that the rules expect, or the first fault.
    Result<ReadCreature> finish(StatBlockText creature) const;

private:
    std::optional<int> checked(const FileValue& cell, std::optional<double> number, int least);

    std::optional<Error> m_fault;
    QList<Error> m_omissions;
};

} // namespace kostka::combat
