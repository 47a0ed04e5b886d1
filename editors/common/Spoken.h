#pragma once

#include "editors/common/Widgets.h"

#include <QWidget>

namespace kostka {

/// What a screen reader calls a widget that has no label.
inline void setSpokenName(QWidget* widget, const Text& name)
{
    keepTranslated(widget, [widget, name] { widget->setAccessibleName(name.toString()); });
}

/// What a painted widget shows at the moment. A screen reader hears of each change.
inline void setSpokenState(QWidget* widget, const Text& state)
{
    if (const QString words = state.toString(); words != widget->accessibleDescription())
        widget->setAccessibleDescription(words);
}

} // namespace kostka
