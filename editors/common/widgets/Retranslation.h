#pragma once

#include <functional>

class QWidget;

namespace kostka {

/// Calls `retranslate` now, and again after each switch of language for as long as `widget` lives.
/// The calls for one widget keep their order.
void keepTranslated(QWidget* widget, const std::function<void()>& retranslate);

} // namespace kostka
