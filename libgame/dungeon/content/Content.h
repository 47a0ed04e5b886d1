#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QSet>

/// The dungeons in resources/adventures, which are built in. Each is read once, when it is first asked for.
namespace kostka::dungeon {

/// "The Dawn Bell": three maps with a story. Only its fights depend on chance.
const Adventure& ownAdventure();

/// A small dungeon that shows a door, a lever, a timed gate and an ending.
const Adventure& sampleAdventure();

/// The party, kinds and texts that the generator and the recipes draw on.
const Adventure& starters();

/// A few sectors that show one mechanism. The first message says what to try, and a note how it is made.
struct Example
{
    QString key;
    Text title;
    Adventure adventure;
};

/// In the order of their files' numbers.
const std::vector<Example>& examples();

/// All of the above.
std::vector<const Adventure*> builtInAdventures();
const QSet<QString>& builtInTexts();

/// What is typed in a form replaces the text itself, so a form shows an author's own words as they were written.
/// Only a text that came with Kostka is shown translated.
Text shownInForm(const Adventure& adventure, const QString& words);

} // namespace kostka::dungeon
