#include "libgame/dungeon/solver/Fingerprint.h"

#include "libgame/dungeon/play/engine/Engine.h"
#include "libgame/dungeon/play/engine/Hazards.h"
#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/solver/PendingEvents.h"

namespace kostka::dungeon::solver {
namespace {

/// The one number used for all items that no condition or lock asks for.
constexpr int anyJunk = -1;

Hash hashOfPart(const StatePart& part)
{
    return hashOf({int(part.kind), part.map.value, part.sector.value, part.subject, part.value});
}

qint64 numberOf(Place place)
{
    return qint64(place.sector.value) * qint64(allDirections.size()) + int(place.direction);
}

/// The same on every platform, unlike qHash().
qint64 numberOf(const QString& words)
{
    Hash hash = 0;
    for (const QChar character : words)
        hash = hashOf({qint64(hash), character.unicode()});
    return qint64(hash);
}

/// Light wounds do not tell states apart, or each roll for a dart in a race would make a state of its own.
bool isInDanger(const World& world)
{
    int health = 0;
    for (const Hero& hero : world.heroes)
        health += hero.health;
    return Hazards::isInHazard(world) || woundsOf(world) > health;
}

/// The key is a sum, so the order of the parts does not matter.
class FingerprintBuilder
{
public:
    /// `parts` gets them, unless it is null.
    FingerprintBuilder(const World& world, const Relevance& relevance, std::vector<StatePart>* parts = nullptr)
        : m_world(world)
        , m_relevance(relevance)
        , m_needs(relevance.needs())
        , m_lacksWeights(relevance.lacksWeights(world))
        , m_parts(parts)
    {}

    Fingerprint take(const Region& region)
    {
        for (MapId map; map.value < m_world.adventure.maps.size(); ++map.value) {
            addFittings(map);
            addMachinery(map);
            addLooseItems(map);
            addMonsters(map);
        }
        addFlagsAndCodes();
        addBelongings();
        addShops();
        addScripts();
        addHooks();
        addWhereabouts(region);
        m_print.wounds = isInDanger(m_world) ? woundsOf(m_world) : 0;
        return std::move(m_print);
    }

private:
    using Kind = StatePart::Kind;

    void add(const StatePart& part)
    {
        m_print.key += hashOfPart(part);
        if (m_parts)
            m_parts->push_back(part);
    }

    /// Adds a part that also counts as progress. The value is clamped for that, so that a counter that can rise for
    /// ever does not look like endless progress.
    void achieve(StatePart part, qint64 mostThatIsProgress = INT64_MAX)
    {
        add(part);
        part.value = std::clamp(part.value, -mostThatIsProgress, mostThatIsProgress);
        m_print.achievements.push_back(hashOfPart(part));
    }

    /// Whether it counts wherever it is. Spare items count only until the party has enough to weigh everything down,
    /// so a trap that supplies darts for ever does not make endless states.
    bool counts(ItemId item) const
    {
        return numberOfItem(item) != anyJunk || (m_lacksWeights && m_relevance.counts(m_world.adventure, item));
    }

    int numberOfItem(ItemId item) const
    {
        const Adventure& adventure = m_world.adventure;
        return m_relevance.isWanted(adventure, item) || m_relevance.isValuable(adventure, item) ? item.value : anyJunk;
    }

    void addFittings(MapId id)
    {
        const Map& map = m_world.adventure.map(id);
        const MapRelevance& here = m_relevance.of(id);
        for (const Place place : here.changingSides) {
            const qint64 flags = (map.side(place).flags & ~SideFlags(SideFlag::Secret)).toInt();
            achieve({Kind::Side, id, place.sector, int(place.direction), 2 * flags + int(isMoving(map, place))});
        }
        for (const SectorId each : here.changingSectors)
            achieve({Kind::Sector, id, each, 0, int(map.sector(each).type)});
        for (const SectorId each : here.swappedSectors) {
            const Sector& sector = map.sector(each);
            for (const Direction direction : allDirections) {
                const Hash wiring =
                    hashOf({int(direction), sector.exits[size_t(direction)].value, numberOf(sector.target),
                            numberOf(sector.sides[size_t(direction)].action.target)});
                add({Kind::Sector, id, each, 0, qint64(wiring)});
            }
        }
    }

