#include "libgame/combat/map/Tokens.h"

#include "libgame/combat/commands/Commands.h"
#include "libgame/combat/commands/Numbering.h"
#include "libgame/combat/map/Geometry.h"
#include "libgame/combat/map/LinesOfSight.h"
#include "libgame/combat/map/Walking.h"

#include <algorithm>
#include <map>

namespace kostka::combat {

namespace {

int squaresAcross(const Creature& creature)
{
    return std::max(1, int(creature.sizeClass().value_or(Size::Medium)) - int(Size::Medium) + 1);
}

bool isEnemyOfParty(const Combatant& combatant)
{
    return combatant.side() == CombatSide::Enemy;
}

/// Hidden by the game master, and not only by the fog.
bool isSecret(const Combatant& combatant)
{
    return combatant.hidden && !combatant.awaitsSight;
}

/// Finds free squares for tokens, beside others of their side.
class TokenPlacer
{
public:
    explicit TokenPlacer(Encounter& encounter)
        : m_encounter(encounter)
        , m_map(*encounter.map)
        , m_inSight(m_map.inSight())
    {}

    void place(CombatantId id)
    {
        const Combatant& combatant = *m_encounter.find(id);
        const QSize size = squaresOf(m_encounter, id).size();
        const QPoint start = gatheringPlaceOf(combatant);
        const Walkways& ways = waysFrom(start);
        const QList<QRect> taken = takenFor(combatant);

        // Before the fight, an enemy waits out of sight if it can, so that the game master decides when it is seen.
        const bool avoidsSight = isEnemyOfParty(combatant) && !m_encounter.hasStarted() && m_map.fog != FogMode::None;

        std::optional<QPoint> best;
        for (const QPoint square : ways.reached()) {
            const QRect squares(square, size);
            const bool isExposed = avoidsSight && touches(m_inSight, squares);
            if ((best && isExposed) || !m_map.squares().contains(squares) ||
                std::ranges::any_of(taken, [&](const QRect& each) { return each.intersects(squares); }) ||
                (squares.bottomRight() != start && size.width() > 1 && ways.wayTo(squares.bottomRight()).isEmpty()))
                continue;
            best = square;
            if (!isExposed)
                break;
        }
        m_encounter.edit(id).square = best.value_or(start);
    }

private:
    const Walkways& waysFrom(QPoint square)
    {
        return m_ways.try_emplace({square.x(), square.y()}, m_map, square).first->second;
    }

    QPoint gatheringPlaceOf(const Combatant& newcomer)
    {
        const auto firstOf = [&](bool areEnemies) -> std::optional<QPoint> {
            for (const Combatant& other : m_encounter.combatants) {
                if (other.square && isEnemyOfParty(other) == areEnemies && !other.isDefeated() &&
                    matters(other, newcomer))
                    return other.square;
            }
            return std::nullopt;
        };

        const QPoint party = firstOf(false).value_or(m_map.entrance);
        if (!isEnemyOfParty(newcomer))
            return party;
        if (const auto enemy = firstOf(true))
            return *enemy;

        // About one move away from the party.
        constexpr int apart = 6;
        const QList<QPoint>& reached = waysFrom(party).reached();
        const auto found = std::ranges::find_if(reached, [&](QPoint square) {
            return std::max(std::abs(square.x() - party.x()), std::abs(square.y() - party.y())) >= apart;
        });
        return found == reached.end() ? reached.value(reached.size() - 1, party) : *found;
    }

    /// Where a token stands must not betray one that the players are not about to see too.
    bool matters(const Combatant& other, const Combatant& newcomer) const
    {
        return !other.hidden || isSecret(newcomer) ||
               (!isSecret(other) && isEnemyOfParty(newcomer) && !m_encounter.hasStarted());
    }

    QList<QRect> takenFor(const Combatant& newcomer) const
    {
        QList<QRect> taken;
        for (const Combatant& other : m_encounter.combatants) {
            if (other.square && matters(other, newcomer))
                taken << squaresOf(m_encounter, other.id);
        }
        return taken;
    }

