#pragma once

#include <QPainter>
#include <QRectF>

#include <array>

namespace kostka::dungeon {

// These paint on a wall of 500 by 320. The fronts leave its middle free for a door.
void paintTimberedFront(QPainter& painter);
void paintCottageFront(QPainter& painter);
void paintPanelling(QPainter& painter);
void paintFence(QPainter& painter);

/// Either side of the door, in both kinds of house front.
inline constexpr std::array windowsOfFront{QRectF(40, 96, 58, 84), QRectF(402, 96, 58, 84)};

void paintWindow(QPainter& painter, const QRectF& opening);

} // namespace kostka::dungeon
