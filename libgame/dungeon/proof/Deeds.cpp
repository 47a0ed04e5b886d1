#include "libgame/dungeon/proof/Deeds.h"

#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/proof/Fingerprint.h"
#include "libgame/dungeon/proof/Machines.h"

namespace kostka::dungeon::proof {
namespace {

/// What some lines care about in the party's hand.
struct HandTests
{
    std::set<int> keyNumbers;
    std::set<ItemId> items;
    bool takesAnything = false;

    void read(const Program& program)
    {
        bool isGuarded = false;
        for (const Line& line : program) {
            if (const auto* lock = std::get_if<op::KeyLock>(&line.multiaction)) {
                keyNumbers.insert({lock->keyNumber, ItemKind::lockpickNumber});
                isGuarded = true;
            } else if (const auto* test = std::get_if<op::IfItem>(&line.multiaction); test && test->inHand) {
                items.insert(test->item);
                isGuarded = true;
            } else if (const auto* run = std::get_if<op::RunSpecproc>(&line.multiaction)) {
                takesAnything = takesAnything || SideSpecproc(run->number) == SideSpecproc::Identify;
            } else if (std::holds_alternative<op::DestroyHeldItem>(line.multiaction)) {
                takesAnything = takesAnything || !isGuarded;
            }
        }
    }
};

class Lister
{
public:
    Lister(const World& world, const Essentials& essentials, const Region& region)
        : m_world(world)
        , m_map(world.map())
        , m_essentials(essentials)
        , m_here(essentials.of(world.mapId()))
        , m_region(region)
    {
        for (const ItemId item : belongingsOf(world))
            m_carried.insert(essentials.isWanted(world.adventure, item) ? item : anySpareItem);
    }

    std::vector<Deed> list(Shedding shedding)
    {
        readDistantHands();
        addMonsters();
        for (const Place place : m_region.thresholds())
            addWithHands(Verb::Step, place);
        for (const SectorId id : m_region.sectors()) {
            for (const Direction direction : allDirections)
                addSide({id, direction});
        }

        addFloors();
        addNiches();
        if (shedding == Shedding::Allowed)
            addShedding();
        if (ticksOnTimer(m_world, m_essentials))
            add({Verb::Wait});

        std::ranges::sort(m_deeds);
        m_deeds.erase(std::unique(m_deeds.begin(), m_deeds.end()), m_deeds.end());
        return std::move(m_deeds);
    }

private:
    void add(Deed deed)
    {
        deed.map = m_world.mapId();
        m_deeds.push_back(deed);
    }

    /// A side that gets an action may look at the hand too, from wherever it is.
    void readDistantHands()
    {
        constexpr Triggers fromAfar = Trigger::ActionReceived | Trigger::ActionTookEffect | framesOfDoor;

        for (const Place place : m_here.liveSides) {
            const Program& program = m_map.side(place).program;
            const auto looksFromAfar = [&](const Line& line) {
                return line.triggers.testAnyFlags(fromAfar) && (std::holds_alternative<op::KeyLock>(line.multiaction) ||
                                                                std::holds_alternative<op::IfItem>(line.multiaction));
            };
            if (std::ranges::any_of(program, looksFromAfar))
                m_distant.read(program);
        }
    }

    void addWithHands(Verb verb, Place place)
    {
        add({verb, {}, place});
        if (!m_here.has(place, Role::Live))
            return;

        HandTests asked = m_distant;
        asked.read(m_map.side(place).program);
        for (const Line& line : m_map.side(place).program) {
            if (const auto* share = std::get_if<op::ShareProgram>(&line.multiaction);
                share && m_map.receives(share->side))
                asked.read(m_map.side(share->side).program);
            if (line.triggers.testFlag(Trigger::WrongKey) && m_essentials.counts(m_world.mapId(), place, line))
                asked.takesAnything = true;
        }

        for (const ItemId item : m_carried) {
            const ItemKind* kind = m_world.adventure.itemKind(item);
            if (asked.takesAnything || asked.items.contains(item) ||
                (kind && kind->keyNumber != 0 && asked.keyNumbers.contains(kind->keyNumber)))
                add({verb, {}, place, item});
        }
    }

    void addMonsters()
    {
        for (const auto& meeting : m_region.meetings())
            add({.verb = Verb::Meet, .monster = meeting.first});

        for (const auto& audience : m_region.audiences()) {
            const ScriptId dialogue(m_world.kindOf(*m_world.find(audience.first))->dialogue);
            if (const DialogueSlice* slice = m_essentials.dialogue(dialogue); slice && !slice->isSmallTalk())
                add({.verb = Verb::Talk, .monster = audience.first});
        }
    }

