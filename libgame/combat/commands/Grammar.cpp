#include "libgame/combat/commands/Grammar.h"

#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/language/Naming.h"
#include "libgame/core/Folding.h"

namespace kostka::combat {

namespace keyword {
//: damage Ann 8 fire spell: a noun; from a spell
constexpr Word spell{QT_TRANSLATE_NOOP("CommandWords", "spell")};
//: damage Ann 8 silvered: from a weapon of silver
constexpr Word silvered{QT_TRANSLATE_NOOP("CommandWords", "silvered"), "silver"};
//: damage Ann 8 adamantine: from a weapon of that metal
constexpr Word adamantine{QT_TRANSLATE_NOOP("CommandWords", "adamantine")};
//: damage Ann 8 cold-iron: from a weapon of cold iron
constexpr Word coldIron{QT_TRANSLATE_NOOP("CommandWords", "cold-iron")};
//: damage Ann 8 holy: from a holy attack
constexpr Word holy{QT_TRANSLATE_NOOP("CommandWords", "holy"), "good"};
//: damage Ann 8 unholy: from an unholy attack
constexpr Word unholy{QT_TRANSLATE_NOOP("CommandWords", "unholy"), "evil"};
} // namespace keyword

namespace {

const std::vector<std::pair<Word, BlowTraits>>& traitWords()
{
    using enum BlowTrait;
    static const std::vector<std::pair<Word, BlowTraits>> words{
        {keyword::magical, Magical},   {keyword::nonmagical, {}},         {keyword::spell, Magical | Spell},
        {keyword::silvered, Silvered}, {keyword::adamantine, Adamantine}, {keyword::coldIron, ColdIron},
        {keyword::holy, Holy},         {keyword::unholy, Unholy}};
    return words;
}

std::optional<BlowTraits> traitsNamed(const PhraseToken& token)
{
    for (const auto& [word, traits] : traitWords()) {
        if (token.is(word))
            return traits;
    }
    return std::nullopt;
}

bool joinsParts(const PhraseToken& token)
{
    return token.isComma() || token.text == "+" || token.text == "plus";
}

bool describesDamage(const PhraseToken& token)
{
    return !token.isQuoted && (damageTypeNamed(token.text) || token.is(keyword::critical) || traitsNamed(token));
}

bool isAmount(const PhraseToken& token)
{
    return !token.isQuoted && Dice::parse(token.text);
}

/// The index of the first amount, or -1 if there is none.
qsizetype startOfDamage(const Phrase& phrase)
{
    qsizetype start = phrase.size() - 1;
    while (start >= 0 && !isAmount(phrase[start]))
        --start;

    for (qsizetype i = start - 1; i >= 0; --i) {
        if (isAmount(phrase[i]) && describesDamage(phrase[i + 1]))
            start = i;
        else if (!describesDamage(phrase[i]) && !joinsParts(phrase[i]))
            break;
    }
    return start;
}

Phrase withColdIronAsOneWord(Phrase phrase)
{
    for (qsizetype i = phrase.size() - 2; i > 0; --i) {
        if (folded(phrase[i].text + u'-' + phrase[i + 1].text) == englishOf(keyword::coldIron))
            phrase[i].text += u'-' + phrase.takeAt(i + 1).text;
    }
    return phrase;
}

QStringList damageTypeNames(const CommandContext& /*context*/)
{
    QStringList names;
    for (const DamageType type : allDamageTypes())
        names << titleOf(type).toString();
    return names;
}

/// Takes them off the end, so that a name may hold the same words.
void takeOptions(PhraseReader& reader, Phrase& phrase, const QList<Word>& numbered, const QList<Word>& flags,
                 Clauses& options)
{
    const auto isNumber = [](const PhraseToken& token) {
        bool isWhole = false;
        token.text.toInt(&isWhole);
        return token.isComma() || (isWhole && !token.isQuoted);
    };

    while (!phrase.isEmpty()) {
        qsizetype index = phrase.size() - 1;
        while (index > 0 && isNumber(phrase[index]))
            --index;

        const QList<Word>& words = index + 1 < phrase.size() ? numbered : flags;
        const auto word = std::ranges::find_if(words, [&](Word each) { return phrase[index].is(each); });
        if (word == words.end())
            return;
        if (!options.byKeyword.emplace(*word, phrase.sliced(index + 1)).second)
            reader.refuse(translate("Combat", "“%1” is given twice.").arg(phrase[index].text));
        phrase.resize(index);
    }
}

QList<int> numbersIn(const Phrase& phrase)
{
    QList<int> numbers;
    for (const PhraseToken& token : phrase) {
        if (!token.isComma())
            numbers << token.text.toInt();
    }
    return numbers;
}

/// In some languages the word is also part of names, so it counts only before a name. The size if there is none.
qsizetype indexOfOn(const PhraseReader& reader, const Phrase& phrase)
{
    constexpr qsizetype mostWordsOfName = 8;

    for (qsizetype i = 0; i < phrase.size(); ++i) {
        if (!phrase[i].is(keyword::on))
            continue;
        if (phrase[i].text == englishOf(keyword::on))
            return i;
        for (qsizetype length = 1; length <= mostWordsOfName; ++length) {
            if (reader.namesSomebody(phrase.mid(i + 1, length)))
                return i;
        }
    }
    return phrase.size();
}

} // namespace

DamagePhrase readDamagePhrase(PhraseReader& reader, const Phrase& phrase)
{
    const Phrase words = withColdIronAsOneWord(phrase);
    const qsizetype start = startOfDamage(words);
    if (start < 0) {
        // It says why that is no amount.
        reader.amounted(words);
        return {};
    }

    DamagePhrase damage{words.first(start)};
    for (const PhraseToken& token : words.sliced(start)) {
        const auto type = damageTypeNamed(token.text);
        if (isAmount(token)) {
            damage.parts.append({*Dice::parse(token.text)});
        } else if (token.is(keyword::critical)) {
            damage.kind.critical = true;
        } else if (const auto traits = traitsNamed(token)) {
            damage.kind.traits |= *traits;
            damage.kind.isDescribed = true;
        } else if (type && damage.parts.last().type == DamageType::Untyped) {
            damage.parts.last().type = *type;
        } else if (type) {
            reader.refuse(translate("Combat", "Give each type of damage its own amount: 14 slashing 12 fire."));
        } else if (!joinsParts(token)) {
            reader.refuse(translate("Combat", "“%1” is not a type of damage.").arg(token.text));
        }
    }
    return damage;
}

std::vector<CompletionTerm> damageTerms()
{
    std::vector<CompletionTerm> terms{combatantNames, damageTypeNames, keyword::critical};
    for (const auto& [word, traits] : traitWords())
        terms.emplace_back(word);
    return terms;
}

ActionPhrase readActionPhrase(PhraseReader& reader, const Phrase& phrase, std::optional<CombatantId> usualActor,
                              const QList<Word>& numbered, const QList<Word>& flags)
{
    const qsizetype on = indexOfOn(reader, phrase);
    Phrase head = phrase.first(on);
    Phrase names = phrase.mid(on + 1);

    ActionPhrase action;
    for (Phrase* part : {&head, &names}) {
        takeOptions(reader, *part, numbered + QList<Word>{keyword::face, keyword::damage},
                    flags + QList<Word>{keyword::advantage, keyword::disadvantage, keyword::ranged}, action.options);
    }

    std::tie(action.actor, action.what) = combatantAndRest(reader, head, usualActor);
    if (on < phrase.size())
        action.targets = reader.combatants(names);

    const Clauses& options = action.options;
    if (options.has(keyword::advantage) && options.has(keyword::disadvantage))
        reader.refuse(translate("Combat", "Advantage and disadvantage cancel out: give neither."));
    action.rolls = {options.has(keyword::advantage)      ? RollMode::Advantage
                    : options.has(keyword::disadvantage) ? RollMode::Disadvantage
                                                         : RollMode::Plain,
                    options.has(keyword::ranged), numbersIn(options[keyword::face]),
                    numbersIn(options[keyword::damage])};
    return action;
}

std::vector<CompletionTerm> actionTerms(const std::vector<CompletionTerm>& more)
{
    std::vector<CompletionTerm> terms{combatantNames, keyword::on,     keyword::advantage, keyword::disadvantage,
                                      keyword::face,  keyword::damage, keyword::ranged};
    terms.insert(terms.end(), more.begin(), more.end());
    return terms;
}

QList<CombatantId> selectedBeside(const PhraseReader& reader, CombatantId actor)
{
    QList<CombatantId> ids = reader.context().selection;
    ids.removeAll(actor);
    return ids;
}

std::pair<CombatantId, Phrase> combatantAndRest(PhraseReader& reader, const Phrase& phrase,
                                                std::optional<CombatantId> usual)
{
    // A long note must not be tried as a name word by word.
    constexpr qsizetype mostWordsOfName = 32;

    for (qsizetype length = std::min(phrase.size(), mostWordsOfName); length > 0; --length) {
        if (reader.namesSomebody(phrase.first(length)))
            return {reader.combatant(phrase.first(length)), phrase.sliced(length)};
    }
    if (usual && !reader.context().selection.isEmpty())
        return {*usual, phrase};
    return {reader.combatant(reader.context().selection.isEmpty() ? phrase.mid(0, 1) : Phrase()), phrase};
}

qsizetype readRulesName(PhraseReader& reader, const Phrase& phrase, const QStringList& english)
{
    QStringList titles;
    for (const QString& name : english)
        titles << rulesText(name).toString();

    const QString typed = textOf(phrase);
    const auto index = pickName(typed, english);
    const auto local = pickName(typed, titles);
    if (local && (!index || folded(titles[*local]) == folded(typed)))
        return *local;
    return reader.take(index ? index : fail(whyNeither(typed, english, titles)));
}

RollMode takeRollMode(Phrase& phrase)
{
    const PhraseToken last = phrase.value(phrase.size() - 1);
    if (!last.is(keyword::advantage) && !last.is(keyword::disadvantage))
        return RollMode::Plain;
    return phrase.takeLast().is(keyword::advantage) ? RollMode::Advantage : RollMode::Disadvantage;
}

std::optional<TypedVerdict> takeVerdict(Phrase& phrase)
{
    const auto take = [&phrase](Word word) {
        const bool isThere = !phrase.isEmpty() && phrase.last().is(word);
        if (isThere)
            phrase.removeLast();
        return isThere;
    };

    if (take(keyword::success))
        return TypedVerdict{take(keyword::critical) ? Degree::CriticalSuccess : Degree::Success};
    if (take(keyword::failure))
        return TypedVerdict{take(keyword::critical) ? Degree::CriticalFailure : Degree::Failure};
    if (take(keyword::miss))
        return TypedVerdict{Degree::Failure, true};

    const bool isHit = take(keyword::hit);
    if (take(keyword::critical))
        return TypedVerdict{Degree::CriticalSuccess, true};
    return isHit ? std::optional(TypedVerdict{Degree::Success, true}) : std::nullopt;
}

SavingThrow readSavingThrow(PhraseReader& reader, const Phrase& phrase)
{
    using enum Ability;
    static const std::array<std::pair<Ability, QString>, 9> names{{{Strength, "strength"},
                                                                   {Dexterity, "dexterity"},
                                                                   {Constitution, "constitution"},
                                                                   {Intelligence, "intelligence"},
                                                                   {Wisdom, "wisdom"},
                                                                   {Charisma, "charisma"},
                                                                   {Constitution, "fortitude"},
                                                                   {Dexterity, "reflex"},
                                                                   {Wisdom, "will"}}};

    const QString typed = folded(phrase.value(0).text);
    const auto named = std::ranges::find_if(names, [&](const auto& each) {
        const QStringList words{each.second, folded(titleOf(each.first).toString()),
                                folded(titleOfSave(each.first, true).toString())};
        return typed.size() >= 3 &&
               std::ranges::any_of(words, [&](const QString& word) { return word.startsWith(typed); });
    });
    if (named == names.end()) {
        reader.refuse(translate("Combat", "Name the saving throw and its DC, such as “dex 15” or “will 20”."));
        return {};
    }
    return {named->first, reader.number(phrase.mid(1))};
}

} // namespace kostka::combat
