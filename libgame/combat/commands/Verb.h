#pragma once

#include "libgame/combat/language/PhraseReader.h"

#include <QStringList>

#include <functional>
#include <variant>
#include <vector>

namespace kostka::combat {

/// What completion offers: a keyword, or the names that a function finds.
using CompletionTerm = std::variant<Word, QStringList (*)(const CommandContext&)>;

QStringList combatantNames(const CommandContext& context);

/// A command as it is typed. The parser, the help and completion know commands only from these.
struct Verb
{
    struct Example
    {
        QString line;
        Text meaning;
    };

    Word word;
    std::vector<Example> examples;
    std::function<Request(PhraseReader&, const Phrase&)> read; ///< gets what follows the verb
    std::vector<CompletionTerm> firstTerms{combatantNames};    ///< right after the verb
    std::vector<CompletionTerm> laterTerms{combatantNames};
};

/// In the order of the help.
const std::vector<Verb>& allVerbs();

/// Every verb, and every keyword among their terms.
QList<Word> allWords();

// Each file of this folder lists the verbs of its commands, and map/MapVerbs.cpp those of the map.
std::vector<Verb> rosterVerbs();
std::vector<Verb> turnVerbs();
std::vector<Verb> healthVerbs();
std::vector<Verb> effectVerbs();
std::vector<Verb> abilityVerbs();
std::vector<Verb> castingVerbs();
std::vector<Verb> saveVerbs();
std::vector<Verb> overrulingVerbs();
std::vector<Verb> detailVerbs();
std::vector<Verb> mapVerbs();
std::vector<Verb> aftermathVerbs();
std::vector<Verb> storageVerbs();
std::vector<Verb> programVerbs();

// The grammars that several verbs share.

/// "next"
template <class Plain>
Request readNothing(PhraseReader& reader, const Phrase& phrase)
{
    reader.expectNothing(phrase);
    return Plain();
}

/// "stabilise Ann"
template <class Change>
Request readCombatant(PhraseReader& reader, const Phrase& phrase)
{
    return Change{reader.combatant(phrase)};
}

/// "heal Ann, Bob 2d4"
template <class Change>
Request readTargetsAndAmount(PhraseReader& reader, const Phrase& phrase)
{
    const auto [targets, amount, rest] = reader.amounted(phrase);
    reader.expectNothing(rest);
    return Change{targets, amount};
}

} // namespace kostka::combat
