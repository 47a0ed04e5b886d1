#pragma once

#include "libgame/combat/PlayerView.h"
#include "libgame/dungeon/table/Exploring.h"
#include "libgame/dungeon/table/RoomMonsters.h"
#include "libgame/dungeon/table/level/LevelProgress.h"

namespace kostka::test {

/// A dungeon at the table, without the window.
struct PartyAtTable
{
    dungeon::Expedition expedition;
    std::optional<dungeon::DungeonLevel> level;
    combat::Table table;

    explicit PartyAtTable(const dungeon::Adventure& adventure)
        : PartyAtTable(adventure, dungeon::newExpedition(adventure))
    {}

    PartyAtTable(const dungeon::Adventure& adventure, dungeon::Expedition first)
        : expedition(std::move(first))
    {
        enter(adventure);
    }

    const combat::BattleMap& map() const { return *table.fight.map; }
    QPoint square() const { return dungeon::squareOfParty(table.fight).value(); }
    combat::PlayerView playersView() const { return combat::PlayerView::of(table.fight); }

    /// Makes the party's level anew.
    void enter(const dungeon::Adventure& adventure)
    {
        const auto party = whereIsParty(adventure, expedition);
        level = dungeon::DungeonLevel(adventure, party ? *party : entranceOf(adventure).value());
        table = enterLevel(table, *level, expedition).value();
        recordChanges(*level, level->ground(), map(), expedition);
    }

    void become(const combat::Table& next)
    {
        recordChanges(*level, map(), *next.fight.map, expedition);
        table = next;
        recordParty(*level, table.fight, expedition);
        countTheDead(expedition, table.fight);
    }

    void run(const combat::Command& command) { become(after(table, command).value()); }

    void goTo(const dungeon::Location& to)
    {
        const dungeon::Adventure adventure = level->adventure();
        putParty(adventure, expedition, to);
        enter(adventure);
    }

    Result<> step(dungeon::Direction direction)
    {
        return stepOfParty(*level, table.fight, direction).map([this](const dungeon::PartyStep& made) {
            if (const auto* to = std::get_if<dungeon::Location>(&made))
                goTo(*to);
            else
                run(std::get<combat::Command>(made));
        });
    }
};

} // namespace kostka::test
