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

private:
    QList<combat::Creature> m_bestiary;
};

} // namespace kostka::test
