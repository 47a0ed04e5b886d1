#include "libgame/dungeon/proof/Walkthrough.h"

#include "libgame/dungeon/play/MoveText.h"
#include "libgame/dungeon/play/Queries.h"
#include "libgame/dungeon/proof/Walker.h"

#include <span>

namespace kostka::dungeon::proof {
namespace {

Text wordsForStep(const World& before, const World& after, Place side)
{
    if (after.mapId() != before.mapId())
        return translate("DungeonProof", "Go on to “%1”.").arg(after.map().displayName());

    const Map& map = before.map();
    if (const auto landing = landingBeyond(map, side)) {
        const Sector& sector = map.sector(*landing);
        if (sector.type == SectorType::Pit)
            return translate("DungeonProof", "Jump into the pit.");
        if (sector.isTeleport())
            return translate("DungeonProof", "Step into the teleport.");
        if (sector.isPlate())
            return translate("DungeonProof", "Step onto the plate.");
        if (map.side(side).isDoor())
            return translate("DungeonProof", "Go through the door.");
    }

    switch (side.direction) {
    case Direction::North: return translate("DungeonProof", "Go north.");
    case Direction::East: return translate("DungeonProof", "Go east.");
    case Direction::South: return translate("DungeonProof", "Go south.");
    default: return translate("DungeonProof", "Go west.");
    }
}

Text wordsForTouch(const Side& side)
{
    if (side.isDoor())
        return translate("DungeonProof", "Touch the door.");
    if (side.isLever())
        return translate("DungeonProof", "Pull the lever.");
    return side.showsSecondary() ? translate("DungeonProof", "Press what is on the wall.")
                                 : translate("DungeonProof", "Touch the wall.");
}

Text wordsForSpareItem(Verb verb)
{
    if (verb == Verb::Drop)
        return translate("DungeonProof", "Put down anything that can be spared.");
    return verb == Verb::Throw ? translate("DungeonProof", "Throw anything that can be spared.")
                               : translate("DungeonProof", "Use anything that can be spared.");
}

Text wordsFor(const Deed& deed, const World& before, const World& after)
{
    if (deed.item == anySpareItem)
        return wordsForSpareItem(deed.verb);

    const Text item = nameOf(before, deed.item.value_or(ItemId()));
    switch (deed.verb) {
    case Verb::Take: return translate("DungeonProof", "Take: %1.").arg(item);
    case Verb::Drop: return translate("DungeonProof", "Put down: %1.").arg(item);
    case Verb::Throw: return translate("DungeonProof", "Throw: %1.").arg(item);
    case Verb::Meet: return translate("DungeonProof", "Get past: %1.").arg(nameOf(before, deed.monster));
    case Verb::Talk: return translate("DungeonProof", "Talk to: %1.").arg(nameOf(before, deed.monster));
    case Verb::Strike: return translate("DungeonProof", "Strike the wall.");
    case Verb::Wait: return translate("DungeonProof", "Wait.");
    case Verb::Answer:
        return translate("DungeonProof", "Answer: “%1”")
            .arg(before.conversation->answers.at(before.scriptState.offered.indexOf(deed.answer)));
    default: break;
    }

    if (deed.item)
        return translate("DungeonProof", "Use here: %1.").arg(item);
    return deed.verb == Verb::Step ? wordsForStep(before, after, deed.place)
                                   : wordsForTouch(before.map().side(deed.place));
}

Location locationOf(const Deed& deed, const World& world, const Region& region)
{
    const Place site = siteOf(deed, world, region).value_or(world.party);
    const bool isAtSide = deed.verb != Verb::Answer && deed.verb != Verb::Wait &&
                          ((deed.verb != Verb::Take && deed.verb != Verb::Drop) || deed.shelf != Shelf::Floor);
    return {world.mapId(), site.sector, isAtSide ? std::optional(site.direction) : std::nullopt};
}

/// Makes the moves in `game`, and writes them down with waits in a row joined.
void record(Walkthrough& walkthrough, Playthrough& game, const QList<Move>& moves)
{
    for (qsizetype i = 0; i < moves.size(); ++i) {
        Move move = moves[i];
        while (std::holds_alternative<move::Wait>(move) && i + 1 < moves.size() &&
               std::holds_alternative<move::Wait>(moves[i + 1]))
            std::get<move::Wait>(move).ticks += std::get<move::Wait>(moves[++i]).ticks;

        walkthrough.moves << move;
        walkthrough.commands << textOf(game.world(), move);
        std::ignore = game.perform(move);
        walkthrough.trail << Location{game.world().mapId(), game.world().party.sector};
    }
    game.forgetHistory();
}

/// Plays those deeds that are still possible. Returns them if they finish the game.
std::optional<std::vector<Deed>> finishWith(Playthrough game, const Essentials& essentials, std::span<const Deed> deeds,
                                            Shedding shedding, qint64& work)
{
    constexpr int mostSkipped = 8;

    std::vector<Deed> played;
    int skipped = 0;
    for (auto deed = deeds.begin(); deed != deeds.end() && !game.world().isOver() && skipped <= mostSkipped; ++deed) {
        const Region region(game.world(), essentials);
        work += game.world().map().sectors.size();

        if (std::ranges::count(deedsIn(game.world(), essentials, region, shedding), *deed) == 0) {
            ++skipped;
        } else {
            Walker(game, essentials).carryOut(*deed, region);
            played.push_back(*deed);
        }
    }
    return game.world().finished ? std::optional(played) : std::nullopt;
}

} // namespace

Walkthrough Walkthrough::of(const Essentials& essentials, const std::vector<Deed>& deeds)
{
    Playthrough game = essentials.beginning();
    Walkthrough walkthrough{.trail = {{game.world().mapId(), game.world().party.sector}}};

    Playthrough ahead = game;
    QList<Move> moves;
    Walker walker(ahead, essentials, &moves);
    walker.comeToRest();
    record(walkthrough, game, std::exchange(moves, {}));

    for (const Deed& deed : deeds) {
        const Region region(game.world(), essentials);
        walker.carryOut(deed, region);

        const Finding finding{locationOf(deed, game.world(), region), wordsFor(deed, game.world(), ahead.world())};
        record(walkthrough, game, std::exchange(moves, {}));
        walkthrough.stages.append({finding, walkthrough.moves.size(), deed.verb});
    }
    return walkthrough;
}

std::vector<Deed> withoutDetours(const Essentials& essentials, std::vector<Deed> deeds, Shedding shedding,
                                 const std::stop_token& stop)
{
    constexpr qint64 mostWork = 2'000'000; ///< sectors, summed over the deeds that are played again

    Playthrough game = essentials.beginning();
    Walker(game, essentials).comeToRest();

    std::vector<Playthrough> before;
    for (const Deed& deed : deeds) {
        if (stop.stop_requested())
            return deeds;
        before.push_back(game);
        Walker(game, essentials).carryOut(deed, Region(game.world(), essentials));
    }

    qint64 work = 0;
    for (size_t i = deeds.size(); i-- > 0 && work < mostWork && !stop.stop_requested();) {
        if (const auto rest = finishWith(before[i], essentials, std::span(deeds).subspan(i + 1), shedding, work)) {
            deeds.resize(i);
            deeds.insert(deeds.end(), rest->begin(), rest->end());
        }
    }
    return deeds;
}

} // namespace kostka::dungeon::proof
