#include "editors/combat/map/TokenArt.h"

#include "editors/combat/bestiary/PortraitArt.h"
#include "libgame/combat/map/Tokens.h"
#include "libgame/combat/rules/Conditions.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kostka::combat {
namespace {

/// Around the token's squares, as a share of their width. The glow and the badges reach into it.
constexpr double tokenMargin = 0.2;

/// Below so many pixels nothing written on a token could be read.
constexpr double leastPixelsOfLettering = 17;

constexpr QColor tokenInk(0x1c, 0x20, 0x25);
constexpr QColor actingGold(0xff, 0xc4, 0x2e);

/// "2" of "Goblin 2", "(2)" of a hidden one, and the first letter of a name with no number.
QString markOf(const QString& name)
{
    const QString number = name.mid(withoutNumber(name).size()).trimmed();
    return number.isEmpty() ? name.left(name.isEmpty() || !name.front().isHighSurrogate() ? 1 : 2).toUpper() : number;
}

void paintTokenBadge(QPainter& painter, QPointF middle, double height, const QColor& colour, const QString& text)
{
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(height * 0.76)));
    painter.setFont(font);

    QRectF badge(0, 0, std::max(height, painter.fontMetrics().horizontalAdvance(text) + height * 0.3), height);
    badge.moveCenter(middle);
    painter.setPen(QPen(QColor(255, 255, 255, 200), std::max(0.8, height / 16)));
    painter.setBrush(colour);
    painter.drawRoundedRect(badge, height / 2, height / 2);
    painter.setPen(Qt::white);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintTokenHealth(QPainter& painter, const QRectF& box, double unit, const TokenLook& look)
{
    const double height = std::max(3.5, unit * 0.13);
    const QRectF bar(box.left() + box.width() * 0.14, box.bottom() - height, box.width() * 0.72, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tokenInk);
    painter.drawRoundedRect(bar, height / 2, height / 2);

    QRectF left = bar.adjusted(1, 0.8, -1, -0.8);
    left.setWidth(left.width() * std::clamp(look.shareOfHealth, 0.0, 1.0));
    painter.setBrush(look.health < Health::Bloodied    ? QColor(0x5c, 0xd0, 0x7c)
                     : look.health == Health::Bloodied ? QColor(0xf2, 0xb1, 0x2c)
                                                       : QColor(0xff, 0x5c, 0x4c));
    painter.drawRoundedRect(left, height / 3, height / 3);
}

void paintTokenLettering(QPainter& painter, const QRectF& box, double unit, const TokenLook& look)
{
    const double height = std::max(10.0, unit * 0.32);
    const QColor side = look.side == CombatSide::Enemy ? QColor(0xa3, 0x2b, 0x24) : QColor(0x1f, 0x62, 0x9c);
    paintTokenBadge(painter, box.topLeft() + QPointF(0.5, 0.45) * height, height, side, markOf(look.name));

    const double low = std::max(9.0, unit * 0.26);
    const qsizetype room = std::max(1, int(box.height() * 0.85 / low));
    for (qsizetype i = 0; i < std::min(room, look.effects.size()); ++i) {
        const bool isRest = i == room - 1 && look.effects.size() > room;
        paintTokenBadge(painter, box.topRight() + QPointF(-0.7, 0.5 + double(i)) * low, low, QColor(0x74, 0x3a, 0xa0),
                        isRest ? QString("+%1").arg(look.effects.size() - i) : look.effects[i].left(2));
    }
}

