#include "libgame/combat/bestiary/CreatureSearch.h"

#include "libgame/combat/creature/StarterWords.h"
#include "libgame/combat/creature/Starters.h"
#include "libgame/core/Folding.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

enum class Closeness { Exact, Beginning, WordBeginning, InName, Elsewhere };

Closeness closenessOf(const QString& name, const QString& phrase)
{
    const qsizetype at = name.isEmpty() ? -1 : name.indexOf(phrase);
    if (at < 0)
        return Closeness::Elsewhere;
    if (at == 0)
        return name.size() == phrase.size() ? Closeness::Exact : Closeness::Beginning;
    return name[at - 1].isLetter() ? Closeness::InName : Closeness::WordBeginning;
}

/// Takes "cr 1/4" out of the query, and returns the rating as Challenge spells it. One half typed ends in a slash.
QString takeChallenge(QString& query)
{
    static const QRegularExpression pattern(R"((?:^| )(?:cr|level) ?[:=]? ?(-?\d*[.,]?\d+(?:/\d*)?)[.,]?)");

    const auto match = pattern.match(query);
    const QString typed = match.captured(1).replace(u',', u'.');
    if (match.hasMatch())
        query.remove(match.capturedStart(), match.capturedLength());
    return Challenge::parse(typed).map(&Challenge::toString).value_or(typed);
}

std::optional<int> takeCount(QString& query)
{
    static const QRegularExpression pattern(R"((?: x| ?[×*])? ?(?<!\d)(\d{1,4})$)");

    const auto match = pattern.match(query);
    if (!match.hasMatch())
        return std::nullopt;

    const int count = match.captured(1).toInt();
    query.truncate(match.capturedStart());
    return count;
}

} // namespace

CreatureSearch::CreatureSearch(const QList<Creature>& creatures)
{
    m_entries.reserve(creatures.size());
    for (const Creature& creature : creatures) {
        QStringList words{creature.name, creature.size, creature.type, creature.source};
        QString name = creature.name;
        if (creature.source == starterSource) {
            const Creature shown = inUsersLanguage(creature);
            words << shown.name << shown.type;
            name = shown.name;
        }

        m_entries.append({m_entries.size(), folded(name), folded(words.join(u' ')),
                          creature.challenge ? creature.challenge->toString() : QString(),
                          name == creature.name ? QString() : folded(creature.name)});
    }
    std::ranges::stable_sort(m_entries, {}, &Entry::name);

    for (qsizetype i = 1; i < m_entries.size(); ++i) {
        if (m_entries[i].name == m_entries[i - 1].name)
            m_namesakes << m_entries[i].index << m_entries[i - 1].index;
    }
}

Matches CreatureSearch::find(const QString& query) const
{
    Matches matches;
    QString phrase = folded(query);
    QString challenge;
    if (!std::ranges::binary_search(m_entries, phrase, {}, &Entry::name)) {
        challenge = takeChallenge(phrase);
        matches.count = takeCount(phrase);
        phrase = phrase.simplified();
    }

    const QStringList words = phrase.split(u' ', Qt::SkipEmptyParts);
    const bool isPartial = challenge.isEmpty() || challenge.endsWith(u'/');

    std::array<QList<qsizetype>, size_t(Closeness::Elsewhere) + 1> ranks;
    for (const Entry& entry : m_entries) {
        if (isPartial ? !challenge.isEmpty() && !entry.challenge.startsWith(challenge) : entry.challenge != challenge)
            continue;
        if (std::ranges::all_of(words, [&](const QString& word) { return entry.everything.contains(word); }))
            ranks[size_t(std::min(closenessOf(entry.name, phrase), closenessOf(entry.storedName, phrase)))]
                << entry.index;
    }

    for (const QList<qsizetype>& rank : ranks)
        matches.indexes += rank;
    return matches;
}

} // namespace kostka::combat
