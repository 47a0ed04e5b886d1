#pragma once

#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/play/monsters/ActingMonster.h"

#include <map>

namespace kostka::dungeon::monsters {

/// A special routine, which has a say in a monster's decisions. This base class leaves them all as they are.
/// One object serves every monster, so whatever it remembers is in Monster::memory.
/// A new one needs a class, a line in specprocs(), and a name in monsterSpecprocOptions().
class Specproc
{
public:
    virtual ~Specproc() = default;

    // Outside a fight

    /// In every tick.
    virtual void watch(ActingMonster& /*actor*/) const {}

    /// At every decision. Returns whether it has made that decision.
    virtual bool roam(ActingMonster& /*actor*/) const { return false; }

    /// Whether it would start a fight now, or stay in one where it has nobody to strike.
    virtual bool seeksFight(const ActingMonster& /*actor*/) const { return true; }

    // Ways

    /// Whether it would open this side, which blocks monsters.
    virtual bool opens(const ActingMonster& /*actor*/, Place /*side*/) const { return false; }
    virtual void hasPassed(ActingMonster& /*actor*/, Place /*side*/) const {}

    /// The sectors that it keeps to, in ascending order; with none, it goes anywhere.
    virtual std::vector<SectorId> territory(const ActingMonster& /*actor*/) const { return {}; }
    virtual bool canBePushed() const { return true; }

    // In a fight

    virtual void beginTurn(ActingMonster& /*actor*/) const {}

    /// Returns whether it has moved, or chosen not to, in place of closing in.
    virtual bool manoeuvre(ActingMonster& /*actor*/) const { return false; }

    virtual bool shoots(const ActingMonster& actor) const { return actor.has(Behaviour::Shoots); }

    /// These need not exist.
    virtual std::vector<ScriptId> spells(const ActingMonster& actor) const;

    /// One of the heroes that it can hit, of whom there is at least one.
    virtual HeroId victim(const ActingMonster& actor, const std::vector<HeroId>& heroes) const;
};

const std::map<MonsterSpecproc, const Specproc*>& specprocs();

/// A number that is not in the registry means none.
const Specproc& specprocOf(const MonsterKind& kind);

} // namespace kostka::dungeon::monsters
