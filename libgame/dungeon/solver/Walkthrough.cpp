#include "libgame/dungeon/solver/Walkthrough.h"

#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/play/moves/MoveText.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/solver/MacroMovePlayer.h"

#include <span>

namespace kostka::dungeon::solver {
namespace {

Text wordsForStep(const World& before, Place side)
{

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

Text wordsForTouch(const Map& map, Place place)
{
    const Side& side = map.side(place);
    if (isShutChest(map, place))
        return translate("DungeonProof", "Open the chest.");
    if (side.isDoor())
        return translate("DungeonProof", "Touch the door.");
    if (side.isLever())
        return translate("DungeonProof", "Pull the lever.");
    return side.showsSecondary() ? translate("DungeonProof", "Press what is on the wall.")
                                 : translate("DungeonProof", "Touch the wall.");
}

Text wordsForSpareItem(MacroMoveKind verb)
{
    if (verb == MacroMoveKind::Buy)
        return translate("DungeonProof", "Spend the money on things that are not needed.");
    if (verb == MacroMoveKind::Sell)
        return translate("DungeonProof", "Sell what can be spared.");
    if (verb == MacroMoveKind::Drop)
        return translate("DungeonProof", "Put down anything that can be spared.");
    return verb == MacroMoveKind::Throw ? translate("DungeonProof", "Throw anything that can be spared.")
                                        : translate("DungeonProof", "Use anything that can be spared.");
}

Text wordsFor(const MacroMove& macroMove, const World& before, const World& after)
{
    if (macroMove.item == anySpareItem)
        return wordsForSpareItem(macroMove.verb);

    const Text item = nameOf(before, macroMove.item.value_or(ItemId()));
    switch (macroMove.verb) {
    case MacroMoveKind::Take: return translate("DungeonProof", "Take: %1.").arg(item);
    case MacroMoveKind::Drop: return translate("DungeonProof", "Put down: %1.").arg(item);
    case MacroMoveKind::Throw: return translate("DungeonProof", "Throw: %1.").arg(item);
    case MacroMoveKind::Meet: return translate("DungeonProof", "Get past: %1.").arg(nameOf(before, macroMove.monster));
    case MacroMoveKind::Talk: return translate("DungeonProof", "Talk to: %1.").arg(nameOf(before, macroMove.monster));
    case MacroMoveKind::Buy:
        return translate("DungeonProof", "Buy for %2: %1.").arg(item).arg(before.money - after.money);
    case MacroMoveKind::Sell:
        return translate("DungeonProof", "Sell for %2: %1.").arg(item).arg(after.money - before.money);
    case MacroMoveKind::TakeOff: return translate("DungeonProof", "Take off what can be sold.");
    case MacroMoveKind::Turn: return translate("DungeonProof", "Turn.");
    case MacroMoveKind::Rest: return translate("DungeonProof", "Rest.");
    case MacroMoveKind::Strike: return translate("DungeonProof", "Strike the wall.");
    case MacroMoveKind::Wait: return translate("DungeonProof", "Wait.");
    case MacroMoveKind::Answer:
        return translate("DungeonProof", "Answer: “%1”")
            .arg(before.conversation->answers.at(before.scriptState.offered.indexOf(macroMove.answer)));
    default: break;
    }

    if (macroMove.item)
        return translate("DungeonProof", "Use here: %1.").arg(item);
    if (after.mapId() != before.mapId())
        return translate("DungeonProof", "Go on to “%1”.").arg(titleOf(after.adventure, after.mapId()));
    if (after.shop)
        return translate("DungeonProof", "Go to the shop “%1”.").arg(titleOf(after.adventure, *after.shop));
    return macroMove.verb == MacroMoveKind::Step ? wordsForStep(before, macroMove.place)
                                                 : wordsForTouch(before.map(), macroMove.place);
}

Location locationOf(const MacroMove& macroMove, const World& world, const Region& region)
{
    const Place site = siteOf(macroMove, world, region).value_or(world.party);
    const bool isAtSide =
        !macroMove.needsNoWalk() && ((macroMove.verb != MacroMoveKind::Take && macroMove.verb != MacroMoveKind::Drop) ||
                                     macroMove.itemPlace != ItemPlace::Floor);
    return {world.mapId(), site.sector, isAtSide ? std::optional(site.direction) : std::nullopt};
}

/// Makes the moves in `game`, and writes them down with waits in a row joined.
void record(Walkthrough& walkthrough, Playthrough& game, const QList<PartyMove>& moves)
{
    for (qsizetype i = 0; i < moves.size(); ++i) {
        PartyMove move = moves[i];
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

/// Plays those macro moves that are still possible. Returns them if they finish the game.
std::optional<std::vector<MacroMove>> finishWith(Playthrough game, const Relevance& relevance,
                                                 std::span<const MacroMove> macroMoves, ItemDropping itemDropping,
                                                 qint64& work)
{
    constexpr int mostSkipped = 8;

    std::vector<MacroMove> played;
    int skipped = 0;
    for (auto macroMove = macroMoves.begin();
         macroMove != macroMoves.end() && !game.world().isOver() && skipped <= mostSkipped; ++macroMove) {
        const Region region(game.world(), relevance);
        work += game.world().map().sectors.size();

        if (std::ranges::count(macroMovesIn(game.world(), relevance, region, itemDropping), *macroMove) == 0) {
            ++skipped;
        } else {
            MacroMovePlayer(game, relevance).carryOut(*macroMove, region);
            played.push_back(*macroMove);
        }
    }
    return game.world().finished ? std::optional(played) : std::nullopt;
}

} // namespace

Walkthrough Walkthrough::of(const Relevance& relevance, const std::vector<MacroMove>& macroMoves)
{
    Playthrough game = relevance.beginning();
    Walkthrough walkthrough{.trail = {{game.world().mapId(), game.world().party.sector}}};

    Playthrough ahead = game;
    QList<PartyMove> moves;
    MacroMovePlayer player(ahead, relevance, &moves);
    player.comeToRest();
    record(walkthrough, game, std::exchange(moves, {}));

    for (const MacroMove& macroMove : macroMoves) {
        const Region region(game.world(), relevance);
        player.carryOut(macroMove, region);

        const Finding finding{locationOf(macroMove, game.world(), region),
                              wordsFor(macroMove, game.world(), ahead.world())};
        record(walkthrough, game, std::exchange(moves, {}));
        walkthrough.stages.append({finding, walkthrough.moves.size(), macroMove.verb});
    }
    return walkthrough;
}

std::vector<MacroMove> withoutDetours(const Relevance& relevance, std::vector<MacroMove> macroMoves,
                                      ItemDropping itemDropping, const std::stop_token& stop)
{
    constexpr qint64 mostWork = 2'000'000; ///< sectors, summed over the macro moves that are played again

    Playthrough game = relevance.beginning();
    MacroMovePlayer(game, relevance).comeToRest();

    std::vector<Playthrough> before;
    for (const MacroMove& macroMove : macroMoves) {
        if (stop.stop_requested())
            return macroMoves;
        before.push_back(game);
        MacroMovePlayer(game, relevance).carryOut(macroMove, Region(game.world(), relevance));
    }

    qint64 work = 0;
    for (size_t i = macroMoves.size(); i-- > 0 && work < mostWork && !stop.stop_requested();) {
        if (const auto rest =
                finishWith(before[i], relevance, std::span(macroMoves).subspan(i + 1), itemDropping, work)) {
            macroMoves.resize(i);
            macroMoves.insert(macroMoves.end(), rest->begin(), rest->end());
        }
    }
    return macroMoves;
}

} // namespace kostka::dungeon::solver
