#pragma once

#include <QColor>

#include <algorithm>

namespace kostka {

inline QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(float(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

} // namespace kostka
