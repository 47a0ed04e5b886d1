#include "editors/dungeon/render/print/SymbolNames.h"

namespace kostka::dungeon {

Text legendNameOf(Symbol symbol)
{
    switch (symbol) {
    case Symbol::Door: return translate("DungeonTab", "Door");
    case Symbol::OpenDoor: return translate("DungeonTab", "Open door");
    case Symbol::Gate: return translate("DungeonTab", "Gate");
    case Symbol::OpenGate: return translate("DungeonTab", "Open gate");
    case Symbol::Window: return translate("DungeonTab", "Window or bars");
    case Symbol::SecretDoor: return translate("DungeonTab", "Secret door");
    case Symbol::Illusion: return translate("DungeonTab", "Illusory wall");
    case Symbol::Barrier: return translate("DungeonTab", "Unseen barrier");
    case Symbol::MonsterBar: return translate("DungeonTab", "Stops only monsters");
    case Symbol::Lock: return translate("DungeonTab", "Lock");
    case Symbol::Lever: return translate("DungeonTab", "Lever");
    case Symbol::Keyhole: return translate("DungeonTab", "Keyhole");
    case Symbol::Button: return translate("DungeonTab", "Button");
    case Symbol::Torch: return translate("DungeonTab", "Torch");
    case Symbol::Ornament: return translate("DungeonTab", "Ornament");
    case Symbol::Niche: return translate("DungeonTab", "Niche");
    case Symbol::Chest: return translate("DungeonTab", "Chest");
    case Symbol::Table: return translate("DungeonTab", "Table", "furniture");
    case Symbol::Shelves: return translate("DungeonTab", "Shelves");
    case Symbol::Altar: return translate("DungeonTab", "Altar");
    case Symbol::Sign: return translate("DungeonTab", "Sign");
    case Symbol::Barrel: return translate("DungeonTab", "Barrel");
    case Symbol::Counter: return translate("DungeonTab", "Counter", "in a shop");
    case Symbol::Bed: return translate("DungeonTab", "Bed");
    case Symbol::Well: return translate("DungeonTab", "Well");
    case Symbol::OneWay: return translate("DungeonTab", "One way only");
    case Symbol::FarExit: return translate("DungeonTab", "Leads elsewhere");
    case Symbol::Stairs: return translate("DungeonTab", "Stairs");
    case Symbol::StairsDown: return translate("DungeonTab", "Stairs down");
    case Symbol::Upward: return translate("DungeonTab", "Leads up");
    case Symbol::Downward: return translate("DungeonTab", "Leads down");
    case Symbol::Pit: return translate("DungeonTab", "Pit");
    case Symbol::DeadlyPit: return translate("DungeonTab", "Bottomless pit");
    case Symbol::Teleport: return translate("DungeonTab", "Teleport");
    case Symbol::Plate: return translate("DungeonTab", "Pressure plate");
    case Symbol::PressedPlate: return translate("DungeonTab", "Pressed plate");
    case Symbol::Water: return translate("DungeonTab", "Water");
    case Symbol::Whirlpool: return translate("DungeonTab", "Whirlpool");
    case Symbol::Boat: return translate("DungeonTab", "Boat");
    case Symbol::Lava: return translate("DungeonTab", "Lava");
    case Symbol::Acid: return translate("DungeonTab", "Acid");
    case Symbol::Pillar: return translate("DungeonTab", "Pillar");
    case Symbol::DeadlyPillar: return translate("DungeonTab", "Deadly pillar");
    case Symbol::Flute: return translate("DungeonTab", "Place for a tune");
    case Symbol::WayOut: return translate("DungeonTab", "Way out");
    case Symbol::UnknownFloor: return translate("DungeonTab", "Unknown kind of floor");
    case Symbol::NoGo: return translate("DungeonTab", "Monsters keep out");
    case Symbol::Arrow: return translate("DungeonTab", "Monsters go this way");
    case Symbol::Trap: return translate("DungeonTab", "Trap");
    case Symbol::Shop: return translate("DungeonTab", "Shop");
    case Symbol::Book: return translate("DungeonTab", "Book");
    case Symbol::Start: return translate("DungeonTab", "Starting point");
    case Symbol::Item: return translate("DungeonTab", "Item");
    case Symbol::Items: return translate("DungeonTab", "Several items");
    case Symbol::Monster: return translate("DungeonTab", "Monster");
    case Symbol::Facing: return translate("DungeonTab", "Faces this way");
    case Symbol::Program:
    case Symbol::Note: break;
    }
    return {};
}

Text legendNameOf(PlanLabel::Kind kind)
{
    if (kind == PlanLabel::Kind::Sector)
        return translate("DungeonTab", "Number of a sector");
    return kind == PlanLabel::Kind::Target ? translate("DungeonTab", "Leads to that sector") : Text();
}

Text legendNameOf(LinkKind kind)
{
    if (kind == LinkKind::Action)
        return translate("DungeonTab", "Works a mechanism");
    return kind == LinkKind::Journey ? translate("DungeonTab", "Carries the party") : Text();
}

} // namespace kostka::dungeon
