#pragma once

#include "libgame/dungeon/play/engine/Reporter.h"

namespace kostka::dungeon {

/// The heroes' health, levels, spells, pack and purse. None of this runs a program or changes the map.
class HeroRules : public Reporter
{
public:
    using Reporter::Reporter;

    /// Both report a Blow. A wound may fell the hero and end the game; healing raises the fallen.
    void hurt(HeroId id, int amount);
    void heal(HeroId id, int amount);

    /// To every hero who is up, scaled by their level against the highest.
    void giveExperience(int amount);

    /// Changes mana and stamina, and brings them and health within the hero's present limits.
    void refresh(HeroId id, int mana = 0, int stamina = 0);

    /// Does nothing if the hero knows the spell already.
    void teach(HeroId id, ScriptId spell);

    /// Into the pack, or into the purse if it is money.
    void receive(ItemId item);
    void changeMoney(int change);

    // These take an index into Adventure::companions.
    bool hasCompanion(int index) const;
    void recruit(int index);

    void hurtByShare(HeroId id, int parts);
    void killParty(const Text& how);

private:
    void gainLevels(HeroId id);
};

} // namespace kostka::dungeon
