#pragma once

#include <QIcon>
#include <QPixmap>

namespace kostka {

/// One of resources/icons, in the text colour of whatever theme is on when it is painted.
QIcon icon(const QString& name);

/// An SVG resource, `width` logical pixels wide and sharp at the given device pixel ratio. Null if there is none.
QPixmap svgPicture(const QString& path, double width, double pixelRatio);

} // namespace kostka
