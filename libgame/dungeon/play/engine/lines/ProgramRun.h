#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// One pass of an event through one program. A new multiaction needs a play() here.
class ProgramRun
{
public:
    ProgramRun(Engine& engine, Place here, Triggers event, ActionCode received);

    /// Runs the program of `owner` as though it stood on this side.
    void through(Place owner);

private:
    /// What a line says about the lines after it.
    struct Flow
    {
        std::optional<LineId> jump;
        std::optional<bool> lockIsOpen; ///< set by locks, which disregard their own stop bit
    };

    template <class Test>
    static Flow jumpIf(bool holds, const Test& test)
    {
        return holds != test.inverted ? Flow{test.jump} : Flow();
    }

    /// Whether a line that works on "the party" reaches it: it is going through the side, or stands in its sector.
    bool reachesParty() const;

    /// Runs this side's program for an outcome of the present line. Returns whether any line waits for it.
    bool raise(Trigger outcome);

    // These are kept in the map, and not played.
    static Flow play(const op::Nothing& /*nothing*/) { return {}; }

    static Flow play(const op::PlayVideo& /*video*/) { return {}; }

    static Flow play(const op::Unknown& /*unknown*/) { return {}; }

    Flow play(const op::IfAction& test) const { return jumpIf(m_received == test.code, test); }
    Flow play(const op::IfFlag& test) const { return jumpIf(m_world.gameFlags[test.flag], test); }

    // LinesOfFlow.cpp: jumps, locks and flags.
    Flow play(const op::IfSideFlag& test);
    Flow play(const op::IfItem& test) const;
    Flow play(const op::RandomJump& jump);
    Flow play(const op::ShareProgram& share);
    Flow play(const op::ChangeFlag& change);
    Flow play(const op::HookEvent& hook);
    Flow play(const op::CodeLock& lock);
    Flow play(const op::KeyLock& lock);
    bool picks(const op::KeyLock& lock);

    // LinesOnMap.cpp: actions, swaps, missiles and monsters.
    Flow play(const op::SendAction& send);
    Flow play(const op::CancelAction& cancel);
    Flow play(const op::FireProjectile& fire);
    Flow play(const op::SendMonster& send);
    Flow play(const op::ChangeFog& change);
    Flow play(const op::SwapSectors& swap);
    Flow play(const op::SwapParts& swap);
    void swapSides(Place first, Place second);

    // LinesOnParty.cpp: the party and its items.
    Flow play(const op::DestroyHeldItem& /*destroy*/);
    bool floorHasRoom() const;
    Flow play(const op::CreateItem& create);
    Flow play(const op::CreateUniqueItem& create);
    Flow play(const op::DropMoney& drop);
    Flow play(const op::Wound& wound);
    Flow play(const op::GiveExperience& give);
    Flow play(const op::TeleportParty& teleport);
    Flow play(const op::GoToMap& go);
    Flow play(const op::RunSpecproc& specproc);
    bool teleportEveryone(SectorId to);
    bool identifyHeldItem();

    // LinesOnGame.cpp: what the player reads, sees and hears, and the end of the game.
    Flow play(const op::ShowText& show);
    Flow play(const op::ShowGameText& show);
    Flow play(const op::ShowOverlay& show);
    Flow play(const op::AddToStory& add);
    Flow play(const op::WriteInBook& open);
    Flow play(const op::OpenShop& open);
    Flow play(const op::StartDialogue& start);
    Flow play(const op::PlaySound& sound);
    Flow play(const op::PlayMusic& music);
    Flow play(const op::ChangePlaylist& change);
    Flow play(const op::Autosave& /*save*/);
    Flow play(const op::EndGame& /*end*/);
    Flow play(const op::WinGame& win);
    Flow play(const op::LoseGame& lose);

    Engine& m_engine;
    World& m_world;
    Place m_here;
    Triggers m_event;
    ActionCode m_received; ///< in Skeldal, the last action anywhere as the present program began
    bool m_isSimplified;
    bool m_beganWithParty;
    std::optional<int> m_roll;
};

} // namespace kostka::dungeon
