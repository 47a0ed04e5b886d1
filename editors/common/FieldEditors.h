#pragma once

#include "libgame/core/FieldType.h"

class QWidget;

namespace kostka {

/// The widget for one field. Values travel as the JSON that the field's codec writes and checks.
struct FieldEditor
{
    QWidget* widget = nullptr;
    std::function<void(const QJsonValue&)> show;
};

/// Called for a change by the user, never for one by FieldEditor::show.
using OnEdit = std::function<void(const QJsonValue&)>;

/// The usual editor for a field that is not a record.
FieldEditor makeFieldEditor(const FieldInfo& field, const OnEdit& onEdit);

struct ListedValue
{
    QJsonValue value;
    Text label;
};

/// A drop-down list that asks for its entries anew whenever it shows a value. A value not among them is added.
FieldEditor makeListEditor(const std::function<std::vector<ListedValue>()>& entries, const OnEdit& onEdit);

} // namespace kostka