    void addSide(Place place)
    {
        const Roles roles = m_here.of(place);
        if (!roles)
            return;

        const Side& side = m_map.side(place);
        if (roles.testFlag(Role::Touched) && (side.secondary == PictureId() || side.showsSecondary()))
            addWithHands(Verb::Touch, place);
        if (roles.testFlag(Role::Struck))
            addWithHands(Verb::Strike, place);

        if (const auto beyond = m_map.exitOf(place); beyond && roles.testFlag(Role::ReachedThrough)) {
            addTaking(place, *beyond, Shelf::Beyond);
            if (isEmptyPlate(*beyond))
                addGiving(Verb::Drop, place, Shelf::Beyond);
        }

        if (roles.testFlag(Role::ThrownThrough)) {
            const auto isOutOfReach = [&](SectorId plate) { return isEmptyPlate(plate) && !isBesideRegion(plate); };
            if (std::ranges::any_of(m_essentials.platesInLine(m_world.mapId(), place, FlyingThing::rangeOfThrow),
                                    isOutOfReach))
                addGiving(Verb::Throw, place, Shelf::Floor);
        }
    }

    void addFloors()
    {
        for (const Pile& pile : m_map.piles) {
            if (const SectorId id = pile.corner.sector; m_map.has(id) && m_region.contains(id))
                addTaking({id}, pile, Shelf::Floor);
        }
        if (const SectorId here = m_world.party.sector; isEmptyPlate(here))
            addGiving(Verb::Drop, {here}, Shelf::Floor);
    }

    void addNiches()
    {
        for (const Niche& niche : m_map.niches) {
            if (!m_map.has(niche.side.sector) || !m_region.contains(niche.side.sector))
                continue;

            const bool reacts = m_here.has(niche.side, Role::Filled);
            for (const ItemId item : niche.items) {
                if (reacts || m_essentials.counts(m_world.adventure, item))
                    add({Verb::Take, {}, niche.side, item, Shelf::Niche});
            }
            if (reacts)
                addGiving(Verb::Drop, niche.side, Shelf::Niche);
        }
    }

    void addShedding()
    {
        for (const ItemId item : m_carried) {
            if (m_essentials.needs().items.contains(item))
                add({Verb::Drop, {}, {std::ranges::min(m_region.sectors())}, item});
        }
    }

    void addTaking(Place from, SectorId floor, Shelf shelf)
    {
        for (const Pile& pile : m_map.piles) {
            if (pile.corner.sector == floor)
                addTaking(from, pile, shelf);
        }
    }

    void addTaking(Place from, const Pile& pile, Shelf shelf)
    {
        const auto counts = [&](ItemId item) { return m_essentials.counts(m_world.adventure, item); };
        for (const PlacedItem& placed : pile.items) {
            if (m_here.plates.contains(pile.corner.sector) || counts(placed.kind) ||
                std::ranges::any_of(placed.contents, counts))
                add({Verb::Take, {}, from, placed.kind, shelf});
        }
    }

    void addGiving(Verb verb, Place place, Shelf shelf)
    {
        for (const ItemId item : m_carried)
            add({verb, {}, place, item, shelf});
    }

    bool isEmptyPlate(SectorId id) const
    {
        const auto liesThere = [&](const Pile& pile) { return pile.corner.sector == id && !pile.items.isEmpty(); };
        return m_here.plates.contains(id) && std::ranges::none_of(m_map.piles, liesThere);
    }

    /// Whether the party can step there and straight back, so that nothing is gained by a throw.
    bool isBesideRegion(SectorId id) const
    {
        return std::ranges::any_of(m_region.thresholds(), [&](Place place) {
            const auto back = m_map.facing(place);
            return back && back->sector == id && m_map.exitOf(*back) == place.sector &&
                   !m_here.has(*back, Role::Changing) && !m_here.has(place, Role::Changing) &&
                   !m_here.has(place, Role::Stepped) && !m_map.side(*back).flags.testFlag(SideFlag::BlocksParty) &&
                   !m_here.has(*back, Role::Stepped);
        });
    }

    const World& m_world;
    const Map& m_map;
    const Essentials& m_essentials;
    const MapEssentials& m_here;
    const Region& m_region;
    std::set<ItemId> m_carried; ///< what is wanted, and one spare item for all the rest
    HandTests m_distant;
    std::vector<Deed> m_deeds;
};

} // namespace

std::vector<Deed> deedsIn(const World& world, const Essentials& essentials, const Region& region, Shedding shedding)
{
    if (!world.isTalking())
        return Lister(world, essentials, region).list(shedding);

    std::vector<Deed> answers;
    for (const int answer : world.scriptState.offered)
        answers.push_back(
            {.verb = Verb::Answer, .map = world.mapId(), .place = {world.party.sector}, .answer = answer});
    return answers;
}

std::optional<Place> siteOf(const Deed& deed, const World& world, const Region& region)
{
    if (deed.map != world.mapId())
        return std::nullopt;
    if (deed.verb == Verb::Answer || deed.verb == Verb::Wait)
        return world.party;
    if (deed.verb != Verb::Meet && deed.verb != Verb::Talk)
        return region.contains(deed.place.sector) ? std::optional(deed.place) : std::nullopt;

    const std::map<MonsterId, Place>& sites = deed.verb == Verb::Meet ? region.meetings() : region.audiences();
    const auto found = sites.find(deed.monster);
    return found == sites.end() ? std::nullopt : std::optional(found->second);
}

} // namespace kostka::dungeon::proof
