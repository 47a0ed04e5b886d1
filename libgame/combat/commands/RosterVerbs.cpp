#include "libgame/combat/commands/Grammar.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/language/Naming.h"
#include "libgame/core/Folding.h"

#include <QRegularExpression>

namespace kostka::combat {

namespace keyword {

//: set Ann con 14: the Constitution score
constexpr Word constitution{QT_TRANSLATE_NOOP("CommandWords", "con")};
//: set Ann name Anna: a noun; renames her
constexpr Word name{QT_TRANSLATE_NOOP("CommandWords", "name")};
//: add Ann hp 20 pc: as a player character
constexpr Word character{QT_TRANSLATE_NOOP("CommandWords", "pc")};
//: add goblin hidden: unseen by the players
constexpr Word hidden{QT_TRANSLATE_NOOP("CommandWords", "hidden")};
//: add goblin elite: a level stronger, in Pathfinder
constexpr Word elite{QT_TRANSLATE_NOOP("CommandWords", "elite")};
//: add goblin weak: a level weaker, in Pathfinder
constexpr Word weak{QT_TRANSLATE_NOOP("CommandWords", "weak")};
//: add goblin rolled: its hit points are rolled with dice
constexpr Word rolled{QT_TRANSLATE_NOOP("CommandWords", "rolled")};
} // namespace keyword

namespace {

/// Takes "x4" out of the phrase, wherever it stands.
std::optional<int> takeCount(Phrase& phrase)
{
    static const QRegularExpression times(R"(^[xX×](\d{1,9})$|^(\d{1,9})[xX×]$)");

    for (qsizetype i = 0; i < phrase.size(); ++i) {
        if (const auto match = times.match(phrase[i].text);
            match.hasMatch() && !phrase[i].isQuoted && phrase.size() > 1) {
            phrase.removeAt(i);
            return (match.captured(1) + match.captured(2)).toInt();
        }
    }
    return std::nullopt;
}

std::optional<Challenge> challengeIn(PhraseReader& reader, const Clauses& clauses)
{
    return clauses.has(keyword::level) ? std::optional(reader.take(Challenge::parse(textOf(clauses[keyword::level]))))
                                       : std::nullopt;
}

/// SRD 5.2 has dropped some names, such as Orc, and calls the Goblin a Goblin Warrior. The older names still work.
std::optional<AddCreatures> creatureOfOlderName(const PhraseReader& reader, const QString& typed)
{
    for (const Creature& older : builtInCreatures(Rules::Fifth2014)) {
        const QString title = titleOf(older).toString();
        const bool isTitle = folded(title) == folded(typed);
        if ((!isTitle && folded(older.name) != folded(typed)) || findCreature(reader.fight().rules, older.name))
            continue;

        const QList<Creature>& bestiary = reader.context().bestiary;
        const auto renamed = std::ranges::find(bestiary, older.name + " Warrior", &Creature::name);
        return AddCreatures{.creature = renamed == bestiary.end() ? older : *renamed,
                            .name = isTitle ? title : older.name};
    }
    return std::nullopt;
}

/// Takes "elite" or "weak" out of the phrase, unless it is part of a name.
Adjustment takeAdjustment(const PhraseReader& reader, Phrase& phrase)
{
    const auto is = [](Word word) { return [word](const PhraseToken& token) { return token.is(word); }; };
    const auto found = std::ranges::find_if(
        phrase, [&](const PhraseToken& token) { return token.is(keyword::elite) || token.is(keyword::weak); });
    if (found == phrase.end() || std::ranges::any_of(phrase, is(keyword::hitPoints)))
        return Adjustment::None;

    const qsizetype index = found - phrase.begin();
    const QString upToIt = textOf(phrase.first(std::max<qsizetype>(index + 1, std::min<qsizetype>(2, phrase.size()))));
    if (std::ranges::any_of(reader.context().bestiary,
                            [&](const Creature& each) { return each.name.startsWith(upToIt, Qt::CaseInsensitive); }))
        return Adjustment::None;
    return phrase.takeAt(index).is(keyword::elite) ? Adjustment::Elite : Adjustment::Weak;
}

Request readAdd(PhraseReader& reader, const Phrase& phrase)
{
    Phrase words = phrase;
    const int count = takeCount(words).value_or(1);
    const Adjustment adjustment = takeAdjustment(reader, words);
    const Clauses clauses = reader.take(
        Clauses::of(words,
                    {keyword::hitPoints, keyword::armorClass, keyword::init, keyword::level, keyword::constitution,
                     keyword::legendary, keyword::character, keyword::hidden, keyword::rolled, keyword::ally},
                    1));

    const QString name = textOf(clauses.head);
    if (name.isEmpty())
        reader.refuse(translate("Combat", "Type a name first."));

    const auto armorClass = reader.number(clauses, keyword::armorClass);
    const auto initiative = reader.number(clauses, keyword::init);
    const auto legendary = reader.number(clauses, keyword::legendary);
    const bool isCharacter = reader.flag(clauses, keyword::character);
    const bool hidden = reader.flag(clauses, keyword::hidden);

    if (clauses.has(keyword::hitPoints)) {
        return AddCombatant{name,
                            reader.dice(clauses[keyword::hitPoints]),
                            armorClass,
                            initiative,
                            isCharacter ? Role::PlayerCharacter : Role::Monster,
                            challengeIn(reader, clauses),
                            reader.number(clauses, keyword::constitution).value_or(10),
                            legendary.value_or(0),
                            count,
                            hidden,
                            reader.flag(clauses, keyword::ally)};
    }

    const AddCreatures named = creatureNamed(reader, name);
    Creature creature = named.creature;
    creature.armorClass = armorClass ? armorClass : creature.armorClass;
    creature.challenge = clauses.has(keyword::level) ? challengeIn(reader, clauses) : creature.challenge;
    creature.legendaryActions = legendary.value_or(creature.legendaryActions);
    creature.isPlayerCharacter = creature.isPlayerCharacter || isCharacter;
    reader.expectNothing(clauses[keyword::constitution]);
    return AddCreatures{creature,
                        count,
                        hidden,
                        reader.flag(clauses, keyword::rolled),
                        initiative,
                        named.name,
                        reader.flag(clauses, keyword::ally),
                        adjustment};
}

Request readSet(PhraseReader& reader, const Phrase& phrase)
{
    const Clauses clauses = reader.take(Clauses::of(
        phrase, {keyword::name, keyword::hitPoints, keyword::armorClass, keyword::level, keyword::constitution}));

    if (clauses.byKeyword.empty())
        reader.refuse(translate("Combat", "Say what changes: name, hp, ac, level or con."));
    return Revise{reader.combatant(clauses.head),
                  clauses.has(keyword::name) ? std::optional(textOf(clauses[keyword::name])) : std::nullopt,
                  reader.number(clauses, keyword::hitPoints),
                  reader.number(clauses, keyword::armorClass),
                  challengeIn(reader, clauses),
                  reader.number(clauses, keyword::constitution)};
}

Request readRemove(PhraseReader& reader, const Phrase& phrase)
{
    const QList<CombatantId> ids = reader.combatants(phrase);
    return Remove{QList<RingPlace>(ids.begin(), ids.end())};
}

} // namespace

AddCreatures creatureNamed(PhraseReader& reader, const QString& name)
{
    QStringList names;
    QStringList titles;
    for (const Creature& creature : reader.context().bestiary) {
        names << creature.name;
        titles << rulesText(creature.name).toString();
    }

    const auto index = pickName(name, names);
    if (!index || titles.contains(name, Qt::CaseInsensitive)) {
        if (const auto local = pickName(name, titles))
            return {.creature = reader.context().bestiary[*local], .name = titles[*local]};
    }
    if (index)
        return {.creature = reader.context().bestiary[*index]};
    if (const auto older = creatureOfOlderName(reader, name))
        return *older;

    reader.refuse(translate("Combat", "%1 For someone who is not in the bestiary, give hit points: add Ann hp 20.")
                      .arg(whyNeither(name, names, titles).cause));
    return {};
}

QStringList bestiaryNames(const CommandContext& context)
{
    return titlesOfAll(context.bestiary);
}

std::vector<Verb> rosterVerbs()
{
    return {
        //: add goblin x4: adds combatants. Every command word is typed: one word, unlike the others even without
        //: accents.
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "add"), "a"},
         .examples = {{"add Ann hp 20 ac 15 init 17 level 3 pc",
                       translate("CommandHelp", "Adds someone with no stat block.")},
                      {"add goblin x4 hidden rolled", translate("CommandHelp", "Adds monsters from the bestiary.")},
                      {"add goblin ally", translate("CommandHelp", "Adds one that fights for the party.")}},
         .read = readAdd,
         .firstTerms = {bestiaryNames},
         .laterTerms = {keyword::hitPoints, keyword::armorClass, keyword::init, keyword::level, keyword::character,
                        keyword::hidden, keyword::rolled, keyword::legendary, keyword::ally, keyword::elite,
                        keyword::weak}},
        //: set Ann hp 28: changes her name or numbers
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "set")},
         .examples = {{"set Ann hp 28 ac 16 level 4", translate("CommandHelp", "Changes the name or figures.")}},
         .read = readSet,
         .firstTerms = {combatantNames, keyword::name, keyword::hitPoints, keyword::armorClass, keyword::level,
                        keyword::constitution},
         .laterTerms = {combatantNames, keyword::name, keyword::hitPoints, keyword::armorClass, keyword::level,
                        keyword::constitution}},
        //: remove Ann: takes her out of the fight
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "remove"), "rm"},
         .examples = {{"remove g1", translate("CommandHelp", "Takes someone out of the fight.")}},
         .read = readRemove},
        {.word = keyword::hide,
         .examples = {{"hide g1", translate("CommandHelp", "Hides someone from the players.")}},
         .read = [](PhraseReader& reader, const Phrase& phrase) { return SetHidden{reader.combatants(phrase), true}; }},
        {.word = keyword::reveal,
         .examples = {{"reveal g1", translate("CommandHelp", "Shows someone to the players.")}},
         .read = [](PhraseReader& reader,
                    const Phrase& phrase) { return SetHidden{reader.preferablyHidden(phrase), false}; }},
    };
}

} // namespace kostka::combat
