#pragma once

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/play/Playthrough.h"
#include "libgame/dungeon/play/moves/MoveText.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "tests/support/dungeon/Places.h"
#include "tests/support/dungeon/Walkthroughs.h"

namespace kostka::dungeon {

/// A tiny map to try one rule on. Sectors 1 to 8 run from the west to the east, and the party faces that way.
/// Ann has 60 health and 4 stamina; Bob has 30 health and 10 mana.
class Corridor
{
public:
    using enum Direction;

    static constexpr HeroId ann{0};
    static constexpr HeroId bob{1};

    Adventure adventure;

    void rebuild()
    {
        using enum Stat;
        startOver(blankAdventure());
        for (int x = 1; x < 8; ++x)
            drawSector(map(), {x, 0});
        adventure.heroes = {{"Ann", {}, statsWith({{MostHealth, 60}, {MostStamina, 4}, {Dexterity, 20}})},
                            {"Bob", {}, statsWith({{MostHealth, 30}, {MostMana, 10}, {Strength, 15}})}};
    }

    Map& map() { return adventure.maps.first(); }

    void shape(int sector, SectorType type, Place target = {})
    {
        map().edit(SectorId(sector)).type = type;
        map().edit(SectorId(sector)).target = target;
    }

    void line(Place place, const Multiaction& multiaction, Triggers triggers = Trigger::Touched)
    {
        map().edit(place).program.append({multiaction, triggers});
    }

    TextId text(const QString& words)
    {
        const TextId id = freeTextId(map());
        map().texts.append({id, words});
        return id;
    }

    void tell(Place place, const QString& words, Triggers triggers = Trigger::Touched)
    {
        line(place, op::ShowText{text(words)}, triggers);
    }

    /// A kind of item, one of which starts in the pack, or on Ann if she can wear it.
    ItemId own(const ItemKind& kind)
    {
        return adventure.heroes.first().equipment.emplace_back(addItemKind(adventure, kind));
    }

    ItemId lay(int sector, const ItemKind& kind)
    {
        const ItemId item = addItemKind(adventure, kind);
        placeItem(map(), at(sector), item);
        return item;
    }

    /// One that stands still and does no harm.
    void post(int sector, int dialogue = -1)
    {
        const MonsterKind kind{.name = "Hermit", .health = 5, .dialogue = dialogue};
        placeMonster(map(), at(sector, West), addMonsterKind(adventure, kind));
    }

    /// It begins when it is first asked for.
    Playthrough& game()
    {
        if (!m_game)
            m_game = Playthrough::begin(adventure).value();
        return *m_game;
    }

    void restart(Random random = Random(), const PlayOptions& options = {})
    {
        m_game = Playthrough::begin(adventure, random, options).value();
    }

    const World& world() { return game().world(); }
    int health(HeroId id) { return world().hero(id).health; }
    SectorType typeOf(int sector) { return world().map().sector(SectorId(sector)).type; }

    Result<> attempt(const QString& words) { return test::obey(game(), words); }

    /// Moves with commas between them; a refused one throws. Returns the party's sector.
    int play(const QString& moves)
    {
        test::obeyAll(game(), moves.split(u','));
        return world().party.sector.value;
    }

    QString log()
    {
        QStringList all;
        for (const Text& message : world().messages)
            all << message.toString();
        return all.join(u' ');
    }

    /// The names of what lies on a floor, with spaces between them.
    QString floorOf(int sector)
    {
        QStringList names;
        for (const Pile& pile : world().map().piles) {
            for (qsizetype i = 0; pile.corner.sector.value == sector && i < pile.items.size(); ++i)
                names << nameOf(world(), pile.items[i].kind).toString();
        }
        return names.join(u' ');
    }

    /// Takes all events, and returns those of one kind.
    template <class Kind>
    QList<Kind> take()
    {
        QList<Kind> found;
        for (const Event& each : game().takeEvents()) {
            if (const auto* event = std::get_if<Kind>(&each))
                found << *event;
        }
        return found;
    }

protected:
    void startOver(const Adventure& fresh)
    {
        m_game.reset();
        adventure = fresh;
    }

private:
    std::optional<Playthrough> m_game;
};

} // namespace kostka::dungeon
