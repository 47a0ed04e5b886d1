#pragma once

#include "libgame/combat/PlayerView.h"
#include "libgame/combat/PlayersStatus.h"
#include "libgame/combat/Table.h"

/// A fight as `combat run` prints it.
namespace kostka::cli {

QJsonObject statusJson(const combat::Encounter& fight);

QString statusText(const combat::Encounter& fight);
QString statusText(const combat::PlayerView& view);

/// Each with the command that answers it.
QStringList promptLines(const combat::Encounter& fight);

QString statBlockText(const combat::Encounter& fight, combat::CombatantId id);
QString storedText(const combat::Table& table);
QString helpText();

} // namespace kostka::cli
