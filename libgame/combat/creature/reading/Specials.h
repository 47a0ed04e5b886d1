#pragma once

#include "libgame/combat/creature/Feature.h"

/// Reading the features that are more than a roll. `text` is the feature's plain wording.
namespace kostka::combat {

/// Nothing unless every attack that it names is among `others`.
QList<QList<MultiattackStep>> readMultiattack(const QString& text, const QList<Feature>& others);

std::optional<Spellcasting> readSpellcasting(const Feature& feature, const QString& text);
std::optional<Regeneration> readRegeneration(const Feature& feature, const QString& text);
TraitRule readTraitRule(const Feature& feature, const QString& text);

} // namespace kostka::combat
