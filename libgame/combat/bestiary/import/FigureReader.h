#pragma once

#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/Node.h"
#include "libgame/combat/bestiary/import/StatedRules.h"
#include "libgame/combat/creature/StatBlockText.h"

#include <QHash>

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

Text hasNoPlace();

/// The first few, for the field of an omission.
QString namesInShort(const QStringList& names);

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

    /// The same for fields that the reader does not know.
    void omitUnknown(QStringList fields);

    /// The same for those members of the record that hold something and are not among the keys.
    void omitUnknown(const Node& record, const QStringList& knownKeys);

    /// Figures that the file has beside the text of this entry.
    void state(const FeatureText& entry, const StatedRules& stated);

    /// Spells that the file lists apart from the features.
    void addSpells(const Spellcasting& casting) { m_casting = casting; }
    void addSpellText(const Spell& spell) { m_spells << spell; }

    /// The record is no creature.
    void refuse(const QString& field, const Text& cause);

    /// The creature in the form that the rules expect, or the first fault.
    Result<ReadCreature> finish(StatBlockText creature) const;

private:
    std::optional<int> checked(const FileValue& cell, std::optional<double> number, int least);

    std::optional<Error> m_fault;
    QList<Error> m_omissions;
    QHash<QString, StatedRules> m_stated; ///< by the entry's name
    std::optional<Spellcasting> m_casting;
    QList<Spell> m_spells;
};

} // namespace kostka::combat
