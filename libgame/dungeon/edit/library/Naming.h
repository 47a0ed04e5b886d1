#pragma once

#include "libgame/dungeon/model/Map.h"

#include <bitset>
#include <span>

/// The names by which scripts know things, and the game-wide flags and messages.
namespace kostka::dungeon {

using GameFlags = std::bitset<op::gameFlagCount>;

/// Rewrites the scripts that name a thing when an edit has renamed it.
class RenameFollower
{
public:
    /// Edits that follow one another with the same key are one renaming, typed letter by letter. Each starts from the
    /// scripts as they were before the first, so a name may be empty or another thing's on the way.
    void follow(const Adventure& before, Adventure& after, const QString& key = {});

private:
    QString m_key;
    Adventure m_start;
    QList<Script> m_result;
    bool m_hasRewritten = false;
};

/// Those that have a name, or that a line or a script uses.
GameFlags flagsUsedIn(const Adventure& adventure);

/// An empty name takes the name away.
void nameFlag(Adventure& adventure, int number, const QString& name);

/// Names a flag that nothing uses and that is not `reserved`, and returns its number.
Result<int> addFlag(Adventure& adventure, const QString& name, const GameFlags& reserved = {});

/// Clears the names that copied sectors bring along, where other sectors have them.
void dropTakenPlaceNames(Map& copies, std::span<const SectorId> ids, const Adventure& others);

TextId addGameText(Adventure& adventure, const QString& words);
void setGameText(Adventure& adventure, TextId id, const QString& words);

} // namespace kostka::dungeon
