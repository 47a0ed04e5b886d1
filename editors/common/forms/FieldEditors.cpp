#include "editors/common/forms/FieldEditors.h"

#include "editors/common/widgets/Inputs.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace kostka {
namespace {

FieldEditor makeNumberEditor(const FieldType& type, const OnEdit& onEdit)
{
    auto* spin = new QSpinBox;
    spin->setRange(int(type.least), int(type.most));
    spin->setMinimumWidth(spin->fontMetrics().horizontalAdvance("00000000"));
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
    return {box,
            [box](const QJsonValue& value) {
                box->setTristate(false);
                box->setCheckState(value.toBool() ? Qt::Checked : Qt::Unchecked);
            },
            [box](const auto& /*others*/) { box->setCheckState(Qt::PartiallyChecked); }, true};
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
            entries.push_back({type.kind == FieldKind::Choice ? QJsonValue(option.key) : option.value, option.label});
    }
    return makeListEditor([entries] { return entries; }, onEdit);
}

} // namespace

FieldEditor makeFieldEditor(const FieldInfo& field, const OnEdit& onEdit)
{
    switch (field.type.kind) {
    case FieldKind::Number:
        return (field.type.options.empty() ? makeNumberEditor : makeChoiceEditor)(field.type, onEdit);
    case FieldKind::Reference: return makeNumberEditor(field.type, onEdit);
    case FieldKind::Flag: return makeFlagEditor(field.label, onEdit);
    case FieldKind::Words: return makeWordsEditor(onEdit);
    case FieldKind::Choice: return makeChoiceEditor(field.type, onEdit);
    case FieldKind::Flags: return makeFlagsEditor(field.type, onEdit);
    case FieldKind::Record:
    case FieldKind::Series:
    case FieldKind::List:
    case FieldKind::Optional:
    case FieldKind::Other: break;
    }
    return {};
}

FieldEditor makeProseEditor(const OnEdit& onEdit)
{
    auto* edit = new QPlainTextEdit;
    edit->setTabChangesFocus(true);
    edit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    edit->setMinimumWidth(edit->fontMetrics().averageCharWidth() * 20);
    edit->setFixedHeight(edit->fontMetrics().lineSpacing() * 3 + 12);
    QObject::connect(edit, &QPlainTextEdit::textChanged, edit, [edit, onEdit] { onEdit(edit->toPlainText()); });

    return {edit, [edit](const QJsonValue& value) {
                const QSignalBlocker quiet(edit);
                if (edit->toPlainText() != value.toString())
                    edit->setPlainText(value.toString());
            }};
}

} // namespace kostka
