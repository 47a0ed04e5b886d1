#pragma once

#include "libgame/combat/commands/Commands.h"

class QWidget;

/// Dialogs that find something by its name, and show it in full beside the list.
namespace kostka::combat {

class BestiaryPanel;

/// `cast` also learns whether the user wants to choose the level or the dice first. With no combatants, spells can
/// only be read.
void pickSpell(QWidget* parent, const Encounter& fight, std::optional<CombatantId> caster,
               const std::function<void(const CastSpell&, bool waits)>& cast);

void pickShape(QWidget* parent, const Encounter& fight, CombatantId who, const BestiaryPanel& bestiary,
               const std::function<bool(const ChangeShape&)>& change);

} // namespace kostka::combat
