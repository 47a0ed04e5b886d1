#include "libgame/combat/bestiary/CreatureSearch.h"

#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/variants/Scaling.h"
#include "libgame/core/Folding.h"

#include <QCollator>
#include <QMap>
#include <QRegularExpression>

#include <map>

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

/// The ratings that a query asks for.
struct WantedRatings
{
    std::optional<double> least;
    double most = 0;
    bool isFraction = false; ///< "1/" is typed on the way to "1/4"

    bool allow(std::optional<Challenge> challenge) const
    {
        if (!least || !challenge)
            return !least;
        return isFraction ? challenge->denominator > 1 : valueOf(*challenge) >= *least && valueOf(*challenge) <= most;
    }
};

/// Takes "cr 1/4" or "cr 2-4" out of the query. While only "cr 2-" is typed, it means 2 and above.
WantedRatings takeChallenge(QString& query)
{
    static const QRegularExpression pattern(
        R"((?:^| )(?:cr|level) ?[:=]? ?(-?\d*[.,]?\d+(?:/\d*)?)[.,]?(?:( ?[-–] ?)(\d*[.,]?\d+(?:/\d*)?)?)?)");

    const auto match = pattern.match(query);
    if (!match.hasMatch())
        return {};

    const auto rating = [&](int group) {
        return Challenge::parse(match.captured(group).replace(u',', u'.')).map(valueOf);
    };
    const double first = rating(1).value_or(qQNaN());
    const double last = match.hasCaptured(2) ? rating(3).value_or(qInf()) : first;
    const bool isFraction = match.captured(1).endsWith(u'/');

    query.remove(match.capturedStart(), match.capturedLength());
    return {std::min(first, last), std::max(first, last), isFraction};
}

WantedRatings ratingsOf(const CreatureFilter& filter)
{
    if (!filter.leastRating && !filter.mostRating)
        return {};
    return {filter.leastRating ? valueOf(*filter.leastRating) : -qInf(),
            filter.mostRating ? valueOf(*filter.mostRating) : qInf()};
}

template <class Value>
quint32 maskOf(const QList<Value>& values)
{
    quint32 mask = 0;
    for (const Value value : values)
        mask |= 1U << int(value);
    return mask;
}

/// "Medium or Small" is both.
QList<Size> sizesIn(const QString& words)
{
    QList<Size> sizes;
    for (const QString& word : words.split(u' ')) {
        if (const auto size = Creature{.size = word}.sizeClass())
            sizes << *size;
    }
    return sizes;
}

/// A bestiary has few different types and sizes, so each is read once.
template <class Value>
quint32 cachedMaskOf(QHash<QString, quint32>& cache, const QString& words, QList<Value> (*read)(const QString&))
{
    auto found = cache.find(words);
    if (found == cache.end())
        found = cache.insert(words, maskOf(read(words)));
    return *found;
}

QStringList sourcesOf(const QList<Creature>& creatures)
{
    QMap<QString, int> counts;
    for (const Creature& creature : creatures) {
        if (!creature.isPlayerCharacter && !creature.source.isEmpty())
            ++counts[creature.source];
    }

    QStringList sources = counts.keys();
    std::ranges::stable_sort(sources, std::greater(), [&](const QString& source) { return counts.value(source); });
    return sources;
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
    : m_sources(sourcesOf(creatures))
{
    const QStringList titles = titlesOfAll(creatures);
    QHash<QString, qsizetype> firstByTitle;
    QHash<QString, quint32> kindsByType;
    QHash<QString, quint32> sizesByWords;

    m_entries.reserve(creatures.size());
    for (const Creature& creature : creatures) {
        const qsizetype index = m_entries.size();
        const QString translated = rulesText(creature.name).toString();

        QStringList words{creature.name, creature.size, creature.type, creature.source};
        if (translated != creature.name || creature.isBuiltIn)
            words << translated << rulesText(creature.type).toString();

        const Entry& entry = m_entries.emplace_back(
            Entry{index, folded(creature.name), translated == creature.name ? QString() : folded(translated),
                  folded(words.join(u' ')), creature.challenge, cachedMaskOf(kindsByType, creature.type, kindsIn),
                  cachedMaskOf(sizesByWords, creature.size, sizesIn),
                  creature.habitats.contains(Habitat::Any) ? ~0U : maskOf(creature.habitats), creature.source,
                  !creature.isPlayerCharacter});
        m_names << entry.englishName << entry.translatedName;

        const QString& title = titles[index] == creature.name ? entry.englishName : entry.translatedName;
        if (firstByTitle.contains(title))
            m_namesakes << index << firstByTitle[title];
        else
            firstByTitle.insert(title, index);
    }

    // The locale C would put every capital and every accent apart.
    const QCollator collator(QLocale() == QLocale::c() ? QLocale(QLocale::English) : QLocale());
    std::ranges::stable_sort(m_entries, [&](const Entry& one, const Entry& other) {
        return collator.compare(titles[one.index], titles[other.index]) < 0;
    });
}

Matches CreatureSearch::find(const QString& query, const CreatureFilter& filter) const
{
    Matches matches;
    QString phrase = folded(query);
    WantedRatings challenge;
    if (!m_names.contains(phrase)) {
        challenge = takeChallenge(phrase);
        matches.count = takeCount(phrase);
        phrase = phrase.simplified();
    }

    const QStringList words = phrase.split(u' ', Qt::SkipEmptyParts);

    const auto passes = [&, ratings = ratingsOf(filter), kinds = maskOf(filter.kinds), sizes = maskOf(filter.sizes),
                         habitats = maskOf(filter.habitats)](const Entry& entry) {
        const auto meets = [](quint32 wanted, quint32 own) { return wanted == 0 || (wanted & own) != 0; };
        return ratings.allow(entry.challenge) && meets(kinds, entry.kinds) && meets(sizes, entry.sizes) &&
               meets(habitats, entry.habitats) && (entry.isMonster || !filter.hasOnlyMonsters) &&
               (filter.sources.isEmpty() || filter.sources.contains(entry.source));
    };

    // By rating, or else by closeness to the phrase.
    std::map<double, QList<qsizetype>> ranks;
    const auto rankOf = [&](const Entry& entry) {
        if (filter.sortsByRating)
            return entry.challenge ? valueOf(*entry.challenge) : qInf();
        return double(std::min(closenessOf(entry.englishName, phrase), closenessOf(entry.translatedName, phrase)));
    };

    for (const Entry& entry : m_entries) {
        if (!challenge.allow(entry.challenge) || !passes(entry))
            continue;
        if (std::ranges::all_of(words, [&](const QString& word) { return entry.everything.contains(word); }))
            ranks[rankOf(entry)] << entry.index;
    }

    for (const auto& [rank, indexes] : ranks)
        matches.indexes += indexes;
    return matches;
}

} // namespace kostka::combat
