#include "libgame/combat/language/Naming.h"
#include "libgame/combat/language/Sentences.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat {
namespace {

template <class Change>
Command changeByAmount(PhraseReader& reader, const Phrase& phrase)
{
    const auto [targets, amount, rest] = reader.amounted(phrase);
    reader.expectNothing(rest);
    return Change{targets, amount};
}

template <class Plain>
Plain withNoWords(PhraseReader& reader, const Phrase& phrase, Plain plain = {})
{
    reader.expectNothing(phrase);
    return plain;
}

Command restOf(PhraseReader& reader, const Phrase& phrase)
{
    if (phrase.size() != 1 || !(phrase.first().is(Word::Short) || phrase.first().is(Word::Long)))
        reader.refuse(translate("Combat", "Write “rest short” or “rest long”."));
    return TakeRest{phrase.value(0).is(Word::Long) ? RestLength::Long : RestLength::Short};
}

/// With nobody named, and nobody dying selected, the one whose turn it is.
Command saveOf(PhraseReader& reader, const Phrase& phrase)
{
    const auto isDying = [&](CombatantId id) {
        return reader.fight().contains(id) && reader.fight().find(id)->life == Life::Dying;
    };

    CommandContext context = reader.context();
    if (const auto acting = reader.fight().actingCombatant();
        acting && isDying(*acting) && std::ranges::none_of(context.selection, isDying))
        context.selection = {*acting};

    PhraseReader own(context);
    const auto [id, face] = own.combatantAndNumber(phrase);
    if (own.error())
        reader.refuse(own.error()->cause);
    return RollAgainstDeath{id, face};
}

/// With nobody named or selected, the only one who waits.
Command resumeOf(PhraseReader& reader, const Phrase& phrase)
{
    QList<CombatantId> waiting = reader.fight().order();
    waiting.removeIf([&](CombatantId id) { return !reader.fight().find(id)->isWaiting(); });
    return Resume{phrase.isEmpty() && waiting.size() == 1 ? waiting.first() : reader.combatant(phrase)};
}

std::optional<Command> fightCommand(Word verb, PhraseReader& reader, const Phrase& phrase)
{
    switch (verb) {
    case Word::Add: return sentences::add(reader, phrase);
    case Word::Set: return sentences::set(reader, phrase);
    case Word::Damage: return sentences::damage(reader, phrase);
    case Word::Effect: return sentences::effect(reader, phrase, EffectKind::Passive);
    case Word::Cooldown: return sentences::effect(reader, phrase, EffectKind::Cooldown);
    case Word::End: return sentences::end(reader, phrase);
    case Word::Move: return sentences::move(reader, phrase);
    case Word::Use: return sentences::use(reader, phrase);
    case Word::Recharge: return sentences::recharge(reader, phrase);
    case Word::Keep: return sentences::keep(reader, phrase);
    case Word::Start: return withNoWords<Start>(reader, phrase);
    case Word::Next: return withNoWords<NextTurn>(reader, phrase);
    case Word::Ready: return withNoWords<Ready>(reader, phrase);
    case Word::Delay: return withNoWords<Delay>(reader, phrase);
    case Word::Resume: return resumeOf(reader, phrase);
    case Word::Heal: return changeByAmount<Heal>(reader, phrase);
    case Word::Temp: return changeByAmount<GiveTemporary>(reader, phrase);
    case Word::Init: return changeByAmount<SetInitiative>(reader, phrase);
    case Word::Hide: return SetHidden{reader.combatants(phrase), true};
    case Word::Reveal: return SetHidden{reader.preferablyHidden(phrase), false};
    case Word::Stabilise: return Stabilise{reader.combatant(phrase)};
    case Word::Drop: return DropConcentration{reader.combatant(phrase)};
    case Word::Lair: return ToggleLair{reader.combatant(phrase)};
    case Word::Roll: return RollDice{reader.dice(phrase.isEmpty() ? Phrase{{"d20"}} : phrase)};
    case Word::Rest: return restOf(reader, phrase);
    case Word::Rules: return SetRules{reader.take(rulesCodec().read(textOf(phrase)))};
    case Word::Remove: {
        const QList<CombatantId> ids = reader.combatants(phrase);
        return Remove{QList<Place>(ids.begin(), ids.end())};
    }
    case Word::Save: return saveOf(reader, phrase);
    case Word::Legendary: {
        const auto [id, count] = reader.combatantAndNumber(phrase);
        return SpendLegendary{id, count.value_or(1)};
    }
    default: return std::nullopt;
    }
}

/// The newest of several with one name, which is the paused fight and not the encounter that it came from.
Stored storedNamed(PhraseReader& reader, const Phrase& phrase)
{
    QList<Stored> entries = reader.context().table.stored;
    std::ranges::reverse(entries);

    QStringList names;
    for (const Stored& entry : std::as_const(entries))
        names << entry.name;
    return entries.value(reader.take(pickName(textOf(phrase), names)));
}

Request otherRequest(Word verb, PhraseReader& reader, const Phrase& phrase)
{
    switch (verb) {
    case Word::Party: return Store{StoredKind::Party, textOf(phrase)};
    case Word::Prepare: return Store{StoredKind::Prepared, textOf(phrase)};
    case Word::Pause: return Store{StoredKind::Paused, textOf(phrase)};
    case Word::Undo: return withNoWords(reader, phrase, ProgramRequest::Undo);
    case Word::Redo: return withNoWords(reader, phrase, ProgramRequest::Redo);
    case Word::Quit: return withNoWords(reader, phrase, ProgramRequest::Quit);
    case Word::Show: return ShowCombatant{reader.combatant(phrase)};
    case Word::Status:
        return phrase.value(0).is(Word::Players) ? withNoWords(reader, phrase.mid(1), ProgramRequest::PlayersStatus)
                                                 : withNoWords(reader, phrase, ProgramRequest::Status);
    case Word::Load:
    case Word::Forget: {
        if (phrase.isEmpty())
            return ProgramRequest::ListStored;

        const Stored entry = storedNamed(reader, phrase);
        return verb == Word::Load ? TableCommand(Fetch{entry.stock, entry.name}) : Forget{entry.stock, entry.name};
    }
    default: return ProgramRequest::Help;
    }
}

/// "12" is damage to the selection, "+5" heals it, and "2d6" alone is a roll.
std::optional<Word> impliedVerb(const Phrase& phrase, const CommandContext& context)
{
    const QString first = phrase.first().text;
    const auto dice = Dice::parse(first);

    if (!dice)
        return std::nullopt;
    if (first.startsWith(u'+'))
        return Word::Heal;
    return dice->isPlainNumber() || (!context.selection.isEmpty() && !Dice::parse(textOf(phrase))) ? Word::Damage
                                                                                                   : Word::Roll;
}

std::optional<Word> verbOf(const PhraseToken& token)
{
    for (int word = 0; word <= int(Word::Quit); ++word) {
        if (token.is(Word(word)))
            return Word(word);
    }
    return std::nullopt;
}

} // namespace

Result<Request> parseRequest(const QString& line, const CommandContext& context)
{
    auto phrase = tokenise(line);
    if (!phrase)
        return fail(phrase.error());
    if (phrase->isEmpty())
        return ProgramRequest::Help;

    std::optional<Word> verb = verbOf(phrase->first());
    if (verb)
        phrase->removeFirst();
    else
        verb = impliedVerb(*phrase, context);
    if (!verb)
        return fail(translate("Combat", "There is no command “%1”. Type “help” for a list.").arg(phrase->first().text));

    PhraseReader reader(context);
    const auto command = fightCommand(*verb, reader, *phrase);
    Request request = command ? Request(TableCommand(*command)) : otherRequest(*verb, reader, *phrase);

    if (reader.error())
        return fail(*reader.error());
    return request;
}

} // namespace kostka::combat