QPixmap pictureOfToken(const TokenLook& look, int width, double pixelRatio)
{
    const int margin = qRound(width * tokenMargin);
    QPixmap picture(QSize(1, 1) * (width + 2 * margin) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);

    const QRectF box(margin, margin, width, width);
    const double unit = width / std::sqrt(std::max(1, look.squares.width()));
    const int inset = qRound(unit * 0.05);
    const QRectF disc = box.adjusted(inset, inset, -inset, -inset);

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (look.isActing) {
        QRadialGradient glow(box.center(), width * (0.5 + tokenMargin));
        glow.setStops({{0.76, actingGold}, {1, QColor(0xff, 0xc4, 0x2e, 0)}});
        painter.fillRect(box.adjusted(-margin, -margin, margin, margin), glow);
    } else if (!look.isHidden && !look.isOut()) {
        painter.setBrush(QColor(0, 0, 0, 80));
        painter.drawEllipse(disc.adjusted(-1, 0, 1, unit * 0.06));
    }

    painter.setOpacity(look.isHidden ? 0.62 : 1);
    painter.drawPixmap(disc.topLeft(), tokenOf(look.portrait, int(disc.width()), pixelRatio,
                                               look.side != CombatSide::Enemy, look.isOut()));
    painter.setOpacity(1);

    const double stroke = std::max(1.5, unit / 16);
    if (look.isHidden) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(Qt::white, stroke, Qt::DotLine, Qt::FlatCap));
        painter.drawEllipse(disc);
    }
    if (look.isOut()) {
        const QRectF cross = disc.adjusted(width * 0.2, width * 0.2, -width * 0.2, -width * 0.2);
        painter.setPen(QPen(QColor(0xb8, 0x32, 0x2a), stroke * 1.4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
        return picture;
    }

    if (look.isActing) {
        const QPointF tip(box.center().x(), box.top() + margin * 0.5);
        painter.setPen(QPen(tokenInk, 1));
        painter.setBrush(actingGold);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-0.9, -1.4) * margin, tip + QPointF(0.9, -1.4) * margin}));
    }
    paintTokenHealth(painter, box, unit, look);
    if (width >= leastPixelsOfLettering)
        paintTokenLettering(painter, box, unit, look);
    return picture;
}

} // namespace

TokenLook TokenLook::of(const Encounter& fight, CombatantId id)
{
    const Combatant& combatant = *fight.find(id);
    TokenLook look{combatant.name,          squaresOf(fight, id),
                   Portrait::of(fight, id), combatant.side(),
                   healthOf(combatant),     double(combatant.hitPoints) / std::max(1, combatant.maxHitPoints)};
    for (const Effect& effect : fight.effectsOn(id)) {
        if (effect.kind != EffectKind::Cooldown && effect.kind != EffectKind::Lair)
            look.effects << effectTitle(effect.name).toString();
    }
    look.isActing = fight.acting == RingPlace(id);
    look.isHidden = combatant.hidden;
    return look;
}

TokenLook TokenLook::of(const PlayerView::Figure& figure)
{
    constexpr double quarter = 0.25;
    TokenLook look{figure.name, figure.squares, figure.portrait,
                   figure.side, figure.health,  std::max(0.0, 1 - quarter * int(figure.health))};
    for (const QString& effect : figure.effects)
        look.effects << effectTitle(effect).toString();
    look.isActing = figure.isActing;
    return look;
}

void TokenArt::setLooks(const QList<TokenLook>& looks)
{
    QHash<QString, qsizetype> before;
    for (qsizetype i = 0; i < m_looks.size(); ++i)
        before[m_looks[i].name] = i;

    QList<QPixmap> pictures;
    for (const TokenLook& look : looks) {
        const qsizetype old = before.value(look.name, -1);
        pictures << (old >= 0 && m_looks[old] == look ? m_pictures[old] : QPixmap());
    }
    m_looks = looks;
    m_pictures = pictures;

    m_stacking.resize(looks.size());
    std::iota(m_stacking.begin(), m_stacking.end(), 0);
    std::ranges::stable_sort(m_stacking, {}, [&](qsizetype i) {
        return std::tuple(!looks[i].isOut(), -looks[i].squares.width(), looks[i].isActing);
    });
}

void TokenArt::paint(QPainter& painter, qsizetype index, const QRectF& box)
{
    constexpr int leastWidth = 6;
    const int width = std::max(leastWidth, qRound(box.width()));
    const int whole = width + 2 * qRound(width * tokenMargin);
    const double pixelRatio = painter.device()->devicePixelRatioF();

    QPixmap& picture = m_pictures[index];
    if (picture.size() != QSize(whole, whole) * pixelRatio)
        picture = pictureOfToken(m_looks.at(index), width, pixelRatio);
    painter.drawPixmap((box.center() - QPointF(whole, whole) / 2).toPoint(), picture);
}

} // namespace kostka::combat
