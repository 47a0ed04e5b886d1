#pragma once

#include "editors/dungeon/play/frame/Pictures.h"

/// What is painted over the view.
namespace kostka::dungeon {

/// `heading` is in quarter turns, clockwise from the north.
void paintCompass(QPainter& painter, const QRect& rect, double heading);

/// A line or a few, along the bottom of the area. Returns where they begin.
int paintCaption(QPainter& painter, const QRect& area, const QString& words, const QColor& colour);

/// The fighters in the order of their turns, starting with whoever acts.
void paintTurns(QPainter& painter, const QRect& rect, const World& world, PictureCache& pictures);

constexpr int enemyPlateWidth = 220;

/// A monster's name, health, and the elements that harm it more or less, in the top right corner of the area.
void paintEnemy(QPainter& painter, const QRect& area, const World& world, const Monster& monster);

/// How the game has ended, with the author's last words.
void paintEnding(QPainter& painter, const QRect& area, const World& world);

} // namespace kostka::dungeon
