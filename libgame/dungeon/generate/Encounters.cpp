#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/generate/Stages.h"
#include "libgame/dungeon/play/state/Party.h"

#include <algorithm>

namespace kostka::dungeon::generation {
namespace {

/// How much of a group one monster of that level makes up. A party of that level is about as strong in proportion.
int threatOfLevel(int level)
{
    return level + 1;
}

void scaleKind(MonsterKind& kind, MonsterScale scale)
{
    using enum Stat;
    const auto scaled = [](int figure, int percent) { return (figure * percent + 50) / 100; };

    kind.health = std::max(1, scaled(kind.health, scale.health));
    kind.stats[size_t(MostHealth)] = kind.health;
    for (const Stat stat : {LeastAttack, MostAttack, LeastMagicAttack, MostMagicAttack})
        kind.stats[size_t(stat)] = scaled(statIn(kind.stats, stat), scale.attack);
}

MonsterScale operator*(MonsterScale one, MonsterScale other)
{
    return {one.health * other.health / 100, one.attack * other.attack / 100};
}

class EncounterBuilder
{
public:
    explicit EncounterBuilder(DungeonDraft& draft)
        : m_draft(draft)
        , m_adventure(draft.adventure())
    {
        for (const QString& name : draft.theme().monsters)
            m_roster.push_back(&libraryKind(name));
    }

    /// `size` is in percent of one monster of that level.
    void addGroup(const Room& room, int level, int size)
    {
        constexpr size_t largestGroup = 6;

        std::vector<SectorId> posts = m_draft.postsIn(room);
        posts.resize(std::min((posts.size() + 1) / 2, largestGroup));

        int budget = threatOfLevel(level) * size;
        for (const SectorId post : posts) {
            const MonsterKind* kind = pickKind(level, budget);
            if (!kind)
                break;

            budget -= threatOfLevel(kind->level) * 100;
            const MonsterKindId id = addStarterMonster(m_adventure, kind->name);
            m_draft.map().monsters.append({id, {post, m_draft.oneOf(allDirections)}});
            m_experience += kind->experience + kind->killBonus;
        }
    }

    /// Sets the kinds to the difficulty. Their experience is shared out so that the party has the level of each room.
    void scaleKinds() const
    {
        const int wanted = (experienceFor(m_draft.lastLevel()) + experienceFor(m_draft.lastLevel() + 1)) / 2;

        for (MonsterKind& kind : m_adventure.monsterKinds) {
            scaleKind(kind, m_draft.theme().monsterScale * m_draft.difficulty().monsterScale);
            const qint64 share = qint64(kind.experience + kind.killBonus) * wanted / std::max(m_experience, qint64(1));
            kind.experience = std::max(1, int(share));
            kind.killBonus = 0;
        }
    }

    /// The strongest that the party is ready for, or else the weakest, brought to the level of the last room.
    void addBoss(const DungeonExit& exit) const
    {
        const int level = m_draft.lastLevel();
        QString name = m_draft.theme().bosses.first();
        for (const QString& each : m_draft.theme().bosses) {
            if (libraryKind(each).level <= level)
                name = each;
        }

        const MonsterKindId id = addStarterMonster(m_adventure, name);
        MonsterKind& boss = *std::ranges::find(m_adventure.monsterKinds, id, &MonsterKind::id);
        const int percent = 100 * (threatOfLevel(level) + 1) / (threatOfLevel(boss.level) + 1);
        scaleKind(boss, MonsterScale{percent, percent} * m_draft.theme().bossScale * m_draft.difficulty().bossScale);

        // The damage of a spell is in its script, and does not scale.
        boss.traits.setFlag(Trait::Casts, boss.traits.testFlag(Trait::Casts) && level + 1 >= boss.level);
        boss.level = level;

        // It has the key, so it must be where the party looks for it.
        boss.loot << exit.key;
        boss.readinessToFlee = 0;
        boss.behaviour.setFlag(Behaviour::Walks, false).setFlag(Behaviour::Guards);
        m_draft.map().monsters.append({id, {exit.door.sector, opposite(exit.door.direction)}});
    }

private:
    static const MonsterKind& libraryKind(const QString& name)
    {
        const QList<MonsterKind>& kinds = starters().monsterKinds;
        return kinds.at(std::ranges::find(kinds, name, &MonsterKind::name) - kinds.begin());
    }

    /// One of the three strongest that suit the level, and of which the budget pays at least half. Null if none does.
    const MonsterKind* pickKind(int level, int budget) const
    {
        constexpr size_t choices = 3;

        std::vector<const MonsterKind*> kinds = m_roster;
        std::erase_if(kinds, [&](const MonsterKind* kind) {
            return kind->level > level || threatOfLevel(kind->level) * 50 > budget;
        });
        std::ranges::stable_sort(kinds, std::greater(), &MonsterKind::level);
        kinds.resize(std::min(kinds.size(), choices));
        return kinds.empty() ? nullptr : m_draft.oneOf(kinds);
    }

    DungeonDraft& m_draft;
    Adventure& m_adventure;
    std::vector<const MonsterKind*> m_roster;
    qint64 m_experience = 0; ///< of all that are placed, as the library has it
};

} // namespace

void addEncounters(DungeonDraft& draft, const DungeonExit& exit)
{
    const Layout& layout = draft.layout();
    const int groupSize = draft.difficulty().groupSize;
    EncounterBuilder builder(draft);

    for (size_t i = 1; i + 1 < layout.rooms.size(); ++i) {
        const Room& room = layout.rooms[i];
        if (!draft.hasShop(room) && draft.happens(generatorData().fightChance))
            builder.addGroup(room, draft.levelOf(room), groupSize * draft.random().between(70, 120) / 100);
    }

    // Whoever has just fallen into a cellar is in no state to fight.
    for (const Annex& annex : layout.annexes) {
        if (!annex.isCellar())
            builder.addGroup(annex.chamber, draft.levelOf(layout.rooms[size_t(annex.room)]) + 1, 100);
    }

    builder.scaleKinds();
    builder.addBoss(exit);
}

} // namespace kostka::dungeon::generation
