#include "libgame/dungeon/play/engine/Walking.h"
#include "libgame/dungeon/play/monsters/Lures.h"
#include "libgame/dungeon/play/monsters/Monsters.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::monsters {
namespace {

class Beeps : public Specproc
{
    bool roam(ActingMonster& actor) const override
    {
        actor.engine().sound(event::SoundCue::Flute, actor.sector());
        return false;
    }
};

class TurnsRight : public Specproc
{
    bool roam(ActingMonster& actor) const override
    {
        actor.edit().place.direction = turned(actor.self().place.direction, 1);
        return true;
    }
};

/// Its first spell and the four that are numbered after it.
class CastsFiveSpells : public Specproc
{
    std::vector<ScriptId> spells(const ActingMonster& actor) const override
    {
        std::vector<ScriptId> ids(5);
        std::ranges::generate(
            ids, [next = std::max(1, actor.kind().spells.value(0).value)]() mutable { return ScriptId(next++); });
        return ids;
    }
};

class BacksAway : public Specproc
{
    bool manoeuvre(ActingMonster& actor) const override
    {
        return isHurt(actor) && actor.isBesideParty() && actor.retreat();
    }
    bool shoots(const ActingMonster& actor) const override { return isHurt(actor) || Specproc::shoots(actor); }

    static bool isHurt(const ActingMonster& actor) { return actor.self().health < fullHealthOf(actor.kind()); }
};

/// Those that a touch opens, and no others.
class OpensDoors : public Specproc
{
protected:
    bool opens(const ActingMonster& actor, Place place) const override
    {
        const Side& side = actor.map().side(place);
        const Action& action = side.action;
        return side.isDoor() && action.target == place && action.mask.testFlag(SideFlag::BlocksMonsters) &&
               (action.code == ActionCode::Toggle || action.code == ActionCode::Open) &&
               !side.flags.testFlag(SideFlag::ActsOnPassing);
    }

    void hasPassed(ActingMonster& actor, Place side) const override
    {
        if (!actor.world().fight && opens(actor, side) &&
            actor.map().side(side).flags.testFlag(SideFlag::PrimaryForward))
            Walking(actor.engine()).operate(side);
    }
};

class OpensDoorsLater : public OpensDoors
{
    static constexpr size_t hasFought = 0;

    void beginTurn(ActingMonster& actor) const override { actor.edit().memory[hasFought] = 1; }

    bool opens(const ActingMonster& actor, Place side) const override
    {
        return actor.self().memory[hasFought] != 0 && OpensDoors::opens(actor, side);
    }
};

class Shouts : public Specproc
{
    void beginTurn(ActingMonster& actor) const override
    {
        actor.engine().say(translate("Dungeon", "%1 shouts for help.").arg(nameOf(actor.world(), actor.id())));
        actor.engine().sound(event::SoundCue::Shout, actor.sector());
        makeNoise(actor.engine(), actor.sector());
    }
};

/// The one with the least defence, and of those the least health.
class PicksWeakest : public Specproc
{
    HeroId victim(const ActingMonster& actor, const std::vector<HeroId>& heroes) const override
    {
        const World& world = actor.world();
        return std::ranges::min(heroes, {}, [&](HeroId id) {
            const Stats stats = statsOf(world.adventure, world.hero(id));
            return std::pair(statIn(stats, Stat::LeastDefence) + statIn(stats, Stat::MostDefence),
                             world.hero(id).health);
        });
    }
};

class HoldsGround : public Specproc
{
    bool roam(ActingMonster& /*actor*/) const override { return true; }
    std::vector<SectorId> territory(const ActingMonster& actor) const override { return {actor.sector()}; }
    bool canBePushed() const override { return false; }
};

class KeepsDistance : public Specproc
{
    static constexpr int distance = 3;

    bool roam(ActingMonster& actor) const override
    {
        if (!actor.lineFromParty())
            return false;
        if (!manoeuvre(actor))
            actor.faceParty();
        return true;
    }

    /// It never closes in, so it fights only if the party is in its line of fire, or right beside it.
    bool seeksFight(const ActingMonster& actor) const override
    {
        return actor.isBesideParty() || (actor.bearing() && (shoots(actor) || actor.has(Trait::Casts)));
    }

