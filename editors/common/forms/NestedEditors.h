#pragma once

#include "editors/common/forms/Form.h"

namespace kostka {

/// Editors for records of any depth: a list has Add and Remove, an optional record a check box, and an inner record
/// folds away while it is at its defaults. `special` is asked first, at every depth.
Form::CustomEditors nestedEditors(const Form::CustomEditors& special = {});

/// For a list whose items are chosen, not typed. `editors` makes the rows, and `makeAdder` the drop-down list under
/// them, whose choice is appended.
FieldEditor makeListOfChoices(const FieldInfo& field, const OnEdit& onEdit, const Form::CustomEditors& editors,
                              const std::function<FieldEditor(const OnEdit&)>& makeAdder);

/// A line for a value that is typed. `read` returns nothing for words that are no value yet; they show in red, and
/// give way to the last value when the focus leaves.
FieldEditor makeTypedEditor(const std::function<std::optional<QJsonValue>(const QString&)>& read,
                            const std::function<QString(const QJsonValue&)>& write, const OnEdit& onEdit);

/// A number of that type, or null while the line is empty.
FieldEditor makeOptionalNumberEditor(const FieldType& number, const OnEdit& onEdit);

} // namespace kostka
