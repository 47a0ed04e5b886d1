#include "editors/dungeon/play/Hud.h"

#include "editors/dungeon/render/scene/FigurePicture.h"
#include "libgame/dungeon/media/Figures.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace kostka::dungeon {
namespace {

constexpr QColor smoke(0, 0, 0, 170);
constexpr QColor parchmentInk(0xf6, 0xe9, 0xcf);
constexpr QColor amber(0xe0, 0x8a, 0x1e);

Text letterOf(Direction direction)
{
    switch (direction) {
    case Direction::North: return translate("DungeonTab", "N", "north, on a compass");
    case Direction::East: return translate("DungeonTab", "E", "east, on a compass");
    case Direction::South: return translate("DungeonTab", "S", "south, on a compass");
    case Direction::West: return translate("DungeonTab", "W", "west, on a compass");
    }
    return {};
}

/// Starting with whoever acts now.
QList<Someone> orderOfTurns(const Fight& fight)
{
    QList<Someone> order;
    for (const combat::CombatantId id : fight.ring.order()) {
        if (const auto fighter = std::ranges::find(fight.fighters, id, &Fighter::combatant);
            fighter != fight.fighters.end())
            order << fighter->who;
    }

    if (const auto acting = fight.acting(); acting && order.contains(*acting))
        std::ranges::rotate(order, order.begin() + order.indexOf(*acting));
    return order;
}

} // namespace

void paintCompass(QPainter& painter, const QRect& rect, double heading)
{
    const QPointF centre = QRectF(rect).center();
    const double radius = rect.width() / 2.0;

    painter.setPen(QPen(QColor(0xb0, 0x90, 0x50), 1.5));
    painter.setBrush(smoke);
    painter.drawEllipse(centre, radius, radius);

    // The card turns, so that the way ahead is always at the top.
    for (const Direction direction : allDirections) {
        const double angle = (int(direction) - heading) * std::numbers::pi / 2;
        const QPointF way(std::sin(angle), -std::cos(angle));
        const QPointF across(-way.y(), way.x());

        painter.setPen(Qt::NoPen);
        painter.setBrush(direction == Direction::North ? QColor(0xd9, 0x48, 0x3b) : QColor(0x9a, 0x92, 0x80));
        painter.drawPolygon(QPolygonF({centre + way * radius * 0.42, centre + across * 3, centre - across * 3}));

        QRectF letter(0, 0, radius, radius);
        letter.moveCenter(centre + way * radius * 0.7);
        painter.setPen(way.y() < -0.7 ? amber.lighter(125) : parchmentInk.darker(130));
        painter.drawText(letter, Qt::AlignCenter, letterOf(direction).toString());
    }
}

int paintCaption(QPainter& painter, const QRect& area, const QString& words, const QColor& colour)
{
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;

    const QRect needed = painter.boundingRect(area.adjusted(30, 0, -30, -16), flags, words);
    painter.setPen(Qt::NoPen);
    painter.setBrush(smoke);
    painter.drawRoundedRect(needed.adjusted(-14, -7, 14, 7), 8, 8);
    painter.setPen(colour);
    painter.drawText(needed, flags, words);
    return needed.top();
}

void TurnStrip::paint(QPainter& painter, const QRect& rect, const World& world)
{
    QRect frame(rect.topLeft(), QSize(rect.height(), rect.height()));

    for (const Someone& who : orderOfTurns(*world.fight)) {
        const bool isHero = std::holds_alternative<HeroId>(who);
        if (frame.right() > rect.right())
            break;
        if (isHero ? !world.hero(std::get<HeroId>(who)).isUp() : !world.find(std::get<MonsterId>(who)))
            continue;

        const bool acts = world.fight->acting() == who;
        const QRect box = acts ? frame : frame.adjusted(3, 0, -3, -6);
        painter.setPen(acts ? QPen(amber, 3) : QPen(parchmentInk.darker(180), 1));
        painter.setBrush(isHero ? QColor(0x2a, 0x3c, 0x50, 220) : QColor(0x70, 0x28, 0x24, 220));
        painter.drawRoundedRect(box, 5, 5);
        painter.drawImage(box.adjusted(2, 2, -2, -2), pictureOf(world, who, 2 * rect.height()));
        frame.translate(rect.height() + (acts ? 4 : 0), 0);
    }
}

const QImage& TurnStrip::pictureOf(const World& world, Someone who, int pixels)
{
    const QString name = std::holds_alternative<HeroId>(who)
                             ? world.hero(std::get<HeroId>(who)).portrait
                             : pictureFor(world.adventure, *world.kindOf(*world.find(std::get<MonsterId>(who))));

    const auto [entry, isNew] = m_pictures.try_emplace({name, pixels});
    if (isNew)
        entry->second = figurePicture(world.adventure, name, {pixels, pixels});
    return entry->second;
}

} // namespace kostka::dungeon
