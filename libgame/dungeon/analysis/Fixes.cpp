#include "libgame/dungeon/analysis/Fixes.h"

#include "libgame/dungeon/analysis/AdventureLookup.h"
#include "libgame/dungeon/edit/Editing.h"

namespace kostka::dungeon::fix {
namespace {

using analysis::lineAt;
using analysis::sideAt;

/// The fix calls `change(map, location)` with the problem's map and location.
template <class Change>
Problem inMap(Problem problem, const Text& title, const Change& change)
{
    problem.fixTitle = title;
    problem.fix = [change, at = problem.location](Adventure& adventure) { change(adventure.edit(at.map), at); };
    return problem;
}

/// The fix calls `change(line, side)` with the problem's line and side.
template <class Change>
Problem inLine(Problem problem, const Text& title, const Change& change)
{
    return inMap(std::move(problem), title, [change](Map& map, const Location& at) {
        Side& side = map.edit(sideAt(at));
        change(side.program[lineAt(at).value], side);
    });
}

/// What was inside the item stays where it lay.
void takeOut(Pile& pile, ItemId item)
{
    QList<PlacedItem> kept;
    for (PlacedItem placed : std::as_const(pile.items)) {
        placed.contents.removeAll(item);
        if (placed.kind != item) {
            kept.append(placed);
            continue;
        }
        for (const ItemId inside : std::as_const(placed.contents))
            kept.append({inside});
    }
    pile.items = kept;
}

} // namespace

Problem byStartingAt(Problem problem, SectorId sector)
{
    return inMap(std::move(problem), translate("Dungeon", "Start in sector %1").arg(sector.value),
                 [sector](Map& map, const Location& /*at*/) { map.start.sector = sector; });
}

Problem byWallingUp(Problem problem)
{
    return inMap(std::move(problem), translate("Dungeon", "Wall up the exit"), [](Map& map, const Location& at) {
        const Place place = sideAt(at);
        map.edit(at.sector).exits[size_t(place.direction)] = nowhere;

        Side& side = map.edit(place);
        if (!side.showsPrimary()) {
            side.primary = Side().primary;
            side.flags &= ~Side::passage().flags;
        }
        side.flags |= Side().flags;
    });
}

Problem byClearingTarget(Problem problem)
{
    return inMap(std::move(problem), translate("Dungeon", "Clear the target"), [](Map& map, const Location& at) {
        Place& target = at.side ? map.edit(sideAt(at)).action.target : map.edit(at.sector).target;
        target = {};
    });
}

Problem byRemovingContents(Problem problem)
{
    return inMap(std::move(problem), translate("Dungeon", "Remove what is there"), [](Map& map, const Location& at) {
        map.piles.removeIf([&](const Pile& pile) { return pile.corner.sector == at.sector; });
        map.niches.removeIf([&](const Niche& niche) { return niche.side.sector == at.sector; });
        map.monsters.removeIf([&](const PlacedMonster& monster) { return monster.place.sector == at.sector; });
    });
}

Problem byRemovingItem(Problem problem, ItemId item)
{
    return inMap(std::move(problem), translate("Dungeon", "Remove the item"), [item](Map& map, const Location& at) {
        for (Pile& pile : map.piles) {
            if (pile.corner.sector == at.sector)
                takeOut(pile, item);
        }
        map.piles.removeIf([&](const Pile& pile) { return pile.corner.sector == at.sector && pile.items.isEmpty(); });

        for (Niche& niche : map.niches) {
            if (niche.side.sector == at.sector)
                niche.items.removeAll(item);
        }
    });
}

Problem byRemovingMonster(Problem problem, MonsterKindId kind)
{
    return inMap(std::move(problem), translate("Dungeon", "Remove the monster"), [kind](Map& map, const Location& at) {
        map.monsters.removeIf(
            [&](const PlacedMonster& monster) { return monster.place.sector == at.sector && monster.kind == kind; });
    });
}

Problem byRemovingLoot(Problem problem, ItemId item)
{
    problem.fixTitle = translate("Dungeon", "Remove the item");
    problem.fix = [item, map = problem.location.map](Adventure& adventure) {
        for (QList<MonsterKind>* kinds : {&adventure.edit(map).monsterKinds, &adventure.monsterKinds}) {
            for (MonsterKind& kind : *kinds)
                kind.loot.removeAll(item);
        }
    };
    return problem;
}

Problem byAddingText(Problem problem, TextId text)
{
    return inMap(std::move(problem), translate("Dungeon", "Add an empty text"),
                 [text](Map& map, const Location& /*at*/) { map.texts.append({text}); });
}

Problem byAddingKey(Problem problem, int keyNumber)
{
    problem.fixTitle = translate("Dungeon", "Lay a key in front of the lock");
    problem.fix = [keyNumber, at = problem.location](Adventure& adventure) {
        QList<ItemKind>& kinds = adventure.itemKinds;
        const auto found = std::ranges::find(kinds, keyNumber, &ItemKind::keyNumber);
        const ItemId key(int(found - kinds.begin()));
        if (key.value == kinds.size()) {
            kinds.append({.name = translate("Dungeon", "Key %1").arg(keyNumber).toString(),
                          .itemClass = ItemClass::Other,
                          .keyNumber = keyNumber});
        }

        QList<Pile>& piles = adventure.edit(at.map).piles;
        if (const auto pile = std::ranges::find(piles, sideAt(at), &Pile::corner); pile != piles.end())
            pile->items.append({key});
        else
            piles.append({sideAt(at), {{key}}});
    };
    return problem;
}

Problem byRemovingLine(Problem problem)
{
    return inMap(std::move(problem), translate("Dungeon", "Remove the line"),
                 [](Map& map, const Location& at) { removeLine(map.edit(sideAt(at)).program, lineAt(at)); });
}

Problem byUsualTrigger(Problem problem)
{
    return inLine(std::move(problem), translate("Dungeon", "Give it the usual trigger"),
                  [](Line& line, const Side& side) { line.triggers = usualTrigger(side); });
}

Problem byJumpingToEnd(Problem problem)
{
    return inLine(
        std::move(problem), translate("Dungeon", "Point the jump at the end"), [](Line& line, const Side& side) {
            descriptionOf<Line>().renumber(line, {domain::line, [&](int /*old*/) { return int(side.program.size()); }});
        });
}

Problem byDelaying(Problem problem)
{
    return inLine(std::move(problem), translate("Dungeon", "Delay the action by a tick"),
                  [](Line& line, const Side& /*side*/) {
                      line.multiaction = withFields(line.multiaction, {{"delay", 1}}).value_or(line.multiaction);
                  });
}

} // namespace kostka::dungeon::fix
