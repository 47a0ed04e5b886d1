#pragma once

#include "tests/support/dungeon/bots/Bot.h"

namespace kostka::test {

/// Also equips, shops, learns runes, casts and heals. It knows the figures of its own heroes, items and spells.
/// What hurts a kind of monster most, it finds out by trying.
class CarefulBot : public Bot
{
public:
    using Bot::Bot;

private:
    struct BestWearer
    {
        dungeon::HeroId hero;
        int gain = 0;
    };

    void prepare() override;
    bool isWorn(dungeon::HeroId hero) const override;
    void takeTurn(dungeon::HeroId hero) override;

    /// Who would gain most from wearing the item, or from learning its spell.
    BestWearer bestWearer(dungeon::ItemId item) const;
    bool fitOutOnce();
    void trade();

    bool spellDoes(dungeon::ScriptId spell, dungeon::script::Op op) const;
    bool isHealingPotion(dungeon::ItemId item) const;
    bool heal(dungeon::HeroId hero);
    bool strengthenParty(dungeon::HeroId hero);
    bool strike(dungeon::HeroId hero);
    int healthOfEnemies() const;

    QList<dungeon::ItemId> m_packWhenFitted;

    /// The damage to expect, by the kind of monster, the hero, and the spell or else none for the weapon.
    std::map<std::tuple<dungeon::MonsterKindId, dungeon::HeroId, dungeon::ScriptId>, int> m_damage;
};

} // namespace kostka::test
