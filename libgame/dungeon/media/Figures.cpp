#include "libgame/dungeon/media/Figures.h"

namespace kostka::dungeon {
namespace {

const char* weaponFigure(WeaponClass weapon)
{
    switch (weapon) {
    case WeaponClass::Axe: return "axe";
    case WeaponClass::Hammer: return "hammer";
    case WeaponClass::Staff: return "staff";
    case WeaponClass::Dagger: return "dagger";
    case WeaponClass::Missile: return "bow";
    default: return "sword";
    }
}

/// Null for what is neither worn nor packed.
const char* wornFigure(Slot slot)
{
    switch (slot) {
    case Slot::Pack: return "sack";
    case Slot::UpperBody:
    case Slot::LowerBody: return "armour";
    case Slot::Head: return "helmet";
    case Slot::Feet: return "boots";
    case Slot::Robe: return "robe";
    case Slot::Neck: return "amulet";
    case Slot::Ring: return "ring";
    case Slot::Arrow: return "arrows";
    default: return nullptr;
    }
}

const char* standInFigure(const ItemKind& kind)
{
    if (kind.keyNumber < 0)
        return "lockpick";
    if (kind.keyNumber > 0)
        return std::array{"silver-key", "iron-key", "brass-key"}[size_t(kind.keyNumber % 3)];
    if (const char* worn = wornFigure(kind.slot))
        return worn;

    switch (kind.itemClass) {
    case ItemClass::Melee: return weaponFigure(kind.weaponClass);
    case ItemClass::Thrown: return kind.weaponClass == WeaponClass::Dagger ? "dagger" : "rock";
    case ItemClass::Ranged: return "bow";
    case ItemClass::Armour: return "shield";
    case ItemClass::Wand: return "staff";
    case ItemClass::Potion: return "red-potion";
    case ItemClass::Water: return "blue-potion";
    case ItemClass::Food: return "bread";
    case ItemClass::Special:
    case ItemClass::Rune: return "gem";
    case ItemClass::Money: return "coins";
    case ItemClass::WrittenScroll: return "scroll";
    default: return kind.capacity > 0 ? "chest" : "sack";
    }
}

const char* standInFigure(const MonsterKind& kind)
{
    constexpr std::array walkers{"goblin", "skeleton", "spider", "rat", "knight", "slime", "bat"};

    if (kind.traits.testFlag(Trait::Bodiless))
        return "ghost";
    if (kind.dialogue >= 0)
        return "hermit";
    if (kind.traits.testFlag(Trait::Casts))
        return "goblin-shaman";
    if (kind.behaviour.testFlag(Behaviour::Big) && kind.id.value % 2 == 0)
        return "golem";
    return walkers[size_t(kind.id.value) % walkers.size()];
}

bool isKnownFigure(const Adventure& adventure, const QString& name)
{
    const Asset* asset = adventure.asset(name);
    return ownFigureNamed(name) || (asset && asset->kind == AssetKind::Picture);
}

} // namespace

std::span<const OwnFigure> ownFigures()
{
    using enum FigureGroup;
    static const std::vector<OwnFigure> figures{
        {"rat", Monster, translate("Dungeon", "Rat", "figure"), 0.44},
        {"bat", Monster, translate("Dungeon", "Bat", "figure"), 0.5, 0.32},
        {"spider", Monster, translate("Dungeon", "Spider", "figure"), 0.62},
        {"slime", Monster, translate("Dungeon", "Slime", "figure"), 0.54},
        {"goblin", Monster, translate("Dungeon", "Goblin", "figure"), 0.7},
        {"goblin-shaman", Monster, translate("Dungeon", "Goblin shaman", "figure"), 0.76},
        {"skeleton", Monster, translate("Dungeon", "Skeleton", "figure"), 0.84},
        {"ghost", Monster, translate("Dungeon", "Ghost", "figure"), 0.76, 0.1},
        {"hermit", Monster, translate("Dungeon", "Hermit", "figure"), 0.82},
        {"golem", Monster, translate("Dungeon", "Stone golem", "figure"), 0.96},
        {"knight", Monster, translate("Dungeon", "Black knight", "figure"), 0.92},

        {"iron-key", Item, translate("Dungeon", "Iron key", "figure"), 0.16},
        {"brass-key", Item, translate("Dungeon", "Brass key", "figure"), 0.16},
        {"silver-key", Item, translate("Dungeon", "Silver key", "figure"), 0.16},
        {"lockpick", Item, translate("Dungeon", "Lockpick", "figure"), 0.16},
        {"dagger", Item, translate("Dungeon", "Dagger", "figure"), 0.18},
        {"sword", Item, translate("Dungeon", "Sword", "figure"), 0.28},
        {"axe", Item, translate("Dungeon", "Axe", "figure"), 0.27},
        {"hammer", Item, translate("Dungeon", "Hammer", "figure"), 0.26},
        {"staff", Item, translate("Dungeon", "Staff", "figure"), 0.3},
        {"bow", Item, translate("Dungeon", "Bow", "figure"), 0.28},
        {"arrows", Item, translate("Dungeon", "Arrows", "figure"), 0.22},
        {"shield", Item, translate("Dungeon", "Shield", "figure"), 0.25},
        {"armour", Item, translate("Dungeon", "Armour", "figure"), 0.27},
        {"helmet", Item, translate("Dungeon", "Helmet", "figure"), 0.2},
        {"boots", Item, translate("Dungeon", "Boots", "figure"), 0.2},
        {"robe", Item, translate("Dungeon", "Robe", "figure"), 0.27},
        {"ring", Item, translate("Dungeon", "Ring", "figure"), 0.12},
        {"amulet", Item, translate("Dungeon", "Amulet", "figure"), 0.17},
        {"red-potion", Item, translate("Dungeon", "Red potion", "figure"), 0.18},
        {"blue-potion", Item, translate("Dungeon", "Blue potion", "figure"), 0.18},
        {"bread", Item, translate("Dungeon", "Bread", "figure"), 0.18},
        {"scroll", Item, translate("Dungeon", "Scroll", "figure"), 0.19},
        {"book", Item, translate("Dungeon", "Book", "figure"), 0.2},
        {"coins", Item, translate("Dungeon", "Coins", "figure"), 0.18},
        {"gem", Item, translate("Dungeon", "Gem", "figure"), 0.14},
        {"chest", Item, translate("Dungeon", "Chest", "figure"), 0.33},
        {"sack", Item, translate("Dungeon", "Sack", "figure"), 0.24},
        {"rock", Item, translate("Dungeon", "Rock", "figure"), 0.16},

        {"warrior", Hero, translate("Dungeon", "Warrior", "figure"), 0.5},
        {"ranger", Hero, translate("Dungeon", "Ranger", "figure"), 0.5},
        {"mage", Hero, translate("Dungeon", "Mage", "figure"), 0.5},
        {"cleric", Hero, translate("Dungeon", "Cleric", "figure"), 0.5},

        {"fireball", Missile, translate("Dungeon", "Fireball", "figure"), 0.3},
        {"spark", Missile, translate("Dungeon", "Magic spark", "figure"), 0.26},
    };
    return figures;
}

const OwnFigure* ownFigureNamed(const QString& name)
{
    const auto figures = ownFigures();
    const auto found = std::ranges::find(figures, name, &OwnFigure::name);
    return found == figures.end() ? nullptr : &*found;
}

QString pictureFor(const Adventure& adventure, const ItemKind& kind)
{
    return isKnownFigure(adventure, kind.picture) ? kind.picture : QString(standInFigure(kind));
}

QString pictureFor(const Adventure& adventure, const MonsterKind& kind)
{
    return isKnownFigure(adventure, kind.picture) ? kind.picture : QString(standInFigure(kind));
}

} // namespace kostka::dungeon
