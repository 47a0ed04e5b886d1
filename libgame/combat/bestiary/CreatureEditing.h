#pragma once

#include "libgame/combat/creature/Creature.h"

/// What follows when a person changes one field of a stat block.
namespace kostka::combat {

/// `edited`, with an initiative that goes on following Dexterity if it did so before.
Creature withInitiativeKept(const Creature& before, Creature edited);

/// `edited`, with what the reader now finds in its name and text. A field that the reader sees as it did before keeps
/// its value, so a correction outlives further typing. A multiattack may refer to `others`.
Feature withTextRead(const Feature& before, Feature edited, const QList<Feature>& others);

/// The creature with its names trimmed, or why it cannot be kept.
Result<Creature> checkedCreature(Creature creature);

} // namespace kostka::combat
