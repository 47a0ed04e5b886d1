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
    case Slot::UpperBody: return "armour";
    case Slot::LowerBody: return "leggings";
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
    case ItemClass::Wand: return "wand";
    case ItemClass::Potion: return "red-potion";
    case ItemClass::Water: return "blue-potion";
    case ItemClass::Food: return "bread";
    case ItemClass::Special: return "gem";
    case ItemClass::Rune: return "rune";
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

std::span<const OwnFigure> drawnMonsters()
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
        {"wolf", Monster, translate("Dungeon", "Wolf", "figure"), 0.66},
        {"snake", Monster, translate("Dungeon", "Snake", "figure"), 0.56},
        {"beetle", Monster, translate("Dungeon", "Beetle", "figure"), 0.56},
        {"zombie", Monster, translate("Dungeon", "Zombie", "figure"), 0.84},
        {"mummy", Monster, translate("Dungeon", "Mummy", "figure"), 0.86},
        {"skeleton-archer", Monster, translate("Dungeon", "Skeleton archer", "figure"), 0.84},
        {"lich", Monster, translate("Dungeon", "Lich", "figure"), 0.9},
        {"goblin-archer", Monster, translate("Dungeon", "Goblin archer", "figure"), 0.7},
        {"orc", Monster, translate("Dungeon", "Orc", "figure"), 0.84},
        {"ogre", Monster, translate("Dungeon", "Ogre", "figure"), 0.94},
        {"troll", Monster, translate("Dungeon", "Troll", "figure"), 0.98},
        {"bandit", Monster, translate("Dungeon", "Bandit", "figure"), 0.82},
        {"cultist", Monster, translate("Dungeon", "Cultist", "figure"), 0.84},
        {"imp", Monster, translate("Dungeon", "Imp", "figure"), 0.54, 0.14},
        {"fire-elemental", Monster, translate("Dungeon", "Fire elemental", "figure"), 0.86, 0.03},
        {"ice-elemental", Monster, translate("Dungeon", "Ice elemental", "figure"), 0.9},
        {"dragon", Monster, translate("Dungeon", "Dragon", "figure"), 0.98},
        {"merchant", Monster, translate("Dungeon", "Merchant", "figure"), 0.82},
        {"villager", Monster, translate("Dungeon", "Villager", "figure"), 0.8},
        {"guard", Monster, translate("Dungeon", "Guard", "figure"), 0.86},
    };
    return figures;
}

std::span<const OwnFigure> drawnItems()
{
    using enum FigureGroup;
    static const std::vector<OwnFigure> figures{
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
        {"gold-key", Item, translate("Dungeon", "Gold key", "figure"), 0.16},
        {"club", Item, translate("Dungeon", "Club", "figure"), 0.24},
        {"mace", Item, translate("Dungeon", "Mace", "figure"), 0.26},
        {"spear", Item, translate("Dungeon", "Spear", "figure"), 0.34},
        {"halberd", Item, translate("Dungeon", "Halberd", "figure"), 0.34},
        {"greatsword", Item, translate("Dungeon", "Greatsword", "figure"), 0.32},
        {"crossbow", Item, translate("Dungeon", "Crossbow", "figure"), 0.27},
        {"sling", Item, translate("Dungeon", "Sling", "figure"), 0.18},
        {"dart", Item, translate("Dungeon", "Dart", "figure"), 0.15},
        {"wand", Item, translate("Dungeon", "Wand", "figure"), 0.2},
        {"leather-armour", Item, translate("Dungeon", "Leather armour", "figure"), 0.26},
        {"leggings", Item, translate("Dungeon", "Leggings", "figure"), 0.25},
        {"cap", Item, translate("Dungeon", "Cap", "figure"), 0.18},
        {"cloak", Item, translate("Dungeon", "Cloak", "figure"), 0.27},
        {"crown", Item, translate("Dungeon", "Crown", "figure"), 0.16},
        {"green-potion", Item, translate("Dungeon", "Green potion", "figure"), 0.18},
        {"yellow-potion", Item, translate("Dungeon", "Yellow potion", "figure"), 0.18},
        {"waterskin", Item, translate("Dungeon", "Waterskin", "figure"), 0.18},
        {"apple", Item, translate("Dungeon", "Apple", "figure"), 0.11},
        {"meat", Item, translate("Dungeon", "Meat", "figure"), 0.17},
        {"cheese", Item, translate("Dungeon", "Cheese", "figure"), 0.15},
        {"goblet", Item, translate("Dungeon", "Goblet", "figure"), 0.16},
        {"torch", Item, translate("Dungeon", "Torch", "figure"), 0.24},
        {"rune", Item, translate("Dungeon", "Rune", "figure"), 0.14},
        {"bone", Item, translate("Dungeon", "Bone", "figure"), 0.17},
    };
    return figures;
}

