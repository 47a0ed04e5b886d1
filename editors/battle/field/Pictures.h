#pragma once

#include "libgame/battle/Scenario.h"

#include <QColor>
#include <QIcon>
#include <QPixmap>

class QPainter;

namespace kostka::battle {

inline constexpr QColor snowColour(0xe6, 0xec, 0xf1);
inline constexpr QColor actingGold(0xf2, 0xb1, 0x2c);

/// How far down a unit's picture its feet are.
inline constexpr double groundInPicture = 112.0 / 128;

QColor colourOf(Faction flag);

/// A square picture that faces right. A name that we have no picture for gets the flag's infantry.
QPixmap unitPicture(const UnitType& type, Faction flag, double width, double pixelRatio);
QPixmap obstaclePicture(const QString& name, double width, double pixelRatio);

QPixmap mirrored(const QPixmap& picture);

/// The picture on a square of snow, where its dark lines show in either theme.
QIcon iconOnSnow(const QPixmap& picture);
QIcon unitIcon(const UnitType& type, Faction flag = Faction::Soviet);

/// A stack's count on a plate in its flag's colour. The plate's shape tells the sides apart too.
void paintCount(QPainter& painter, const QRectF& plate, int count, Faction flag);

} // namespace kostka::battle
