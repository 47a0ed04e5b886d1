#include "libgame/combat/language/Language.h"

#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/rules/Conditions.h"

namespace kostka::combat {
namespace {

/// Names and dice stay as they are.
Text inLocalSpelling(const QString& english)
{
    static const QList<Word> words = allWords();
    for (const Word word : words) {
        if (englishOf(word) == english)
            return titleOf(word);
    }
    if (const auto type = damageTypeNamed(english); type && keyOf(*type) == english)
        return titleOf(*type);
    return english == "dragon" ? rulesText(english) : effectTitle(english);
}

} // namespace

std::vector<CommandHelp> commandHelp()
{
    std::vector<CommandHelp> help;
    for (const Verb& verb : allVerbs()) {
        for (const auto& [line, meaning] : verb.examples)
            help.push_back({verb.word, line, meaning});
    }
    return help;
}

Text localExampleOf(const CommandHelp& help)
{
    QList<Text> words;
    std::ranges::transform(help.example.split(u' '), std::back_inserter(words), inLocalSpelling);
    return joined(words, " ");
}

} // namespace kostka::combat
