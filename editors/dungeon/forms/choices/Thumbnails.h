#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QIcon>

/// Small pictures for lists. Making one costs nothing: it is painted in the background when it is first looked at.
namespace kostka::dungeon {

/// One of the author's pictures or of our figures. Null if there is none of that name.
QIcon figureThumbnail(const Adventure& adventure, const QString& name);

/// One of the author's pictures, or one of our looks as a wall, floor, ceiling or backdrop, which `pictures` picks.
QIcon lookThumbnail(const Adventure& adventure, Domain pictures, const QString& name);

} // namespace kostka::dungeon
