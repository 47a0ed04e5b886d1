#pragma once

#include "libgame/combat/bestiary/import/characters/BeyondCharacter.h"

/// What a character of D&D Beyond can do in a fight.
namespace kostka::combat {

class FigureReader;

/// The weapons that are equipped, or all if none is; the unarmed strike; and a multiattack for Extra Attack.
QList<Feature> beyondAttacks(const BeyondCharacter& character, FigureReader& figures);
/// Those of its species, classes and feats, with their limits of use, and the names of its other features.
QList<Feature> beyondActions(const BeyondCharacter& character, FigureReader& figures);
/// A feature for each class that casts, and for each ability with which other spells are cast.
QList<Feature> beyondSpellcasting(const BeyondCharacter& character, FigureReader& figures);

/// The rules of an action that is an attack or asks for a save.
ActionRules rulesOfBeyondAction(const BeyondCharacter& character, const Node& action);
/// From the `limitedUse` of an action or a spell.
Usage usageOfBeyond(const BeyondCharacter& character, const Node& limit);
/// Without HTML, and without links such as [condition]prone[/condition].
QString plainBeyondText(const QString& html);
/// An action's short text with its figures in place of tags such as {{savedc:wis}}. Empty if one is not understood.
QString filledSnippet(const BeyondCharacter& character, const Node& action);

} // namespace kostka::combat
