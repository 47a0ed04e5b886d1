#pragma once

#include "editors/combat/CombatDocument.h"

class QWidget;

/// Each of these opens a dialog, which runs one command when it is accepted and deletes itself.
namespace kostka::combat {

/// A character's figures, saves, passive scores, defences, slots, hit dice and experience.
void askForSheet(QWidget* parent, const Encounter& fight, CombatantId id, const RunCommand& run);
/// Who counts, the experience and the loot. With no character in the fight there is nothing to ask.
void askToEndFight(QWidget* parent, const Encounter& fight, const RunCommand& run);
/// The hit dice that each spends. With nobody hurt there is nothing to ask.
void askForShortRest(QWidget* parent, const Encounter& fight, const RunCommand& run);
void askForLoot(QWidget* parent, const Encounter& fight, const RunCommand& run);

} // namespace kostka::combat
