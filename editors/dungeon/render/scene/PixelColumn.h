#pragma once

#include "editors/dungeon/render/scene/Lighting.h"
#include "editors/dungeon/render/scene/Texture.h"

#include <span>

namespace kostka::dungeon {

/// One column of an upright texture, as it lies on the screen.
struct Strip
{
    const Texture::Level* level = nullptr;
    float across = 0; ///< from 0 to 1
    float top = 0;    ///< in rows
    float height = 1;
    Shade shade;
    uint opacity = 256; ///< of 256, when it is blended

    /// The rows that are not transparent.
    Rows inkedRows() const;
    int alphaAt(int row) const;
};

/// The first row whose middle is below `y`.
inline int rowBelow(float y)
{
    // Added to make the number positive. A cast then rounds down, and is much quicker than std::floor().
    constexpr int farOffScreen = 1 << 20;
    constexpr double shift = farOffScreen + 0.5;
    return int(std::clamp<double>(y, -farOffScreen, farOffScreen) + shift) - farOffScreen;
}

/// One column of the picture, from the top down.
class PixelColumn
{
public:
    std::span<QRgb> pixels() const { return m_pixels; }
    void moveTo(std::span<QRgb> pixels) { m_pixels = pixels; }

    void fill(Rows rows, QRgb colour);

    /// The strip repeats above and below, and hides what was there.
    void paint(Rows rows, const Strip& strip);

    /// What was there shows through the strip's clear parts.
    void blend(Rows rows, const Strip& strip);

    /// Fades the rows from unchanged at the row `lit` to only the shade's haze from the row `dark` on.
    void darken(Rows rows, float lit, float dark, const Shade& shade);

private:
    /// Where a strip's first row lies in `m_texels`, and how far each next one is.
    struct Walk
    {
        uint down = 0;
        uint step = 0;
    };

    Walk shadeTexels(Rows rows, const Strip& strip, bool repeats);

    std::span<QRgb> m_pixels;
    std::vector<WideColour> m_texels;
};

} // namespace kostka::dungeon