    void addMachinery(MapId id)
    {
        const MovingParts& machinery = id == m_world.mapId() ? m_world : m_world.mapStates[id.value].parked;
        for (const auto& [place, line] : m_relevance.of(id).onceLines) {
            if (machinery.spentLines.contains({place, line}))
                achieve({Kind::Line, id, place.sector, qint64(hashOf({int(place.direction), line.value}))});
        }
        // Of equal actions only whether one waits counts, so that pressing a button again makes no new state. Those
        // that scripts have sent from another map all arrive at once, so there it matters whether they cancel out,
        // and which comes last.
        std::map<std::pair<SectorId, Hash>, int> timers;
        std::set<Place> targets;
        for (const auto& [action, dueTick] : machinery.delayed) {
            if (!m_relevance.counts(id, action))
                continue;
            const Hash subject = hashOf({int(action.code), int(action.target.direction), action.mask.toInt()});
            int& standing = timers[{action.target.sector, subject}];
            if (id != m_world.mapId() && dueTick == 0)
                standing ^= targets.insert(action.target).second ? 3 : 1;
        }
        for (const auto& [timer, standing] : timers)
            add({Kind::Timer, id, timer.first, qint64(timer.second), standing});
    }

    void addLooseItems(MapId id)
    {
        const Map& map = m_world.adventure.map(id);
        const MapRelevance& here = m_relevance.of(id);
        std::map<SectorId, int> spares;
        const auto addItem = [&](Kind kind, SectorId sector, qint64 subject, ItemId item, bool anyCounts) {
            const int number = numberOfItem(item);
            if (anyCounts ||
                (counts(item) && (number != anyJunk || ++spares[sector] <= m_relevance.placesForWeights())))
                add({kind, id, sector, subject, number});
        };
        for (const Pile& pile : map.piles) {
            const SectorId sector = pile.corner.sector;
            for (const PlacedItem& placed : pile.items) {
                addItem(Kind::Pile, sector, 0, placed.kind, here.plates.contains(sector));
                for (const ItemId inside : placed.contents)
                    addItem(Kind::Pile, sector, 0, inside, false);
            }
        }
        for (const Niche& niche : map.niches) {
            const bool reacts = map.has(niche.side.sector) && here.has(niche.side, SideRole::Filled);
            for (const ItemId item : niche.items)
                addItem(Kind::Niche, niche.side.sector, int(niche.side.direction), item, reacts);
        }
    }

    void addMonsters(MapId id)
    {
        constexpr int dead = -1;
        constexpr int anywhere = 0;
        const QList<Monster>& living = m_world.mapStates[id.value].monsters;
        for (const MonsterId each : m_relevance.of(id).monsters) {
            const auto found = std::ranges::lower_bound(living, each, {}, &Monster::id);
            int where = dead;
            if (found != living.end() && found->id == each) {
                const MonsterKind& kind = *m_world.adventure.monsterKind(m_world.adventure.map(id), found->kind);
                where = monsters::isRestless(m_world, kind, *found) ? anywhere : found->place.sector.value;
            }
            achieve({Kind::Monster, id, nowhere, each.value, where});
        }
    }

    void addFlagsAndCodes()
    {
        if (m_needs.lastAction)
            achieve({.kind = Kind::Flag, .subject = op::gameFlagCount, .value = int(m_world.lastAction)});
        const auto flags = m_world.gameFlags & m_needs.flags;
        for (size_t flag = 0; flags.any() && flag < flags.size(); ++flag) {
            if (flags[flag])
                achieve({.kind = Kind::Flag, .subject = qint64(flag)});
        }
        // Of the characters entered in a lock, only those that could be the beginning of its code matter.
        for (const auto& [lock, code] : m_needs.codes) {
            const auto entered = m_world.codeLocks.find(lock);
            qsizetype length = entered == m_world.codeLocks.end() ? 0 : std::max<qsizetype>(0, code.size() - 1);
            while (length > 0 && !entered->second.endsWith(QStringView(code).left(length)))
                --length;
            achieve({.kind = Kind::Code, .subject = qint64(hashOf({lock, numberOf(code)})), .value = length});
        }
    }

    void addBelongings()
    {
        constexpr int mostThatIsProgress = 8;
        std::map<int, int> carried;
        for (const ItemId item : belongingsOf(m_world)) {
            if (counts(item))
                ++carried[numberOfItem(item)];
        }
        if (m_needs.weights && !m_lacksWeights)
            carried[anyJunk] = m_relevance.placesForWeights();
        for (const auto& [item, count] : carried) {
            const StatePart part{.kind = Kind::Item, .subject = item, .value = count};
            // Otherwise wasting money would look like progress.
            if (item == anyJunk || m_relevance.isWanted(m_world.adventure, ItemId(item)))
                achieve(part, mostThatIsProgress);
            else
                add(part);
        }
        if (m_needs.money)
            add({.kind = Kind::Money, .value = m_world.money});
    }

