#include "editors/dungeon/play/Animator.h"

#include "editors/common/Settings.h"
#include "editors/dungeon/render/StrikeFigures.h"
#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <cmath>
#include <numbers>

using namespace std::chrono_literals;

namespace kostka::dungeon {
namespace {

constexpr QPointF middleOfSector(0.5, 0.5);

double eased(double progress)
{
    return (1 - std::cos(progress * std::numbers::pi)) / 2;
}

/// Hides the illusions near the party that it sees through.
void exposeIllusions(Scene& scene, const World& world)
{
    constexpr int reach = 6;

    std::vector<SectorId> near{world.party.sector};
    size_t next = 0;
    for (int distance = 0; distance < reach; ++distance) {
        for (const size_t end = near.size(); next < end; ++next) {
            for (const Direction direction : allDirections) {
                const Place side{near[next], direction};
                if (isExposedIllusion(world, side))
                    scene.map.edit(side).flags.setFlag(SideFlag::PrimaryVisible, false);
                if (const auto beyond = world.map().exitOf(side); beyond && std::ranges::count(near, *beyond) == 0)
                    near.push_back(*beyond);
            }
        }
    }
}

} // namespace

Animator::Animator(const LiveGame& game, const Settings& settings)
    : m_game(game)
    , m_settings(settings)
{
    m_clock.start();
    connect(&game, &LiveGame::moved, this, &Animator::noteMove);
    connect(&game, &LiveGame::happened, this, &Animator::noteEvent);
    connect(&game, &LiveGame::changed, this, &Animator::noteChange);
    connect(&game, &LiveGame::replaced, this, &Animator::reset);
}

Scene Animator::scene() const
{
    const World& world = m_game.world();

    Scene scene{.adventure = world.adventure,
                .map = world.map(),
                .camera = camera(),
                .figures = m_items,
                .light = world.isLit() ? 2.0 : 1.0,
                .seconds = double(m_clock.elapsed()) / 1000};
    if (m_game.isRunning()) {
        scene.movingSides = world.animated;
        scene.tickFraction = m_game.tickFraction();
    }

    if (world.isLit())
        exposeIllusions(scene, world);
    addMonsters(scene);
    addFlyingThings(scene);

    for (const auto& [strike, time] : m_strikes) {
        if (const double progress = progressOf(time); progress < 1)
            showStrike(scene, strike, progress);
    }

    // The dead cannot be picked.
    for (Figure& figure : scene.figures) {
        if (figure.facing && figure.tag && m_falling.contains(MonsterId(int(*figure.tag))))
            figure.tag.reset();
    }
    for (const WaitingGroup& group : world.waiting) {
        if (group.place.sector != world.party.sector)
            scene.figures.push_back({.picture = group.heroes.first().portrait, .sector = group.place.sector});
    }
    return scene;
}

bool Animator::isMoving() const
{
    return m_game.isRunning() || m_clock.elapsed() <= m_busyUntil;
}

bool Animator::isBeginning(BasicMove command) const
{
    return command == m_command && progressOf(m_step) < 0.5;
}

Animator::Span Animator::begin(std::chrono::milliseconds normalLength, qint64 delay)
{
    const Span span{m_clock.elapsed() + delay, m_settings.paced(normalLength).count()};

    m_busyUntil = std::max(m_busyUntil, span.start + span.length);
    return span;
}

double Animator::progressOf(Span span) const
{
    return span.length == 0 ? 1 : std::clamp(double(m_clock.elapsed() - span.start) / double(span.length), 0.0, 1.0);
}

void Animator::noteMove(const PartyMove& move, Place from)
{
    const auto* command = std::get_if<BasicMove>(&move);

    m_command = command ? *command : BasicMove::Touch;
    m_movedFrom = from;
    m_step = m_command == BasicMove::Touch ? Span() : begin(190ms);
}

void Animator::noteEvent(const Event& event)
{
    if (const auto* strike = std::get_if<event::Strike>(&event))
        m_strikes.push_back({*strike, begin(520ms)});

    const auto* blow = std::get_if<event::Blow>(&event);
    if (blow && blow->change < 0 && std::holds_alternative<MonsterId>(blow->who))
        noteWound(std::get<MonsterId>(blow->who));
}

/// The world has dealt the wound already, but it shows only when the strike lands.
void Animator::noteWound(MonsterId id)
{
    qint64 delay = 0;
    for (const auto& [strike, time] : m_strikes) {
        if (strike.at == Someone(id))
            delay = std::max(delay, time.start + qint64(momentOfImpact * double(time.length)) - m_clock.elapsed());
    }
    m_hurts[id] = begin(350ms, delay);

    const auto seen = std::ranges::find(m_monstersSeen, id, &Monster::id);
    if (seen != m_monstersSeen.end() && !m_game.world().find(id))
        m_falling.insert_or_assign(id, FallingMonster{*seen, begin(480ms, delay)});
}

void Animator::noteChange()
{
    const World& world = m_game.world();
    const Map& map = world.map();

    std::erase_if(m_glides, [&](const auto& glide) { return progressOf(glide.second.time) == 1; });

    const bool hasLeft = std::exchange(m_mapSeen, world.mapId()) != world.mapId();
    std::erase_if(m_strikes, [&](const ShownStrike& strike) { return hasLeft || progressOf(strike.time) == 1; });
    std::erase_if(m_falling, [&](const auto& entry) {
        return hasLeft || progressOf(entry.second.time) == 1 || world.find(entry.first);
    });
    m_monstersSeen.assign(world.here().monsters.begin(), world.here().monsters.end());
    for (const Monster& monster : world.here().monsters) {
        if (monster.movedAt < m_tickSeen || world.tick == m_tickSeen || !map.has(monster.cameFrom.sector))
            continue;

        for (const Direction direction : allDirections) {
            const Place way{monster.cameFrom.sector, direction};
            if (map.exitOf(way) == monster.place.sector &&
                !(m_glides.contains(monster.id) && m_glides[monster.id].from == way))
                m_glides[monster.id] = {way, begin(340ms)};
        }
    }
    m_tickSeen = world.tick;

    if (const std::pair items(map.piles, map.niches); std::exchange(m_itemsSeen, items) != items)
        m_items = itemFigures(world.adventure, map);
}

void Animator::reset()
{
    m_step = {};
    m_glides.clear();
    m_hurts.clear();
    m_strikes.clear();
    m_falling.clear();
    m_monstersSeen.clear();
    m_items.clear();
    m_itemsSeen = {};
    m_tickSeen = m_game.world().tick;
}

Camera Animator::camera() const
{
    const World& world = m_game.world();
    const double progress = eased(progressOf(m_step));
    const auto step = directionOfStep(m_command, m_movedFrom.direction);

    if (progress == 1 || !world.map().has(m_movedFrom.sector))
        return Camera::at(world.party);
    if (!step)
        return Camera::at(m_movedFrom, m_command == BasicMove::TurnRight ? progress : -progress);
    if (world.party == m_movedFrom)
        return Camera::stepping(world.party, *step, world.party.sector, 0.08 * std::sin(progress * std::numbers::pi));
    if (world.map().exitOf({m_movedFrom.sector, *step}) == world.party.sector)
        return Camera::stepping(m_movedFrom, *step, world.party.sector, progress);

    // Stairs, a pit or a teleport have carried the party off.
    return Camera::at(world.party);
}

void Animator::addMonsters(Scene& scene) const
{
    const QPointF right(-scene.camera.ahead().y(), scene.camera.ahead().x());

    // One that falls keeps its place in its crowd.
    std::vector<const Monster*> monsters;
    for (const Monster& monster : m_game.world().here().monsters)
        monsters.push_back(&monster);
    for (const auto& [id, falling] : m_falling) {
        if (progressOf(falling.time) < 1)
            monsters.push_back(&falling.monster);
    }
    std::ranges::sort(monsters, {}, &Monster::id);

    std::map<SectorId, int> crowds;
    for (const Monster* monster : monsters)
        ++crowds[monster->place.sector];

    // Those who share a sector stand side by side, from wherever they are seen.
    std::map<SectorId, int> placed;
    for (const Monster* monster : monsters) {
        const SectorId sector = monster->place.sector;
        scene.figures.push_back(figureOf(*monster));
        scene.figures.back().position += right * ((placed[sector]++ + 0.5) / crowds[sector] - 0.5) * 0.85;
    }
}

Figure Animator::figureOf(const Monster& monster) const
{
    const World& world = m_game.world();
    const MonsterKind& kind = *world.kindOf(monster);

    const auto wound = m_hurts.find(monster.id);
    const double hurt =
        wound == m_hurts.end() || m_clock.elapsed() < wound->second.start ? 0 : 1 - progressOf(wound->second);
    const bool strikes = std::ranges::any_of(m_strikes, [&](const ShownStrike& each) {
        return each.strike.by == Someone(monster.id) && progressOf(each.time) < 2 * momentOfImpact;
    });
    const MonsterPose pose = hurt > 0 ? MonsterPose::Hurt : strikes ? MonsterPose::Striking : MonsterPose::Standing;

    Figure figure =
        monsterFigure(world.adventure, kind, pose, double(m_clock.elapsed()) / 1000 + 0.37 * monster.id.value);
    figure.sector = monster.place.sector;
    figure.facing = monster.place.direction;
    figure.hurt = hurt;
    figure.tag = monster.id.value;

    // It flinches.
    figure.stature = 1 - 0.08 * std::sin(hurt * std::numbers::pi);

    if (const auto glide = m_glides.find(monster.id); glide != m_glides.end() && progressOf(glide->second.time) < 1) {
        figure.sector = glide->second.from.sector;
        figure.position += unitStep(glide->second.from.direction) * progressOf(glide->second.time);
    }

    if (const auto falling = m_falling.find(monster.id); falling != m_falling.end()) {
        const double fallen = progressOf(falling->second.time);
        figure.stature = 1 - 0.85 * fallen * fallen;
        figure.opacity = 1 - fallen * fallen * fallen;
    } else if (const int most = fullHealthOf(kind); monster.health < most) {
        figure.health = double(monster.health) / most;
    }
    return figure;
}

void Animator::addFlyingThings(Scene& scene) const
{
    const World& world = m_game.world();

    for (const FlyingThing& thing : world.here().flying) {
        const ItemKind* kind = world.adventure.itemKind(thing.item);
        const double depth = (thing.depth + thing.speed * scene.tickFraction) / FlyingThing::sectorDepth;

        scene.figures.push_back({.picture = pictureFor(world.adventure, kind ? *kind : ItemKind()),
                                 .sector = thing.place.sector,
                                 .position = middleOfSector + unitStep(thing.place.direction) * std::min(depth, 1.4) +
                                             unitStep(turned(thing.place.direction, 1)) * (thing.across / 500.0 - 0.5),
                                 .lift = thing.height / 400.0});
    }
}

} // namespace kostka::dungeon
