#include "libgame/combat/bestiary/builder/Kinship.h"

#include "libgame/combat/rules/Usage.h"

#include <QRegularExpression>

#include <algorithm>

namespace kostka::combat {

namespace {

/// In lower case, and in the singular as far as a last "s" tells.
QStringList wordsBut(const QString& text, const QSet<QString>& unwanted)
{
    static const QRegularExpression gap(R"([^\p{L}]+)");
    QStringList words;
    for (const QString& word : text.toLower().split(gap, Qt::SkipEmptyParts)) {
        if (!unwanted.contains(word))
            words << (word.endsWith(u's') ? word.chopped(1) : word);
    }
    return words;
}

QSet<QString> wordSet(const QString& words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

/// "Common, Goblin; telepathy 60 ft." has one.
QStringList ownLanguagesIn(const QString& text)
{
    static const QRegularExpression name(R"(\b(?!Common|Understands|Telepathy|None|Any|All|The)\p{Lu}\p{Ll}+)");
    QStringList languages;
    for (const QRegularExpressionMatch& match : name.globalMatch(text))
        languages << match.captured();
    return languages;
}

template <class Value>
bool haveOneInCommon(const QList<Value>& one, const QList<Value>& other)
{
    return std::ranges::find_first_of(one, other) != one.end();
}

/// A creature whose habitat is not known may be anywhere.
bool mayMeet(const MonsterProfile& one, const MonsterProfile& other)
{
    const auto isAnywhere = [](const MonsterProfile& each) {
        return each.habitats.isEmpty() || each.habitats.contains(Habitat::Any);
    };
    return isAnywhere(one) || isAnywhere(other) || haveOneInCommon(one.habitats, other.habitats);
}

int mostTogetherOf(std::optional<CreatureKind> kind, Size size)
{
    using enum CreatureKind;
    const bool isLoner = kind == Aberration || kind == Dragon || kind == Monstrosity || kind == Ooze;
    if (size >= Size::Huge)
        return isLoner ? 2 : 3;
    if (size == Size::Large)
        return isLoner ? 3 : 4;
    return size == Size::Medium && isLoner ? 4 : INT_MAX;
}

bool areFamily(const MonsterProfile& one, const MonsterProfile& other)
{
    if (one.family.isEmpty() || other.family.isEmpty())
        return false;

    // "Zombie" and "Ogre Zombie", or "Goblin Boss" and "Goblin Warrior".
    const bool isSingle = one.family.size() == 1 || other.family.size() == 1;
    if (isSingle && one.family.last() == other.family.last())
        return true;
    // But a black bear is nothing to a black panther, nor a wolf to a wolf spider.
    return one.kind == CreatureKind::Beast ? one.family == other.family : one.family.first() == other.family.first();
}

bool areAllies(const MonsterProfile& one, const MonsterProfile& other)
{
    using enum CreatureKind;
    if (!one.kind || *one.kind == Beast || *one.kind == Dragon || *one.kind == Monstrosity)
        return false;

    if (haveOneInCommon(one.tags, other.tags))
        return true;
    if (*one.kind == Fiend && !one.tags.isEmpty() && !other.tags.isEmpty())
        return false;
    if (QList{Undead, Construct, Plant, Ooze}.contains(*one.kind) || haveOneInCommon(one.languages, other.languages))
        return true;

    // Bandits, guards and mages are of any people.
    const auto isOfAnyPeople = [](const MonsterProfile& each) {
        return each.tags.isEmpty() && each.languages.isEmpty();
    };
    return *one.kind == Humanoid && isOfAnyPeople(one) && isOfAnyPeople(other);
}

} // namespace

MonsterProfile::MonsterProfile(const Creature& creature)
    : languages(ownLanguagesIn(creature.languages))
    , habitats(creature.habitats)
    , isLegendary(legendaryActionsOf(creature) > 0)
{
    static const QSet<QString> qualities =
        wordSet("of the giant dire swarm young adult ancient elder wyrmling greater lesser half");
    static const QSet<QString> emptyTags = wordSet("any race lineage human titan");
    static const QSet<QString> pets = wordSet("wolf worg mastiff hound dog hyena boar rat");
    static const QSet<QString> livestock = wordSet("horse warhorse pony mule camel goat ox cow deer elk");

    if (const QList<CreatureKind> kinds = kindsIn(creature.type); !kinds.isEmpty())
        kind = kinds.first() == CreatureKind::Elf ? CreatureKind::Humanoid : kinds.first();

    family = wordsBut(creature.name.section(u'(', 0, 0), qualities);
    tags = wordsBut(creature.type.section(u'(', 1), emptyTags);

    static const QRegularExpression hardlyWalks(R"(^(?:[05] ft.*)?swim)", QRegularExpression::CaseInsensitiveOption);
    isBoundToWater = creature.speed.contains(hardlyWalks);
    mostTogether = mostTogetherOf(kind, creature.sizeClass().value_or(Size::Medium));

    const QString alignment = creature.alignment.toLower();
    isGood = alignment.contains("good") && !alignment.contains("non-good");
    isEvil = alignment.contains("evil") && !alignment.contains("non-evil");

    const QString noun = family.value(family.size() - 1);
    isKeptAsPet = pets.contains(noun) && !creature.name.startsWith("Swarm");

    const auto hurts = [](const Feature& feature) {
        return feature.rules.attack || feature.rules.save || feature.spellcasting;
    };
    isLikelyFoe = !isGood && !livestock.contains(noun) && creature.challenge != Challenge{0} &&
                  std::ranges::any_of(creature.features, hurts);
}

Kinship kinshipOf(const MonsterProfile& leader, const MonsterProfile& other)
{
    if (!mayMeet(leader, other) || (leader.isGood && other.isEvil) || (leader.isEvil && other.isGood))
        return Kinship::None;

    if (leader.kind == other.kind && areFamily(leader, other))
        return Kinship::Family;
    if (leader.kind == other.kind && areAllies(leader, other))
        return Kinship::Allies;

    const bool keepsPets = leader.kind == CreatureKind::Humanoid || leader.kind == CreatureKind::Giant ||
                           leader.tags.contains("goblinoid");
    const bool isOfWater = leader.habitats.contains(Habitat::Underwater);
    return keepsPets && !isOfWater && other.isKeptAsPet && (leader.isEvil || !other.isEvil) ? Kinship::Pet
                                                                                            : Kinship::Neighbours;
}

} // namespace kostka::combat
