#include "libgame/combat/Starters.h"

namespace kostka::combat {
namespace {

struct Attack
{
    const char* name;
    int bonus;
    const char* damage;
};

struct Starter
{
    const char* name;
    int armorClass;
    int hitPoints;
    const char* hitDice;
    int feet;
    std::array<int, 6> abilities;
    Challenge challenge;
    std::vector<Attack> attacks;
};

Creature creatureOf(const Starter& starter)
{
    Creature creature{.name = starter.name,
                      .maxHitPoints = starter.hitPoints,
                      .armorClass = starter.armorClass,
                      .initiativeModifier = abilityModifier(starter.abilities[size_t(Ability::Dexterity)]),
                      .challenge = starter.challenge,
                      .abilities = starter.abilities,
                      .hitDice = starter.hitDice,
                      .speed = QString("%1 ft.").arg(starter.feet)};
    for (const Attack& attack : starter.attacks)
        creature.features.append(
            {FeatureKind::Action, attack.name, QString("+%1, %2").arg(attack.bonus).arg(attack.damage)});
    return creature;
}

} // namespace

QList<Creature> starterCreatures()
{
    // clang-format off
    const std::vector<Starter> starters{
        {"Bandit",       12, 11, "2d8+2",   30, {11, 12, 12, 10, 10, 10}, {1, 8}, {{"Scimitar", 3, "1d6+1"}, {"Light Crossbow", 3, "1d8+1"}}},
        {"Bugbear",      16, 27, "5d8+5",   30, {15, 14, 13,  8, 11,  9}, {1},    {{"Morningstar", 4, "2d8+2"}}},
        {"Ghoul",        12, 22, "5d8",     30, {13, 15, 10,  7, 10,  6}, {1},    {{"Bite", 2, "2d6+2"}, {"Claws", 4, "2d4+2"}}},
        {"Giant Spider", 14, 26, "4d10+4",  30, {14, 16, 12,  2, 11,  4}, {1},    {{"Bite", 5, "1d8+3"}}},
        {"Goblin",       15,  7, "2d6",     30, { 8, 14, 10, 10,  8,  8}, {1, 4}, {{"Scimitar", 4, "1d6+2"}, {"Shortbow", 4, "1d6+2"}}},
        {"Kobold",       12,  5, "2d6-2",   30, { 7, 15,  9,  8,  7,  8}, {1, 8}, {{"Dagger", 4, "1d4+2"}, {"Sling", 4, "1d4+2"}}},
        {"Ogre",         11, 59, "7d10+21", 40, {19,  8, 16,  5,  7,  7}, {2},    {{"Greatclub", 6, "2d8+4"}}},
        {"Orc",          13, 15, "2d8+6",   30, {16, 12, 16,  7, 11, 10}, {1, 2}, {{"Greataxe", 5, "1d12+3"}}},
        {"Owlbear",      13, 59, "7d10+21", 40, {20, 12, 17,  3, 12,  7}, {3},    {{"Beak", 7, "1d10+5"}, {"Claws", 7, "2d8+5"}}},
        {"Skeleton",     13, 13, "2d8+4",   30, {10, 14, 15,  6,  8,  5}, {1, 4}, {{"Shortsword", 4, "1d6+2"}, {"Shortbow", 4, "1d6+2"}}},
        {"Troll",        15, 84, "8d10+40", 30, {18, 13, 20,  7,  9,  7}, {5},    {{"Bite", 7, "1d6+4"}, {"Claw", 7, "2d6+4"}}},
        {"Wolf",         13, 11, "2d8+2",   40, {12, 15, 12,  3, 12,  6}, {1, 4}, {{"Bite", 4, "2d4+2"}}},
        {"Zombie",        8, 22, "3d8+9",   20, {13,  6, 16,  3,  6,  5}, {1, 4}, {{"Slam", 3, "1d6+1"}}},
    };
    // clang-format on

    QList<Creature> creatures;
    std::ranges::transform(starters, std::back_inserter(creatures), creatureOf);
    return creatures;
}

} // namespace kostka::combat
