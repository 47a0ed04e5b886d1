#pragma once

#include "libgame/combat/creature/Creature.h"

/// Built-in creatures, spells and conditions are stored in English, and translated when they are shown. Their
/// catalogue is translations/rules, with the one context "Rules".
namespace kostka::combat {

/// A name or a phrase, looked up whole. One that the catalogue lacks comes back unchanged.
Text rulesText(const QString& english);

/// A built-in creature's name in the user's language; any other as it stands.
Text titleOf(const Creature& creature);

/// titleOf() for a whole bestiary, fast enough to run on every keystroke.
QStringList titlesOfAll(const QList<Creature>& creatures);

/// `text` with its dice as the user's language writes them: "2k6" in Czech and Polish.
QString withLocalDice(QString text);

} // namespace kostka::combat
