#include "editors/dungeon/render/scene/Lighting.h"

namespace kostka::dungeon {

Lighting::Lighting(QRgb fog, double level)
    : m_fog(fog)
    , m_reach(4 + 5 * float(std::clamp(level, 0.0, 2.0)))
{
    const auto shadeOf = [fog](float clarity) { return Shade().tinted(fog, 1 - clarity); };
    const int steps = int(m_reach * stepsInSector);

    for (int step = 0; step <= steps; ++step) {
        const float share = float(step) / float(steps);
        m_lit.push_back(shadeOf(1.22F * (1 - share) / (1 + 3.5F * share * share)));
        m_glowing.push_back(shadeOf(1 - share * share));
    }
}

Lighting Lighting::outdoors(QRgb haze, float level, float reach, const Lighting& carried)
{
    Lighting lighting = carried;
    lighting.m_fog = haze;
    lighting.m_reach = reach;
    lighting.m_lit.clear();
    lighting.m_glowing.clear();

    const int steps = int(reach * stepsInSector);
    for (int step = 0; step <= steps; ++step) {
        const float share = float(step) / float(steps);
        const float torch = 0.8F * float(carried.at(share * reach, false).light) / float(Shade().light);
        const float clearness = 1 - share * share;
        lighting.m_lit.push_back(Shade().tinted(haze, 1 - std::max(level, torch * torch) * clearness));
        lighting.m_glowing.push_back(Shade().tinted(haze, 1 - clearness));
    }
    return lighting;
}

} // namespace kostka::dungeon
