#pragma once

#include "libgame/combat/creature/Sentences.h"

namespace kostka::combat {

/// Fills %1 to %9, which keep their roles.
Sentence filled(const QString& pattern, const QList<Sentence>& arguments);

/// Leaves out those that are empty.
Sentence joinedSentences(const QList<Sentence>& sentences, const QString& separator);

Sentence wordsOnly(const QString& words);

/// "+4" or "-1".
QString withSign(int number);

/// Makes the clauses that features, spells and effects share, in one language.
class SentenceWriter
{
public:
    explicit SentenceWriter(Tongue tongue)
        : m_tongue(tongue)
    {}

    /// It has the name and arguments that lupdate looks for.
    QString translate(const char* context, const char* source, const char* disambiguation = nullptr,
                      int count = -1) const;

    /// From the catalogue of rules.
    QString lookUp(const QString& english) const;

    QString nameOf(DamageType type) const;
    QString namesOf(const QList<DamageType>& types) const;

    /// "Unaffected: elf, undead." Empty if the save is for everyone.
    QString whomItAffects(const SavingThrow& save) const;

    QString shortNameOf(Ability ability) const;
    QString nameOfEffect(const QString& english) const;
    QString withDice(const QString& text) const;
    QString phrase(const Defence& defence) const;

    Sentence words(const QString& text) const;
    Sentence roll(const Dice& dice, DamageType type = DamageType::Untyped) const;
    Sentence changes(const EffectChanges& changes) const;

    /// A spell's rules have no bonus and no DC. `addsModifier` is as in Spell.
    Sentence action(const ActionRules& rules, bool isSpell = false, bool addsModifier = false) const;

private:
    Sentence damage(const QList<DamagePart>& parts, bool addsModifier = false) const;
    Sentence outcome(const Outcome& outcome, bool addsModifier) const;
    Sentence rider(const Rider& rider) const;
    QString duration(const Rider& rider) const;
    QString area(const Area& area) const;
    QStringList rollModes(const EffectChanges& changes) const;
    Sentence attack(const AttackRoll& attack, bool isSpell) const;
    Sentence save(const SavingThrow& save, bool addsModifier) const;
    QString inTongue(const Text& label, const QString& english) const;

    Tongue m_tongue;
};

} // namespace kostka::combat
