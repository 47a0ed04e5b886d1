#pragma once

#include <QPainter>

namespace kostka::dungeon {

// These paint on a wall of 500 by 320. The fronts leave its middle free for a door.
void paintTimberedFront(QPainter& painter);
void paintCottageFront(QPainter& painter);
void paintPanelling(QPainter& painter);
void paintFence(QPainter& painter);

void paintWindow(QPainter& painter, const QRectF& opening);

} // namespace kostka::dungeon
