#include "libgame/combat/commands/Verb.h"

namespace kostka::combat {

QStringList combatantNames(const CommandContext& context)
{
    QStringList names;
    for (const Combatant& combatant : context.table.fight.combatants)
        names << combatant.name;
    return names;
}

const std::vector<Verb>& allVerbs()
{
    static const std::vector<Verb> verbs = [] {
        std::vector<Verb> all;
        for (const auto& group :
             {rosterVerbs(), turnVerbs(), healthVerbs(), effectVerbs(), abilityVerbs(), castingVerbs(), saveVerbs(),
              overrulingVerbs(), detailVerbs(), mapVerbs(), aftermathVerbs(), storageVerbs(), programVerbs()})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
    return verbs;
}

QList<Word> allWords()
{
    QList<Word> words;
    for (const Verb& verb : allVerbs()) {
        words << verb.word;
        for (const auto* terms : {&verb.firstTerms, &verb.laterTerms}) {
            for (const CompletionTerm& term : *terms) {
                if (const auto* word = std::get_if<Word>(&term))
                    words << *word;
            }
        }
    }
    return words;
}

} // namespace kostka::combat
