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
    /// It begins when no fight and no other dialogue goes on.
    void startAfterFight(ScriptId dialogue);

    /// Opens the first of those, if it can begin now. Returns whether it could.
    bool openWaiting();

    /// Shows a picture, words or both, as a dialogue's last words are shown.
    void showOverlay(const QString& picture, const Text& words);

    void openDialogue(const PendingDialogue& pending);
    Result<> answer(int choice);

    /// Tells the log why a script does not compile, if it does not.
    void reportMistake(const Script& source);

private:
    void open(ScriptId id, Conversation conversation);
};

} // namespace kostka::dungeon
