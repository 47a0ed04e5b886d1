#include "libgame/combat/commands/Verb.h"

namespace kostka::combat {

namespace keyword {
//: status players: shows only what the players may see
constexpr Word players{QT_TRANSLATE_NOOP("CommandWords", "players")};
} // namespace keyword

namespace {

template <ProgramRequest request>
Request readProgramRequest(PhraseReader& reader, const Phrase& phrase)
{
    reader.expectNothing(phrase);
    return request;
}

Request readStatus(PhraseReader& reader, const Phrase& phrase)
{
    return phrase.value(0).is(keyword::players)
               ? readProgramRequest<ProgramRequest::PlayersStatus>(reader, phrase.mid(1))
               : readProgramRequest<ProgramRequest::Status>(reader, phrase);
}

} // namespace

std::vector<Verb> programVerbs()
{
    return {
        //: show dragon: shows its stat block
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "show")},
         .examples = {{"show dragon", translate("CommandHelp", "Shows the stat block.")}},
         .read = readCombatant<ShowCombatant>},
        //: status: shows the state of the fight
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "status"), "s"},
         .examples = {{"status players",
                       translate("CommandHelp", "Shows the fight, or what the players may see of it.")}},
         .read = readStatus,
         .firstTerms = {keyword::players},
         .laterTerms = {keyword::players}},
        //: undo: takes back the last command
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "undo"), "u"},
         .examples = {{"undo", translate("CommandHelp", "Takes back the last command.")}},
         .read = readProgramRequest<ProgramRequest::Undo>},
        //: redo: repeats what was taken back
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "redo")},
         .examples = {{"redo", translate("CommandHelp", "Repeats what was taken back.")}},
         .read = readProgramRequest<ProgramRequest::Redo>},
        //: help: lists the commands
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "help"), "?"},
         .examples = {{"help", translate("CommandHelp", "Shows this list.")}},
         .read = [](PhraseReader& /*reader*/, const Phrase& /*phrase*/) { return ProgramRequest::Help; }},
        //: quit: leaves the tracker on the command line
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "quit"), "q exit"},
         .read = readProgramRequest<ProgramRequest::Quit>},
    };
}

} // namespace kostka::combat
