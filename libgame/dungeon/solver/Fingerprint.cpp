#include "libgame/dungeon/solver/Fingerprint.h"

#include "libgame/dungeon/play/engine/Engine.h"
#include "libgame/dungeon/play/engine/Hazards.h"
#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/solver/PendingEvents.h"

namespace kostka::dungeon::solver {
namespace {

enum class FingerprintPart { Side, Sector, Line, Timer, Pile, Niche, Monster, Flag, Code, Item, Money, Script, Region };

/// The one number used for all items that no condition or lock asks for.
constexpr int anyJunk = -1;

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

/// The key is a sum, so the order of the parts does not matter.
class FingerprintBuilder
{
public:
    FingerprintBuilder(const World& world, const Relevance& relevance)
        : m_world(world)
        , m_relevance(relevance)
        , m_needs(relevance.needs())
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
        addScripts();
        addWhereabouts(region);
        m_print.wounds = woundsOf(m_world);
        return std::move(m_print);
    }

private:
    void add(FingerprintPart part, std::initializer_list<qint64> numbers)
    {
        m_print.key += hashOf({int(part), qint64(hashOf(numbers))});
    }

    /// Adds a part that also counts as progress. The value is clamped for that, so that a counter that can rise for
    /// ever does not look like endless progress.
    void achieve(FingerprintPart part, Hash subject, qint64 value, qint64 mostThatIsProgress = INT64_MAX)
    {
        add(part, {qint64(subject), value});
        m_print.achievements.push_back(
            hashOf({int(part), qint64(subject), std::clamp(value, -mostThatIsProgress, mostThatIsProgress)}));
    }

    void addFittings(MapId id)
    {
        const Map& map = m_world.adventure.map(id);
        const MapRelevance& here = m_relevance.of(id);

        for (const Place place : here.changingSides) {
            const Side& side = map.side(place);
            const qint64 flags = (side.flags & ~SideFlags(SideFlag::Secret)).toInt();
            achieve(FingerprintPart::Side, hashOf({id.value, numberOf(place)}), 2 * flags + int(isMoving(map, place)));
        }
        for (const SectorId each : here.changingSectors)
            achieve(FingerprintPart::Sector, hashOf({id.value, each.value}), int(map.sector(each).type));

        for (const SectorId each : here.swappedSectors) {
            const Sector& sector = map.sector(each);
            for (const Direction direction : allDirections) {
                add(FingerprintPart::Sector,
                    {id.value, numberOf(Place{each, direction}), sector.exits[size_t(direction)].value,
                     numberOf(sector.target), numberOf(sector.sides[size_t(direction)].action.target)});
            }
        }
    }

    void addMachinery(MapId id)
    {
        const MovingParts& machinery = id == m_world.mapId() ? m_world : m_world.mapStates[id.value].parked;

        for (const auto& line : m_relevance.of(id).onceLines) {
            if (machinery.spentLines.contains(line))
                achieve(FingerprintPart::Line, hashOf({id.value, numberOf(line.first)}), line.second.value);
        }

        std::set<Hash> timers;
        for (const DelayedAction& waiting : machinery.delayed) {
            if (const Action& action = waiting.action; m_relevance.counts(id, action))
                timers.insert(hashOf({int(action.code), numberOf(action.target), action.mask.toInt()}));
        }
        for (const Hash timer : timers)
            add(FingerprintPart::Timer, {id.value, qint64(timer)});
    }

