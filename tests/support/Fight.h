#pragma once

#include "libgame/combat/language/Language.h"

namespace kostka::test {

/// A table that is worked by the command language.
class Fight
{
public:
    explicit Fight(combat::Rules rules = combat::Rules::Fifth2014, QList<combat::Creature> bestiary = {});

    combat::Table table;

    const combat::Encounter& encounter() const { return table.fight; }
    combat::CommandContext context() const { return {table, m_bestiary}; }

    Result<> tryTo(const QString& line);

    /// Runs commands between semicolons. A refusal throws.
    void run(const QString& lines);

    /// Passes that many turns, and returns who acted.
    QString next(int turns = 1);

    const combat::Combatant& operator[](const QString& name) const;
    QString acting() const;
    QString order() const;
    QString effectsOn(const QString& name) const;

    /// Each as "kind name number", between commas.
    QString prompts() const;

    /// The lines of the log that the last command added, between line breaks.
    QString lastLines() const;

    int lostBy(const QString& name) const { return (*this)[name].maxHitPoints - (*this)[name].hitPoints; }

    /// Clicks the answer with that label to the first prompt. A refusal throws.
    void answer(const QString& label);

private:
    qsizetype m_earlierLines = 0;
    QList<combat::Creature> m_bestiary;
};

} // namespace kostka::test
