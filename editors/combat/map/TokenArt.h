#pragma once

#include "libgame/combat/PlayerView.h"

#include <QPixmap>

class QPainter;

namespace kostka::combat {

/// All that a token shows.
struct TokenLook
{
    QString name;
    QRect squares;
    Portrait portrait;
    CombatSide side = CombatSide::Enemy;
    Health health = Health::Unhurt;
    double shareOfHealth = 1;
    QStringList effects; ///< in the user's language
    bool isActing = false;
    bool isHidden = false;

    static TokenLook of(const Encounter& fight, CombatantId id);

    /// Its bar tells no more than the word for its health.
    static TokenLook of(const PlayerView::Figure& figure);

    bool isOut() const { return health == Health::Down || health == Health::Dead; }
    bool operator==(const TokenLook&) const = default;
};

/// Paints tokens, and keeps each one's picture until its look or its size changes.
class TokenArt
{
public:
    void setLooks(const QList<TokenLook>& looks);
    const QList<TokenLook>& looks() const { return m_looks; }

    /// Indexes the looks, the lowest first: the fallen, then the large, and whoever acts on top.
    const QList<qsizetype>& stacking() const { return m_stacking; }

    void paint(QPainter& painter, qsizetype index, const QRectF& box);

private:
    QList<TokenLook> m_looks;
    QList<QPixmap> m_pictures;
    QList<qsizetype> m_stacking;
};

} // namespace kostka::combat
