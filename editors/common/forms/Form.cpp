#include "editors/common/forms/Form.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"

#include <QAbstractButton>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

#include <span>

namespace kostka {
namespace {

QString nameOfWay(const FieldWay& way)
{
    QStringList keys;
    for (const FieldInfo& field : way)
        keys << field.key;
    return keys.join(u'.');
}

FieldWay extended(FieldWay way, const FieldInfo& field)
{
    way.push_back(field);
    return way;
}

/// One part of a record or series. Nested records leave out what is at its default.
QJsonValue partOf(const QJsonValue& whole, const FieldType& type, const QString& key)
{
    if (type.kind == FieldKind::Series)
        return whole.toArray().at(key.toInt());
    return whole[key].isUndefined() ? type.defaults[key] : whole[key];
}

QJsonValue valueAlong(const QJsonObject& record, const FieldWay& way)
{
    QJsonValue value = record[way.front().key];
    for (size_t i = 1; i < way.size(); ++i)
        value = partOf(value, way[i - 1].type, way[i].key);
    return value;
}

/// The new value of the outermost field of `way`, after its innermost field is set to `value`.
QJsonValue replacedAlong(const QJsonValue& whole, std::span<const FieldInfo> way, const QJsonValue& value)
{
    const FieldType& type = way.front().type;
    if (way.size() == 1)
        return valueAfterEdit(type, whole, value);

    const QString& key = way[1].key;
    const QJsonValue part = replacedAlong(partOf(whole, type, key), way.subspan(1), value);
    if (type.kind == FieldKind::Series) {
        QJsonArray items = whole.toArray();
        items[key.toInt()] = part;
        return items;
    }

    QJsonObject fields = whole.toObject();
    fields[key] = part;
    return fields;
}

/// A pair such as a sector and a direction reads best side by side.
bool fitsOneRow(const FieldType& type)
{
    return type.kind == FieldKind::Record && type.fields.size() <= 2;
}

QFormLayout* makeFormLayout(QWidget* parent)
{
    auto* layout = new QFormLayout(parent);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(4);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout->setRowWrapPolicy(QFormLayout::WrapLongRows);
    return layout;
}

} // namespace

FieldChange::FieldChange(FieldWay way, QJsonValue value)
    : m_way(std::move(way))
    , m_value(std::move(value))
{}

QString FieldChange::name() const
{
    return nameOfWay(m_way);
}

QJsonObject FieldChange::of(const QJsonObject& values) const
{
    const QString& key = m_way.front().key;
    return {{key, replacedAlong(values[key], m_way, m_value)}};
}

Form::Form(const std::vector<FieldInfo>& fields, OnChange onChange, CustomEditors customEditors)
    : m_onChange(std::move(onChange))
    , m_customEditors(std::move(customEditors))
{
    addRows(makeFormLayout(this), fields, {});

    keepTranslated(this, [this] {
        if (!m_values.isEmpty())
            showValues(m_values, m_others);
    });
}

void Form::showValues(const QJsonObject& values, const std::vector<QJsonObject>& others)
{
    m_values = values;
    m_others = others;
    for (const auto& refresh : m_refreshers)
        refresh();
}

void Form::setRowShown(const QString& name, bool isShown)
{
    if (const auto row = m_rows.find(name); row != m_rows.end()) {
        const auto [layout, editor] = row->second;

        // Not setRowVisible(): in Qt 6.4, a row hidden so can take the height of a wrapped row above it.
        for (QWidget* part : {layout->labelForField(editor), editor}) {
            if (part)
                part->setVisible(isShown);
        }
    }
}

void Form::addRows(QFormLayout* layout, const std::vector<FieldInfo>& fields, const FieldWay& parents)
{
    for (const FieldInfo& field : fields) {
        if (field.label.isEmpty())
            continue;

        const FieldWay way = extended(parents, field);
        if (const FieldEditor editor = makeEditor(way); editor.widget)
            addRow(layout, way, editor.widget, editor.hasOwnLabel);
        else if (fitsOneRow(field.type))
            addRow(layout, way, makeRowOfParts(way));
        else if (field.type.kind == FieldKind::Series && field.type.fields.size() > 1)
            addFold(layout, way);
        else
            addRows(layout, field.type.fields, way);
    }
}

void Form::addRow(QFormLayout* layout, const FieldWay& way, QWidget* editor, bool hasOwnLabel)
{
    m_rows[nameOfWay(way)] = {layout, editor};

    if (hasOwnLabel) {
        layout->addRow(editor);
        return;
    }

    QLabel* label = makeLabel(way.back().label);
    label->setBuddy(editor);
    layout->addRow(label, editor);

    m_refreshers.emplace_back([this, way, label] {
        const bool isMixed = !deviationsAt(way).empty();
        if (QFont font = label->font(); font.italic() != isMixed) {
            font.setItalic(isMixed);
            label->setFont(font);
        }
        label->setToolTip(isMixed ? translate("Form", "This differs within the selection.").toString() : QString());
    });
}

/// Its rows are many and seldom wanted, so they are made when it is first opened.
void Form::addFold(QFormLayout* layout, const FieldWay& way)
{
    QToolButton* fold = makeFold(nameOfWay(way), way.back().label);
    auto* content = new QWidget;
    layout->addRow(fold);
    layout->addRow(content);
    content->hide();

    connect(fold, &QToolButton::toggled, content, [this, way, fold, content](bool isOpen) {
        if (!content->layout()) {
            QFormLayout* rows = makeFormLayout(content);
            rows->setContentsMargins(20, 0, 0, 0);
            addRows(rows, way.back().type.fields, way);
            chainTabOrder(fold, content);
            showValues(m_values, m_others);
        }
        content->setVisible(isOpen);
    });
}

QWidget* Form::makeRowOfParts(const FieldWay& way)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});

    for (const FieldInfo& part : way.back().type.fields) {
        QWidget* editor = makeEditor(extended(way, part)).widget;
        keepTranslated(editor, [editor, label = part.label] { editor->setToolTip(label.toString()); });
        layout->addWidget(editor, 1);
    }
    return row;
}

