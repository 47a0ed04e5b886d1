#include "libgame/dungeon/formats/MigrationOfTranslations.h"

#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/wording/AdventureTexts.h"

#include <QSet>

namespace kostka::dungeon {
namespace {

/// Nobody writes one of our texts of this length by chance.
bool isDistinctive(const QString& words)
{
    constexpr qsizetype shortest = 40;
    return words.size() >= shortest;
}

bool isCopyOf(const ItemKind& kind, const ItemKind& ours)
{
    // Pasting renumbers what a kind refers to.
    ItemKind renumbered = kind;
    renumbered.spell = ours.spell;
    return renumbered == ours;
}

bool isCopyOf(const MonsterKind& kind, const MonsterKind& ours)
{
    MonsterKind renumbered = kind;
    renumbered.id = ours.id;
    renumbered.spells = ours.spells;
    renumbered.dialogue = ours.dialogue;
    renumbered.loot = ours.loot;
    return renumbered == ours;
}

bool isCopyOf(const Script& script, const Script& ours)
{
    return script.source == ours.source;
}

template <class Record>
QStringList textsOfCopies(const QList<Record>& records, const QList<Record>& ourRecords)
{
    QStringList texts;
    for (const Record& ours : ourRecords) {
        if (std::ranges::any_of(records,
                                [&](const Record& each) { return each.name == ours.name && isCopyOf(each, ours); }))
            texts << textsIn(ours);
    }
    return texts;
}

/// `present` holds those of our texts that the adventure has too.
QStringList textsTakenFrom(const Adventure& ours, const Adventure& adventure, const QSet<QString>& present)
{
    QSet<QString> distinctive;
    QStringList shared;
    forEachText(ours, [&](const QString& words, const FieldPath& /*path*/) {
        if (isDistinctive(words))
            distinctive << words;
        if (present.contains(words))
            shared << words;
    });
    const QStringList sharedDistinctive = (distinctive & present).values();

    // A copy of the whole has most of the long texts, or else one of them and the name of a map.
    const bool hasOurMap = std::ranges::any_of(
        ours.maps, [&](const Map& map) { return std::ranges::count(adventure.maps, map.name, &Map::name) > 0; });
    if (2 * sharedDistinctive.size() > distinctive.size() || (hasOurMap && !sharedDistinctive.isEmpty()))
        return shared;

    return sharedDistinctive + textsOfCopies(adventure.itemKinds, ours.itemKinds) +
           textsOfCopies(adventure.monsterKinds, ours.monsterKinds) + textsOfCopies(adventure.scripts, ours.scripts);
}

} // namespace

void migrateOwnTranslations(Adventure& adventure)
{
    const QSet<QString>& ourTexts = builtInTexts();

    QSet<QString> present;
    forEachText(adventure, [&](const QString& words, const FieldPath& /*path*/) {
        if (ourTexts.contains(words))
            present << words;
    });

    for (const Adventure* ours : builtInAdventures())
        adventure.translations.adopt(ours->translations, textsTakenFrom(*ours, adventure, present));
}

} // namespace kostka::dungeon
