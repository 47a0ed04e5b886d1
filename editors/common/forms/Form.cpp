#include "editors/common/forms/Form.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"

#include <QAbstractButton>
#include <QFormLayout>
#include <QGridLayout>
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

/// Empty if there is no such field.
FieldWay wayCalled(const std::vector<FieldInfo>& fields, const QString& name)
{
    FieldWay way;
    const std::vector<FieldInfo>* within = &fields;
    for (const QString& key : name.split(u'.')) {
        const auto field = std::ranges::find(*within, key, &FieldInfo::key);
        if (field == within->end() || field->label.isEmpty())
            return {};
        way.push_back(*field);
        within = &field->type.fields;
    }
    return way;
}

/// A pair such as a sector and a direction reads best side by side.
bool fitsOneRow(const FieldType& type)
{
    return type.kind == FieldKind::Record && type.fields.size() <= 2;
}

/// In Qt 6.4, a hidden row keeps its old place, and takes the height of a wrapped row that comes to lie there.
/// One that is put into the layout anew has no place.
void hideInForm(QFormLayout* layout, QWidget* part)
{
    int row = 0;
    QFormLayout::ItemRole role = QFormLayout::FieldRole;
    layout->getWidgetPosition(part, &row, &role);
    layout->removeWidget(part);
    part->hide();
    layout->setWidget(row, role, part);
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

Form::Form(const std::vector<FieldInfo>& fields, OnChange onChange, CustomEditors customEditors,
           const FormOutline& outline)
    : m_onChange(std::move(onChange))
    , m_customEditors(std::move(customEditors))
{
    QFormLayout* layout = makeFormLayout(this);
    for (const FormRow& row : outline.leading)
        addLeadingRow(layout, fields, row);

    std::vector<FieldWay> rare;
    for (const QString& name : outline.rare) {
        m_outlined << name;
        if (FieldWay way = wayCalled(fields, name); !way.empty())
            rare.push_back(std::move(way));
    }
    addRows(layout, fields, {});
    if (!rare.empty()) {
        addFold(layout, "more", translate("Form", "More"), 0, [this, rare](QFormLayout* rows) {
            for (const FieldWay& way : rare)
                addField(rows, way);
        });
    }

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
    if (isShown)
        m_hidden.remove(name);
    else
        m_hidden << name;

    if (const auto row = m_rows.find(name); row != m_rows.end()) {
        const auto [layout, editor] = row->second;

        for (QWidget* part : {layout->labelForField(editor), editor}) {
            if (part && !isShown && !part->isHidden())
                hideInForm(layout, part);
            else if (part)
                part->setVisible(isShown);
        }
    }
}

void Form::addRows(QFormLayout* layout, const std::vector<FieldInfo>& fields, const FieldWay& parents)
{
    for (const FieldInfo& field : fields) {
        if (field.label.isEmpty())
            continue;
        if (const FieldWay way = extended(parents, field); !m_outlined.contains(nameOfWay(way)))
            addField(layout, way);
    }
}

void Form::addField(QFormLayout* layout, const FieldWay& way)
{
    const FieldInfo& field = way.back();
    if (const FieldEditor editor = makeEditor(way); editor.widget) {
        addRow(layout, way, editor.widget, editor.hasOwnLabel);
    } else if (fitsOneRow(field.type)) {
        addRow(layout, way, makeRowOfParts(way));
    } else if (field.type.kind == FieldKind::Series && field.type.fields.size() > 1) {
        addFold(layout, nameOfWay(way), field.label, 20,
                [this, way](QFormLayout* rows) { addRows(rows, way.back().type.fields, way); });
    } else {
        addRows(layout, field.type.fields, way);
    }
}

void Form::addLeadingRow(QFormLayout* layout, const std::vector<FieldInfo>& fields, const FormRow& row)
{
    std::vector<FieldWay> ways;
    for (const QString& name : row.ways) {
        if (ways.emplace_back(wayCalled(fields, name)).empty())
            return;
    }
    if (row.label.isEmpty()) {
        m_outlined << row.ways.first();
        addField(layout, ways.front());
        return;
    }

    auto* parts = new QWidget;
    auto* grid = new QGridLayout(parts);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    for (size_t i = 0, column = 0; i < ways.size(); ++i, ++column) {
        if (i < row.captions.size())
            grid->addWidget(makeLabel(row.captions[i]), 0, int(column));
        else if (i == 1)
            grid->addWidget(makeLabel(Text::verbatim("–")), 1, int(column++));

        QWidget* editor = makeEditor(ways[i]).widget;
        editor->setMinimumWidth(fontMetrics().horizontalAdvance("0000000"));
        grid->addWidget(editor, 1, int(column));
        grid->setColumnStretch(int(column), 1);
        if (i == 0)
            parts->setFocusProxy(editor);
    }

    QLabel* label = makeLabel(row.label);
    label->setBuddy(parts);
    layout->addRow(label, parts);
    keepRow(row.name, layout, parts);
}

void Form::keepRow(const QString& name, QFormLayout* layout, QWidget* editor)
{
    m_rows[name] = {layout, editor};
    if (m_hidden.contains(name))
        setRowShown(name, false);
}

void Form::addRow(QFormLayout* layout, const FieldWay& way, QWidget* editor, bool hasOwnLabel)
{

    if (hasOwnLabel) {
        layout->addRow(editor);
        keepRow(nameOfWay(way), layout, editor);
        return;
    }

    QLabel* label = makeLabel(way.back().label);
    label->setBuddy(editor);
    layout->addRow(label, editor);
    keepRow(nameOfWay(way), layout, editor);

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
void Form::addFold(QFormLayout* layout, const QString& name, const Text& label, int indent,
                   const std::function<void(QFormLayout*)>& fill)
{
    QToolButton* fold = makeFold(name, label);
    auto* content = new QWidget;
    layout->addRow(fold);
    layout->addRow(content);
    content->hide();

    connect(fold, &QToolButton::toggled, content, [this, fill, indent, fold, content](bool isOpen) {
        if (!content->layout()) {
            QFormLayout* rows = makeFormLayout(content);
            rows->setContentsMargins(indent, 0, 0, 0);
            fill(rows);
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
