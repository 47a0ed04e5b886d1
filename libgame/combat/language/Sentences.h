#pragma once

#include "libgame/combat/language/Reader.h"

/// The commands that take more than a line to read. Each gets what follows its verb.
namespace kostka::combat::sentences {

Command add(Reader& reader, const Phrase& phrase);
Command set(Reader& reader, const Phrase& phrase);
Command damage(Reader& reader, const Phrase& phrase);
Command effect(Reader& reader, const Phrase& phrase, EffectKind kind);
Command end(Reader& reader, const Phrase& phrase);
Command move(Reader& reader, const Phrase& phrase);
Command use(Reader& reader, const Phrase& phrase);
Command recharge(Reader& reader, const Phrase& phrase);
Command keep(Reader& reader, const Phrase& phrase);

} // namespace kostka::combat::sentences
