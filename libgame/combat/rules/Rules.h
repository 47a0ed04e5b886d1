#pragma once

namespace kostka::combat {

class RuleSet;

/// The game systems, in the order in which they are offered. Only findRuleSet() tells them apart.
enum class Rules { Generic, Fifth2014, Fifth2024, Pathfinder1, Pathfinder2 };

const RuleSet& genericRules();
const RuleSet& fifth2014Rules();
const RuleSet& fifth2024Rules();
const RuleSet& pathfinder1Rules();
const RuleSet& pathfinder2Rules();

/// Null beyond the last one.
inline const RuleSet* findRuleSet(Rules rules)
{
    switch (rules) {
    case Rules::Generic: return &genericRules();
    case Rules::Fifth2014: return &fifth2014Rules();
    case Rules::Fifth2024: return &fifth2024Rules();
    case Rules::Pathfinder1: return &pathfinder1Rules();
    case Rules::Pathfinder2: return &pathfinder2Rules();
    }
    return nullptr;
}

} // namespace kostka::combat
