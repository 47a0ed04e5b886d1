#pragma once

#include "libgame/core/ContentTranslations.h"
#include "libgame/core/Dice.h"
#include "libgame/dungeon/script/GameCommand.h"
#include "libgame/dungeon/script/Host.h"

namespace kostka::dungeon::script {

/// Whom a spell reaches, as its caster sees it: a monster's allies are monsters, and its enemies are the party.
enum class Target {
    Self,
    Ally,  ///< one of the caster's own side, perhaps the caster
    Party, ///< all of them
    Enemy, ///< one enemy ahead
    Ahead, ///< every enemy in the square ahead
};

Text nameOf(Target target);

/// What can be known of a spell without casting it.
struct SpellHeader
{
    int cost = 0; ///< in mana
    Target target = Target::Self;
};

/// The instructions of a stack machine. A comment says what `Instruction::operand` is, and what is popped.
enum class Op : quint8 {
    // These push one number. Truth is 1 or 0.
    Number,   ///< the number itself
    Roll,     ///< an index into `throws`
    Between,  ///< pops two bounds
    Variable, ///< an index into `variables`
    Flag,     ///< the flag
    Marked,   ///< a mark: a visited paragraph, or a used answer
    Chance,   ///< pops a percentage
    Money,
    CountItems,   ///< an ItemId
    Knows,        ///< a ScriptId
    HasCompanion, ///< an index into Adventure::companions
    Not,          ///< pops one number

    // These pop two numbers and push one.
    Add,
    Subtract,
    Multiply,
    Divide,
    Equal,
    Less,
    Greater,

    Jump,       ///< an address
    JumpUnless, ///< an address; pops a truth
    Offer,      ///< an index into `answers`
    Ask,        ///< waits if anything was offered
    Stop,

    Store,          ///< an index into `variables`; pops the value
    Mark,           ///< a mark
    SetFlag,        ///< the flag; pops a truth
    Narrate,        ///< an index into `passages`
    Damage,         ///< an Element; pops the amount
    Heal,           ///< pops the amount
    Say,            ///< an index into `passages`
    GiveItems,      ///< an ItemId; pops how many
    TakeItems,      ///< likewise
    GiveMoney,      ///< pops the amount
    TakeMoney,      ///< likewise
    GiveExperience, ///< pops the amount
    Teach,          ///< a ScriptId
    Perform,        ///< an index into `commands`
    StartFight,
    EndGame,
    AddEffect, ///< an index into `effects`; pops the rounds, then the amount
    PushBack,
    Light, ///< pops the rounds
};

struct Instruction
{
    Op op = Op::Stop;
    int operand = 0;
    int line = 0; ///< of the source, from 1
};

/// Words for the player. Variables are filled in after translation, so `words` has %1 to %9 in their places.
struct Passage
{
    QString words;
    QStringList variables;
    QString speaker; ///< empty for narration and answers

    /// From what stands between the quotes, where a variable's name is in braces.
    static Passage parse(const QString& quoted);
};

struct DiceThrow
{
    Dice dice;
    int count = 0; ///< each die counts as a step
};

struct AnswerBranch
{
    int passage = 0;
    int address = 0;
};

/// A timed effect whose amount and rounds are yet to be rolled.
struct EffectPattern
{
    enum class Kind { Raises, Lowers, Damages, Heals };

    QString name;
    Kind kind = Kind::Raises;
    QList<int> stats; ///< indices into Stats
    Element element = Element::None;
};

/// A script as bytecode, with the tables that its instructions point into. Only the compiler makes one.
struct Compiled
{
    ScriptId id;
    ScriptKind kind = ScriptKind::Dialogue;
    QString name;
    SpellHeader header;

    QList<Instruction> code; ///< ends in Stop
    QList<Passage> passages;
    QList<AnswerBranch> answers;
    QList<EffectPattern> effects;
    QList<GameCommand> commands;
    QList<DiceThrow> throws;
    QStringList variables;

    ContentTranslations translations; ///< the adventure's
};

} // namespace kostka::dungeon::script
