#pragma once

#include "libgame/combat/bestiary/import/foundry/Foundry5eSheet.h"

namespace kostka::combat {

/// The features among the items of a Foundry dnd5e actor. Their figures and omissions go to `figures`.
QList<FeatureText> featuresOfItems(const Sheet5e& sheet, FigureReader& figures);

/// Gives `figures` the actor's slots, the spells that it can cast, and their texts.
void readSpellsOfSheet(const Sheet5e& sheet, FigureReader& figures);

/// The actor's ability, DC and attack bonus, with no spells.
Spellcasting castingFiguresOf(const Sheet5e& sheet);

} // namespace kostka::combat
