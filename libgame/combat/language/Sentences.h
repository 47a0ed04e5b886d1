#pragma once

#include "libgame/combat/language/PhraseReader.h"

/// The commands that take more than a line to read. Each gets what follows its verb.
namespace kostka::combat::sentences {

Command add(PhraseReader& reader, const Phrase& phrase);
Command set(PhraseReader& reader, const Phrase& phrase);
Command damage(PhraseReader& reader, const Phrase& phrase);
Command effect(PhraseReader& reader, const Phrase& phrase, EffectKind kind);
Command end(PhraseReader& reader, const Phrase& phrase);
Command move(PhraseReader& reader, const Phrase& phrase);
Command use(PhraseReader& reader, const Phrase& phrase);
Command recharge(PhraseReader& reader, const Phrase& phrase);
Command keep(PhraseReader& reader, const Phrase& phrase);

} // namespace kostka::combat::sentences
