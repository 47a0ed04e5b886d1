#pragma once

#include "libgame/combat/creature/Spell.h"
#include "libgame/combat/creature/StatBlockText.h"

/// The words of a stat block, made from its fields. They are in the language of the moment, so make them anew when it
/// changes. readStatBlock() reads the English ones back.
namespace kostka::combat {

enum class Tongue { Users, English };

enum class SentenceRole {
    Words,
    Attack,    ///< "+7 to hit"; `dice` is the d20 with the bonus
    Save,      ///< "DC 15 Dex"
    Check,     ///< any other bonus to a d20; `dice` is the d20 with the bonus
    Roll,      ///< `dice`; damage if it has a `type`
    Condition, ///< `subject` is the English name of the condition or effect
    Spell,     ///< `subject` is its English name
    Feature,   ///< `subject` is the name of another feature of the creature
};

/// A stretch of a sentence. The window makes a link of those that are more than words.
struct SentencePart
{
    QString text;
    SentenceRole role = SentenceRole::Words;
    QString subject;
    Dice dice;
    DamageType type = DamageType::Untyped;

    bool operator==(const SentencePart&) const = default;
};

using Sentence = QList<SentencePart>;

QString plainText(const Sentence& sentence);

/// Any words, with their dice and bonuses as parts of their own.
Sentence sentenceOfWords(const QString& words, Tongue tongue = Tongue::Users);

/// What a stat block shows after the feature's heading: its `text` if it has one, or else what the fields say and then
/// the summary. Lines are parted by "\n".
Sentence sentenceOf(const Creature& creature, const Feature& feature, Tongue tongue = Tongue::Users);

/// What the fields say, the scaling, and then the summary.
Sentence sentenceOf(const Spell& spell, Tongue tongue = Tongue::Users);

Sentence sentenceOf(const ActionRules& rules, Tongue tongue = Tongue::Users);

/// "AC +2, advantage on saves", or nothing.
Sentence sentenceOf(const EffectChanges& changes, Tongue tongue = Tongue::Users);

/// "Level 3 evocation. Casting time: action. Range: 150 ft. ..."
QString headerOf(const Spell& spell, Tongue tongue = Tongue::Users);

/// "Recharge 5-6", "3/Day" or nothing.
QString phraseOf(const Usage& usage, Tongue tongue = Tongue::Users);

/// "fire 5" or "piercing, slashing (except magic or silver)", without the kind.
QString phraseOf(const Defence& defence, Tongue tongue = Tongue::Users);

/// "Fire Breath (Recharge 5-6)". Only a built-in creature's names are translated.
QString headingOf(const Creature& creature, const Feature& feature, Tongue tongue = Tongue::Users);

/// The whole stat block in words. It leaves out the armour's note, the portrait and the lair's legendary actions.
StatBlockText textOf(const Creature& creature, Tongue tongue = Tongue::Users);

} // namespace kostka::combat
