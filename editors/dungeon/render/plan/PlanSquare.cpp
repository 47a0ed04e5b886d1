#include "editors/dungeon/render/plan/PlanSquare.h"

#include "editors/dungeon/render/Camera.h"
#include "libgame/core/Overloaded.h"
#include "libgame/dungeon/multiactions/GameEffect.h"

namespace kostka::dungeon {
namespace {

/// More links would be unreadable at any zoom.
constexpr qsizetype mostLinksOfSector = 32;

/// How far to the right of the wall's middle its secondary hangs, in cells.
double secondaryShift(const Side& side)
{
    return std::clamp((side.secondaryX - 250) / 500.0, -0.3, 0.3);
}

Symbol symbolOfProgram(const GameEffects& effects)
{
    if (hasAny<effect::HarmsParty, effect::FiresItem, effect::LosesGame>(effects))
        return Symbol::Trap;
    if (hasAny<effect::OpensShop>(effects))
        return Symbol::Shop;
    return hasAny<effect::OpensBook>(effects) ? Symbol::Book : Symbol::Program;
}

class SectorSurvey
{
public:
    SectorSurvey(const Map& map, const SideReader& sides, SectorId id)
        : m_map(map)
        , m_sides(sides)
        , m_id(id)
        , m_sector(map.sector(id))
    {}

    std::pair<Square, SquareDetails> run()
    {
        surveyFloor();
        for (const Direction direction : allDirections) {
            surveyBuild(direction);
            surveyFittings(direction);
            surveyWires(direction);
        }

        if (m_sector.flags.testFlag(SectorFlag::NoPathSearch))
            mark(Symbol::NoGo);
        if (!m_sector.note.isEmpty())
            mark(Symbol::Note, middle() + QPointF(0.3, 0.29));

        m_square.cell = m_sector.cell;
        m_square.floor = quint16(m_sector.floor.value);
        m_square.isInUse = true;
        m_square.hasMarks = !m_details.marks.isEmpty();
        m_square.hasLinks = !m_details.links.isEmpty();
        return {m_square, std::move(m_details)};
    }

private:
    QPointF middle() const { return middleOf(m_sector.cell); }
    const Side& side(Direction direction) const { return m_sector.sides[size_t(direction)]; }

    void mark(Symbol symbol, QPointF at, Direction facing = Direction::North)
    {
        m_details.marks.append({symbol, at, facing});
    }

    void mark(Symbol symbol, Ink fromAfar = Ink::None)
    {
        mark(symbol, middle());
        if (fromAfar != Ink::None)
            m_square.fromAfar = fromAfar;
    }

    void flood(Symbol symbol, Ink liquid)
    {
        mark(symbol);
        m_square.liquid = liquid;
    }

    /// Records a dependency on `other`, and returns whether it is in use. An unused one is recorded too, since it may
    /// be drawn later.
    bool refer(SectorId other)
    {
        if (other != nowhere && other != m_id)
            m_details.references.append(other);
        return m_map.has(other);
    }

    void surveyFloor();
    void surveyStairs();
    void surveyBuild(Direction direction);
    void surveyFittings(Direction direction);
    void surveyWires(Direction direction);
    void link(LinkKind kind, QPointF from, SectorId target, std::optional<Direction> side = {});
    void wire(LinkKind kind, Direction from, const Action& action);