    Encounter& m_encounter;
    const BattleMap& m_map;
    FogMask m_inSight;
    std::map<std::pair<int, int>, Walkways> m_ways;
};

/// Returns those that had none.
QList<CombatantId> giveTokens(Encounter& encounter, bool toEnemies)
{
    QList<CombatantId> newcomers;
    for (const Combatant& combatant : encounter.combatants) {
        if (!combatant.square && isEnemyOfParty(combatant) == toEnemies)
            newcomers << combatant.id;
    }
    if (newcomers.isEmpty())
        return {};

    TokenPlacer placer(encounter);
    for (const CombatantId id : std::as_const(newcomers))
        placer.place(id);
    return newcomers;
}

void lookAround(Encounter& encounter)
{
    BattleMap& map = *encounter.map;
    if (map.fog != FogMode::Sight) {
        map.sight.reset();
    } else if (const QList<QPointF> eyes = eyesOf(encounter); !map.sight || map.sight->eyes != eyes) {
        map.sight = {eyes, sightFrom(map, eyes)};
        map.seen |= map.sight->spots;
    }
}

/// An enemy that the players have not met is hidden while nobody sees it. One that they have met stays in the order.
void hideUnseen(Encounter& encounter, const QList<CombatantId>& newcomers)
{
    const bool hasFog = encounter.map && (encounter.map->fog != FogMode::None || !encounter.map->covered.isEmpty());
    const FogMask inSight = hasFog ? encounter.map->inSight() : FogMask();
    QList<CombatantId> vanishing;
    QList<CombatantId> appearing;
    for (const Combatant& combatant : encounter.combatants) {
        const bool isSeen =
            !hasFog || !isEnemyOfParty(combatant) || touches(inSight, squaresOf(encounter, combatant.id));
        if (isSeen && combatant.awaitsSight)
            appearing << combatant.id;
        else if (!isSeen && !combatant.hidden && (!encounter.hasStarted() || newcomers.contains(combatant.id)))
            vanishing << combatant.id;
    }

    for (const CombatantId id : std::as_const(vanishing))
        encounter.edit(id).hidden = encounter.edit(id).awaitsSight = true;
    if (!vanishing.isEmpty() && !encounter.hasStarted())
        numberWithoutHidden(encounter);
    if (!appearing.isEmpty())
        SetHidden{appearing, false}.apply(encounter);
}

} // namespace

QRect squaresOf(const Encounter& encounter, CombatantId id)
{
    const int across = squaresAcross(encounter.creatureOf(id));
    return {encounter.find(id)->square.value_or(QPoint()), QSize(across, across)};
}

QPointF middleOf(const QRect& squares)
{
    return QRectF(squares).center();
}

QList<QPointF> eyesOf(const Encounter& encounter, const QList<CombatantId>& without)
{
    QList<QPointF> eyes;
    if (encounter.map->awaitsParty)
        return eyes;

    for (const Combatant& combatant : encounter.combatants) {
        if (combatant.isCharacter() && combatant.square && !combatant.hidden && !combatant.isDefeated() &&
            !without.contains(combatant.id))
            eyes << middleOf(squaresOf(encounter, combatant.id));
    }
    return eyes;
}

bool touches(const FogMask& mask, const QRect& squares)
{
    for (int y = squares.top(); y <= squares.bottom(); ++y) {
        for (int x = squares.left(); x <= squares.right(); ++x) {
            if (mask.contains(middleOfSquare({x, y})))
                return true;
        }
    }
    return false;
}

QList<CombatantId> placeTokens(Encounter& encounter)
{
    giveTokens(encounter, false);

    // In a dungeon, a party that replaces this one goes on from where it stands.
    if (const QList<CombatantId> party = encounter.withRole(Role::PlayerCharacter);
        !encounter.map->origin.isEmpty() && !party.isEmpty())
        encounter.map->entrance = *encounter.find(std::ranges::min(party))->square;

    lookAround(encounter);
    return giveTokens(encounter, true);
}

void settleMap(Encounter& encounter)
{
    hideUnseen(encounter, encounter.map ? placeTokens(encounter) : QList<CombatantId>());
}

void takeTokensOff(Encounter& encounter)
{
    for (const CombatantId id : encounter.order()) {
        if (encounter.find(id)->square)
            encounter.edit(id).square.reset();
    }
}

} // namespace kostka::combat
