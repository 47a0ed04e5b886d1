#include "editors/combat/CombatDocument.h"

#include "editors/common/Seeds.h"
#include "libgame/combat/TableFile.h"

namespace kostka::combat {

namespace {

/// What a command holds beyond the few bytes of any.
qint64 memoryOf(const TableCommand& command)
{
    const auto* rewrite = std::get_if<Rewrite>(&command);
    return rewrite ? memoryOfVersion({.fight = rewrite->encounter}) : 0;
}

} // namespace

/// A table, or a command and the version before it.
struct CombatDocument::Version
{
    static constexpr int mostReplayed = 24;

    std::variant<Table, TableCommand> content;
    std::shared_ptr<const Version> previous;
    int replayed = 0;

    Table table() const
    {
        return previous ? after(previous->table(), std::get<TableCommand>(content)).value() : std::get<Table>(content);
    }
};

CombatDocument::CombatDocument()
    : ValueDocument(Table{.fight = {.rules = Rules::Fifth2014, .random = Random(freshSeed())}}, readTable, writeTable)
    , m_version(std::make_shared<const Version>(Version{state()}))
{}

Result<> CombatDocument::run(const TableCommand& command)
{
    return after(state(), command).map([&](const Table& next) {
        if (next == state())
            return;

        // Working out sight again for each step would make an undo slow.
        const bool isKept = m_version->replayed == Version::mostReplayed || next.fight.map != fight().map;
        const auto version = std::make_shared<const Version>(
            isKept ? Version{next} : Version{command, m_version, m_version->replayed + 1});

        const auto before = std::exchange(m_version, version);
        become(next);
        push(
            {stepName(command), Author::Person, mergeKeyOf(command)},
            memoryOfAnyStep + memoryOf(command) + (isKept ? memoryOfVersion(next) : 0),
            [this, before] { goTo(before); }, [this, version] { goTo(version); });
        emit changed();
    });
}

void CombatDocument::commitWith(const Table& next, const Text& step, qint64 memory,
                                const std::function<void(bool)>& alongside)
{
    const auto goingTo = [&](const std::shared_ptr<const Version>& version, bool isDone) {
        return [this, version, isDone, alongside] {
            goTo(version);
            alongside(isDone);
        };
    };

    push({step}, memoryOfAnyStep + memoryOfVersion(next) + memory, goingTo(m_version, false),
         goingTo(std::make_shared<const Version>(Version{next}), true));
    emit changed();
}

void CombatDocument::restore(const Table& loaded)
{
    beginHistory(loaded);
    m_version = std::make_shared<const Version>(Version{loaded});
}

void CombatDocument::goTo(const std::shared_ptr<const Version>& version)
{
    if (std::exchange(m_version, version) != version)
        become(version->table());
}

} // namespace kostka::combat
