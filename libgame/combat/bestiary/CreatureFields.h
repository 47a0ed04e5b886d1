#pragma once

#include "libgame/combat/bestiary/import/csv/CsvColumns.h"

#include <QMap>

namespace kostka::combat {

/// A creature's figures and words as a person types them.
using CreatureFields = QMap<Column, QString>;

/// The initiative is left empty where it follows from Dexterity, so that it goes on following.
CreatureFields fieldsOf(const Creature& creature);

/// `creature` with these fields, or what is wrong, under the field's label.
Result<Creature> withFields(Creature creature, const CreatureFields& fields);

} // namespace kostka::combat
