#pragma once

#include "editors/common/BackgroundTask.h"
#include "libgame/combat/bestiary/BestiaryJournal.h"
#include "libgame/combat/bestiary/CreatureSearch.h"

#include <QObject>

namespace kostka::combat {

/// The bestiary at one moment, built-in creatures included. It never changes, so threads can share it.
struct BestiarySnapshot
{
    QList<Creature> creatures;
    CreatureSearch search;
    QList<QList<Creature>> removals;
    QList<Spell> spells; ///< the user's own

    static BestiarySnapshot of(const Bestiary& bestiary, Rules rules);
};

/// The user's bestiary, which lives with the application's data and is shared by all encounters.
/// All work is done on one other thread, in the order in which it was asked for, and is finished before closing.
class BestiaryStore : public QObject
{
    Q_OBJECT

public:
    /// It is empty until it is loaded.
    BestiaryStore();

    const BestiarySnapshot& catalogue() const { return m_catalogue; }
    bool isBusy() const { return m_pending > 0; }

    /// `done` gets how many of `added` were new. A failure is signalled instead.
    void change(const QList<Creature>& added, const QList<Creature>& removed,
                const std::function<void(qsizetype)>& done);

    /// `done` gets how many were new or changed.
    void addSpells(const QList<Spell>& spells, const std::function<void(qsizetype)>& done);
    void removeAllSpells(const std::function<void(qsizetype)>& done);

    /// The search and the order depend on the language.
    void reindex();

    /// Chooses the built-in creatures.
    void setRules(Rules rules);

    /// Calls `work()` on the other thread, and `deliver(answer)` on this one. `work` must own what it reads.
    template <class Work, class Deliver>
    void inBackground(const Work& work, const Deliver& deliver)
    {
        countPending(1);
        m_worker.enqueue([work](const std::stop_token& /*stop*/) { return work(); },
                         [this, deliver](const auto& answer) {
                             deliver(answer);
                             countPending(-1);
                         });
    }

signals:
    void changed();
    void busyChanged(bool isBusy);
    void problem(const kostka::Text& text);

private:
    void update(const std::function<Result<qsizetype>()>& work, const std::function<void(qsizetype)>& done);
    void countPending(int step);

    BestiarySnapshot m_catalogue;
    Rules m_rules = Rules::Fifth2014;
    int m_pending = 0;
    BestiaryJournal m_journal; ///< for the worker alone
    BackgroundTask m_worker;   ///< last, so that it ends first
};

} // namespace kostka::combat
