#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// Runs the scripts of dialogues in the game.
class Dialogues : public EnginePart
{
public:
    using EnginePart::EnginePart;

    /// It begins when the engine settles. One that is missing is passed over, and one that does not compile is
    /// reported.
    void startDialogue(ScriptId dialogue, std::optional<MonsterId> speaker = {});
    void openDialogue(const PendingDialogue& pending);
    Result<> answer(int choice);

    /// Tells the log why a script does not compile, if it does not.
    void reportMistake(const Script& source);
};

} // namespace kostka::dungeon