    void addShops()
    {
        if (!m_relevance.trades())
            return;
        for (const Shop& shop : m_world.adventure.shops) {
            for (const Ware& ware : shop.wares) {
                if (ware.stock > 0 && m_relevance.isWorthBuying(m_world.adventure, ware.item))
                    add({.kind = Kind::Stock,
                         .subject = qint64(hashOf({shop.id.value, ware.item.value})),
                         .value = *ware.stock});
            }
        }
        // What is worn cannot be sold as it is.
        const Hash standing =
            hashOf({m_world.shop.value_or(ShopId()).value, std::ssize(valuablesWorn(m_world, m_relevance))});
        add({.kind = Kind::Region, .subject = 1, .value = qint64(standing)});
    }

    void addHooks()
    {
        for (const auto& [event, hook] : m_world.hooks) {
            if (!m_relevance.isHooked(m_world, event))
                continue;
            const qint64 facing = event == GameEvent::Turn ? int(m_world.party.direction) : 0;
            add({.kind = Kind::Hook,
                 .subject = int(event),
                 .value = qint64(hashOf({numberOf(hook.side), int(hook.suppressesOutcome), facing}))});
        }
    }

    void addScripts()
    {
        constexpr int mostThatIsProgress = 8;
        const script::State& state = m_world.scriptState;
        for (qint64 index = 0; const QString& name : m_needs.variables)
            achieve({.kind = Kind::Variable, .subject = index++, .value = state.variable(name)}, mostThatIsProgress);
        const auto addTruth = [&](std::initializer_list<qint64> subject, bool isTrue) {
            achieve({.kind = Kind::Script, .subject = qint64(hashOf(subject)), .value = int(isTrue)});
        };
        for (const script::Mark mark : m_needs.marks)
            addTruth({mark.dialogue.value, mark.number}, state.has(mark));
        for (const ScriptId spell : m_needs.spells) {
            const auto knows = [&](const Hero& hero) { return hero.spells.contains(spell); };
            addTruth({spell.value}, std::ranges::any_of(m_world.heroes, knows));
        }
        for (qsizetype i = 0; m_needs.party && i < m_world.heroes.size(); ++i)
            addTruth({numberOf(m_world.heroes[i].name)}, true);
        for (qsizetype i = 0; i < m_world.waitingScripts.size(); ++i)
            addTruth({-1, i, m_world.waitingScripts[i].value}, true);
        if (m_world.isTalking()) {
            const int speaker = m_world.conversation->monster.value_or(MonsterId()).value;
            for (const int part : m_relevance.dialogue(state.dialogue)->gistOf(state.offered))
                add({.kind = Kind::Region, .value = qint64(hashOf({state.dialogue.value, speaker, part}))});
        }
    }

    void addWhereabouts(const Region& region)
    {
        const auto timer = ticksOnTimer(m_world, m_relevance);
        const SectorId landmark = timer ? m_world.party.sector : std::ranges::min(region.sectors());
        add({Kind::Region, m_world.mapId(), landmark, 0, std::ssize(region.sectors())});
        m_print.timeLeft = timer.value_or(0);
    }

    const World& m_world;
    const Relevance& m_relevance;
    const RelevantState& m_needs;
    bool m_lacksWeights;
    std::vector<StatePart>* m_parts;
    Fingerprint m_print;
};

} // namespace

Hash hashOf(std::initializer_list<qint64> numbers)
{
    Hash hash = numbers.size();
    for (const qint64 number : numbers)
        hash = Random(Random(hash).next() ^ Hash(number)).next();
    return hash;
}

Fingerprint Fingerprint::of(const World& world, const Relevance& relevance, const Region& region)
{
    return FingerprintBuilder(world, relevance).take(region);
}

std::vector<StatePart> Fingerprint::partsOf(const World& world, const Relevance& relevance, const Region& region)
{
    std::vector<StatePart> parts;
    FingerprintBuilder(world, relevance, &parts).take(region);
    return parts;
}

int woundsOf(const World& world)
{
    const bool swims = Hazards::isInHazard(world);

    int wounds = 0;
    for (const Hero& hero : world.heroes) {
        const Stats stats = statsOf(world.adventure, hero);
        wounds += std::max(0, statIn(stats, Stat::MostHealth) - hero.health);
        wounds += swims ? std::max(0, statIn(stats, Stat::MostStamina) - hero.stamina) : 0;
    }
    return wounds;
}

} // namespace kostka::dungeon::solver
