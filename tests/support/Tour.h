#pragma once

#include "tests/support/App.h"

namespace kostka::test {

/// Shows all of the program: it uses every action of every tab once, and turns to every page of what comes up.
/// `look(window, where)` is called for each window that is shown then.
void tour(App& app, const std::function<void(QWidget& window, const QString& where)>& look);

/// The widgets of a window that can be seen, without those of its dialogs.
QList<QWidget*> shownIn(QWidget& window);

} // namespace kostka::test
