#include "editors/dungeon/render/StrikeFigures.h"

#include <cmath>
#include <numbers>

namespace kostka::dungeon {
namespace {

using StrikeKind = event::Strike::Kind;

struct StrikePoint
{
    SectorId sector;
    QPointF position{0.5, 0.5};
};

/// A straight way through exits.
struct LineOfFire
{
    Direction direction = Direction::North;
    int length = 0;
};

std::optional<LineOfFire> lineBetween(const Map& map, SectorId from, SectorId to)
{
    constexpr int longest = 12;

    for (const Direction direction : allDirections) {
        std::optional<SectorId> reached = from;
        for (int length = 0; reached && map.has(*reached) && length <= longest; ++length) {
            if (reached == to)
                return LineOfFire{direction, length};
            reached = map.exitOf({*reached, direction});
        }
    }
    return std::nullopt;
}

Figure* figureOf(Scene& scene, Someone who)
{
    const auto* monster = std::get_if<MonsterId>(&who);
    const auto found = std::ranges::find_if(
        scene.figures, [&](const Figure& figure) { return monster && figure.tag == monster->value; });
    return found == scene.figures.end() ? nullptr : &*found;
}

bool isAtCamera(const Scene& scene, Someone who, SectorId sector)
{
    return std::holds_alternative<HeroId>(who) && sector == scene.camera.sector;
}

/// Just in front of someone, as the camera sees it.
StrikePoint pointOf(Scene& scene, Someone who, SectorId sector)
{
    if (const Figure* figure = figureOf(scene, who))
        return {figure->sector, figure->position - 0.1 * scene.camera.ahead()};
    return isAtCamera(scene, who, sector) ? StrikePoint{sector, scene.camera.position + 0.35 * scene.camera.ahead()}
                                          : StrikePoint{sector};
}

QString magicOf(const event::Strike& strike)
{
    if (strike.isFriendly)
        return "healing-light";

    switch (strike.element) {
    case script::Element::Fire: return "fireball";
    case script::Element::Water: return "frost-bolt";
    case script::Element::Earth: return "poison-cloud";
    case script::Element::Air: return "lightning-bolt";
    case script::Element::Mind: return "mind-wave";
    default: return "spark";
    }
}

/// `share` goes from 0 to 1 on the way.
void showFlight(Scene& scene, const event::Strike& strike, double share)
{
    const StrikePoint from = pointOf(scene, strike.by, strike.from);
    const StrikePoint to = pointOf(scene, strike.at, strike.to);
    const auto line = lineBetween(scene.map, from.sector, to.sector);
    if (!line)
        return;

    const QPointF step = unitStep(line->direction);
    const bool isSpell = strike.kind == StrikeKind::Spell;
    Figure missile{.picture = isSpell                    ? magicOf(strike)
                              : strike.picture.isEmpty() ? QString("arrow")
                                                         : strike.picture,
                   .sector = from.sector,
                   .position = from.position + (to.position + step * line->length - from.position) * share,
                   .lift = 0.3 + 0.06 * std::sin(share * std::numbers::pi),
                   .scale = isSpell ? 0.6 + 0.5 * share : 0.9};

    for (int i = 0; i < line->length && QPointF::dotProduct(missile.position - QPointF(0.5, 0.5), step) > 0.5; ++i) {
        missile.sector = *scene.map.exitOf({missile.sector, line->direction});
        missile.position -= step;
    }
    scene.figures.push_back(missile);
}

/// A hero's weapon sweeps across the view. A monster lunges.
void showSwing(Scene& scene, const event::Strike& strike, double progress)
{
    const double share = progress / (2 * momentOfImpact);
    if (share >= 1)
        return;

    const double out = std::sin(share * std::numbers::pi);
    if (Figure* monster = figureOf(scene, strike.by)) {
        if (const auto line = lineBetween(scene.map, strike.from, strike.to))
            monster->position += (line->length == 0 ? QPointF() : unitStep(line->direction)) * (0.3 * out * out);
    } else if (isAtCamera(scene, strike.by, strike.from) && !strike.picture.isEmpty()) {
        scene.closeUps.push_back({strike.picture,
                                  {0.55 - 0.85 * share, 0.66 - 0.32 * out},
                                  0.62,
                                  -10 - 120 * share,
                                  std::min(1.0, 3 * out)});
    }
}

/// `share` goes from 0 to 1 as it fades. It is larger where the target is weak to it, and smaller where it resists.
void showImpact(Scene& scene, const event::Strike& strike, double share)
{
    const bool isMagic = strike.kind == StrikeKind::Spell || strike.element != script::Element::None;
    const bool isClaws =
        strike.kind == StrikeKind::Blow && strike.picture.isEmpty() && std::holds_alternative<MonsterId>(strike.by);
    const QString picture = isMagic ? magicOf(strike) : QString(isClaws ? "claw-marks" : "slash");

    const double force = strike.effectiveness == Effectiveness::Normal ? 1
                         : strike.effectiveness == Effectiveness::Weak ? 1.4
                                                                       : 0.6;
    const double size = force * (0.7 + 0.5 * std::sqrt(share));
    const double opacity = 0.95 * (1 - share * share);

    if (isAtCamera(scene, strike.at, strike.to)) {
        const double rise = strike.isFriendly ? 0.25 - 0.3 * share : 0.08;
        const double aside = 0.12 * (std::get<HeroId>(strike.at).value % 4 - 1.5);
        scene.closeUps.push_back({picture, {aside, rise}, 0.6 * size, 0, 0.8 * opacity});
    } else {
        const StrikePoint at = pointOf(scene, strike.at, strike.to);
        const double scale = 2.5 * size;
        scene.figures.push_back({.picture = picture,
                                 .sector = at.sector,
                                 .position = at.position,
                                 .lift = 0.42 - 0.14 * scale,
                                 .scale = scale,
                                 .opacity = opacity});
    }
}

} // namespace

void showStrike(Scene& scene, const event::Strike& strike, double progress)
{
    if (strike.kind == StrikeKind::Blow)
        showSwing(scene, strike, progress);

    if (strike.isFriendly)
        showImpact(scene, strike, progress);
    else if (progress >= momentOfImpact)
        showImpact(scene, strike, (progress - momentOfImpact) / (1 - momentOfImpact));
    else if (strike.kind != StrikeKind::Blow)
        showFlight(scene, strike, progress / momentOfImpact);
}

} // namespace kostka::dungeon
