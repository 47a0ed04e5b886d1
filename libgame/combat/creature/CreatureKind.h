#pragma once

#include "libgame/core/Description.h"

namespace kostka::combat {

/// The types of creature, and the one people that some actions spare by name.
enum class CreatureKind {
    Aberration,
    Beast,
    Celestial,
    Construct,
    Dragon,
    Elemental,
    Fey,
    Fiend,
    Giant,
    Humanoid,
    Monstrosity,
    Ooze,
    Plant,
    Undead,
    Elf,
};

Codec<CreatureKind> creatureKindCodec();
QString keyOf(CreatureKind kind);
Text titleOf(CreatureKind kind);

/// Those that English words name, as "swarm of Tiny beasts" or "humanoid (elf)" do, in their order.
QList<CreatureKind> kindsIn(const QString& words);

enum class Habitat {
    Any,
    Arctic,
    Coastal,
    Desert,
    Forest,
    Grassland,
    Hill,
    Mountain,
    Planar,
    Swamp,
    Underdark,
    Underwater,
    Urban
};

Codec<Habitat> habitatCodec();
Text titleOf(Habitat habitat);

/// Those that English words name, as "Forest, Hills" or "temperate marshes" do, in their order.
QList<Habitat> habitatsIn(const QString& words);

} // namespace kostka::combat
