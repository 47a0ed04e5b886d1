#include "tests/support/dungeon/HiddenThings.h"

#include "libgame/dungeon/edit/Editing.h"
#include "tests/support/dungeon/PlanSketch.h"

namespace kostka::test {
namespace {

using namespace dungeon;

constexpr int sizeOfOpenMap = 5;

Place anySideOf(const std::vector<SectorId>& sectors, Random& random)
{
    return {sectors[size_t(random.below(int(sectors.size())))], Direction(random.below(4))};
}

SectorId addLoneSector(Map& map, Cell cell)
{
    map.sectors.append({.cell = cell, .floor = PictureId(2)});
    return SectorId(int(map.sectors.size()) - 1);
}

void furnishOpenly(Map& map, Place place, Random& random)
{
    const bool isPassage = map.exitOf(place).has_value();

    switch (random.below(6)) {
    case 0: placeWall(map, place); break;
    case 1: map.edit(place.sector).type = random.below(2) == 0 ? SectorType::Pillar : SectorType::Water; break;
    case 2:
        for (const Place each : isPassage ? bothSides(map, place) : std::vector<Place>())
            map.edit(each) = PlanSketch::wallWith(blocksAll | SideFlag::SeeThrough);
        break;
    default:
        if (isPassage)
            placeDoor(map, place, random.below(2) == 0 ? Look::Door : Look::Gate);
        else
            placeOrnament(map, place, wallPicture(map, random.below(2) == 0 ? Look::Torch : Look::Lever));
    }
}

/// Puts a way through a wall, to the sector behind it or to a new room there.
void hideWayIn(Map& map, Place wall, Random& random)
{
    const Cell cell = map.sector(wall.sector).cell.beside(wall.direction);
    const auto known = map.sectorAt(cell);
    const Place back{known ? *known : addLoneSector(map, cell), opposite(wall.direction)};
    if (map.exitOf(wall) || map.exitOf(back))
        return;

    const int how = random.below(4);
    for (const auto& [from, to] : {std::pair(wall, back), std::pair(back, wall)}) {
        map.edit(from.sector).exits[size_t(from.direction)] = to.sector;

        // The fourth kind is a plain wall, which a lever removes.
        Side& side = map.edit(from);
        side.flags.setFlag(SideFlag::Secret, how == 0);
        side.flags.setFlag(SideFlag::Illusion, how == 1);
        side.flags.setFlag(SideFlag::BlocksParty, how != 1);
        side.primaryAnimation.last = how == 2 ? 7 : 0;
    }
    if (!known)
        placeOrnament(map, {back.sector, wall.direction}, wallPicture(map, Look::Torch));
}

void hideOnFloor(Map& map, SectorId id, SectorId vault, Random& random)
{
    using enum SectorType;
    constexpr std::array likePlainFloor{Pit, Teleport, PlateUp, PlateDown, ArrowEast, FluteWest};

    Sector& sector = map.edit(id);
    sector.note = "The steward lies.";
    sector.floor = PictureId(2);
    sector.flags |= SectorFlag::NoPathSearch;

    if (sector.type == Normal) {
        sector.type = likePlainFloor[size_t(random.below(int(likePlainFloor.size())))];
        sector.target = {vault};
        sector.actionCode = ActionCode::Toggle;
    } else if (sector.type == Pillar || sector.type == Water) {
        sector.type = sector.type == Pillar ? DeadlyPillar : Whirlpool;
    }
}

void hideOnSide(Map& map, Place place, SectorId vault)
{
    Side& side = map.edit(place);
    side.action = {ActionCode::Toggle, {vault}};
    side.program +=
        Program{{op::KeyLock()}, {op::Wound()}, {op::TeleportParty{{vault}}}, {op::RunSpecproc{2, vault.value}}};
    if (!side.showsPrimary())
        side.flags |= blocksAll;

    map.piles.append({place, {PlacedItem()}});
    map.monsters.append({MonsterKindId(), place});
}

/// Returns a room that only hidden ways lead to.
SectorId hideThingsIn(Map& map, Random& random)
{
    const std::vector<SectorId> open = map.sectorsInUse();

    // A whole layer between the two that are known, and a spare sector far off.
    for (const SectorId id : open)
        map.edit(id).cell.layer *= 2;
    const SectorId vault = addLoneSector(map, {random.between(-9, 9), random.between(-9, 9), -1});
    addLoneSector(map, {-20, -20});

    for (int i = 0; i < 8; ++i) {
        hideWayIn(map, anySideOf(open, random), random);
        hideOnFloor(map, anySideOf(open, random).sector, vault, random);
        hideOnSide(map, anySideOf(open, random), vault);
    }
    return vault;
}

/// Turns the list of sectors round, and moves them all. Only exits and targets follow, as nothing else is walked.
void renumberAndMove(Map& map, Cell offset)
{
    const int count = int(map.sectors.size());
    const auto turned = [&](SectorId id) { return id == nowhere ? id : SectorId(count - id.value); };

    const Map before = map;
    before.forEachSector([&](SectorId id, Sector sector) {
        sector.cell = {sector.cell.x + offset.x, sector.cell.y + offset.y, sector.cell.layer + offset.layer};
        sector.target.sector = turned(sector.target.sector);
        std::ranges::transform(sector.exits, sector.exits.begin(), turned);
        for (Side& side : sector.sides) {
            for (Line& line : side.program) {
                if (auto* teleport = std::get_if<op::TeleportParty>(&line.multiaction))
                    teleport->target.sector = turned(teleport->target.sector);
            }
        }
        map.edit(turned(id)) = sector;
    });
    map.start.sector = turned(map.start.sector);
}

/// # stands for a number, and @ for one of the names.
QString anyLineOf(const QString& patterns, const QStringList& names, Random& random)
{
    const QStringList lines = patterns.split(u';');

    QString line;
    for (const QChar letter : lines[random.below(int(lines.size()))]) {
        line += letter == u'@'   ? names[random.below(int(names.size()))]
                : letter == u'#' ? QString::number(random.between(1, 22))
                                 : letter;
    }
    return line;
}

} // namespace

Adventure dungeonWithoutSecrets(Random& random)
{
    Adventure adventure;

    for (const char* file : {"UPPER.MAP", "LOWER.MAP"}) {
        PlanSketch sketch;
        sketch.draw({"###", "## ", "###"}, -1);
        sketch.draw(QStringList(sizeOfOpenMap, QString(sizeOfOpenMap, u'#')));

        Map& map = sketch.map();
        map.file = file;
        map.start.sector = sketch.id(2, 2);
        for (int i = 0; i < 16; ++i)
            furnishOpenly(map, anySideOf(map.sectorsInUse(), random), random);

        for (const int layer : {0, -1}) {
            sketch.sector(0, 0, layer).type = SectorType::Stairs;
            sketch.sector(0, 0, layer).target = {sketch.id(0, 0, -1 - layer)};
        }
        sketch.side(4, 4, Direction::South).program = {
            {op::GoToMap{adventure.maps.isEmpty() ? "LOWER.MAP" : "UPPER.MAP"}}};
        sketch.side(2, 2, Direction::South).program = sketch.side(4, 4, Direction::South).program;
        adventure.maps.append(map);
    }
    return adventure;
}

Adventure withHiddenThings(Adventure adventure, Random& random)
{
    std::vector<SectorId> vaults;
    for (Map& map : adventure.maps) {
        const SectorId vault = hideThingsIn(map, random);
        renumberAndMove(map, {random.between(-99, 99), random.between(-99, 99), random.between(-3, 3)});
        vaults.emplace_back(int(map.sectors.size()) - vault.value);
    }

    // A trap at the start leads into the second map's vault, and a way leads from vault to vault and back.
    Map& upper = adventure.maps.first();
    const Line intoLowerVault{op::GoToMap{"LOWER.MAP", vaults.back().value}};
    upper.edit(upper.start).program.append(intoLowerVault);

    Map& lower = adventure.maps.last();
    const SectorId cell = addLoneSector(lower, {200, 200});
    upper.edit(Place{vaults.front()}).program.append({op::GoToMap{"LOWER.MAP", cell.value}});
    lower.edit(Place{cell}).program.append({op::GoToMap{"UPPER.MAP", vaults.front().value}});
    return adventure;
}

QString openCommand(Random& random)
{
    return anyLineOf(
        "next;next;next;next;next;next;delay;ready;resume @;add goblin;add goblin x2 rolled;damage @ 1d6;heal @ #;"
        "init @ #;move @ before @;move @ after @;effect Bless on @, @ rounds 2;effect Frightened 2 on @, @;"
        "saves dex 12 @, @ 1d4 fire;effect Aid on @ rounds 1;effect Persistent fire 1d2 on @;reroll yes;reroll no;"
        "effect Burning on @ rounds 2 damage 1d2;effect Dazed on @ save wis 12;add goblin ally;attack Lich on @;"
        "cast Lich Magic Missile on @ dc 20;effect Exhaustion on @;"
        "effect Dodge on @ until end of @;effect Ward on @ until start of @;effect Poison on @ rounds 1 active",
        {"Ann", "Bob", "Orc"}, random);
}

QString hiddenCommand(Random& random)
{
    return anyLineOf(
        "add goblin hidden;add goblin x3 hidden rolled;add Stalker hp 30 init # hidden;add Shade hp 9 hidden;"
        "damage Stalker #;init Stalker #;remove Shade;lair Stalker;effect Haste on Stalker active;"
        "note @ secret;saves dex 12 Stalker 1d2;effect Burning on Stalker damage 1d2 save con 12;shape Stalker Goblin;"
        "add goblin ally hidden;cast Stalker Fire Bolt on Stalker dc 12;"
        "effect Curse on @ secret;effect Mark on @ rounds 2 active secret;move Shade before @",
        {"Ann", "Bob", "Orc"}, random);
}

} // namespace kostka::test
