#pragma once

#include "editors/battle/field/FieldGeometry.h"
#include "editors/common/Cue.h"
#include "libgame/battle/Battle.h"

#include <QRegion>

#include <chrono>

namespace kostka::battle {

/// A stack as it is seen at one moment, perhaps between two hexes.
struct StackFigure
{
    StackId id;
    Stack stack;
    QPointF foot;
    bool facesLeft = false;
    QPointF sway; ///< of the picture alone: a stride, a recoil or a flinch
    double opacity = 1;

    bool operator==(const StackFigure&) const = default;
};

struct Blast
{
    QPointF at;
    int damage = 0;
    double age = 0; ///< from 0 to 1
};

/// All that moves on the field, at one moment.
struct FieldScene
{
    std::vector<StackFigure> figures;
    QList<QPointF> scorches; ///< where stacks fell
    std::optional<QPointF> muzzleFlash;
    QPolygonF shellTrail; ///< the shell is its first point
    std::optional<Blast> blast;

    static FieldScene still(const Battle& battle, const FieldGeometry& geometry);

    /// The region to repaint, compared with an earlier moment of the same move.
    QRegion changesSince(const FieldScene& earlier, const FieldGeometry& geometry) const;
};

/// How one move looks and sounds as it happens: the walk, the blow or shot, and the hit.
class MoveAnimation
{
public:
    struct Sound
    {
        double progress = 0;
        Cue cue;
    };

    MoveAnimation(Battle before, const Move& move);

    /// At normal speed.
    std::chrono::milliseconds length() const;

    /// `progress` goes from 0 to 1.
    FieldScene sceneAt(double progress, const FieldGeometry& geometry) const;

    /// In the order in which they are heard.
    QList<Sound> sounds() const;

private:
    std::chrono::milliseconds walkLength() const;
    std::chrono::milliseconds blowLength() const;
    bool isMotorised() const;
    void showWalk(StackFigure& actor, double steps, const FieldGeometry& geometry) const;
    void showBlow(FieldScene& scene, double progress, const FieldGeometry& geometry) const;
    void showHit(FieldScene& scene, double age, const FieldGeometry& geometry) const;

    Battle m_before;
    Move m_move;
    std::vector<Hex> m_path;
};

} // namespace kostka::battle
