#include "editors/dungeon/table/RoomContents.h"

#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/table/RoomMonsters.h"
#include "libgame/dungeon/table/RoomNotes.h"

#include <QPainter>

#include <algorithm>
#include <set>

namespace kostka::dungeon {
namespace {

// The map has the same colours in every theme.
constexpr QColor monsterInk(0xa8, 0x22, 0x1c);
constexpr QColor deadInk(0x55, 0x55, 0x55);
constexpr QColor itemInk(0xe8, 0xb0, 0x28);
constexpr QColor labelPaper(0xff, 0xf8, 0xec);

/// The painter then has its origin in the middle of the square, and this many units across it.
constexpr double unitsOfSquare = 100;

class ContentsPainter
{
public:
    ContentsPainter(QPainter& painter, const QRectF& visible, const TableSession& session)
        : m_painter(painter)
        , m_onMap(painter.transform())
        , m_visible(visible.toAlignedRect())
        , m_session(session)
        , m_level(*session.level())
    {}

    void paintItems()
    {
        m_painter.setPen(QPen(deadInk, 3));
        m_painter.setBrush(itemInk);
        const auto paint = [this](SectorId id, bool hasItems) {
            if (hasItems && moveTo(id))
                m_painter.drawPolygon(QPolygonF({{-30, 14}, {-16, 30}, {-30, 46}, {-44, 30}}));
        };
        for (const Pile& pile : m_level.map().piles)
            paint(pile.corner.sector, !pile.items.isEmpty());
        for (const Niche& niche : m_level.map().niches)
            paint(niche.side.sector, !niche.items.isEmpty());
    }

    void paintMonsters()
    {
        std::vector<SectorId> inView;
        for (const PlacedMonster& monster : m_level.map().monsters) {
            if (isInView(monster.place.sector))
                inView.push_back(monster.place.sector);
        }
        std::ranges::sort(inView);

        const MapProgress progress = progressIn(m_level.adventure(), m_session.expedition(), m_level.mapId());
        const std::set dead(progress.dead.begin(), progress.dead.end());
        setFont(34);
        for (const RoomMonster& monster : roomMonstersIn(m_level.map(), inView)) {
            if (!isFighting(progress, monster, m_session.fight()) && moveTo(monster.sector.id))
                paintMonster(monster, dead.contains(monster));
        }
    }

    void paintNumbers(const std::vector<SectorId>& room)
    {
        std::set<SectorId> withMonsters;
        for (const RoomMonster& monster : roomMonstersIn(m_level.map(), room))
            withMonsters.insert(monster.sector.id);

        setFont(26);
        for (const SectorId id : room) {
            if (!moveTo(id) || (!withMonsters.contains(id) && !isNamedInNotes(m_level.adventure(), m_level.map(), id)))
                continue;
            const QString number = QString::number(id.value);
            const QRectF box = m_painter.boundingRect(QRectF(-46, -48, 92, 30), Qt::AlignLeft | Qt::AlignTop, number);
            m_painter.fillRect(box, labelPaper);
            m_painter.setPen(deadInk);
            m_painter.drawText(box, number);
        }
    }

private:
    bool isInView(SectorId id) const
    {
        const auto square = m_level.layout().squareOf(id);
        return square && m_visible.contains(*square);
    }

    bool moveTo(SectorId id)
    {
        if (!isInView(id))
            return false;
        const QPoint square = *m_level.layout().squareOf(id);
        m_painter.setTransform(
            QTransform(1 / unitsOfSquare, 0, 0, 1 / unitsOfSquare, square.x() + 0.5, square.y() + 0.5) * m_onMap);
        return true;
    }

    void setFont(int size)
    {
        QFont font = m_painter.font();
        font.setPixelSize(size);
        font.setBold(true);
        m_painter.setFont(font);
    }

    /// A dashed ring tells it from a token.
    void paintMonster(const RoomMonster& monster, bool isDead)
    {
        constexpr double radius = 34;
        constexpr double twinsApart = 12;
        const double shift = twinsApart * std::min(monster.twin, 1);
        const QRectF disc(shift - radius, shift - radius, 2 * radius, 2 * radius);

        m_painter.setPen(QPen(isDead ? deadInk : monsterInk, 6, Qt::DotLine));
        m_painter.setBrush(labelPaper);
        m_painter.drawEllipse(disc);
        m_painter.drawText(disc, Qt::AlignCenter,
                           titleOf(m_level.adventure(), m_level.mapId(), monster.kind).toString().left(2));
        if (isDead) {
            m_painter.setPen(QPen(deadInk, 7));
            m_painter.drawLines(
                {QLineF(disc.topLeft(), disc.bottomRight()), QLineF(disc.topRight(), disc.bottomLeft())});
        }
    }

    QPainter& m_painter;
    QTransform m_onMap;
    QRect m_visible;
    const TableSession& m_session;
    const DungeonLevel& m_level;
};

} // namespace

void paintRoomContents(QPainter& painter, const QRectF& visible, const TableSession& session)
{
    // From far off they could not be made out, and there would be thousands.
    constexpr double fewestPixels = 6;
    if (!session.level() || painter.transform().m11() < fewestPixels)
        return;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    ContentsPainter contents(painter, visible, session);
    contents.paintItems();
    contents.paintMonsters();
    if (session.chosen())
        contents.paintNumbers(session.level()->sectorsAround(*session.chosen()));
    painter.restore();
}

} // namespace kostka::dungeon
