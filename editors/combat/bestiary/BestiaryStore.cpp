#include "editors/combat/bestiary/BestiaryStore.h"

#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/OwnSpells.h"

#include <QDir>
#include <QStandardPaths>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace kostka::combat {
namespace {

/// Reading a compendium leaves tens of megabytes free between the stat blocks, which glibc would keep for this thread.
bool returnFreeMemory()
{
#ifdef __GLIBC__
    return malloc_trim(0) != 0;
#else
    return false;
#endif
}

} // namespace

BestiarySnapshot BestiarySnapshot::of(const Bestiary& bestiary, Rules rules)
{
    const QList<Creature> creatures = bestiary.withBuiltIn(rules);
    return {creatures, CreatureSearch(creatures), bestiary.removals, bestiary.spells};
}

BestiaryStore::BestiaryStore()
    : m_journal(QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath("bestiary.jsonl"))
{

    update([this] { return m_journal.catchUp().map([] { return qsizetype(); }); }, [](qsizetype) {});
}

void BestiaryStore::change(const QList<Creature>& added, const QList<Creature>& removed,
                           const std::function<void(qsizetype)>& done)
{
    update([this, added, removed] { return m_journal.change(added, removed); }, done);
}

void BestiaryStore::addSpells(const QList<Spell>& spells, const std::function<void(qsizetype)>& done)
{
    update([this, spells] { return m_journal.addSpells(spells); }, done);
}

void BestiaryStore::removeAllSpells(const std::function<void(qsizetype)>& done)
{
    update([this] { return m_journal.removeAllSpells(); }, done);
}

void BestiaryStore::reindex()
{
    update([] { return qsizetype(); }, [](qsizetype) {});
}

void BestiaryStore::setRules(Rules rules)
{
    if (sourceOfBuiltIn(std::exchange(m_rules, rules)) != sourceOfBuiltIn(rules))
        reindex();
}

void BestiaryStore::update(const std::function<Result<qsizetype>()>& work, const std::function<void(qsizetype)>& done)
{
    struct Outcome
    {
        Result<qsizetype> added;
        BestiarySnapshot catalogue;
        QList<Error> damage;
    };

    inBackground(
        [this, work, rules = m_rules] {
            return Outcome{work(), BestiarySnapshot::of(m_journal.bestiary(), rules), m_journal.takeProblems()};
        },
        [this, done](const Outcome& outcome) {
            constexpr int mostShown = 3;
            m_catalogue = outcome.catalogue;
            useOwnSpells(m_catalogue.spells);
            m_worker.enqueue(
                [rules = m_rules](const std::stop_token& /*stop*/) { return availableSpells(rules).size(); },
                [](qsizetype /*parsedForLater*/) {});
            m_worker.enqueue([](const std::stop_token& /*stop*/) { return returnFreeMemory(); },
                             [](bool /*hasReturned*/) {});
            emit changed();

            if (outcome.added)
                done(*outcome.added);
            else
                emit problem(outcome.added.error().text());
            for (const Error& error : outcome.damage.mid(0, mostShown))
                emit problem(error.text());
        });
}

void BestiaryStore::countPending(int step)
{
    const bool wasBusy = isBusy();
    m_pending += step;
    if (isBusy() != wasBusy)
        emit busyChanged(isBusy());
}

} // namespace kostka::combat
