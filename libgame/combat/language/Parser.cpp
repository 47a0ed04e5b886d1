#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/language/Language.h"

#include <algorithm>

namespace kostka::combat {
namespace {

/// "12" is damage to the selection, "+5" heals it, and "2d6" alone is a roll. Empty if no verb is implied.
QString impliedVerb(const Phrase& phrase, const CommandContext& context)
{
    const QString first = phrase.first().text;
    const auto dice = Dice::parse(first);
    if (!dice)
        return {};
    if (first.startsWith(u'+'))
        return "heal";
    return dice->isPlainNumber() || (!context.selection.isEmpty() && !Dice::parse(textOf(phrase))) ? "damage" : "roll";
}

} // namespace

Result<Request> parseRequest(const QString& line, const CommandContext& context)
{
    auto phrase = tokenise(line);
    if (!phrase)
        return fail(phrase.error());
    if (phrase->isEmpty())
        return ProgramRequest::Help;

    const QString implied = impliedVerb(*phrase, context);
    const PhraseToken first = implied.isEmpty() ? phrase->takeFirst() : PhraseToken{implied};
    const auto verb = std::ranges::find_if(allVerbs(), [&](const Verb& each) { return first.is(each.word); });
    if (verb == allVerbs().end())
        return fail(translate("Combat", "There is no command “%1”. Type “help” for a list.").arg(first.text));

    PhraseReader reader(context);
    Request request = verb->read(reader, *phrase);
    if (reader.error())
        return fail(*reader.error());
    return request;
}

} // namespace kostka::combat
