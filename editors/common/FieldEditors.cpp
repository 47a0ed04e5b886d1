#include "editors/common/FieldEditors.h"

#include "editors/common/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QVBoxLayout>

namespace kostka {
namespace {

QCheckBox* makeCheckBox(const Text& label)
{
    auto* box = new QCheckBox;
    keepTranslated(box, [box, label] { box->setText(label.toString()); });
    return box;
}

FieldEditor makeNumberEditor(const FieldType& type, const OnEdit& onEdit)
{
    auto* spin = new QSpinBox;
    spin->setRange(int(type.least), int(type.most));
    ignoreWheelWithoutFocus(spin);
    QObject::connect(spin, &QSpinBox::valueChanged, spin, onEdit);

    return {spin, [spin](const QJsonValue& value) {
                const QSignalBlocker quiet(spin);
                if (spin->value() != value.toInt())
                    spin->setValue(value.toInt());
            }};
}

FieldEditor makeFlagEditor(const Text& label, const OnEdit& onEdit)
{
    QCheckBox* box = makeCheckBox(label);
    QObject::connect(box, &QCheckBox::clicked, box, onEdit);
    return {box, [box](const QJsonValue& value) { box->setChecked(value.toBool()); }};
}

FieldEditor makeWordsEditor(const OnEdit& onEdit)
{
    auto* edit = new QLineEdit;
    QObject::connect(edit, &QLineEdit::textEdited, edit, onEdit);

    // Setting the same text would throw the cursor to the end.
    return {edit, [edit](const QJsonValue& value) {
                if (edit->text() != value.toString())
                    edit->setText(value.toString());
            }};
}

FieldEditor makeChoiceEditor(const FieldType& type, const OnEdit& onEdit)
{
    std::vector<ListedValue> entries;
    for (const Option& option : type.options) {
        if (!option.label.isEmpty())
            entries.push_back({option.key, option.label});
    }
    return makeListEditor([entries] { return entries; }, onEdit);
}

/// Bits that have no box keep their values.
FieldEditor makeFlagsEditor(const FieldType& type, const OnEdit& onEdit)
{
    auto* group = new QWidget;
    auto* layout = new QVBoxLayout(group);
    layout->setContentsMargins({});
    layout->setSpacing(0);

    const auto bits = std::make_shared<qint64>();
    std::vector<std::pair<QCheckBox*, qint64>> boxes;
    for (const Option& option : type.options) {
        if (option.label.isEmpty())
            continue;

        QCheckBox* box = makeCheckBox(option.label);
        box->setObjectName(option.key);
        QObject::connect(box, &QCheckBox::clicked, box,
                         [=, bit = option.value] { onEdit(type.writeFlags(*bits ^ bit)); });
        layout->addWidget(box);
        boxes.emplace_back(box, option.value);
    }

    return {group, [=](const QJsonValue& value) {
                *bits = type.readFlags(value).value_or(0);
                for (const auto& [box, bit] : boxes)
                    box->setChecked((*bits & bit) != 0);
            }};
}

} // namespace

FieldEditor makeFieldEditor(const FieldInfo& field, const OnEdit& onEdit)
{
    switch (field.type.kind) {
    case FieldKind::Number:
    case FieldKind::Reference: return makeNumberEditor(field.type, onEdit);
    case FieldKind::Flag: return makeFlagEditor(field.label, onEdit);
    case FieldKind::Words: return makeWordsEditor(onEdit);
    case FieldKind::Choice: return makeChoiceEditor(field.type, onEdit);
    case FieldKind::Flags: return makeFlagsEditor(field.type, onEdit);
    case FieldKind::Record:
    case FieldKind::Series:
    case FieldKind::Other: break;
    }
    return {};
}

FieldEditor makeListEditor(const std::function<std::vector<ListedValue>()>& entries, const OnEdit& onEdit)
{
    QComboBox* combo = makeComboBox();
    QObject::connect(combo, &QComboBox::activated, combo, [=] { onEdit(combo->currentData().toJsonValue()); });

    const auto show = [=](const QJsonValue& value) {
        combo->clear();
        int current = -1;
        for (const ListedValue& entry : entries()) {
            current = entry.value == value ? combo->count() : current;
            combo->addItem(entry.label.toString(), entry.value);
        }
        if (current < 0) {
            current = combo->count();
            combo->addItem(value.toVariant().toString(), value);
        }
        combo->setCurrentIndex(current);
    };
    return {combo, show};
}

} // namespace kostka
