#pragma once

#include "libgame/dungeon/play/engine/Dialogues.h"
#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// Carries out the moves that take one tick. A refusal may leave the world half changed; Playthrough puts it back.
/// In a fight, a hero has the turn unless the move is a free one.
class Mover
{
public:
    explicit Mover(Engine& engine)
        : m_engine(engine)
        , m_world(engine.world())
    {}

    /// Whether the move has no need of a turn in a fight: it is made, or refused, at any moment.
    static bool isFree(const PartyMove& move);

    /// Whether the move is about a shop or a book. It takes no time, and a dialogue that waits is no obstacle to it.
    static bool isTimeless(const PartyMove& move);

    Result<> make(const PartyMove& move);

private:
    // Mover.cpp
    Result<> play(BasicMove command);
    Result<> play(const move::Attack& attack);
    Result<> play(const move::Cast& cast);
    Result<> play(move::ChangeRank change);
    Result<> play(move::Talk talk);
    Result<> play(move::Answer answer) { return Dialogues(m_engine).answer(answer.choice); }

    // These only let time pass.
    static Result<> play(move::Pass /*pass*/) { return {}; }
    static Result<> play(move::Wait /*wait*/) { return {}; }
    Result<> play(move::Rest rest) const;

    /// The one that a move names, or whose turn it is, or the first that is up and, if any is, `suited`.
    Result<HeroId> actor(std::optional<HeroId> named, const std::function<bool(const Hero&)>& suited = {}) const;
    Result<> checkTarget(std::optional<Someone> target) const;

    // MoverGroups.cpp
    Result<> play(move::Stay stay);
    Result<> play(move::Switch /*next*/);
    Result<> checkCanWait() const;

    // MoverShopsAndBooks.cpp
    Result<> play(move::Buy buy);
    Result<> play(move::Sell sell);
    Result<> play(move::Read read);
    Result<> play(move::Close close);

    // MoverItems.cpp
    Result<> play(const move::Take& take);
    Result<> play(const move::Drop& drop);
    Result<> play(move::Throw thrown);
    Result<> play(move::Hold hold);
    Result<> play(move::Stow stow);
    Result<> play(const move::Equip& equip);
    Result<> play(const move::Unequip& unequip);
    Result<> play(const move::Use& use);

    /// Takes it out of the hand or the pack.
    Result<> giveUp(ItemId item);
    void takeFromNiche(std::optional<ItemId> only);
    Result<> consume(const move::Use& use, const ItemKind& kind);
    Result<> castFromWand(const move::Use& use, const ItemKind& kind);
    Result<> learnRune(const move::Use& use, const ItemKind& kind);
    Result<> holdToSide(ItemId item, const ItemKind& kind);

    Engine& m_engine;
    World& m_world;
};

} // namespace kostka::dungeon