    bool manoeuvre(ActingMonster& actor) const override { return actor.stepsFromParty() < distance && actor.retreat(); }
};

/// The room is the open floor round its home, at least two squares wide, as far as doors and corridors.
class GuardsRoom : public Specproc
{
    bool roam(ActingMonster& actor) const override
    {
        const std::vector<SectorId> room = roomOf(actor);
        const SectorId party = actor.world().party.sector;
        const bool isInvaded = std::ranges::binary_search(room, party) && isHostile(actor.kind(), actor.self());
        actor.edit().lastSeen = isInvaded ? party : nowhere;
        return !std::ranges::binary_search(room, actor.sector()) &&
               actor.walkTo(actor.self().home.sector) == Progress::UnderWay;
    }

    bool seeksFight(const ActingMonster& actor) const override
    {
        return std::ranges::binary_search(roomOf(actor), actor.world().party.sector);
    }

    std::vector<SectorId> territory(const ActingMonster& actor) const override
    {
        std::vector<SectorId> room = roomOf(actor);
        if (!std::ranges::binary_search(room, actor.sector()))
            room.clear();
        return room;
    }

    static std::vector<SectorId> roomOf(const ActingMonster& actor)
    {
        constexpr int widest = 12;

        const Map& map = actor.map();
        const auto leadsTo = [&](Place side) {
            return isOnOpenFloor(map, side, 1) || isOnOpenFloor(map, side, -1) ? *map.exitOf(side) : nowhere;
        };
        return sectorsOf(
            floodUntil(ExitTable::of(map), actor.self().home.sector, widest, leadsTo, [](SectorId) { return false; }));
    }

    /// Whether four steps through this side, turning the same way after each, lead round to it again.
    static bool isOnOpenFloor(const Map& map, Place start, int turn)
    {
        Place place = start;
        for (int step = 0; step < 4; ++step) {
            const Side& side = map.side(place);
            if (!map.exitOf(place) || side.isDoor() || side.flags.testFlag(SideFlag::BlocksMonsters))
                return false;
            place = {*map.exitOf(place), turned(place.direction, turn)};
        }
        return place == start;
    }
};

template <class Routine>
const Specproc* theOnly()
{
    static const Routine routine;
    return &routine;
}

} // namespace

std::vector<ScriptId> Specproc::spells(const ActingMonster& actor) const
{
    const QList<ScriptId>& known = actor.kind().spells;
    return actor.has(Trait::Casts) ? std::vector(known.begin(), known.end()) : std::vector<ScriptId>();
}

HeroId Specproc::victim(const ActingMonster& actor, const std::vector<HeroId>& heroes) const
{
    return heroes[size_t(actor.random().below(int(heroes.size())))];
}

const std::map<MonsterSpecproc, const Specproc*>& specprocs()
{
    static const std::map<MonsterSpecproc, const Specproc*> registry{
        {MonsterSpecproc::None, theOnly<Specproc>()},
        {MonsterSpecproc::Test, theOnly<Beeps>()},
        {MonsterSpecproc::TurnsRight, theOnly<TurnsRight>()},
        {MonsterSpecproc::FiveSpells, theOnly<CastsFiveSpells>()},
        {MonsterSpecproc::BacksAway, theOnly<BacksAway>()},
        {MonsterSpecproc::OpensDoors, theOnly<OpensDoors>()},
        {MonsterSpecproc::OpensDoorsLater, theOnly<OpensDoorsLater>()},
        {MonsterSpecproc::Shouts, theOnly<Shouts>()},
        {MonsterSpecproc::PicksWeakest, theOnly<PicksWeakest>()},
        {MonsterSpecproc::HoldsGround, theOnly<HoldsGround>()},
        {MonsterSpecproc::KeepsDistance, theOnly<KeepsDistance>()},
        {MonsterSpecproc::GuardsRoom, theOnly<GuardsRoom>()},
        {MonsterSpecproc::Lures, theOnly<Lures>()},
    };
    return registry;
}

const Specproc& specprocOf(const MonsterKind& kind)
{
    const auto found = specprocs().find(MonsterSpecproc(kind.specproc));
    return found == specprocs().end() ? *theOnly<Specproc>() : *found->second;
}

} // namespace kostka::dungeon::monsters
