#pragma once

#include "libgame/dungeon/model/Map.h"
#include "libgame/dungeon/script/GameCommand.h"
#include "libgame/dungeon/script/Host.h"

#include <QMap>
#include <QSet>

namespace kostka::dungeon::script {

/// What a script can ask about the game.
struct Circumstances
{
    QSet<int> flags;
    QMap<ItemId, int> items;
    QSet<int> spells; ///< ScriptIds
    int money = 0;
    QSet<int> companions; ///< those in the party
};

/// One thing that a script did.
struct SandboxEvent
{
    enum class Kind { Speech, Narration, Effect };

    Kind kind = Kind::Effect;
    Text text;
};

/// A mock game for trying scripts out. It keeps the circumstances, and describes each effect in a sentence. The
/// adventure must outlive it.
class Sandbox : public DialogueHost, public SpellHost
{
public:
    Sandbox(const Adventure& adventure, Circumstances circumstances, Random random);

    const Circumstances& circumstances() const { return m_now; }

    /// What happened since the last call.
    std::vector<SandboxEvent> takeEventQueue() { return std::exchange(m_eventQueue, {}); }

    Random& random() override { return m_random; }
    bool flag(int number) const override { return m_now.flags.contains(number); }
    void setFlag(int number, bool isSet) override;
    void narrate(const Text& words) override;
    void damage(int amount, Element element) override;
    void heal(int amount) override;

    void say(const Text& speaker, const Text& words) override;
    int countItems(ItemId kind) const override { return m_now.items.value(kind); }
    void giveItem(ItemId kind) override;
    void takeItem(ItemId kind) override;
    int money() const override { return m_now.money; }
    void changeMoney(int change) override;
    void giveExperience(int amount) override;
    bool knowsSpell(ScriptId spell) const override { return m_now.spells.contains(spell.value); }
    void teachSpell(ScriptId spell) override;
    bool hasCompanion(int index) const override { return m_now.companions.contains(index); }
    void perform(const GameCommand& command) override;
    void startFight() override;
    void endGame() override;

    void addEffect(const TimedEffect& effect) override;
    void pushBack() override;
    void light(int rounds) override;

private:
    void tell(const Text& effect);
    Text carryOut(const SendCommand& send) const;
    Text carryOut(const TeleportCommand& teleport) const;
    static Text carryOut(const PictureCommand& show);
    static Text carryOut(const SoundCommand& play);
    Text carryOut(const ShopCommand& open) const;
    Text carryOut(const BookCommand& open) const;
    Text carryOut(const JournalCommand& write) const;
    Text carryOut(const RecruitCommand& recruit);
    static Text carryOut(const DefeatCommand& defeat);
    Text nameOfPlace(std::optional<MapId> map, SectorId sector, const Text& number) const;
    Text nameOfItem(ItemId kind) const;

    const Adventure& m_adventure;
    Circumstances m_now;
    Random m_random;
    std::vector<SandboxEvent> m_eventQueue;
};

} // namespace kostka::dungeon::script
