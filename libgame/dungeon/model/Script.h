#pragma once

#include "libgame/dungeon/model/Place.h"

namespace kostka::dungeon {

/// Dialogues and spells are each counted from 1. This is the number that MonsterKind::dialogue,
/// MonsterKind::deathScript, ItemKind::spell and op::StartDialogue::paragraph hold; there, anything below 1 means none.
using ScriptId = Id<struct ScriptTag>;

enum class ScriptKind { Dialogue, Spell };

/// A dialogue or a spell, as its author wrote it. libgame/dungeon/script compiles and runs it.
struct Script
{
    static constexpr int highestId = 32'767;

    ScriptId id;
    ScriptKind kind = ScriptKind::Dialogue;
    QString name;
    QString source;
    QString portrait; ///< of a dialogue's speaker; if empty, the picture of the monster that is spoken to

    static Description<Script> describe();
    bool operator==(const Script&) const = default;
};

constexpr Domain domainOf(ScriptKind kind)
{
    return kind == ScriptKind::Dialogue ? domain::dialogue : domain::spell;
}

/// 0 is none.
Codec<ScriptId> scriptIdCodec();

/// Makes a plain number a reference to a script.
Codec<int> scriptNumberCodec(ScriptKind kind, Codec<int> number);

/// All of an adventure's scripts are compiled at once, so their length together is limited.
Result<> checkLengthOfScripts(const QList<Script>& scripts);
Codec<QList<Script>> scriptsCodec();

} // namespace kostka::dungeon
