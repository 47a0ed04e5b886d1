#pragma once

#include "editors/battle/FieldGeometry.h"
#include "libgame/battle/Position.h"

#include <chrono>

namespace kostka::battle {

/// A stack as it is seen at one moment, perhaps between two hexes.
struct Figure
{
    StackId id;
    Stack stack;
    QPointF foot;
    bool facesLeft = false;
    double opacity = 1;
};

struct Blast
{
    QPointF at;
    int damage = 0;
    double age = 0; ///< from 0 to 1
};

/// All that moves on the field, at one moment.
struct Scene
{
    std::vector<Figure> figures;
    std::optional<QPointF> shell;
    std::optional<Blast> blast;

    static Scene still(const Position& position, const FieldGeometry& geometry);
};

/// How one move looks as it happens: the walk, the blow or shot, and the hit.
class MoveFilm
{
public:
    MoveFilm(Position before, const Move& move);

    /// At normal speed.
    std::chrono::milliseconds length() const;

    /// `progress` goes from 0 to 1.
    Scene sceneAt(double progress, const FieldGeometry& geometry) const;

private:
    std::chrono::milliseconds walkLength() const;
    void showAttack(Scene& scene, std::chrono::duration<double, std::milli> time, const FieldGeometry& geometry) const;

    Position m_before;
    Move m_move;
    std::vector<Hex> m_path;
};

} // namespace kostka::battle
