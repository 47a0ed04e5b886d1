#include "libgame/combat/creature/Starters.h"

namespace kostka::combat {
namespace {

using enum FeatureKind;

/// Phrases, parted by semicolons.
struct StarterDefences
{
    QString vulnerabilities;
    QString resistances;
    QString immunities;
    QString conditions;
};

struct Starter
{
    const char* name;
    const char* size;
    const char* type;
    int armorClass;
    int hitPoints;
    const char* hitDice;
    const char* speed;
    std::array<int, 6> abilities;
    Challenge challenge;
    QList<Feature> features;
    StarterDefences defences;
};

Creature creatureOf(const Starter& starter)
{
    constexpr int usualLegendaryActions = 3;
    const auto phrases = [](const QString& text) { return text.split("; ", Qt::SkipEmptyParts); };

    return {.name = starter.name,
            .maxHitPoints = starter.hitPoints,
            .armorClass = starter.armorClass,
            .initiativeModifier = abilityModifier(starter.abilities[size_t(Ability::Dexterity)]),
            .challenge = starter.challenge,
            .abilities = starter.abilities,
            .hitDice = starter.hitDice,
            .size = starter.size,
            .type = starter.type,
            .speed = starter.speed,
            .vulnerabilities = phrases(starter.defences.vulnerabilities),
            .resistances = phrases(starter.defences.resistances),
            .immunities = phrases(starter.defences.immunities),
            .conditionImmunities = phrases(starter.defences.conditions),
            .features = starter.features,
            .legendaryActions = starter.features.last().kind == LegendaryAction ? usualLegendaryActions : 0,
            .source = starterSource};
}

// clang-format off
const Starter starterTable[]{
    {"Acolyte", "Medium", "humanoid", 10, 9, "2d8", "30 ft.", {10, 10, 10, 10, 14, 11}, {1, 4},
     {{Action, "Club", "+2 to hit, 1d4 bludgeoning"}}},
    {"Adult Red Dragon", "Huge", "dragon", 19, 256, "19d12+133", "40 ft., climb 40 ft., fly 80 ft.", {27, 10, 25, 16, 13, 21}, {17},
     {{Trait, "Legendary Resistance (3/Day)", ""},
      {Action, "Multiattack", "1 × Bite, 2 × Claw"},
      {Action, "Bite", "+14 to hit, 2d10+8 piercing plus 2d6 fire"},
      {Action, "Claw", "+14 to hit, 2d6+8 slashing"},
      {Action, "Tail", "+14 to hit, 2d8+8 bludgeoning"},
      {Action, "Fire Breath (Recharge 5-6)", "DC 21 Dex, 18d6 fire, half on a save"},
      {LegendaryAction, "Detect", "Perception +13"},
      {LegendaryAction, "Tail Attack", "+14 to hit, 2d8+8 bludgeoning"},
      {LegendaryAction, "Wing Attack (Costs 2 Actions)", "DC 22 Dex, 2d6+8 bludgeoning"}},
     {.immunities = "fire"}},
    {"Bandit", "Medium", "humanoid", 12, 11, "2d8+2", "30 ft.", {11, 12, 12, 10, 10, 10}, {1, 8},
     {{Action, "Scimitar", "+3 to hit, 1d6+1 slashing"}, {Action, "Light Crossbow", "+3 to hit, 1d8+1 piercing"}}},
    {"Bandit Captain", "Medium", "humanoid", 15, 65, "10d8+20", "30 ft.", {15, 16, 14, 14, 11, 14}, {2},
     {{Action, "Scimitar", "+5 to hit, 1d6+3 slashing"}, {Action, "Dagger", "+5 to hit, 1d4+3 piercing"}}},
    {"Black Bear", "Medium", "beast", 11, 19, "3d8+6", "40 ft., climb 30 ft.", {15, 10, 14, 2, 12, 7}, {1, 2},
     {{Action, "Multiattack", "1 × Bite, 1 × Claws"},
      {Action, "Bite", "+3 to hit, 1d6+2 piercing"},
      {Action, "Claws", "+3 to hit, 2d4+2 slashing"}}},
    {"Brown Bear", "Large", "beast", 11, 34, "4d10+12", "40 ft., climb 30 ft.", {19, 10, 16, 2, 13, 7}, {1},
     {{Action, "Multiattack", "1 × Bite, 1 × Claws"},
      {Action, "Bite", "+5 to hit, 1d8+4 piercing"},
      {Action, "Claws", "+5 to hit, 2d6+4 slashing"}}},
    {"Bugbear", "Medium", "humanoid", 16, 27, "5d8+5", "30 ft.", {15, 14, 13, 8, 11, 9}, {1},
     {{Action, "Morningstar", "+4 to hit, 2d8+2 piercing"}, {Action, "Javelin", "+4 to hit, 2d6+2 piercing"}}},
    {"Commoner", "Medium", "humanoid", 10, 4, "1d8", "30 ft.", {10, 10, 10, 10, 10, 10}, {0},
     {{Action, "Club", "+2 to hit, 1d4 bludgeoning"}}},
    {"Cultist", "Medium", "humanoid", 12, 9, "2d8", "30 ft.", {11, 12, 10, 10, 11, 10}, {1, 8},
     {{Action, "Scimitar", "+3 to hit, 1d6+1 slashing"}}},
    {"Dire Wolf", "Large", "beast", 14, 37, "5d10+10", "50 ft.", {17, 15, 15, 3, 12, 7}, {1},
     {{Action, "Bite", "+5 to hit, 2d6+3 piercing"}}},
    {"Fire Elemental", "Large", "elemental", 13, 102, "12d10+36", "50 ft.", {10, 17, 16, 6, 10, 7}, {5},
     {{Action, "Multiattack", "2 × Touch"}, {Action, "Touch", "+6 to hit, 2d6+3 fire"}},
     {.resistances = "bludgeoning, piercing, and slashing from nonmagical weapons",
      .immunities = "fire; poison",
      .conditions = "exhaustion; grappled; paralyzed; petrified; poisoned; prone; restrained; unconscious"}},
    {"Gargoyle", "Medium", "elemental", 15, 52, "7d8+21", "30 ft., fly 60 ft.", {15, 11, 16, 6, 11, 7}, {2},
     {{Action, "Multiattack", "1 × Bite, 1 × Claws"},
      {Action, "Bite", "+4 to hit, 1d6+2 piercing"},
      {Action, "Claws", "+4 to hit, 1d6+2 slashing"}},
     {.resistances = "bludgeoning, piercing, and slashing from nonmagical weapons that aren't adamantine",
      .immunities = "poison",
      .conditions = "exhaustion; petrified; poisoned"}},
    {"Gelatinous Cube", "Large", "ooze", 6, 84, "8d10+40", "15 ft.", {14, 3, 20, 1, 6, 1}, {2},
     {{Action, "Pseudopod", "+4 to hit, 3d6 acid"}, {Action, "Engulf", "DC 12 Dex, 3d6 acid"}},
     {.conditions = "blinded; charmed; deafened; exhaustion; frightened; prone"}},
    {"Ghoul", "Medium", "undead", 12, 22, "5d8", "30 ft.", {13, 15, 10, 7, 10, 6}, {1},
     {{Action, "Bite", "+2 to hit, 2d6+2 piercing"}, {Action, "Claws", "+4 to hit, 2d4+2 slashing"}},
     {.immunities = "poison", .conditions = "poisoned; charmed; exhaustion"}},
    {"Giant Rat", "Small", "beast", 12, 7, "2d6", "30 ft.", {7, 15, 11, 2, 10, 4}, {1, 8},
     {{Action, "Bite", "+4 to hit, 1d4+2 piercing"}}},
    {"Giant Spider", "Large", "beast", 14, 26, "4d10+4", "30 ft., climb 30 ft.", {14, 16, 12, 2, 11, 4}, {1},
     {{Action, "Bite", "+5 to hit, 1d8+3 piercing"}}},
    {"Gnoll", "Medium", "humanoid", 15, 22, "5d8", "30 ft.", {14, 12, 11, 6, 10, 7}, {1, 2},
     {{Action, "Bite", "+4 to hit, 1d4+2 piercing"},
      {Action, "Spear", "+4 to hit, 1d6+2 piercing"},
      {Action, "Longbow", "+3 to hit, 1d8+1 piercing"}}},
    {"Goblin", "Small", "humanoid", 15, 7, "2d6", "30 ft.", {8, 14, 10, 10, 8, 8}, {1, 4},
     {{Action, "Scimitar", "+4 to hit, 1d6+2 slashing"}, {Action, "Shortbow", "+4 to hit, 1d6+2 piercing"}}},
    {"Guard", "Medium", "humanoid", 16, 11, "2d8+2", "30 ft.", {13, 12, 12, 10, 11, 10}, {1, 8},
     {{Action, "Spear", "+3 to hit, 1d6+1 piercing"}}},
    {"Harpy", "Medium", "monstrosity", 11, 38, "7d8+7", "20 ft., fly 40 ft.", {12, 13, 12, 7, 10, 13}, {1},
     {{Action, "Multiattack", "1 × Claws, 1 × Club"},
      {Action, "Claws", "+3 to hit, 2d4+1 slashing"},
      {Action, "Club", "+3 to hit, 1d4+1 bludgeoning"}}},
    {"Hell Hound", "Medium", "fiend", 15, 45, "7d8+14", "50 ft.", {17, 12, 14, 6, 13, 6}, {3},
     {{Action, "Bite", "+5 to hit, 1d8+3 piercing plus 2d6 fire"},
      {Action, "Fire Breath (Recharge 5-6)", "DC 12 Dex, 6d6 fire, half on a save"}},
     {.immunities = "fire"}},
    {"Hill Giant", "Huge", "giant", 13, 105, "10d12+40", "40 ft.", {21, 8, 19, 5, 9, 6}, {5},
     {{Action, "Multiattack", "2 × Greatclub"},
      {Action, "Greatclub", "+8 to hit, 3d8+5 bludgeoning"},
      {Action, "Rock", "+8 to hit, 3d10+5 bludgeoning"}}},
    {"Hobgoblin", "Medium", "humanoid", 18, 11, "2d8+2", "30 ft.", {13, 12, 12, 10, 10, 9}, {1, 2},
     {{Action, "Longsword", "+3 to hit, 1d8+1 slashing"}, {Action, "Longbow", "+3 to hit, 1d8+1 piercing"}}},
    {"Imp", "Tiny", "fiend", 13, 10, "3d4+3", "20 ft., fly 40 ft.", {6, 17, 13, 11, 12, 14}, {1},
     {{Action, "Sting (Bite in Beast Form)", "+5 to hit, 1d4+3 piercing"}},
     {.resistances = "cold; bludgeoning, piercing, and slashing from nonmagical weapons that aren't silvered",
      .immunities = "fire; poison",
      .conditions = "poisoned"}},
    {"Knight", "Medium", "humanoid", 18, 52, "8d8+16", "30 ft.", {16, 11, 14, 11, 11, 15}, {3},
     {{Action, "Multiattack", "2 × Greatsword"},
      {Action, "Greatsword", "+5 to hit, 2d6+3 slashing"},
      {Action, "Heavy Crossbow", "+2 to hit, 1d10 piercing"}}},
    {"Kobold", "Small", "humanoid", 12, 5, "2d6-2", "30 ft.", {7, 15, 9, 8, 7, 8}, {1, 8},
     {{Action, "Dagger", "+4 to hit, 1d4+2 piercing"}, {Action, "Sling", "+4 to hit, 1d4+2 bludgeoning"}}},
    {"Mimic", "Medium", "monstrosity", 12, 58, "9d8+18", "15 ft.", {17, 12, 15, 5, 13, 8}, {2},
     {{Action, "Pseudopod", "+5 to hit, 1d8+3 bludgeoning"},
      {Action, "Bite", "+5 to hit, 1d8+3 piercing plus 1d8 acid"}},
     {.immunities = "acid", .conditions = "prone"}},
    {"Minotaur", "Large", "monstrosity", 14, 76, "9d10+27", "40 ft.", {18, 11, 16, 6, 16, 9}, {3},
     {{Action, "Greataxe", "+6 to hit, 2d12+4 slashing"}, {Action, "Gore", "+6 to hit, 2d8+4 piercing"}}},
    {"Ogre", "Large", "giant", 11, 59, "7d10+21", "40 ft.", {19, 8, 16, 5, 7, 7}, {2},
     {{Action, "Greatclub", "+6 to hit, 2d8+4 bludgeoning"}, {Action, "Javelin", "+6 to hit, 2d6+4 piercing"}}},
    {"Orc", "Medium", "humanoid", 13, 15, "2d8+6", "30 ft.", {16, 12, 16, 7, 11, 10}, {1, 2},
     {{Action, "Greataxe", "+5 to hit, 1d12+3 slashing"}, {Action, "Javelin", "+5 to hit, 1d6+3 piercing"}}},
    {"Owlbear", "Large", "monstrosity", 13, 59, "7d10+21", "40 ft.", {20, 12, 17, 3, 12, 7}, {3},
     {{Action, "Multiattack", "1 × Beak, 1 × Claws"},
      {Action, "Beak", "+7 to hit, 1d10+5 piercing"},
      {Action, "Claws", "+7 to hit, 2d8+5 slashing"}}},
    {"Scout", "Medium", "humanoid", 13, 16, "3d8+3", "30 ft.", {11, 14, 12, 11, 13, 11}, {1, 2},
     {{Action, "Shortsword", "+4 to hit, 1d6+2 piercing"}, {Action, "Longbow", "+4 to hit, 1d8+2 piercing"}}},
    {"Skeleton", "Medium", "undead", 13, 13, "2d8+4", "30 ft.", {10, 14, 15, 6, 8, 5}, {1, 4},
     {{Action, "Shortsword", "+4 to hit, 1d6+2 piercing"}, {Action, "Shortbow", "+4 to hit, 1d6+2 piercing"}},
     {.vulnerabilities = "bludgeoning", .immunities = "poison", .conditions = "poisoned; exhaustion"}},
    {"Specter", "Medium", "undead", 12, 22, "5d8", "0 ft., fly 50 ft., hover", {1, 14, 11, 10, 10, 11}, {1},
     {{Action, "Life Drain", "+4 to hit, 3d6 necrotic"}},
     {.resistances = "acid; cold; fire; lightning; thunder; bludgeoning, piercing, and slashing from nonmagical weapons",
      .immunities = "necrotic; poison",
      .conditions = "charmed; exhaustion; grappled; paralyzed; petrified; poisoned; prone; restrained; unconscious"}},
    {"Thug", "Medium", "humanoid", 11, 32, "5d8+10", "30 ft.", {15, 11, 14, 10, 10, 11}, {1, 2},
     {{Action, "Multiattack", "2 × Mace"},
      {Action, "Mace", "+4 to hit, 1d6+2 bludgeoning"},
      {Action, "Heavy Crossbow", "+2 to hit, 1d10 piercing"}}},
    {"Troll", "Large", "giant", 15, 84, "8d10+40", "30 ft.", {18, 13, 20, 7, 9, 7}, {5},
     {{Trait, "Regeneration", "10 hit points"},
      {Action, "Multiattack", "1 × Bite, 2 × Claw"},
      {Action, "Bite", "+7 to hit, 1d6+4 piercing"},
      {Action, "Claw", "+7 to hit, 2d6+4 slashing"}}},
    {"Veteran", "Medium", "humanoid", 17, 58, "9d8+18", "30 ft.", {16, 13, 14, 10, 11, 10}, {3},
     {{Action, "Multiattack", "2 × Longsword, 1 × Shortsword"},
      {Action, "Longsword", "+5 to hit, 1d8+3 slashing"},
      {Action, "Shortsword", "+5 to hit, 1d6+3 piercing"},
      {Action, "Heavy Crossbow", "+3 to hit, 1d10+1 piercing"}}},
    {"White Dragon Wyrmling", "Medium", "dragon", 16, 32, "5d8+10", "30 ft., burrow 15 ft., fly 60 ft., swim 30 ft.", {14, 10, 14, 5, 10, 11}, {2},
     {{Action, "Bite", "+4 to hit, 1d10+2 piercing plus 1d4 cold"},
      {Action, "Cold Breath (Recharge 5-6)", "DC 12 Con, 5d8 cold, half on a save"}},
     {.immunities = "cold"}},
    {"Wight", "Medium", "undead", 14, 45, "6d8+18", "30 ft.", {15, 14, 16, 10, 13, 15}, {3},
     {{Action, "Life Drain", "+4 to hit, 1d6+2 necrotic"},
      {Action, "Longsword", "+4 to hit, 1d8+2 slashing"},
      {Action, "Longbow", "+4 to hit, 1d8+2 piercing"}},
     {.resistances = "necrotic; bludgeoning, piercing, and slashing from nonmagical weapons that aren't silvered",
      .immunities = "poison",
      .conditions = "exhaustion; poisoned"}},
    {"Wolf", "Medium", "beast", 13, 11, "2d8+2", "40 ft.", {12, 15, 12, 3, 12, 6}, {1, 4},
     {{Action, "Bite", "+4 to hit, 2d4+2 piercing"}}},
    {"Young Green Dragon", "Large", "dragon", 18, 136, "16d10+48", "40 ft., fly 80 ft., swim 40 ft.", {19, 12, 17, 16, 13, 15}, {8},
     {{Action, "Multiattack", "1 × Bite, 2 × Claw"},
      {Action, "Bite", "+7 to hit, 2d10+4 piercing plus 2d6 poison"},
      {Action, "Claw", "+7 to hit, 2d6+4 slashing"},
      {Action, "Poison Breath (Recharge 5-6)", "DC 14 Con, 12d6 poison, half on a save"}},
     {.immunities = "poison", .conditions = "poisoned"}},
    {"Zombie", "Medium", "undead", 8, 22, "3d8+9", "20 ft.", {13, 6, 16, 3, 6, 5}, {1, 4},
     {{Action, "Slam", "+3 to hit, 1d6+1 bludgeoning"}},
     {.immunities = "poison", .conditions = "poisoned"}},
};
// clang-format on

} // namespace

QList<Creature> starterCreatures()
{
    QList<Creature> creatures;
    std::ranges::transform(starterTable, std::back_inserter(creatures), creatureOf);
    return creatures;
}

} // namespace kostka::combat