    void addLooseItems(MapId id)
    {
        const Map& map = m_world.adventure.map(id);
        const MapRelevance& here = m_relevance.of(id);

        const auto addItem = [&](FingerprintPart part, qint64 where, ItemId item, bool anyCounts) {
            if (anyCounts || m_relevance.counts(m_world.adventure, item))
                add(part, {id.value, where, m_relevance.isWanted(m_world.adventure, item) ? item.value : anyJunk});
        };

        for (const Pile& pile : map.piles) {
            for (const PlacedItem& placed : pile.items) {
                addItem(FingerprintPart::Pile, pile.corner.sector.value, placed.kind,
                        here.plates.contains(pile.corner.sector));
                for (const ItemId inside : placed.contents)
                    addItem(FingerprintPart::Pile, pile.corner.sector.value, inside, false);
            }
        }
        for (const Niche& niche : map.niches) {
            const bool reacts = map.has(niche.side.sector) && here.has(niche.side, SideRole::Filled);
            for (const ItemId item : niche.items)
                addItem(FingerprintPart::Niche, numberOf(niche.side), item, reacts);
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
            achieve(FingerprintPart::Monster, Hash(each.value), where);
        }
    }

    void addFlagsAndCodes()
    {
        if (m_needs.lastAction)
            achieve(FingerprintPart::Flag, op::gameFlagCount, int(m_world.lastAction));

        const auto flags = m_world.gameFlags & m_needs.flags;
        for (size_t flag = 0; flags.any() && flag < flags.size(); ++flag) {
            if (flags[flag])
                achieve(FingerprintPart::Flag, flag, 1);
        }

        // Of the characters entered in a lock, only those that could be the beginning of its code matter.
        for (const auto& [lock, code] : m_needs.codes) {
            const auto entered = m_world.codeLocks.find(lock);
            qsizetype length = entered == m_world.codeLocks.end() ? 0 : std::max<qsizetype>(0, code.size() - 1);
            while (length > 0 && !entered->second.endsWith(QStringView(code).left(length)))
                --length;
            achieve(FingerprintPart::Code, hashOf({lock, numberOf(code)}), length);
        }
    }

    void addBelongings()
    {
        constexpr int mostThatIsProgress = 8;

        std::map<int, int> counts;
        for (const ItemId item : belongingsOf(m_world)) {
            if (m_relevance.counts(m_world.adventure, item))
                ++counts[m_relevance.isWanted(m_world.adventure, item) ? item.value : anyJunk];
        }
        for (const auto& [item, count] : counts)
            achieve(FingerprintPart::Item, Hash(item), count, mostThatIsProgress);
        if (m_needs.money)
            add(FingerprintPart::Money, {m_world.money});
    }

    void addScripts()
    {
        constexpr int mostThatIsProgress = 8;
        const script::State& state = m_world.scriptState;

        for (const QString& name : m_needs.variables)
            achieve(FingerprintPart::Script, Hash(numberOf(name)), state.variable(name), mostThatIsProgress);
        for (const script::Mark mark : m_needs.marks)
            achieve(FingerprintPart::Script, hashOf({mark.dialogue.value, mark.number}), int(state.has(mark)));
        for (const ScriptId spell : m_needs.spells) {
            const auto knows = [&](const Hero& hero) { return hero.spells.contains(spell); };
            achieve(FingerprintPart::Script, hashOf({spell.value}), int(std::ranges::any_of(m_world.heroes, knows)));
        }

        if (m_world.isTalking()) {
            const int speaker = m_world.conversation->monster.value_or(MonsterId()).value;
            for (const int part : m_relevance.dialogue(state.dialogue)->gistOf(state.offered))
                add(FingerprintPart::Script, {state.dialogue.value, speaker, part});
        }
    }

    void addWhereabouts(const Region& region)
    {
        const auto timer = ticksOnTimer(m_world, m_relevance);
        const SectorId landmark = timer ? m_world.party.sector : std::ranges::min(region.sectors());

        add(FingerprintPart::Region, {m_world.mapIndex, landmark.value, std::ssize(region.sectors())});
        m_print.timeLeft = timer.value_or(0);
    }

    const World& m_world;
    const Relevance& m_relevance;
    const RelevantState& m_needs;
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

QList<ItemId> belongingsOf(const World& world)
{
    QList<ItemId> items = world.pack;
    if (world.hand)
        items << *world.hand;
    for (const Hero& hero : world.heroes)
        items += hero.equipment;
    return items;
}

} // namespace kostka::dungeon::solver
