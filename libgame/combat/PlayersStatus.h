#pragma once

#include "libgame/combat/PlayerView.h"

#include <QJsonObject>

namespace kostka::combat {

/// What `status players` prints with `--json`, and what the players' server answers at `state`.
QJsonObject statusJson(const PlayerView& view);

QJsonObject deathSavesJson(const DeathTrack& death);

} // namespace kostka::combat
