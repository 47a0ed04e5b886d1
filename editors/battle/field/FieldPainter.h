#pragma once

#include "editors/battle/field/FieldScene.h"
#include "editors/battle/field/Sprites.h"

class QPainter;

namespace kostka::battle {

/// The colours that the colour-blind palette replaces. Those of the two flags, and the blue of a path, need no
/// replacing.
struct FieldInks
{
    QColor hint;
    QColor enemy;
};

inline constexpr FieldInks usualInks{.hint = {0x15, 0x80, 0x3d}, .enemy = {0xd8, 0x3a, 0x2e}};
inline constexpr FieldInks colourBlindInks{.hint = {0x00, 0x00, 0x00}, .enemy = {0xb0, 0x30, 0x00}};

/// Paints the layers of the field. Call its functions from the back to the front.
class FieldPainter
{
public:
    static constexpr QColor pathBlue{0x17, 0x55, 0xa0};

    FieldPainter(QPainter& painter, Sprites& sprites, const Battle& battle, const FieldInks& inks = usualInks);

    const FieldGeometry& geometry() const { return m_geometry; }
    const FieldInks& inks() const { return m_inks; }

    /// With the blocked hexes shaded.
    void paintGround();

    /// Where the acting stack can go, and whom it can strike.
    void paintChoices();

    /// Hatched, so that it can be told from the blue that it may lie on.
    void paintDanger(const HexSet& hexes);

    /// The way that a move would take, and its blow or shot.
    void paintAim(const Move& move, const QColor& colour);

    void fillHex(Hex hex, const QColor& colour);
    void paintOutline(Hex hex, const QColor& colour);

    /// Stacks and obstacles, so that nearer ones hide those behind; then counts, shots and hits.
    /// An obstacle that hides the `revealed` hex is see-through.
    void paintScene(const FieldScene& scene, std::optional<Hex> revealed = {});

    void paintObstacle(const Obstacle& obstacle, double opacity = 1);

    /// Paints small arrows beside a stack's count, because its picture may hide its hex.
    void paintMarkAt(Hex hex);

    /// A few words above whatever stands on a hex.
    void paintTag(Hex hex, const QString& words);

private:
    void paintFigure(const StackFigure& figure);
    void paintSprite(const Sprite& sprite, QPointF centre, double opacity);
    void paintShot(const FieldScene& scene);
    void paintBlast(const Blast& blast);
    void paintGlow(QPointF centre, double radius, double opacity);
    QFont boldFont(double hexWidths) const;

    QPainter& m_painter;
    Sprites& m_sprites;
    const FieldGeometry& m_geometry;
    const Battle& m_battle;
    FieldInks m_inks;
    double m_unit; ///< a hex's width
};

} // namespace kostka::battle