    const Map& m_map;
    const SideReader& m_sides;
    SectorId m_id;
    const Sector& m_sector;
    Square m_square;
    SquareDetails m_details;
};

void SectorSurvey::surveyFloor()
{
    using enum SectorType;
    const SectorType type = m_sector.isTeleport() ? Teleport : m_sector.type;

    switch (type) {
    case Normal: break;
    case Stairs: surveyStairs(); break;
    case Pit: mark(m_map.has(m_sector.target.sector) ? Symbol::Pit : Symbol::DeadlyPit, Ink::Void); break;
    case Teleport: mark(Symbol::Teleport, Ink::Magic); break;
    case PlateUp: mark(Symbol::Plate, Ink::Faint); break;
    case PlateDown: mark(Symbol::PressedPlate, Ink::Faint); break;
    case Pillar: mark(Symbol::Pillar, Ink::Faint); break;
    case DeadlyPillar: mark(Symbol::DeadlyPillar, Ink::Void); break;
    case WayOut: mark(Symbol::WayOut, Ink::Start); break;
    case Water: flood(Symbol::Water, Ink::WaterGround); break;
    case Whirlpool: flood(Symbol::Whirlpool, Ink::WaterGround); break;
    case Boat: flood(Symbol::Boat, Ink::WaterGround); break;
    case Lava: flood(Symbol::Lava, Ink::LavaGround); break;
    case Acid: flood(Symbol::Acid, Ink::AcidGround); break;
    case ArrowNorth:
    case ArrowEast:
    case ArrowSouth:
    case ArrowWest: mark(Symbol::Arrow, middle(), Direction(int(type) - int(ArrowNorth))); break;
    case FluteNorth:
    case FluteEast:
    case FluteSouth:
    case FluteWest:
        mark(Symbol::Flute);
        mark(Symbol::Facing, middle(), Direction(int(type) - int(FluteNorth)));
        break;
    default: mark(Symbol::UnknownFloor);
    }

    if (m_sector.hasFifthExit())
        link(LinkKind::Journey, middle(), m_sector.target.sector);
    else if (worksFloor(m_sector.actionCode))
        link(LinkKind::Action, middle(), m_sector.target.sector);
    else if ((m_sector.actionCode != ActionCode::None || m_sector.isPlate()) && !m_sector.targetIsText())
        link(LinkKind::Action, middle(), m_sector.target.sector, m_sector.target.direction);
}

void SectorSurvey::surveyStairs()
{
    const int rise = m_map.riseOfStairs(m_id);

    mark(rise < 0 ? Symbol::StairsDown : Symbol::Stairs, middle(), m_map.wayOfStairs(m_id));
    if (rise != 0)
        mark(rise < 0 ? Symbol::Downward : Symbol::Upward);
    m_square.fromAfar = Ink::Water;
}

void SectorSurvey::surveyBuild(Direction direction)
{
    const SectorId exit = m_sector.exits[size_t(direction)];
    const Sector* beyond = m_map.has(exit) ? &m_map.sector(exit) : nullptr;
    const auto back = size_t(opposite(direction));
    const bool leadsBack = beyond && beyond->exits[back] == m_id;
    const bool isNeighbour = beyond && beyond->cell == m_sector.cell.beside(direction);
    const QPointF edge = besideWall(m_sector.cell, direction, 0);

    const SideBuild build = m_sides.buildOf(side(direction), beyond != nullptr);
    const SideBuild fromBehind = leadsBack ? m_sides.buildOf(beyond->sides[back], true) : SideBuild{SideOutline::Wall};
    m_square.edges[size_t(direction)] = build.edge;
    if (!leadsBack)
        refer(exit);

    // What two sides have in common is painted once.
    const bool isLeftToNeighbour =
        isNeighbour && build == fromBehind && (direction == Direction::South || direction == Direction::East);
    if (build.symbol && !isLeftToNeighbour)
        mark(*build.symbol, edge, build.symbol == Symbol::SecretDoor ? Direction::North : direction);
    if (!beyond)
        return;

    const bool isOneWay = !leadsBack || (fromBehind == SideBuild{SideOutline::Wall} && build != fromBehind);
    const QPointF arrow = build.symbol ? besideWall(m_sector.cell, direction, 0.3) : edge;
    if (isOneWay || !isNeighbour)
        mark(isOneWay ? Symbol::OneWay : Symbol::FarExit, arrow, direction);

    if (!isNeighbour) {
        const QPointF tag = besideWall(m_sector.cell, direction, -0.48);
        const QLineF line(tag, besideWall(beyond->cell, opposite(direction), 0));
        m_details.links.append({LinkKind::Exit, line, exit, beyond->cell.layer, tag});
    }
}

void SectorSurvey::surveyFittings(Direction direction)
{
    const Side& fitted = side(direction);
    const auto at = [&](double inset, double along) { return besideWall(m_sector.cell, direction, inset, along); };

    const bool hasExit = fitted.showsSecondary() && m_map.has(m_sector.exits[size_t(direction)]);
    const auto fitting = m_sides.fittingOf(fitted, hasExit, m_sector.isTeleport());
    // The niche of a piece of furniture is its top or its inside.
    if (fitted.hasNiche && !(fitting && isFurniture(*fitting)))
        mark(Symbol::Niche, at(0, 0), direction);
    if (fitting == Symbol::Keyhole || fitting == Symbol::Torch)
        mark(*fitting, at(0.18, secondaryShift(fitted)));
    else if (fitting)
        mark(*fitting, at(0, secondaryShift(fitted)), direction);

    if (fitted.program.isEmpty())
        return;

    // The north-west corner is for the sector's number.
    const double right = direction == Direction::West ? -1 : 1;
    const GameEffects effects = effectsOf(fitted.program);
    const double apart = fitting && isFurniture(*fitting) ? 0.07 : 0;
    if (hasAny<effect::NeedsKey>(effects))
        mark(Symbol::Lock, at(0.24, -(0.24 + apart) * right));
    mark(symbolOfProgram(effects), at(0.21 + 2 * apart, (0.26 + apart) * right));
}

void SectorSurvey::surveyWires(Direction direction)
{
    const Side& wired = side(direction);
    if (wired.action.code != ActionCode::None || wired.action.mask || wired.flags.testFlag(SideFlag::Relays))
        wire(LinkKind::Action, direction, wired.action);

    for (const GameEffect& each : effectsOf(wired.program)) {
        const QPointF from = wireSocket(m_map, {m_id, direction});
        const auto toSide = [&](Place place) { wire(LinkKind::Program, direction, {.target = place}); };
        const auto toSectors = [&](SectorId one, SectorId other) {
            link(LinkKind::Program, from, one);
            link(LinkKind::Program, from, other);
        };

        std::visit(Overloaded{[&](const effect::SendsAction& send) { wire(LinkKind::Program, direction, send.action); },
                              [&](const effect::CancelsAction& cancel) { toSide(cancel.target); },
                              [&](const effect::RunsProgram& share) { toSide(share.side); },
                              [&](const effect::HooksProgram& hook) { toSide(hook.side); },
                              [&](const effect::MovesParty& go) { link(LinkKind::Journey, from, go.to); },
                              [&](const effect::SwapsSectors& swap) { toSectors(swap.first, swap.second); },
                              [&](const effect::SendsMonsters& send) { toSectors(send.from, send.to); },
                              [](const auto& /*other*/) {}},
                   each);
    }
}

void SectorSurvey::wire(LinkKind kind, Direction from, const Action& action)
{
    const Place source{m_id, from};
    if (action.code == ActionCode::ShowText || action.target == source || action.target == m_map.facing(source))
        return;

    link(kind, wireSocket(m_map, source), action.target.sector,
         worksFloor(action.code) ? std::nullopt : std::optional(action.target.direction));
}

void SectorSurvey::link(LinkKind kind, QPointF from, SectorId target, std::optional<Direction> side)
{
    if (m_details.links.size() >= mostLinksOfSector || !refer(target))
        return;

    const Cell cell = m_map.sector(target).cell;
    const QLineF line(from, side ? wireSocket(m_map, {target, *side}) : middleOf(cell));
    const auto isSame = [&](const Link& other) { return other.line == line && other.target == target; };
    if (std::ranges::any_of(m_details.links, isSame) || (line.isNull() && cell == m_sector.cell))
        return;

    // Labels stack downwards, so that those of one sector do not hide each other.
    const auto stubs = std::ranges::count_if(m_details.links, [&](const Link& other) {
        return other.kind != LinkKind::Exit && other.isStub(m_sector.cell.layer);
    });
    const QPointF first = kind == LinkKind::Journey ? middle() + QPointF(0, 0.42) : from + QPointF(0.55, 0.5);
    m_details.links.append({kind, line, target, cell.layer, first + QPointF(0, 0.4 * double(stubs))});
}

} // namespace

bool Link::isStub(int layer) const
{
    constexpr double longestExit = 16;
    return targetLayer != layer || (kind == LinkKind::Exit && line.length() > longestExit);
}

std::pair<Square, SquareDetails> surveySector(const Map& map, const SideReader& sides, SectorId id)
{
    return SectorSurvey(map, sides, id).run();
}

QPointF middleOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

QPointF besideWall(Cell cell, Direction direction, double inset, double along)
{
    const QPointF ahead = unitStep(direction);
    return middleOf(cell) + ahead * (0.5 - inset) + QPointF(-ahead.y(), ahead.x()) * along;
}

QPointF wireSocket(const Map& map, Place place)
{
    const Side& side = map.side(place);
    const Cell cell = map.sector(place.sector).cell;
    if (side.isDoor())
        return besideWall(cell, place.direction, 0);
    return besideWall(cell, place.direction, 0.22, side.showsSecondary() ? secondaryShift(side) : 0);
}

} // namespace kostka::dungeon
