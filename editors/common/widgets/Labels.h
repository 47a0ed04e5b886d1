#pragma once

#include "libgame/core/Text.h"

#include <QFont>

class QLabel;
class QTabWidget;

/// Labels and titles. Their words follow a switch of language.
namespace kostka {

/// Unlike setTabText(), it costs no new layout if the title is the same.
void setTabTitle(QTabWidget* tabs, int index, const Text& title);

/// Plain text, so that a user's words are never taken for markup.
QLabel* makeLabel(const Text& text = {});

/// A bold label, `scale` times the usual size.
QLabel* makeHeading(const Text& text = {}, double scale = 1);

/// The font at another size.
QFont scaledFont(QFont font, double scale, bool bold = false);

} // namespace kostka
