#pragma once

#include "libgame/core/Text.h"

#include <QStringList>

class QCheckBox;
class QComboBox;
class QSpinBox;
class QWidget;

/// The fields of a form, and how the wheel and the Tab key get through them.
namespace kostka {

QCheckBox* makeCheckBox(const Text& label);

/// A frameless area that scrolls `content`, which stays at its top.
QWidget* makeScroller(QWidget* content);

/// Those that the Tab key stops at.
QList<QWidget*> fieldsIn(const QWidget& form);

/// Puts a form's fields after `previous` for the Tab key. Widgets join that order as they are made, which is wrong for
/// a form that is made late.
void chainTabOrder(QWidget* previous, const QWidget* form);

QSpinBox* makeSpinBox(const QString& name, int least, int most, int value);

/// One that can be narrower than its longest entry.
QComboBox* makeComboBox(const QString& name = {});

/// Replaces the entries, and keeps the same one chosen.
void setEntries(QComboBox* combo, const QStringList& entries);

/// Keeps the wheel scrolling the page, not changing the field that happens to pass under the pointer.
void ignoreWheelWithoutFocus(QWidget* field);

} // namespace kostka
