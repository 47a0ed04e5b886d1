#pragma once

#include <QRgb>

#include <algorithm>
#include <vector>

namespace kostka::dungeon {

/// A colour with 16 bits for each channel, so that one multiplication scales all four.
using WideColour = quint64;

inline constexpr WideColour lowBytes = 0x00ff00ff00ff00ff;

/// Blue, red, green and alpha, from the lowest bits up.
constexpr WideColour widened(QRgb colour)
{
    return (colour | WideColour(colour) << 24) & lowBytes;
}

/// Divides by 256 too.
constexpr QRgb narrowed(WideColour colour)
{
    colour = colour >> 8 & lowBytes;
    return QRgb(colour | colour >> 24);
}

/// What light and fog make of a colour: `colour * light + haze`, of 256 parts.
struct Shade
{
    uint light = 256;
    WideColour haze = 0;

    Shade dimmed(float brightness) const { return {uint(float(light) * brightness), haze}; }

    /// With `share` of the colour, from 0 to 1, replaced by `tint`.
    Shade tinted(QRgb tint, float share) const
    {
        const auto taken = uint(float(light) * std::clamp(share, 0.0F, 1.0F));
        return {light - taken, haze + widened(tint) * taken};
    }
};

/// The party's light or the sky's, which gives way to fog with distance.
class Lighting
{
public:
    /// `level` is Scene::light.
    Lighting(QRgb fog, double level);

    /// Under a sky that gives `level` of full light. Close by, the party's own light adds to that.
    static Lighting outdoors(QRgb haze, float level, float reach, const Lighting& carried);

    QRgb fog() const { return m_fog; }

    /// In sectors. Beyond it there is only fog.
    float reach() const { return m_reach; }

    /// What `glows`, such as a flame, is seen from farther away.
    const Shade& at(float distance, bool glows) const
    {
        return (glows ? m_glowing : m_lit)[size_t(std::min(distance, m_reach) * stepsInSector)];
    }

private:
    static constexpr float stepsInSector = 48;

    QRgb m_fog;
    float m_reach;
    std::vector<Shade> m_lit;
    std::vector<Shade> m_glowing;
};

} // namespace kostka::dungeon
