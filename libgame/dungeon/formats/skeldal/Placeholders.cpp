#include "libgame/dungeon/formats/skeldal/Placeholders.h"

#include "libgame/dungeon/formats/skeldal/Contents.h"

#include <set>

namespace kostka::dungeon::skeldal {
namespace {

/// Finds how long the list of kinds must be.
class ItemCounter
{
public:
    int count() const { return m_count; }

    void see(ItemId item)
    {
        // The game takes a higher number for a negative one, which no kind has.
        if (item.value < INT16_MAX)
            m_count = std::max(m_count, item.value + 1);
    }

    void see(const PlacedItem& item)
    {
        see(item.kind);
        see(item.contents);
    }

    void see(const Pile& pile) { see(pile.items); }
    void see(const Niche& niche) { see(niche.items); }

    void see(const MonsterKind& kind) { see(kind.loot); }

    void see(const Line& line)
    {
        if (const auto* create = std::get_if<op::CreateItem>(&line.multiaction))
            see(create->item);
        else if (const auto* test = std::get_if<op::IfItem>(&line.multiaction))
            see(test->item);
        else if (const auto* fire = std::get_if<op::FireProjectile>(&line.multiaction))
            see(fire->item);
    }

    void see(const Map& map)
    {
        see(map.piles);
        see(map.niches);
        see(map.monsterKinds);
        forEachProgram(map, [&](Place /*place*/, const Program& program) { see(program); });
    }

    template <class Thing>
    void see(const QList<Thing>& things)
    {
        for (const Thing& thing : things)
            see(thing);
    }

private:
    int m_count = 0;
};

} // namespace

QList<ItemKind> placeholderItems(const Adventure& adventure)
{
    ItemCounter counter;
    counter.see(adventure.maps);
    counter.see(adventure.monsterKinds);

    const QString name = translate("Dungeon", "Item %1").arg(QString("%1")).toString();
    QList<ItemKind> kinds(counter.count(), {.isPlaceholder = true});
    for (qsizetype i = 0; i < kinds.size(); ++i)
        kinds[i].name = name.arg(i);
    return kinds;
}

QList<MonsterKind> placeholderMonsters(const Map& map)
{
    std::set<MonsterKindId> missing;
    for (const PlacedMonster& monster : map.monsters)
        missing.insert(monster.kind);
    for (const MonsterKind& kind : map.monsterKinds)
        missing.erase(kind.id);

    QList<MonsterKind> kinds;
    for (const MonsterKindId id : missing)
        kinds.append(
            {.id = id, .name = translate("Dungeon", "Monster %1").arg(id.value).toString(), .isPlaceholder = true});
    return kinds;
}

} // namespace kostka::dungeon::skeldal
