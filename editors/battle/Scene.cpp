#include "editors/battle/Scene.h"

#include <QLineF>

#include <cmath>
#include <numbers>

using namespace std::chrono_literals;

namespace kostka::battle {
namespace {

constexpr auto stepLength = 110ms;
constexpr auto blowLength = 300ms;
constexpr auto hitLength = 450ms;

Figure& figureOf(Scene& scene, StackId id)
{
    return *std::ranges::find(scene.figures, id, &Figure::id);
}

/// Rises from 0 to 1 and falls back as `progress` goes from 0 to 1.
double arch(double progress)
{
    return std::sin(progress * std::numbers::pi);
}

} // namespace

Scene Scene::still(const Position& position, const FieldGeometry& geometry)
{
    Scene scene;
    for (const Side side : {Side::Soviet, Side::German}) {
        for (const StackId id : position.stacksOf(side))
            scene.figures.push_back(
                {id, position.stack(id), geometry.centreOf(position.stack(id).at), side == Side::German});
    }
    return scene;
}

MoveFilm::MoveFilm(Position before, const Move& move)
    : m_before(std::move(before))
    , m_move(move)
    , m_path(m_before.pathsOf(m_before.active).pathTo(move.to))
{}

std::chrono::milliseconds MoveFilm::walkLength() const
{
    return stepLength * (std::ssize(m_path) - 1);
}

std::chrono::milliseconds MoveFilm::length() const
{
    return walkLength() + (m_move.target ? blowLength + hitLength : 0ms);
}

Scene MoveFilm::sceneAt(double progress, const FieldGeometry& geometry) const
{
    Scene scene = Scene::still(m_before, geometry);
    Figure& actor = figureOf(scene, m_before.active);
    const auto time = length() * progress;

    if (time < walkLength()) {
        const double steps = time / stepLength;
        const QLineF step(geometry.centreOf(m_path[size_t(steps)]), geometry.centreOf(m_path[size_t(steps) + 1]));
        actor.foot = step.pointAt(steps - std::floor(steps));
        actor.facesLeft = step.dx() < 0;
        return scene;
    }

    actor.foot = geometry.centreOf(m_move.to);
    if (m_move.target)
        showAttack(scene, time - walkLength(), geometry);
    return scene;
}

void MoveFilm::showAttack(Scene& scene, std::chrono::duration<double, std::milli> time,
                          const FieldGeometry& geometry) const
{
    Figure& actor = figureOf(scene, m_before.active);
    Figure& target = figureOf(scene, *m_move.target);
    const QLineF line(actor.foot, target.foot);
    const QPointF chestHeight(0, -0.3 * geometry.hexWidth());
    actor.facesLeft = line.dx() < 0;

    if (time < blowLength) {
        const double progress = time / blowLength;
        if (actor.stack.figures.ranged)
            scene.shell = line.pointAt(progress) + chestHeight - QPointF(0, arch(progress) * line.length() / 6);
        else
            actor.foot = line.pointAt(0.4 * arch(progress));
        return;
    }

    const double age = (time - blowLength) / hitLength;
    const int damage = actor.stack.damageTo(target.stack);
    scene.blast = Blast{target.foot + chestHeight, damage, age};
    target.stack = target.stack.afterDamage(damage);
    target.opacity = target.stack.isAlive() ? 1 : 1 - age;
}

} // namespace kostka::battle
