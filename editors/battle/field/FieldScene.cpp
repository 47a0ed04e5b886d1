#include "editors/battle/field/FieldScene.h"

#include "libgame/battle/Stock.h"

#include <QLineF>

#include <cmath>
#include <numbers>

namespace kostka::battle {
namespace {

constexpr std::chrono::milliseconds stepLength(120);
constexpr std::chrono::milliseconds lungeLength(260);
constexpr std::chrono::milliseconds flightLength(480);
constexpr std::chrono::milliseconds hitLength(520);

// In hex widths.
constexpr double chestHeight = 0.3;
constexpr double strideHeight = 0.07;
constexpr double engineShake = 0.015;
constexpr double recoil = 0.1;
constexpr double flinch = 0.06;
constexpr QPointF muzzle(0.5, -0.55);

StackFigure& figureOf(FieldScene& scene, StackId id)
{
    return *std::ranges::find(scene.figures, id, &StackFigure::id);
}

/// Rises from 0 to 1 and falls back as `progress` goes from 0 to 1.
double arch(double progress)
{
    return std::sin(progress * std::numbers::pi);
}

} // namespace

FieldScene FieldScene::still(const Battle& battle, const FieldGeometry& geometry)
{
    const Position& position = battle.position();

    FieldScene scene;
    for (StackId id; id.value < std::ssize(position.stacks); ++id.value) {
        const Stack& stack = position.stack(id);
        if (stack.isAlive())
            scene.figures.push_back({id, stack, geometry.centreOf(stack.at), battle.facesLeft(id)});
        else
            scene.scorches.append(geometry.centreOf(stack.at));
    }
    return scene;
}

QRegion FieldScene::changesSince(const FieldScene& earlier, const FieldGeometry& geometry) const
{
    // How far the paint reaches from a figure's foot, a shell and a blast, in hex widths.
    constexpr QMarginsF roundFigure(0.7, 1, 0.7, 0.5);
    constexpr QMarginsF roundShell(0.4, 0.4, 0.4, 0.4);
    constexpr QMarginsF roundBlast(1.2, 1.3, 1.2, 1);

    QRegion region;
    const auto add = [&](const QPolygonF& points, const QMarginsF& margins) {
        if (!points.isEmpty())
            region += (points.boundingRect() + margins * geometry.hexWidth()).toAlignedRect();
    };

    for (const FieldScene* scene : {this, &earlier}) {
        for (size_t i = 0; i < figures.size(); ++i) {
            if (const StackFigure& figure = scene->figures[i]; figures[i] != earlier.figures[i])
                add(QPolygonF({figure.foot, figure.foot + figure.sway}), roundFigure);
        }
        add(scene->shellTrail, roundShell);
        if (scene->muzzleFlash)
            add(QPolygonF({*scene->muzzleFlash}), roundShell);
        if (scene->blast)
            add(QPolygonF({scene->blast->at}), roundBlast);
    }
    return region;
}

MoveAnimation::MoveAnimation(Battle before, const Move& move)
    : m_before(std::move(before))
    , m_move(move)
    , m_path(m_before.position().pathsOf(m_before.position().active).pathTo(move.to))
{}

std::chrono::milliseconds MoveAnimation::walkLength() const
{
    return stepLength * (std::ssize(m_path) - 1);
}

std::chrono::milliseconds MoveAnimation::blowLength() const
{
    return m_before.position().activeStack().figures.ranged ? flightLength : lungeLength;
}

std::chrono::milliseconds MoveAnimation::length() const
{
    return m_move.target ? walkLength() + blowLength() + hitLength : walkLength();
}

bool MoveAnimation::isMotorised() const
{
    return gaitOfUnitPictured(m_before.typeOf(m_before.position().active).picture) == Gait::Motorised;
}

QList<MoveAnimation::Sound> MoveAnimation::sounds() const
{
    const auto at = [&](std::chrono::milliseconds time) { return double(time.count()) / double(length().count()); };

    QList<Sound> sounds;
    if (m_path.size() > 1)
        sounds.append({0, isMotorised() ? Cue::Engine : Cue::Boots});
    if (m_move.target)
        sounds << Sound{at(walkLength()), Cue::Shot} << Sound{at(walkLength() + blowLength()), Cue::Hit};
    return sounds;
}

FieldScene MoveAnimation::sceneAt(double progress, const FieldGeometry& geometry) const
{
    FieldScene scene = FieldScene::still(m_before, geometry);
    StackFigure& actor = figureOf(scene, m_before.position().active);
    const auto time = length() * progress;

    if (time < walkLength() || !m_move.target) {
        showWalk(actor, time / stepLength, geometry);
        return scene;
    }

    actor.foot = geometry.centreOf(m_move.to);
    actor.facesLeft = figureOf(scene, *m_move.target).foot.x() < actor.foot.x();
    if (const auto sinceWalk = time - walkLength(); sinceWalk < blowLength())
        showBlow(scene, sinceWalk / blowLength(), geometry);
    else
        showHit(scene, (sinceWalk - blowLength()) / hitLength, geometry);
    return scene;
}

void MoveAnimation::showWalk(StackFigure& actor, double steps, const FieldGeometry& geometry) const
{
    if (m_path.size() < 2)
        return;

    const size_t done = std::min(size_t(steps), m_path.size() - 2);
    const double part = steps - double(done);
    const QLineF step(geometry.centreOf(m_path[done]), geometry.centreOf(m_path[done + 1]));
    actor.foot = step.pointAt(part);
    actor.facesLeft = step.dx() < 0;
    actor.sway.setY(-arch(part) * (isMotorised() ? engineShake : strideHeight) * geometry.hexWidth());
}

void MoveAnimation::showBlow(FieldScene& scene, double progress, const FieldGeometry& geometry) const
{
    constexpr double flashShare = 0.3;
    constexpr int trailPuffs = 14;
    constexpr double puffSpacing = 0.016;

    StackFigure& actor = figureOf(scene, m_before.position().active);
    const QPointF targetFoot = figureOf(scene, *m_move.target).foot;
    const double unit = geometry.hexWidth();
    const double forward = actor.facesLeft ? -1 : 1;

    if (!actor.stack.figures.ranged) {
        actor.sway = (targetFoot - actor.foot) * 0.4 * arch(progress);
        return;
    }

    const QLineF line(actor.foot + QPointF(forward * muzzle.x(), muzzle.y()) * unit,
                      targetFoot - QPointF(0, chestHeight * unit));
    if (progress < flashShare) {
        scene.muzzleFlash = line.p1();
        actor.sway.setX(-forward * recoil * unit * arch(progress / flashShare));
    }
    for (int puff = 0; puff < trailPuffs && puff * puffSpacing <= progress; ++puff) {
        const double flown = progress - puff * puffSpacing;
        scene.shellTrail << line.pointAt(flown) - QPointF(0, arch(flown) * line.length() / 7);
    }
}

void MoveAnimation::showHit(FieldScene& scene, double age, const FieldGeometry& geometry) const
{
    constexpr int shakes = 6;

    StackFigure& target = figureOf(scene, *m_move.target);
    const int damage = m_before.position().activeStack().damageTo(target.stack);
    scene.blast = Blast{target.foot - QPointF(0, chestHeight * geometry.hexWidth()), damage, age};
    target.stack = target.stack.afterDamage(damage);
    target.sway.setX(flinch * geometry.hexWidth() * arch(shakes * age) * (1 - age));
    target.opacity = target.stack.isAlive() ? 1 : 1 - age;
}

} // namespace kostka::battle
