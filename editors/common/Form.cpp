#include "editors/common/Form.h"

#include "editors/common/Widgets.h"

#include <QFormLayout>
#include <QLabel>

#include <span>

namespace kostka {
namespace {

/// Nested records leave out what is at its default.
QJsonValue valueAlong(const QJsonObject& record, std::span<const FieldInfo> way)
{
    const QJsonValue value = record[way.front().key];
    if (way.size() == 1)
        return value;

    QJsonObject inner = value.toObject();
    if (!inner.contains(way[1].key))
        inner[way[1].key] = way.front().type.defaults[way[1].key];
    return valueAlong(inner, way.subspan(1));
}

/// What the first field on the way holds once the last one holds `value`.
QJsonValue replacedAlong(const QJsonObject& record, std::span<const FieldInfo> way, const QJsonValue& value)
{
    if (way.size() == 1)
        return value;

    QJsonObject inner = record[way.front().key].toObject();
    inner[way[1].key] = valueAlong(record, way.first(2));
    inner[way[1].key] = replacedAlong(inner, way.subspan(1), value);
    return inner;
}

/// A pair such as a sector and a direction reads best side by side.
bool fitsOneRow(const FieldType& record)
{
    return record.fields.size() <= 2;
}

} // namespace

Form::Form(const std::vector<FieldInfo>& fields, OnChange onChange, CustomEditors customEditors)
    : m_layout(new QFormLayout(this))
    , m_onChange(std::move(onChange))
    , m_customEditors(std::move(customEditors))
{
    m_layout->setContentsMargins({});
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setRowWrapPolicy(QFormLayout::WrapLongRows);
    addRows(fields, {});

    keepTranslated(this, [this] {
        if (!m_values.isEmpty())
            showValues(m_values);
    });
}

void Form::showValues(const QJsonObject& values)
{
    m_values = values;
    for (const auto& refresh : m_refreshers)
        refresh();
}

void Form::addRows(const std::vector<FieldInfo>& fields, const Way& parents)
{
    for (const FieldInfo& field : fields) {
        if (field.label.isEmpty())
            continue;

        Way way = parents;
        way.push_back(field);
        if (field.type.kind != FieldKind::Record) {
            addRow(field, addEditor(way));
        } else if (fitsOneRow(field.type)) {
            auto* row = new QWidget;
            auto* layout = new QHBoxLayout(row);
            layout->setContentsMargins({});
            for (const FieldInfo& part : field.type.fields) {
                way.push_back(part);
                layout->addWidget(addEditor(way), 1);
                way.pop_back();
            }
            addRow(field, row);
        } else {
            addRows(field.type.fields, way);
        }
    }
}

void Form::addRow(const FieldInfo& field, QWidget* editor)
{
    // A check box carries its own label.
    if (field.type.kind == FieldKind::Flag) {
        m_layout->addRow(editor);
        return;
    }

    QLabel* label = makeLabel(field.label);
    label->setBuddy(editor);
    m_layout->addRow(label, editor);
}

QWidget* Form::addEditor(const Way& way)
{
    QStringList keys;
    for (const FieldInfo& field : way)
        keys << field.key;
    const QString name = keys.join(u'.');

    const OnEdit onEdit = [this, way, name](const QJsonValue& value) {
        m_onChange({{way.front().key, replacedAlong(m_values, way, value)}}, name);
    };

    FieldEditor editor = m_customEditors ? m_customEditors(way.back(), onEdit) : FieldEditor();
    if (!editor.widget)
        editor = makeFieldEditor(way.back(), onEdit);
    Q_ASSERT_X(editor.widget, "Form", "a labelled field of this kind needs a custom editor");

    editor.widget->setObjectName(name);
    m_refreshers.emplace_back([this, way, editor] {
        editor.widget->setAccessibleName(way.back().label.toString());
        editor.show(valueAlong(m_values, way));
    });
    return editor.widget;
}

} // namespace kostka
