#pragma once

#include "editors/common/Editor.h"

namespace kostka {

class Tab;

/// The tabs, in their order. This is the only place in the shell that names a game.
std::vector<TabSpec> allTabs();

/// Begins to read, on another thread, what the tab with this key shows first. The window is built meanwhile.
void readAheadFor(const QString& tabKey);

/// Lets the tabs that work together find each other. None is built yet, and `owner` outlives them.
void connectTabs(const QList<Tab*>& tabs, Workspace& workspace, QObject* owner);

} // namespace kostka
