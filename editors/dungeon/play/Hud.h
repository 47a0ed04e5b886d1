#pragma once

#include "libgame/dungeon/play/state/World.h"

#include <QImage>

class QPainter;

namespace kostka::dungeon {

/// `heading` is in quarter turns, clockwise from the north.
void paintCompass(QPainter& painter, const QRect& rect, double heading);

/// A line or a few, along the bottom of the area. Returns where they begin.
int paintCaption(QPainter& painter, const QRect& area, const QString& words, const QColor& colour);

/// Paints the fighters in the order of their turns, starting with whoever acts. It caches their pictures.
class TurnStrip
{
public:
    void paint(QPainter& painter, const QRect& rect, const World& world);
    void forget() { m_pictures.clear(); }

private:
    const QImage& pictureOf(const World& world, Someone who, int pixels);

    std::map<std::pair<QString, int>, QImage> m_pictures;
};

} // namespace kostka::dungeon
