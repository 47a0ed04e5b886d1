#include "libgame/dungeon/content/Kinds.h"
#include "libgame/dungeon/content/Scripts.h"
#include "libgame/dungeon/model/NamedNumbers.h"

namespace kostka::dungeon::content::creature {
namespace {

struct Might
{
    int health = 0;
    int leastAttack = 0;
    int mostAttack = 0;
    int defence = 0;
    int mobility = 10;
    int experience = 0;
};

/// It stands still until it sees or hears the party.
MonsterKind foe(const QString& name, const QString& picture, const Might& might, MonsterSpecproc routine = {})
{
    return {.name = name,
            .stats = statsWith({{Stat::MostHealth, might.health},
                                {Stat::LeastAttack, might.leastAttack},
                                {Stat::MostAttack, might.mostAttack},
                                {Stat::MostDefence, might.defence},
                                {Stat::Mobility, might.mobility}}),
            .health = might.health,
            .speed = 4,
            .sight = 4,
            .fightDistance = 1,
            .behaviour = {Behaviour::Hunts, Behaviour::Hears},
            .specproc = int(routine),
            .experience = might.experience,
            .picture = picture};
}

MonsterKind with(Behaviour behaviour, MonsterKind kind)
{
    kind.behaviour |= behaviour;
    return kind;
}

MonsterKind casting(const Script& spell, MonsterKind kind)
{
    kind.traits |= Trait::Casts;
    kind.spell = spell.id.value;
    kind.fightDistance = 3;
    return kind;
}

} // namespace

MonsterKind rat()
{
    return foe(QT_TRANSLATE_NOOP("DungeonContent", "Starving rat"), "rat",
               {.health = 22, .leastAttack = 2, .mostAttack = 6, .experience = 15});
}

MonsterKind bat()
{
    const Might might{.health = 14, .leastAttack = 2, .mostAttack = 7, .mobility = 18, .experience = 15};
    return with(Behaviour::Walks, foe(QT_TRANSLATE_NOOP("DungeonContent", "Sleepless bat"), "bat", might));
}

MonsterKind slime()
{
    const Might might{.health = 45, .leastAttack = 4, .mostAttack = 10, .mobility = 4, .experience = 40};
    return with(Behaviour::Big, foe(QT_TRANSLATE_NOOP("DungeonContent", "Mother of vinegar"), "slime", might));
}

MonsterKind goblin()
{
    return foe(QT_TRANSLATE_NOOP("DungeonContent", "Goblin"), "goblin",
               {.health = 26, .leastAttack = 4, .mostAttack = 10, .defence = 2, .experience = 25});
}

MonsterKind sentry()
{
    const Might might{.health = 40, .leastAttack = 4, .mostAttack = 10, .defence = 3, .mobility = 20, .experience = 35};
    return foe(QT_TRANSLATE_NOOP("DungeonContent", "Goblin sentry"), "goblin", might, MonsterSpecproc::Shouts);
}

MonsterKind trickster()
{
    const Might might{.health = 24, .leastAttack = 4, .mostAttack = 9, .defence = 2, .mobility = 16, .experience = 35};
    return foe(QT_TRANSLATE_NOOP("DungeonContent", "Goblin trickster"), "goblin", might, MonsterSpecproc::Lures);
}

MonsterKind shaman()
{
    const Might might{.health = 45, .leastAttack = 3, .mostAttack = 8, .defence = 2, .mobility = 14, .experience = 60};
    return casting(spell::hex(), foe(QT_TRANSLATE_NOOP("DungeonContent", "Goblin shaman"), "goblin-shaman", might,
                                     MonsterSpecproc::KeepsDistance));
}

MonsterKind skeleton()
{
    const Might might{.health = 38, .leastAttack = 6, .mostAttack = 13, .defence = 3, .experience = 40};
    return foe(QT_TRANSLATE_NOOP("DungeonContent", "Restless abbot"), "skeleton", might);
}

MonsterKind warden()
{
    const Might might{.health = 90, .leastAttack = 10, .mostAttack = 20, .defence = 6, .mobility = 4, .experience = 90};
    return with(Behaviour::Big,
                foe(QT_TRANSLATE_NOOP("DungeonContent", "Stone warden"), "golem", might, MonsterSpecproc::HoldsGround));
}

MonsterKind spider()
{
    const Might might{.health = 45, .leastAttack = 7, .mostAttack = 14, .defence = 3, .mobility = 18, .experience = 45};
    return foe(QT_TRANSLATE_NOOP("DungeonContent", "Frost spider"), "spider", might, MonsterSpecproc::PicksWeakest);
}

MonsterKind galeBat()
{
    const Might might{.health = 85, .leastAttack = 5, .mostAttack = 10, .defence = 4, .mobility = 24, .experience = 60};
    return casting(spell::gust(), foe(QT_TRANSLATE_NOOP("DungeonContent", "Gale bat"), "bat", might));
}

MonsterKind night()
{
    const Might might{
        .health = 250, .leastAttack = 14, .mostAttack = 24, .defence = 5, .mobility = 16, .experience = 200};
    MonsterKind kind = foe(dialogue::night().name, "knight", might, MonsterSpecproc::GuardsRoom);
    kind.stats[size_t(Stat::FireResistance)] = -25;
    return with(Behaviour::Big, casting(spell::deepFrost(), kind));
}

MonsterKind speaker(const Script& dialogue, const QString& picture)
{
    return {.name = dialogue.name, .health = 10, .dialogue = dialogue.id.value, .picture = picture};
}

} // namespace kostka::dungeon::content::creature
