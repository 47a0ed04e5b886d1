#pragma once

#include "libgame/core/Text.h"

#include <QStringList>

namespace kostka::combat {

/// The keywords of the command language.
enum class Word {
    // Those that begin a command.
    Add,
    Start,
    Next,
    Undo,
    Redo,
    Status,
    Damage,
    Heal,
    Temp,
    Remove,
    Effect,
    Cooldown,
    Init,
    Move,
    Ready,
    Delay,
    Resume,
    End,
    Hide,
    Reveal,
    Set,
    Save,
    Stabilise,
    Keep,
    Drop,
    Use,
    Recharge,
    Legendary,
    Lair,
    Roll,
    Rest,
    Rules,
    Party,
    Prepare,
    Pause,
    Load,
    Forget,
    Show,
    Help,
    Quit,
    // The others.
    HitPoints,
    ArmorClass,
    Level,
    Constitution,
    Name,
    Character,
    Hidden,
    Rolled,
    On,
    Rounds,
    Until,
    Of,
    By,
    Active,
    Concentration,
    Secret,
    Before,
    After,
    Half,
    Critical,
    Magical,
    Nonmagical,
    Players,
    Short,
    Long,
    Fight,
};

/// In English, in a short form, or in the user's language with or without accents.
bool spells(const QString& typed, Word word);

/// The full English spelling.
QString englishOf(Word word);

/// The full spelling in the user's language.
Text titleOf(Word word);
QString localOf(Word word);

} // namespace kostka::combat
