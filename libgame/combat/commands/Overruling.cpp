#include "libgame/combat/commands/Grammar.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/map/Tokens.h"

namespace kostka::combat {

/// The fight before an action, and that action with the answers to its prompts.
struct OutcomeReplay
{
    Encounter before;
    QList<Command> commands;
};

namespace {

Result<> applyCommand(Encounter& encounter, const Command& command)
{
    return std::visit([&](const auto& each) { return each.apply(encounter); }, command);
}

/// Applies a command, and keeps what is needed to overrule its rolls.
Result<> applyAndRecord(Encounter& encounter, const Command& command)
{
    if (std::holds_alternative<Overrule>(command))
        return applyCommand(encounter, command);

    const bool isAnswer = std::holds_alternative<AnswerRoll>(command) || std::holds_alternative<Dismiss>(command);
    if (!isAnswer || !encounter.lastOutcome.replay)
        encounter.lastOutcome = {};

    OutcomeReplay replay = encounter.lastOutcome.replay ? *encounter.lastOutcome.replay : OutcomeReplay{encounter};
    encounter.lastOutcome.command = int(replay.commands.size());
    return applyCommand(encounter, command).map([&] {
        if (encounter.lastOutcome.checks.isEmpty())
            return;
        replay.commands << command;
        encounter.lastOutcome.replay = std::make_shared<const OutcomeReplay>(std::move(replay));
    });
}

/// "overrule Ann miss 2" is about the second attack on her. Without a number it is the last.
Request readOverrule(PhraseReader& reader, const Phrase& phrase)
{
    Phrase rest = phrase;
    const int ordinal = rest.value(rest.size() - 1).text.toInt();
    if (ordinal > 0)
        rest.removeLast();

    const auto verdict = takeVerdict(rest);
    if (!verdict) {
        reader.refuse(translate("Combat", "Say what the roll is instead: hit, miss, critical, success or failure."));
        return {};
    }
    const auto target = rest.isEmpty() ? std::nullopt : std::optional(reader.combatant(rest));
    const auto isMeant = [&](CombatantId id, bool isAttack) {
        return isAttack == verdict->isOfAttack && target.value_or(id) == id;
    };

    for (const Prompt& prompt : reader.fight().prompts) {
        if (ordinal == 0 && prompt.kind == Reminder::Attack && isMeant(prompt.combatant, true))
            return AnswerRoll{.prompt = prompt, .degree = verdict->degree};
    }

    QList<qsizetype> meant;
    const QList<Check>& checks = reader.fight().lastOutcome.checks;
    for (qsizetype i = 0; i < checks.size(); ++i) {
        if (isMeant(checks[i].key.target, checks[i].key.kind == CheckKind::Attack))
            meant << i;
    }
    return Overrule{meant.value(ordinal > 0 ? ordinal - 1 : meant.size() - 1, -1), verdict->degree};
}

} // namespace

Result<Encounter> after(Encounter encounter, const Command& command)
{
    return applyAndRecord(encounter, command).map([&] {
        settleMap(encounter);

        // Free spare capacity, because the undo history keeps every version of the list.
        if (encounter.ring.isDetached())
            encounter.ring.squeeze();
        return std::move(encounter);
    });
}

Result<> Overrule::apply(Encounter& encounter) const
{
    const LastOutcome outcome = encounter.lastOutcome;
    if (!outcome.replay || check < 0 || check >= outcome.checks.size())
        return fail(translate("Combat", "The last outcome has no such roll. An earlier one can only be undone."));

    const Check ruling{outcome.checks[check].key, degree};
    if (auto isKnown = checkDegree(encounter, ruling.key.kind, degree); !isKnown)
        return isKnown;

    Encounter again = outcome.replay->before;
    again.log = encounter.log;
    again.log.append({LogEvent::Overruled});
    again.lastOutcome = {.rulings = QList{ruling} + outcome.rulings, .replay = outcome.replay};

    // An answer is left out if its question is no longer asked.
    for (const Command& command : outcome.replay->commands) {
        Encounter next = again;
        if (applyCommand(next, command))
            again = next;
        ++again.lastOutcome.command;
    }
    encounter = again;
    return {};
}

Text Overrule::stepName() const
{
    //: Follows "Undo:". The game master changes the result of a roll.
    return translate("Combat", "overruling");
}

std::vector<Verb> overrulingVerbs()
{
    const std::vector<CompletionTerm> terms{combatantNames,    keyword::hit,     keyword::miss,
                                            keyword::critical, keyword::success, keyword::failure};

    return {
        //: overrule Ann miss: the game master decides the result of a roll
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "overrule"), "o"},
         .examples = {{"overrule Ann miss",
                       translate("CommandHelp",
                                 "Changes the last attack or save: hit, miss, critical, success or failure.")}},
         .read = readOverrule,
         .firstTerms = terms,
         .laterTerms = terms},
    };
}

} // namespace kostka::combat