std::span<const OwnFigure> drawnFacesAndMissiles()
{
    using enum FigureGroup;
    static const std::vector<OwnFigure> figures{
        {"warrior", Hero, translate("Dungeon", "Warrior", "figure"), 0.5},
        {"ranger", Hero, translate("Dungeon", "Ranger", "figure"), 0.5},
        {"mage", Hero, translate("Dungeon", "Mage", "figure"), 0.5},
        {"cleric", Hero, translate("Dungeon", "Cleric", "figure"), 0.5},

        {"fireball", Missile, translate("Dungeon", "Fireball", "figure"), 0.3},
        {"frost-bolt", Missile, translate("Dungeon", "Frost bolt", "figure"), 0.3},
        {"lightning-bolt", Missile, translate("Dungeon", "Lightning", "figure"), 0.32},
        {"poison-cloud", Missile, translate("Dungeon", "Poison cloud", "figure"), 0.32},
        {"mind-wave", Missile, translate("Dungeon", "Wave of the mind", "figure"), 0.3},
        {"healing-light", Missile, translate("Dungeon", "Healing light", "figure"), 0.3},
        {"arrow", Missile, translate("Dungeon", "Arrow in flight", "figure"), 0.22},
        {"slash", Missile, translate("Dungeon", "Slash", "figure"), 0.3},
        {"claw-marks", Missile, translate("Dungeon", "Claw marks", "figure"), 0.3},
        {"spark", Missile, translate("Dungeon", "Magic spark", "figure"), 0.26},
        {"rogue", Hero, translate("Dungeon", "Rogue", "figure"), 0.5},
        {"paladin", Hero, translate("Dungeon", "Paladin", "figure"), 0.5},
        {"sorceress", Hero, translate("Dungeon", "Sorceress", "figure"), 0.5},
        {"priest", Hero, translate("Dungeon", "Priest", "figure"), 0.5},
        {"face-elder", Hero, translate("Dungeon", "Portrait: elder", "figure"), 0.5},
        {"face-merchant", Hero, translate("Dungeon", "Portrait: merchant", "figure"), 0.5},
        {"face-guard", Hero, translate("Dungeon", "Portrait: guard", "figure"), 0.5},
        {"face-maid", Hero, translate("Dungeon", "Portrait: maid", "figure"), 0.5},
        {"face-smith", Hero, translate("Dungeon", "Portrait: smith", "figure"), 0.5},
        {"face-monk", Hero, translate("Dungeon", "Portrait: monk", "figure"), 0.5},
        {"face-witch", Hero, translate("Dungeon", "Portrait: witch", "figure"), 0.5},
        {"face-child", Hero, translate("Dungeon", "Portrait: child", "figure"), 0.5},
    };
    return figures;
}

} // namespace

std::span<const OwnFigure> ownFigures()
{
    static const std::vector<OwnFigure> figures = [] {
        std::vector<OwnFigure> all;
        for (const auto group : {drawnMonsters(), drawnItems(), drawnFacesAndMissiles()})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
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
