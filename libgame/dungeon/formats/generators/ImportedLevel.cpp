#include "libgame/dungeon/formats/generators/ImportedLevel.h"

#include "libgame/core/Limits.h"
#include "libgame/core/files/JsonScan.h"
#include "libgame/dungeon/edit/Editing.h"

namespace kostka::dungeon::generators {
namespace {

/// A secret door is a wall on both edges of its square, which would otherwise be a niche that gives it away.
Result<> hangDoor(Map& map, Place place, DoorKind doorway)
{
    if (doorway == DoorKind::None || doorway == DoorKind::Open || !map.exitOf(place))
        return {};
    if (doorway != DoorKind::Secret)
        return placeDoor(map, place, doorway == DoorKind::Gate ? Look::Gate : Look::Door);

    const Place back{place.sector, opposite(place.direction)};
    return placeSecretDoor(map, place).and_then([&] {
        return map.exitOf(back) ? placeSecretDoor(map, back) : Result<>();
    });
}

void furnish(Map& map, SectorId id, const LevelSquare& square)
{
    for (const Direction direction : allDirections) {
        if (!square.open[size_t(direction)] && map.exitOf({id, direction}))
            placeWall(map, {id, direction});
    }

    Sector& sector = map.edit(id);
    QStringList notes = square.notes;
    if (square.feature == SquareFeature::Column) {
        sector.type = SectorType::Pillar;
    } else if (square.feature != SquareFeature::None) {
        sector.type = SectorType::Stairs;
        const bool leadUp = square.feature == SquareFeature::StairsUp;
        notes.prepend((leadUp ? translate("Dungeon", "Stairs up") : translate("Dungeon", "Stairs down")).toString());
    }

    sector.note = notes.join("\n\n");
    sector.treasure = square.treasure;
    sector.roomNumber = square.roomNumber;
    for (const MonsterKindId kind : square.monsters)
        map.monsters.append({kind, {id, Direction::South}});

    if (square.isWet)
        sector.floor = PictureId(int(map.floorPictures.indexOf(nameOf(Look::Earth))) + 1);
}

/// Nobody should begin with their nose against a wall.
Direction wayOutOf(const LevelSquare& square, std::optional<Direction> wish)
{
    if (wish && square.open[size_t(*wish)])
        return *wish;
    const auto* way = std::ranges::find(square.open, true);
    return way == square.open.end() ? Direction::North : Direction(way - square.open.begin());
}

} // namespace

void LevelSquare::note(const QString& words)
{
    if (const QString trimmed = words.trimmed(); !trimmed.isEmpty() && !notes.endsWith(trimmed))
        notes.append(trimmed);
}

QPoint beside(QPoint point, Direction direction)
{
    const Cell cell = Cell{point.x(), point.y()}.beside(direction);
    return {cell.x, cell.y};
}

Result<LevelSquare*> ImportedLevel::add(QPoint at)
{
    if (LevelSquare* known = find(at))
        return known;
    if (m_squares.size() == limits::sectors)
        return fail(tooManySquares());

    m_indices.insert(at, m_squares.size());
    return &m_squares.emplace_back(LevelSquare{at});
}

LevelSquare* ImportedLevel::find(QPoint at)
{
    const auto found = m_indices.constFind(at);
    return found == m_indices.cend() ? nullptr : &m_squares[*found];
}

void ImportedLevel::join(QPoint at, Direction direction)
{
    LevelSquare* one = find(at);
    LevelSquare* other = find(beside(at, direction));
    if (one != nullptr && other != nullptr) {
        one->open[size_t(direction)] = true;
        other->open[size_t(opposite(direction))] = true;
    }
}

void ImportedLevel::joinFloors()
{
    for (const LevelSquare& square : m_squares) {
        for (const Direction direction : {Direction::East, Direction::South}) {
            const LevelSquare* next = find(beside(square.at, direction));
            if (next != nullptr && next->doorway == DoorKind::None && square.doorway == DoorKind::None)
                join(square.at, direction);
        }
    }
}

void ImportedLevel::joinDoorways()
{
    for (LevelSquare& square : m_squares) {
        if (square.doorway == DoorKind::None)
            continue;
        const Direction front = frontOf(square);
        square.front = front;
        join(square.at, front);
        join(square.at, opposite(front));
    }
}

/// The direction that the file gives, unless only another one has floor on both sides of the door.
Direction ImportedLevel::frontOf(const LevelSquare& doorway)
{
    const auto fitness = [&](Direction front) {
        const bool hasFront = find(beside(doorway.at, front)) != nullptr;
        const bool hasBack = find(beside(doorway.at, opposite(front))) != nullptr;
        return std::tuple(hasFront, hasBack, front == doorway.front);
    };
    return std::ranges::max(allDirections, {}, fitness);
}

void ImportedLevel::offerStart(QPoint at, std::optional<Direction> facing)
{
    if (!m_start && m_indices.contains(at)) {
        m_start = m_indices.value(at);
        m_facing = facing;
    }
}

QPoint ImportedLevel::start() const
{
    return m_squares.empty() ? QPoint() : m_squares[m_start ? *m_start : fallbackStart()].at;
}

size_t ImportedLevel::fallbackStart() const
{
    for (const SquareFeature stairs : {SquareFeature::StairsUp, SquareFeature::StairsDown}) {
        if (const auto found = std::ranges::find(m_squares, stairs, &LevelSquare::feature); found != m_squares.end())
            return size_t(found - m_squares.begin());
    }
    return 0;
}

Result<Imported> ImportedLevel::build(const QString& title, const QList<Text>& remarks)
{
    if (m_squares.empty())
        return fail(translate("Dungeon", "The dungeon has no floor at all."));

    const size_t start = m_start ? *m_start : fallbackStart();
    for (const QString& words : std::as_const(m_generalNotes))
        m_squares[start].note(words);

    // One text of the file may be noted on any number of squares.
    qint64 noted = 0;
    for (const LevelSquare& square : m_squares) {
        for (const QString& note : square.notes)
            noted += note.size();
    }
    if (noted > limits::textBytes)
        return fail(tooMuchData());

    std::vector<Cell> cells(m_squares.size());
    std::ranges::transform(m_squares, cells.begin(),
                           [](const LevelSquare& each) { return Cell{each.at.x(), each.at.y()}; });

    Map map = newMap();
    const auto ids = drawSectors(map, cells);
    if (!ids)
        return fail(ids.error());

    for (size_t i = 0; i < m_squares.size(); ++i) {
        const LevelSquare& square = m_squares[i];
        furnish(map, (*ids)[i], square);
        if (const auto hung = hangDoor(map, {(*ids)[i], square.front.value_or(Direction::North)}, square.doorway);
            !hung)
            return fail(hung.error());
    }

    map.name = title.simplified();
    map.start = {(*ids)[start], wayOutOf(m_squares[start], m_facing)};
    return Imported{{.maps = {map}}, remarks};
}

Error tooManySquares()
{
    return {translate("Dungeon", "A map holds at most %1 sectors.").arg(limits::sectors)};
}

} // namespace kostka::dungeon::generators
