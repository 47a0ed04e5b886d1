#include "libgame/combat/bestiary/BestiaryJournal.h"
#include "libgame/combat/bestiary/import/Formats.h"

namespace kostka::combat {
namespace {

Recognition recogniseJournal(const QString& beginning)
{
    return journalFormat.recognises(beginning.left(syntaxSample).toUtf8()) ? Recognition::ByContent : Recognition::No;
}

Result<Import> importJournal(QString&& text)
{
    BestiaryJournal journal({});
    return journal.read(takeUtf8(text)).and_then([&] {
        Import import{
            .creatures = journal.bestiary().creatures, .problems = journal.takeProblems(), .isOwnFormat = true};
        import.spells = journal.bestiary().spells;
        return std::move(import).unlessEmpty({});
    });
}

} // namespace

/// The bestiary's own store, as it may be copied from another computer.
const CreatureFileFormat journalFile{"*.jsonl", recogniseJournal, importJournal};

} // namespace kostka::combat