FieldEditor Form::makeEditor(const FieldWay& way)
{
    const OnEdit onEdit = [this, way](const QJsonValue& value) { m_onChange(FieldChange(way, value)); };

    FieldEditor editor = m_customEditors ? m_customEditors(way.back(), onEdit) : FieldEditor();
    if (!editor.widget)
        editor = makeFieldEditor(way.back(), onEdit);
    if (!editor.widget)
        return {};

    const QString name = nameOfWay(way);
    editor.widget->setObjectName(name);
    for (QWidget* part : editor.widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (editor.widget->layout() && !part->objectName().isEmpty())
            part->setObjectName(name + u'.' + part->objectName());
    }

    setSpokenName(editor.widget, way.back().label);
    for (QWidget* part : editor.widget->layout() ? fieldsIn(*editor.widget) : QList<QWidget*>()) {
        if (part->accessibleName().isEmpty() && !qobject_cast<QAbstractButton*>(part))
            setSpokenName(part, way.back().label);
    }

    m_refreshers.emplace_back([this, way, editor] {
        editor.show(valueAlong(m_values, way));
        if (const auto deviations = deviationsAt(way); editor.showMixed && !deviations.empty())
            editor.showMixed(deviations);
    });
    return editor;
}

std::vector<QJsonValue> Form::deviationsAt(const FieldWay& way) const
{
    std::vector<QJsonValue> deviations;
    for (const QJsonObject& other : m_others) {
        if (const QJsonValue value = valueAlong(other, way); value != valueAlong(m_values, way))
            deviations.push_back(value);
    }
    return deviations;
}

} // namespace kostka
