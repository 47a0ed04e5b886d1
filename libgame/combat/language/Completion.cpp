#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/language/Language.h"
#include "libgame/core/Folding.h"
#include "libgame/core/Overloaded.h"

namespace kostka::combat {
namespace {

/// The keywords in the user's language, and the names.
QStringList vocabularyOf(const std::vector<CompletionTerm>& terms, const CommandContext& context)
{
    const Overloaded spell{[](Word word) { return QStringList{localOf(word)}; },
                           [&](auto* findNames) { return findNames(context); }};

    QStringList words;
    for (const CompletionTerm& term : terms)
        words << std::visit(spell, term);
    return words;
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

    for (const Verb& verb : allVerbs()) {
        if (verb.examples.empty())
            continue;

        if (afterVerb == 0) {
            addCompletions(lines, {}, line, {localOf(verb.word), englishOf(verb.word)});
        } else if (spells(line.first(afterVerb - 1), verb.word)) {
            // A name may have several words, so the longest beginning that fits anything is the one that is meant.
            for (qsizetype start = afterVerb; lines.isEmpty() && start > 0; start = line.indexOf(u' ', start) + 1)
                addCompletions(lines, line.first(start), line.sliced(start),
                               vocabularyOf(start == afterVerb ? verb.firstTerms : verb.laterTerms, context));
            break;
        }
    }

    lines.removeDuplicates();
    std::ranges::sort(
        lines, [](const QString& one, const QString& other) { return one.compare(other, Qt::CaseInsensitive) < 0; });
    return lines.mid(0, mostCompletions);
}

} // namespace kostka::combat
