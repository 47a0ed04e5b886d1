#include "tests/support/dungeon/Autoplayer.h"

#include "libgame/dungeon/play/moves/MoveText.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <deque>

namespace kostka::test {

using namespace dungeon;

namespace {

constexpr int mostAutoplayedMoves = 5000;

bool opensByTouch(const Map& map, Place place)
{
    return map.side(place).action.target == place;
}

/// On its way up counts as open.
bool isOpenOrOpening(const Side& side)
{
    return !side.flags.testFlag(SideFlag::BlocksParty) || side.flags.testFlag(SideFlag::PrimaryForward);
}

/// The first step of the shortest way. It keeps out of pits and teleports.
std::optional<Direction> firstStep(const Map& map, SectorId from, SectorId goal)
{
    std::map<SectorId, Direction> firstSteps;
    for (std::deque open{from}; !open.empty(); open.pop_front()) {
        for (const Direction direction : allDirections) {
            const Place side{open.front(), direction};
            auto next = map.exitOf(side);
            if (!next || !(isOpenOrOpening(map.side(side)) || opensByTouch(map, side)))
                continue;
            if (map.sector(*next).type == SectorType::Stairs)
                next = map.sector(*next).target.sector;
            if (next == from || map.sector(*next).hasFifthExit() || firstSteps.contains(*next))
                continue;

            firstSteps[*next] = side.sector == from ? direction : firstSteps[side.sector];
            if (next == goal)
                return firstSteps[goal];
            open.push_back(*next);
        }
    }
    return std::nullopt;
}

int healthInPercent(const World& world, const std::vector<HeroId>& heroes)
{
    int health = 0;
    int most = 0;
    for (const HeroId id : heroes) {
        health += world.hero(id).health;
        most += statIn(statsOf(world.adventure, world.hero(id)), Stat::MostHealth);
    }
    return 100 * health / most;
}

std::vector<HeroId> wholeParty(const World& world)
{
    std::vector<HeroId> all;
    for (HeroId id; world.has(id); ++id.value)
        all.push_back(id);
    return all;
}

/// The weakest of those next to the party, and the way to it.
std::optional<std::pair<Monster, Direction>> enemyBeside(const World& world)
{
    std::optional<std::pair<Monster, Direction>> weakest;
    for (const int quarters : {0, 1, -1, 2}) {
        const Place side{world.party.sector, turned(world.party.direction, quarters)};
        if (world.map().side(side).flags.testFlag(SideFlag::BlocksParty))
            continue;
        for (const Monster& monster : world.here().monsters) {
            if (monster.place.sector == world.map().exitOf(side) && world.kindOf(monster)->dialogue < 1 &&
                (!weakest || monster.health < weakest->first.health))
                weakest = {monster, side.direction};
        }
    }
    return weakest;
}

} // namespace

Autoplayer::Autoplayer(Playthrough game)
    : m_game(std::move(game))
{}

void Autoplayer::remark(const QString& words)
{
    m_record << "# " + words;
}

void Autoplayer::giveUp(const QString& reason) const
{
    const Cell cell = world().map().sector(world().party.sector).cell;
    const QString where = QString("%1 at %2, %3, %4").arg(world().map().name).arg(cell.x).arg(cell.y).arg(cell.layer);
    throw std::runtime_error((where + ": " + reason).toStdString());
}

void Autoplayer::make(const PartyMove& move)
{
    const QString line = textOf(world(), move);
    if (const auto made = m_game.perform(move); !made)
        giveUp(line + ": " + made.error().message());
    if (!world().alive)
        giveUp("the party is dead");
    if (++m_moves > mostAutoplayedMoves)
        giveUp("this is taking too long");

    const auto* wait = std::get_if<move::Wait>(&move);
    if (wait && !m_record.isEmpty() && m_record.last().startsWith("wait "))
        m_record.last() = textOf(world(), move::Wait{m_record.last().section(u' ', 1).toInt() + wait->ticks});
    else
        m_record << line;
    m_lowestHealth = std::min(m_lowestHealth, healthInPercent(world(), wholeParty(world())));
}

void Autoplayer::play(const QString& line)
{
    const auto move = parseMove(world(), line);
    if (!move)
        giveUp(move.error().message());
    make(*move);
}

void Autoplayer::face(Direction direction)
{
    while (world().party.direction != direction)
        make(turned(world().party.direction, -1) == direction ? BasicMove::TurnLeft : BasicMove::TurnRight);
}

void Autoplayer::stepTowards(SectorId goal)
{
    const auto direction = firstStep(world().map(), world().party.sector, goal);
    if (!direction)
        giveUp(QString("no way leads to sector %1").arg(goal.value));

    face(*direction);
    const Side& side = world().map().side(world().party);
    if (!isOpenOrOpening(side))
        make(BasicMove::Touch);
    else if (side.flags.testFlag(SideFlag::BlocksParty))
        make(move::Wait());
    else
        make(BasicMove::Forward);
}

void Autoplayer::gather()
{
    const bool isFree = !world().fight && !world().isTalking() && !world().map().sector(world().party.sector).isPlate();
    if (isFree && std::ranges::count(withinReach(world()), ItemPlace::Floor, &Reachable::itemPlace) > 0)
        make(move::Take());
}

void Autoplayer::goTo(Cell cell)
{
    const auto goal = world().map().sectorAt(cell);
    if (!goal)
        giveUp("the goal is not on this map");

    while (world().party.sector != goal) {
        stepTowards(*goal);
        fightOn();
        gather();
    }
}

void Autoplayer::at(Cell cell, Direction direction, const QStringList& lines)
{
    // A monster may come up while the party turns.
    do {
        fightOn();
        goTo(cell);
        face(direction);
    } while (world().fight);

    for (const QString& line : lines) {
        if (world().fight)
            at(cell, direction, {});
        play(line);
    }
}

void Autoplayer::answer(const QStringList& beginnings)
{
    for (const QString& beginning : beginnings) {
        const MessageLog offered = world().conversation ? world().conversation->answers : MessageLog();
        int choice = 0;
        while (choice < offered.size() && !offered.at(choice).toString().startsWith(beginning))
            ++choice;
        if (choice == offered.size())
            giveUp("no answer begins with " + beginning);
        make(move::Answer{choice});
    }
}

void Autoplayer::hunt(const QString& name)
{
    const MonsterKind kind = *std::ranges::find(world().adventure.monsterKinds, name, &MonsterKind::name);
    const auto isQuarry = [&](const Monster& monster) { return monster.kind == kind.id; };
    const auto holdsLoot = [&](const Pile& pile) {
        return pile.items.contains(PlacedItem{kind.loot.value(0, ItemId(-1))});
    };

    while (std::ranges::any_of(world().here().monsters, isQuarry)) {
        stepTowards(std::ranges::find_if(world().here().monsters, isQuarry)->place.sector);
        fightOn();
        gather();
    }
    while (std::ranges::any_of(world().map().piles, holdsLoot)) {
        goTo(world().map().sector(std::ranges::find_if(world().map().piles, holdsLoot)->corner.sector).cell);
        gather();
    }
}

void Autoplayer::restIfWorn()
{
    const auto isWorn = [&](const Hero& hero) {
        const Stats stats = statsOf(world().adventure, hero);
        return hero.health * 4 < statIn(stats, Stat::MostHealth) * 3 || hero.mana * 2 < statIn(stats, Stat::MostMana);
    };

    if (std::ranges::any_of(world().heroes, isWorn) && Playthrough(m_game).perform(move::Rest()))
        make(move::Rest());
    fightOn();
}

void Autoplayer::fightOn()
{
    while (world().fight && !world().isTalking()) {
        if (const auto hero = actingHero(world()))
            takeTurn(*hero);
        else
            make(move::Wait());
    }
}

bool Autoplayer::tryTo(const QString& line)
{
    const auto move = parseMove(world(), line);
    if (!move || !Playthrough(m_game).perform(*move))
        return false;
    make(*move);
    return true;
}

void Autoplayer::takeTurn(HeroId hero)
{
    constexpr int badlyHurt = 35;
    constexpr int nearlyDown = 20;
    constexpr int toughEnemy = 50;

    const auto healthOf = [&](HeroId id) { return healthInPercent(world(), {id}); };
    const HeroId worst = std::ranges::min(wholeParty(world()), {}, healthOf);
    const QString onWorst = " on " + world().hero(worst).name;
    if ((healthOf(worst) < badlyHurt && tryTo("cast Mend" + onWorst)) ||
        (healthOf(worst) < nearlyDown && tryTo("use Healing" + onWorst)))
        return;

    const auto enemy = enemyBeside(world());
    if (!enemy) {
        closeIn();
        return;
    }
    if (world().party.direction != enemy->second) {
        face(enemy->second);
        return;
    }

    const bool isTough = enemy->first.health > toughEnemy;
    if (isTough && ((world().hero(hero).effects.isEmpty() && tryTo("cast Stone")) || tryTo("cast Sunbeam")))
        return;
    if (!tryTo("cast Spark") && !tryTo("attack"))
        make(move::Pass());
}

void Autoplayer::closeIn()
{
    for (const Fighter& fighter : world().fight->fighters) {
        const auto* id = std::get_if<MonsterId>(&fighter.who);
        const Monster* monster = id ? world().find(*id) : nullptr;
        if (monster && firstStep(world().map(), world().party.sector, monster->place.sector)) {
            stepTowards(monster->place.sector);
            return;
        }
    }
    make(move::Pass());
}

} // namespace kostka::test
