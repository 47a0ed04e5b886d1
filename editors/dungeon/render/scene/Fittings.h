#pragma once

#include <QImage>

namespace kostka::dungeon {

/// The pictures that are laid over walls. Each is painted once, and is moved or swapped to animate it.
enum class Fitting {
    Arch,
    Door,
    Gate,
    Cracks,
    Niche,
    Lever,
    Glow,
    Torch,
    Banner,
    Plaque,
    Window,
    Fence,
    Keyhole,
    Button
};

/// On a wall of 500 by 320. For an ornament, it is counted from the point where that hangs.
QRectF boundsOf(Fitting fitting);

/// A lever's frames go from up to down, and a torch's frames loop.
int frameCountOf(Fitting fitting);

/// It fills the fitting's bounds.
QImage fittingPicture(Fitting fitting, int frame);

/// How far below the wall's top the opening under the arch begins, `x` from its left. Beside it, that is the floor.
double doorwayTop(double x);

/// How far a door or gate rises.
inline constexpr double doorwayTravel = 252;

} // namespace kostka::dungeon
