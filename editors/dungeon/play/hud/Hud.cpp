#include "editors/dungeon/play/hud/Hud.h"

#include "editors/common/Colours.h"
#include "editors/common/widgets/Labels.h"
#include "editors/dungeon/play/frame/Skin.h"
#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/wording/ItemFacts.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace kostka::dungeon {
namespace {

constexpr QColor smoke(0, 0, 0, 170);
constexpr QColor enemyColour(0xd0, 0x40, 0x34);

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

    painter.setPen(QPen(skin::brass, 2.5));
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
        painter.setPen(way.y() < -0.7 ? skin::gold : skin::faintInk);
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

void paintTurns(QPainter& painter, const QRect& rect, const World& world, PictureCache& pictures)
{
    QRect frame(rect.topLeft(), QSize(rect.height(), rect.height()));

    for (const Someone& who : orderOfTurns(*world.fight)) {
        const auto* hero = std::get_if<HeroId>(&who);
        const Monster* monster = hero ? nullptr : world.find(std::get<MonsterId>(who));
        if (frame.right() > rect.right())
            break;
        if (hero ? !world.hero(*hero).isUp() : !monster)
            continue;

        const bool acts = world.fight->acting() == who;
        const QRect box = acts ? frame : frame.adjusted(4, 0, -4, -8);
        pictures.paintPortrait(
            painter, box, hero ? world.hero(*hero).portrait : pictureFor(world.adventure, *world.kindOf(*monster)));
        if (acts || monster) {
            painter.setPen(acts ? QPen(skin::gold, 3) : QPen(enemyColour, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box - (QMargins() + 1), 3, 3);
        }

        frame.translate(rect.height() + (acts ? 2 : -4), 0);
    }
}

void paintEnemy(QPainter& painter, const QRect& area, const World& world, const Monster& monster)
{
    const MonsterKind& kind = *world.kindOf(monster);
    const QList<Text> facts = weaknessesOf(statsOf(kind, monster));
    const QFont font = scaledFont(painter.font(), 1);
    const int line = painter.fontMetrics().height();

    QRect plate(0, area.top(), enemyPlateWidth, (2 + int(facts.size())) * line + 20);
    plate.moveRight(area.right());
    QRect row(plate.left() + 10, plate.top() + 7, plate.width() - 20, line + 2);
    const auto write = [&](const Text& words, const QFont& rowFont, const QColor& colour) {
        painter.setFont(rowFont);
        painter.setPen(colour);
        painter.drawText(row, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(words.toString(), Qt::ElideRight, row.width()));
    };

    paintPanel(painter, plate);
    write(nameOf(world, monster.id), titleFont(font, 1.05), skin::gold);

    row.translate(0, line + 4);
    const int most = std::max(1, fullHealthOf(kind));
    painter.setFont(scaledFont(font, 0.85, true));
    paintGauge(painter, row.adjusted(0, 0, 0, -2), double(monster.health) / most, enemyColour,
               QString("%1 / %2").arg(monster.health).arg(most));

    for (const Text& fact : facts) {
        row.translate(0, line);
        write(fact, scaledFont(font, 0.95), skin::ink);
    }
}

void paintEnding(QPainter& painter, const QRect& area, const World& world)
{
    constexpr int padding = 24;
    constexpr int longEpilogue = 600;
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;

    const bool isLost = !world.alive;
    const QFont font = scaledFont(painter.font(), 1);
    const Text headline = isLost ? translate("DungeonTab", "The party is dead") : translate("DungeonTab", "The end");
    const QString epilogue = world.adventure.shown(world.ending).toString();
    const Text keys = isLost ? translate("DungeonTab", "F9 goes back to the last save, Esc to the editor.")
                             : translate("DungeonTab", "Press Esc to go back to the editor.");
    const std::array parts{
        std::tuple(headline.toString(), titleFont(font, 2.4), isLost ? skin::bad : skin::gold),
        std::tuple(epilogue, scaledFont(font, epilogue.size() > longEpilogue ? 1 : 1.25), skin::ink),
        std::tuple(keys.toString(), font, skin::faintInk),
    };

    QRect words(0, area.top() + 2 * padding, std::min(area.width() - 4 * padding, 720), 0);
    words.moveLeft(area.center().x() - words.width() / 2);
    const auto heightOf = [&](const QString& text, const QFont& textFont) {
        return text.isEmpty() ? 0 : QFontMetrics(textFont).boundingRect(words, flags, text).height() + padding / 2;
    };

    int height = 0;
    for (const auto& [text, textFont, colour] : parts)
        height += heightOf(text, textFont);

    painter.fillRect(area, faded(Qt::black, 0.45));
    paintPanel(painter, words.adjusted(-padding, -padding, padding, height + padding / 2));
    for (const auto& [text, textFont, colour] : parts) {
        painter.setFont(textFont);
        painter.setPen(colour);
        painter.drawText(words, flags | Qt::TextDontClip, text);
        words.translate(0, heightOf(text, textFont));
    }
}

} // namespace kostka::dungeon
