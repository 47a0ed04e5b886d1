#pragma once

#include "libgame/core/FieldType.h"

#include <QIcon>

class QWidget;

namespace kostka {

/// The widget for one field. Values travel as the JSON that the field's codec writes and checks.
struct FieldEditor
{
    QWidget* widget = nullptr;
    std::function<void(const QJsonValue&)> show;

    /// Called after `show` with the values of other selected records, if any differ. May be empty.
    std::function<void(const std::vector<QJsonValue>&)> showMixed;

    bool hasOwnLabel = false;
};

/// Called for a change by the user, never for one by FieldEditor::show.
using OnEdit = std::function<void(const QJsonValue&)>;

/// The usual editor for a field. It has no widget for a field that has parts.
FieldEditor makeFieldEditor(const FieldInfo& field, const OnEdit& onEdit);

/// For words that may take several lines.
FieldEditor makeProseEditor(const OnEdit& onEdit);

/// It reports only the box that was clicked, so that records with different flags keep their other ones.
FieldEditor makeFlagsEditor(const FieldType& type, const OnEdit& onEdit);

/// What a field holds after its editor has reported `edit`.
QJsonValue valueAfterEdit(const FieldType& type, const QJsonValue& before, const QJsonValue& edit);

struct ListedValue
{
    QJsonValue value;
    Text label;
    QIcon thumbnail;
    Text note;     ///< shown faintly after the label in the open list
    Text heading;  ///< of the part of the list that this entry begins
    QString alias; ///< a value that stands for this entry too

    bool matches(const QJsonValue& other) const { return other == value || (!alias.isEmpty() && other == alias); }
};

/// A drop-down list that asks for its entries anew whenever it shows a value. A value not among them is added.
FieldEditor makeListEditor(const std::function<std::vector<ListedValue>()>& entries, const OnEdit& onEdit);

/// A drop-down list that shows `prompt` and never a value, for choosing something to add.
FieldEditor makePromptingList(const Text& prompt, const std::function<std::vector<ListedValue>()>& entries,
                              const OnEdit& onChoice);

} // namespace kostka
