#pragma once

#include "libgame/dungeon/script/CommandEffects.h"
#include "libgame/dungeon/script/Compiled.h"

namespace kostka::dungeon::solver {

/// Tells the part of a dialogue that can change how a game ends from the part that only changes what is said.
class DialogueSlice
{
public:
    /// `hasEffect` judges the instructions that change the game. The dialogue must outlive the slice.
    DialogueSlice(const script::Compiled& dialogue, const std::function<bool(const script::Instruction&)>& hasEffect);

    bool isSmallTalk() const { return m_isSmallTalk; }

    /// A key for a set of offered answers. Two sets get the same key if they differ only in answers that change
    /// nothing.
    QList<int> gistOf(const QList<int>& offered) const;

    /// The effects of the lines that count, with all that those lines read.
    GameEffects decidingEffects() const;

private:
    struct Offer
    {
        int address = 0;
        int question = 0; ///< the address of its Ask
    };

    void findOffers();
    void findDecisions();

    /// The first instruction that counts, from `address` on.
    int nextThatCounts(int address) const;
    bool isConditional(const Offer& offer) const;
    bool isIdle(const Offer& offer) const;

    const script::Compiled& m_dialogue;
    std::vector<bool> m_counts;  ///< by address
    std::vector<Offer> m_offers; ///< by answer
    bool m_isSmallTalk = true;
};

} // namespace kostka::dungeon::solver
