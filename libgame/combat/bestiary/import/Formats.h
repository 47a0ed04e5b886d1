#pragma once

#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/Node.h"

/// The readers behind importCreatures(), each in a file of its own.
namespace kostka::combat {

/// Finds the records of a JSON file, and hands each to the reader of its format.
Result<Import> readJsonCreatures(const QByteArray& bytes);

Result<Import> readFightClub(const QByteArray& bytes);

/// Open5e v1 grew out of 5e-database's old layout, and shares its keys.
Result<Creature> readFifthEditionDatabase(const Node& record);
Result<Creature> readOpen5eV2(const Node& record);
Result<Creature> readImprovedInitiative(const Node& record);
Result<Creature> readFoundry5e(const Node& actor);
Result<Creature> readFoundryPathfinder(const Node& actor);

} // namespace kostka::combat
