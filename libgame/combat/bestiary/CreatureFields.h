#pragma once

#include "libgame/combat/bestiary/import/csv/CsvColumns.h"

#include <QMap>

namespace kostka::combat {

/// A creature's figures and words as a person types them.
using CreatureFields = QMap<Column, QString>;

/// The initiative is left empty where it follows from Dexterity, so that it goes on following.
CreatureFields fieldsOf(const Creature& creature);

/// `original` with these fields, or what is wrong, under the field's label.
Result<Creature> withFields(const Creature& original, const CreatureFields& fields);

} // namespace kostka::combat
