#include "libgame/combat/creature/StarterWords.h"
#include "libgame/combat/language/Language.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"
#include "libgame/core/Folding.h"

namespace kostka::combat {
namespace {

QStringList localWords(const QList<Word>& words)
{
    QStringList spelled;
    for (const Word word : words)
        spelled << localOf(word);
    return spelled;
}

QStringList namesIn(const auto& records)
{
    QStringList names;
    for (const auto& record : records)
        names << record.name;
    return names;
}

QStringList titlesOf(const QStringList& effectNames)
{
    QStringList titles;
    for (const QString& name : effectNames)
        titles << effectTitle(name).toString();
    return titles;
}

/// What may follow a verb; `isFirst` if nothing stands between.
QStringList vocabularyOf(Word verb, bool isFirst, const CommandContext& context)
{
    using enum Word;
    const Encounter& fight = context.table.fight;
    QStringList words = namesIn(fight.combatants);

    switch (verb) {
    case Add:
        return isFirst ? titlesOfAll(context.bestiary)
                       : localWords({HitPoints, ArmorClass, Init, Level, Character, Hidden, Rolled, Legendary});
    case Effect:
    case Cooldown:
        return isFirst ? titlesOf(conditionsOf(fight.rules))
                       : words + localWords({On, Rounds, Until, Start, End, Of, By, Active, Concentration, Secret});
    case End: return isFirst ? localWords({Fight}) + titlesOf(namesIn(fight.effects)) : words + localWords({On});
    case Move: return words + localWords({Before, After});
    case Set: return words + localWords({Name, HitPoints, ArmorClass, Level, Constitution});
    case Load:
    case Forget: return namesIn(context.table.stored);
    case Rest: return localWords({Short, Long});
    case Status: return localWords({Players});
    case Rules:
        words.clear();
        for (const Option& option : rulesCodec().type.options)
            words << option.key;
        return words;
    case Damage:
        for (const DamageType type : isFirst ? std::vector<DamageType>() : allDamageTypes())
            words << titleOf(type).toString();
        return isFirst ? words : words + localWords({Half, Critical, Magical, Nonmagical});
    case Use:
        for (const Creature& creature : fight.creatures) {
            for (const Feature& feature : isFirst ? QList<Feature>() : creature.features)
                words << featureTitle(Usage::of(feature).name).toString();
        }
        return words;
    case Roll:
    case Party:
    case Prepare:
    case Pause: return {};
    default: return words;
    }
}

void addCompletions(QStringList& lines, const QString& before, const QString& beginning, const QStringList& words)
{
    // Folding ten thousand names would take longer than a keystroke may.
    const auto begins = [plain = folded(beginning) + (beginning.endsWith(u' ') ? " " : "")](const QString& word) {
        const bool isAscii = std::ranges::all_of(QStringView(word).left(plain.size()),
                                                 [](QChar letter) { return letter.unicode() < 128; });
        return isAscii ? word.startsWith(plain, Qt::CaseInsensitive) : folded(word).startsWith(plain);
    };

    for (const QString& word : words) {
        if (begins(word))
            lines << before + (word.contains(u',') ? u'"' + word + u'"' : word);
    }
}

} // namespace

QStringList completions(const QString& line, const CommandContext& context)
{
    constexpr qsizetype mostCompletions = 40;

    QStringList lines;
    const qsizetype afterVerb = line.indexOf(u' ') + 1;

    for (const CommandHelp& help : commandHelp()) {
        if (afterVerb == 0) {
            addCompletions(lines, {}, line, {localOf(help.verb), englishOf(help.verb)});
        } else if (spells(line.first(afterVerb - 1), help.verb)) {
            // A name may have several words, so the longest beginning that fits anything is the one that is meant.
            for (qsizetype start = afterVerb; lines.isEmpty() && start > 0; start = line.indexOf(u' ', start) + 1)
                addCompletions(lines, line.first(start), line.sliced(start),
                               vocabularyOf(help.verb, start == afterVerb, context));
            break;
        }
    }

    lines.removeDuplicates();
    std::ranges::sort(
        lines, [](const QString& one, const QString& other) { return one.compare(other, Qt::CaseInsensitive) < 0; });
    return lines.mid(0, mostCompletions);
}

} // namespace kostka::combat
