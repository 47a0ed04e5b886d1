#include "libgame/dungeon/solver/DialogueSlice.h"

#include <set>

namespace kostka::dungeon::solver {

using script::Op;

DialogueSlice::DialogueSlice(const script::Compiled& dialogue,
                             const std::function<bool(const script::Instruction&)>& hasEffect)
    : m_dialogue(dialogue)
{
    for (const script::Instruction& instruction : dialogue.code) {
        const bool isEffect = hasEffect(instruction);
        m_counts.push_back(isEffect || instruction.op == Op::Ask);
        m_isSmallTalk = m_isSmallTalk && !isEffect;
    }

    if (!m_isSmallTalk) {
        findOffers();
        findDecisions();
    }
}

QList<int> DialogueSlice::gistOf(const QList<int>& offered) const
{
    if (m_isSmallTalk || offered.isEmpty())
        return offered;

    QList<int> gist{m_offers[size_t(offered.first())].question};
    for (const int answer : offered) {
        if (const int address = m_offers[size_t(answer)].address; m_counts[size_t(address)])
            gist << address;
    }
    return gist;
}

/// Works by source line, because a condition or an amount is on the same line as the command that it decides.
GameEffects DialogueSlice::decidingEffects() const
{
    std::set<int> lines;
    for (qsizetype i = 0; i < m_dialogue.code.size(); ++i) {
        if (const script::Instruction& each = m_dialogue.code[i]; m_counts[size_t(i)] && each.op != Op::Ask)
            lines.insert(each.line);
    }

    GameEffects effects;
    for (const script::Instruction& instruction : m_dialogue.code) {
        if (lines.contains(instruction.line))
            std::ranges::move(effectsOf(m_dialogue, instruction), std::back_inserter(effects));
    }
    return effects;
}

void DialogueSlice::findOffers()
{
    const QList<script::Instruction>& code = m_dialogue.code;

    m_offers.resize(size_t(m_dialogue.answers.size()));
    for (int address = int(code.size()) - 1; address >= 0; --address) {
        if (code[address].op != Op::Offer)
            continue;

        // An offer jumps over its own lines, to the next offer or to the question.
        int next = code[address + 1].operand;
        while (code[next].op != Op::Offer && code[next].op != Op::Ask)
            ++next;
        m_offers[size_t(code[address].operand)] = {
            address, code[next].op == Op::Ask ? next : m_offers[size_t(code[next].operand)].question};
    }
}

/// A branch is relevant if its two ways lead to different relevant instructions.
void DialogueSlice::findDecisions()
{
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (int address = int(m_counts.size()) - 1; address >= 0; --address) {
            const script::Instruction& instruction = m_dialogue.code[address];
            if (m_counts[size_t(address)])
                continue;

            bool counts = false;
            if (instruction.op == Op::JumpUnless) {
                counts = nextThatCounts(address + 1) != nextThatCounts(instruction.operand);
            } else if (instruction.op == Op::Offer) {
                const Offer& offer = m_offers[size_t(instruction.operand)];
                counts = isConditional(offer) && !isIdle(offer);
            }
            m_counts[size_t(address)] = counts;
            hasGrown = hasGrown || counts;
        }
    }
}

int DialogueSlice::nextThatCounts(int address) const
{
    constexpr int theEnd = -1;
    constexpr int goesInCircles = -2;

    for (size_t steps = 0; steps < m_counts.size(); ++steps) {
        const script::Instruction& instruction = m_dialogue.code[address];
        if (m_counts[size_t(address)])
            return address;
        if (instruction.op == Op::Stop)
            return theEnd;
        address = instruction.op == Op::Jump ? instruction.operand : address + 1;
    }
    return goesInCircles;
}

bool DialogueSlice::isConditional(const Offer& offer) const
{
    return offer.address > 0 && m_dialogue.code[offer.address - 1].op == Op::JumpUnless;
}

/// An idle answer comes back to its own question, or does the same as one that is always offered.
bool DialogueSlice::isIdle(const Offer& offer) const
{
    const auto outcomeOf = [&](const Offer& each) {
        return nextThatCounts(m_dialogue.answers[m_dialogue.code[each.address].operand].address);
    };
    const int outcome = outcomeOf(offer);

    bool hasStandby = false;
    bool changesNothing = outcome == offer.question;
    for (const Offer& other : m_offers) {
        if (other.question != offer.question)
            continue;

        const bool isOnItsLine = outcome >= 0 && outcome <= other.address &&
                                 m_dialogue.code[outcome].line == m_dialogue.code[other.address].line &&
                                 m_dialogue.code[outcome].op != Op::Ask;
        hasStandby = hasStandby || !isConditional(other);
        changesNothing = changesNothing || isOnItsLine || (!isConditional(other) && outcomeOf(other) == outcome);
    }
    return hasStandby && changesNothing;
}

} // namespace kostka::dungeon::solver
