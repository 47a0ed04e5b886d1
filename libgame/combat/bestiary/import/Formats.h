#pragma once

#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/Node.h"
#include "libgame/combat/creature/reading/SpellReader.h"

#include <array>

/// Every format that creatures are imported from. Each is defined in a file of its own. The order matters: the first
/// that recognises a file or a record reads it.
namespace kostka::combat {

enum class Recognition {
    No,
    BySyntax,  ///< the syntax fits, but the file may hold no creatures
    ByContent, ///< it holds creatures, so File > Open gives it to the tracker
};

/// How many characters are enough to tell JSON, XML and a table apart.
constexpr qsizetype syntaxSample = 16LL * 1024;

/// A format of whole files.
struct CreatureFileFormat
{
    const char* patterns;                               ///< for file dialogs, separated by spaces
    Recognition (*recognise)(const QString& beginning); ///< gets text that may be cut off anywhere
    Result<Import> (*read)(QString&& text);
};

extern const CreatureFileFormat journalFile;
extern const CreatureFileFormat jsonFile;
extern const CreatureFileFormat obsidianNoteFile;
extern const CreatureFileFormat yamlFile;
extern const CreatureFileFormat fightClubFile;
extern const CreatureFileFormat statBlockTextFile;
extern const CreatureFileFormat tableFile;

/// The table is last, because any text may be one.
inline constexpr std::array creatureFileFormats{&journalFile,   &obsidianNoteFile,  &jsonFile, &yamlFile,
                                                &fightClubFile, &statBlockTextFile, &tableFile};

/// A format of one creature in JSON. `jsonFile` finds the records in lists, wrappers and JSON Lines.
struct CreatureRecordFormat
{
    bool (*recognises)(const Node& record);
    Result<ReadCreature> (*read)(const Node& record);
};

extern const CreatureRecordFormat dndBeyondRecord;
extern const CreatureRecordFormat pathbuilderRecord;
extern const CreatureRecordFormat fiveToolsRecord;
extern const CreatureRecordFormat critterDbRecord;
extern const CreatureRecordFormat pf2ToolsRecord;
extern const CreatureRecordFormat pathfinder1Record;
extern const CreatureRecordFormat fantasyStatblockRecord;
extern const CreatureRecordFormat open5eV2Record;
extern const CreatureRecordFormat fifthEditionDatabaseRecord; ///< Open5e v1 shares its keys
extern const CreatureRecordFormat improvedInitiativeRecord;
extern const CreatureRecordFormat foundryPathfinderRecord;
extern const CreatureRecordFormat foundry5eRecord;

inline constexpr std::array creatureRecordFormats{
    &dndBeyondRecord,          &pathbuilderRecord,       &fiveToolsRecord,
    &critterDbRecord,          &pf2ToolsRecord,          &pathfinder1Record,
    &fantasyStatblockRecord,   &open5eV2Record,          &fifthEditionDatabaseRecord,
    &improvedInitiativeRecord, &foundryPathfinderRecord, &foundry5eRecord};

/// A format of one spell in JSON.
struct SpellRecordFormat
{
    bool (*recognises)(const Node& record);
    Spell (*read)(const Node& record);
};

extern const SpellRecordFormat fiveToolsSpellRecord;
extern const SpellRecordFormat foundry5eSpellRecord;
extern const SpellRecordFormat databaseSpellRecord; ///< 5e-database, Open5e and Improved Initiative

inline constexpr std::array spellRecordFormats{&foundry5eSpellRecord, &fiveToolsSpellRecord, &databaseSpellRecord};

/// Empties `text`, so that a large file is not in memory twice.
QByteArray takeUtf8(QString& text);

} // namespace kostka::combat
