#include "libgame/combat/Table.h"
#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/language/Naming.h"

#include <algorithm>

namespace kostka::combat {
namespace {

template <StoredKind kind>
Request readStore(PhraseReader& /*reader*/, const Phrase& phrase)
{
    return Store{kind, textOf(phrase)};
}

QStringList storedNames(const CommandContext& context)
{
    QStringList names;
    for (const Stored& entry : context.table.stored)
        names << entry.name;
    return names;
}

/// Of several with one name the newest is meant, which is the paused fight and not the encounter that it came from.
template <class Change>
Request readStoredName(PhraseReader& reader, const Phrase& phrase)
{
    if (phrase.isEmpty())
        return ProgramRequest::ListStored;

    QStringList names = storedNames(reader.context());
    std::ranges::reverse(names);
    const qsizetype fromEnd = reader.take(pickName(textOf(phrase), names));
    const Stored entry = reader.context().table.stored.value(names.size() - 1 - fromEnd);
    return Change{entry.kind, entry.name};
}

} // namespace

std::vector<Verb> storageVerbs()
{
    return {
        //: party Heroes: stores the player characters under that name
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "party")},
         .examples = {{"party Heroes", translate("CommandHelp", "Saves the party.")}},
         .read = readStore<StoredKind::Party>,
         .firstTerms = {},
         .laterTerms = {}},
        //: prepare Ambush: stores the monsters as an encounter for later
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "prepare")},
         .examples = {{"prepare Ambush", translate("CommandHelp", "Puts the monsters aside as a prepared encounter.")}},
         .read = readStore<StoredKind::Prepared>,
         .firstTerms = {},
         .laterTerms = {}},
        //: pause: puts the whole fight aside
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "pause")},
         .examples = {{"pause", translate("CommandHelp", "Puts the whole fight aside.")}},
         .read = readStore<StoredKind::Paused>,
         .firstTerms = {},
         .laterTerms = {}},
        //: load Ambush: brings back a stored party, encounter or fight
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "load")},
         .examples = {{"load Ambush",
                       translate("CommandHelp", "Brings back a party, an encounter or a paused fight.")}},
         .read = readStoredName<Fetch>,
         .firstTerms = {storedNames},
         .laterTerms = {storedNames}},
        //: forget Ambush: deletes a stored party, encounter or fight
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "forget")},
         .examples = {{"forget Ambush", translate("CommandHelp", "Deletes one of those.")}},
         .read = readStoredName<Forget>,
         .firstTerms = {storedNames},
         .laterTerms = {storedNames}},
    };
}

} // namespace kostka::combat
