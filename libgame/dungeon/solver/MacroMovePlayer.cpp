#include "libgame/dungeon/solver/MacroMovePlayer.h"

#include "libgame/dungeon/analysis/Prices.h"
#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/play/engine/Engine.h"
#include "libgame/dungeon/play/engine/Hazards.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/solver/Fingerprint.h"
#include "libgame/dungeon/solver/PendingEvents.h"

namespace kostka::dungeon::solver {
namespace {

/// In ticks.
constexpr int longestSettling = 600;
constexpr int longestVigil = 2'000;

bool isShut(const World& world, Place side)
{
    return world.map().side(side).flags.testFlag(SideFlag::BlocksParty);
}

} // namespace

MacroMovePlayer::MacroMovePlayer(Playthrough& game, const Relevance& relevance, QList<PartyMove>* log)
    : m_game(game)
    , m_world(game.world())
    , m_relevance(relevance)
    , m_log(log)
{}

bool MacroMovePlayer::carryOut(const MacroMove& macroMove, const Region& region)
{
    // Monsters that stroll about get in the way, or have to be followed.
    constexpr int mostDetours = 24;

    bool isDone = attempt(macroMove, region);
    for (int detour = 0; !isDone && detour < mostDetours && !isStopped(); ++detour)
        isDone = attempt(macroMove, Region(m_world, m_relevance));

    comeToRest();
    m_game.forgetHistory();
    return isDone;
}

void MacroMovePlayer::comeToRest()
{
    for (int tick = 0; tick < longestSettling && !isStopped() && !isRace() && isSettling(m_world, m_relevance); ++tick)
        make(move::Wait());

    if (!isStopped() && !isRace() && !Hazards::isInHazard(m_world) && woundsOf(m_world) > 0 && !mustStayAwake())
        make(move::Rest());
}

bool MacroMovePlayer::attempt(const MacroMove& macroMove, const Region& region)
{
    if (macroMove.needsNoWalk())
        return actOnTheSpot(macroMove);
    if (macroMove.item == anySpareItem && !isRace() && fetchSpareItem(region))
        return false;

    const auto site = siteOf(macroMove, m_world, region);
    return site && walkTo(site->sector, region) && act(macroMove, *site);
}

bool MacroMovePlayer::actOnTheSpot(const MacroMove& macroMove)
{
    switch (macroMove.verb) {
    case MacroMoveKind::Answer: return make(move::Answer{int(m_world.scriptState.offered.indexOf(macroMove.answer))});
    case MacroMoveKind::Buy: return m_world.shop && buy(*macroMove.item);
    case MacroMoveKind::Sell: return m_world.shop && sell(*macroMove.item, macroMove.kept);
    case MacroMoveKind::TakeOff:
        for (const auto& [hero, item] : valuablesWorn(m_world, m_relevance))
            make(move::Unequip{item, hero});
        break;
    case MacroMoveKind::Turn: face(macroMove.place.direction); break;
    case MacroMoveKind::Rest: make(move::Rest()); break;
    default: awaitTimer();
    }
    return true;
}

bool MacroMovePlayer::buy(ItemId item)
{
    constexpr int mostPurchases = 100;
    if (item != anySpareItem)
        return make(move::Buy{item});
    for (int bought = 0; bought < mostPurchases; ++bought) {
        const auto ware = needlessWareIn(m_world, m_relevance);
        if (!ware || !make(move::Buy{*ware}))
            break;
    }
    return true;
}

bool MacroMovePlayer::sell(ItemId item, int kept)
{
    const QList<ItemId> items = item == anySpareItem ? sparesToSell(m_world, m_relevance).mid(kept) : QList{item};
    return std::ranges::all_of(items, [&](ItemId each) { return make(move::Sell{each}); });
}

bool MacroMovePlayer::act(const MacroMove& macroMove, Place site)
{

    const bool givesUp = macroMove.verb == MacroMoveKind::Drop || macroMove.verb == MacroMoveKind::Throw;
    const std::optional<ItemId> item =
        macroMove.item && macroMove.verb != MacroMoveKind::Take ? bringOut(*macroMove.item) : macroMove.item;
    if (item.has_value() != macroMove.item.has_value() ||
        !fillHand(givesUp || macroMove.verb == MacroMoveKind::Take ? std::nullopt : item))
        return false;

    const bool isOnFloor = (macroMove.verb == MacroMoveKind::Take || macroMove.verb == MacroMoveKind::Drop) &&
                           macroMove.itemPlace == ItemPlace::Floor;
    if (!isOnFloor && macroMove.verb != MacroMoveKind::Step && macroMove.verb != MacroMoveKind::Meet)
        face(site.direction);

    if (macroMove.itemPlace == ItemPlace::Niche && isShutChest(m_world.map(), site))
        make(BasicMove::Touch);

    switch (macroMove.verb) {
    case MacroMoveKind::Step: stepThrough(site); return true;
    case MacroMoveKind::Meet:
        stepThrough(site);
        return isStopped() || !m_world.find(macroMove.monster) ||
               !siteOf(macroMove, m_world, Region(m_world, m_relevance));
    case MacroMoveKind::Touch: return make(BasicMove::Touch);
    case MacroMoveKind::Strike: return make(move::Attack());
    case MacroMoveKind::Take: return make(move::Take{item});
    case MacroMoveKind::Drop: return make(move::Drop{*item, macroMove.itemPlace});
    case MacroMoveKind::Throw: openPlainDoor(site); return make(move::Throw{*item});
    default: break;
    }

    if (!speakerAhead(m_world))
        openPlainDoor(site);
    const Monster* speaker = speakerAhead(m_world);
    return speaker && speaker->id == macroMove.monster && make(move::Talk());
}

bool MacroMovePlayer::walkTo(SectorId id, const Region& region)
{
    for (const Place side : region.wayTo(id)) {
        const auto landing = landingBeyond(m_world.map(), side);
        stepThrough(side);
        if (isStopped() || m_world.party.sector != landing)
            return false;
    }
    return true;
}

/// A hero's weapon would do, but a stone that lies about makes a better walkthrough. Returns whether it went for one.
bool MacroMovePlayer::fetchSpareItem(const Region& region)
{
    if (m_relevance.needs().weights || std::ranges::any_of(m_world.pack, [&](ItemId item) { return isSpare(item); }))
        return false;

    const Pile* nearest = nullptr;
    for (const Pile& pile : m_world.map().piles) {
        const SectorId id = pile.corner.sector;
        const bool isHandy = m_world.map().has(id) && region.contains(id) && !m_world.map().sector(id).isPlate() &&
                             !pile.items.isEmpty() && isSpare(pile.items.first().kind) &&
                             pile.items.first().contents.isEmpty();
        if (isHandy && (!nearest || region.distanceTo(id) < region.distanceTo(nearest->corner.sector)))
            nearest = &pile;
    }
    if (!nearest)
        return false;

    const move::Take take{nearest->items.first().kind};
    if (walkTo(nearest->corner.sector, region))
        make(take);
    return true;
}

void MacroMovePlayer::stepThrough(Place side)
{
    static constexpr std::array steps{BasicMove::Forward, BasicMove::StepRight, BasicMove::Back, BasicMove::StepLeft};

    // Turning to face the way costs a tick, so it is skipped while a timer runs. A hook may count turns.
    if (isRace())
        awaitOpening(side);
    else if (!m_relevance.isHooked(m_world, GameEvent::Turn))
        face(side.direction);

    openPlainDoor(side);
    make(steps[size_t(turned(side.direction, -int(m_world.party.direction)))]);
}

void MacroMovePlayer::openPlainDoor(Place side)
{
    if (!m_relevance.of(m_world.mapId()).has(side, SideRole::PlainDoor) || !isShut(m_world, side))
        return;

    face(side.direction);
    make(BasicMove::Touch);
    while (!isStopped() && isShut(m_world, side) && isMoving(m_world.map(), side))
        make(move::Wait());
}

void MacroMovePlayer::awaitOpening(Place side)
{
    if (!isShut(m_world, side) || !m_relevance.of(m_world.mapId()).has(side, SideRole::Changing))
        return;

    Playthrough future = m_game;
    for (int ticks = 1; ticks <= longestVigil && future.isBusy(); ++ticks) {
        future.wait();
        if (future.world().mapId() != m_world.mapId())
            return;
        if (!isShut(future.world(), side)) {
            make(move::Wait{ticks});
            return;
        }
    }
}

void MacroMovePlayer::awaitTimer()
{
    const int ticks = ticksOnTimer(m_world, m_relevance).value_or(1);
    if (!isSettling(m_world, m_relevance)) {
        make(move::Wait{ticks});
        return;
    }

    for (int tick = 0; tick < ticks && !isStopped() && isSettling(m_world, m_relevance); ++tick)
        make(move::Wait());
}

void MacroMovePlayer::face(Direction direction)
{
    // A whirlpool may turn the party back.
    for (size_t turns = 0; turns < allDirections.size() && m_world.party.direction != direction; ++turns)
        make(turned(m_world.party.direction, -1) == direction ? BasicMove::TurnLeft : BasicMove::TurnRight);
}

std::optional<ItemId> MacroMovePlayer::bringOut(ItemId wanted)
{
    QList<ItemId> belongings = belongingsOf(m_world);
    if (m_relevance.trades())
        std::ranges::stable_sort(belongings, {}, [&](ItemId item) { return bestSalePrice(m_world.adventure, item); });
    for (const ItemId item : std::as_const(belongings)) {
        if (wanted == anySpareItem ? !isSpare(item) : item != wanted)
            continue;
        if (m_world.hand == item || m_world.pack.contains(item))
            return item;

        for (HeroId hero; m_world.has(hero); ++hero.value) {
            if (m_world.hero(hero).equipment.contains(item) && make(move::Unequip{item, hero}))
                return item;
        }
    }
    return std::nullopt;
}

bool MacroMovePlayer::fillHand(std::optional<ItemId> item)
{
    return m_world.hand == item || (item ? make(move::Hold{*item}) : make(move::Stow()));
}

bool MacroMovePlayer::make(const PartyMove& move)
{
    if (!m_game.perform(move))
        return false;
    if (m_log)
        m_log->append(move);
    return true;
}

bool MacroMovePlayer::mustStayAwake() const
{
    return (m_world.shop && m_relevance.trades()) || m_relevance.isHooked(m_world, GameEvent::BeforeSleep) ||
           m_relevance.isHooked(m_world, GameEvent::AfterSleep);
}

bool MacroMovePlayer::isRace() const
{
    return ticksOnTimer(m_world, m_relevance).has_value();
}

} // namespace kostka::dungeon::solver
