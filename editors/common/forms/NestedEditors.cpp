#include "editors/common/forms/NestedEditors.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <QToolButton>

namespace kostka {
namespace {

constexpr int nestingIndent = 14;

QJsonValue blankValueOf(const FieldType& type)
{
    switch (type.kind) {
    case FieldKind::Number:
    case FieldKind::Reference: return std::clamp<qint64>(0, type.least, type.most);
    case FieldKind::Choice: return type.options.front().key;
    case FieldKind::Record: return QJsonObject();
    case FieldKind::List: return QJsonArray();
    default: return QString();
    }
}

/// A record's JSON leaves out its defaults, and a form wants them.
QJsonObject withDefaults(const FieldType& record, const QJsonObject& fields)
{
    QJsonObject values = record.defaults;
    for (auto field = fields.begin(); field != fields.end(); ++field)
        values[field.key()] = *field;
    return values;
}

FieldEditor makeValueEditor(const FieldInfo& field, const OnEdit& onEdit, const Form::CustomEditors& editors)
{
    const FieldEditor editor = editors(field, onEdit);
    return editor.widget ? editor : makeFieldEditor(field, onEdit);
}

/// Two fields stand side by side, and more in a form.
FieldEditor makeRecordEditor(const FieldType& record, const OnEdit& onEdit, const Form::CustomEditors& editors)
{
    const auto values = std::make_shared<QJsonObject>(record.defaults);
    const auto change = [values, onEdit](const FieldChange& edit) {
        QJsonObject edited = *values;
        const QJsonObject changed = edit.of(edited);
        edited[changed.begin().key()] = changed.begin().value();
        onEdit(edited);
    };

    if (record.fields.size() > 2) {
        auto* form = new Form(record.fields, change, editors);
        return {form,
                [=](const QJsonValue& value) { form->showValues(*values = withDefaults(record, value.toObject())); }};
    }

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});

    std::vector<FieldEditor> parts;
    for (const FieldInfo& field : record.fields) {
        parts.push_back(makeValueEditor(field, [=](const QJsonValue& value) { change({{field}, value}); }, editors));
        QWidget* part = parts.back().widget;
        part->setObjectName(field.key);
        setSpokenName(part, field.label);
        keepTranslated(part, [part, label = field.label] { part->setToolTip(label.toString()); });
        layout->addWidget(part, 1);
    }
    return {row, [=](const QJsonValue& value) {
                *values = withDefaults(record, value.toObject());
                for (size_t i = 0; i < parts.size(); ++i)
                    parts[i].show(values->value(record.fields[i].key));
            }};
}

/// A record under a button that opens it. Its form is made when it is first shown.
class InnerRecord : public QWidget
{
public:
    InnerRecord(QAbstractButton* opener, FieldType record, OnEdit onEdit, Form::CustomEditors editors)
        : m_opener(opener)
        , m_record(std::move(record))
        , m_onEdit(std::move(onEdit))
        , m_editors(std::move(editors))
    {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->addWidget(opener);
        opener->setFont(scaledFont(font(), 1, true));
        connect(opener, &QAbstractButton::toggled, this, [this] { showForm(); });
    }

    void showValue(const QJsonValue& value, bool isOpen)
    {
        m_value = value;
        m_opener->setChecked(isOpen);
        showForm();
    }

private:
    void showForm()
    {
        if (!m_form.widget && m_opener->isChecked()) {
            m_form = makeRecordEditor(m_record, m_onEdit, m_editors);
            m_form.widget->setContentsMargins(nestingIndent, 0, 0, 4);
            layout()->addWidget(m_form.widget);
            chainTabOrder(m_opener, m_form.widget);
        }
        if (m_form.widget) {
            m_form.show(m_value);
            m_form.widget->setVisible(m_opener->isChecked());
        }
    }

    QAbstractButton* m_opener;
    FieldType m_record;
    OnEdit m_onEdit;
    Form::CustomEditors m_editors;
    QJsonValue m_value;
    FieldEditor m_form;
};

FieldEditor makeFoldedRecord(const FieldInfo& field, const OnEdit& onEdit, const Form::CustomEditors& editors)
{
    QToolButton* fold = makeFold("open", field.label);
    auto* inner = new InnerRecord(fold, field.type, onEdit, editors);

    // It opens when it gets content, and otherwise stays as the user left it.
    const auto show = [inner, fold, wasBlank = std::make_shared<bool>(true)](const QJsonValue& value) {
        const bool isBlank = value.toObject().isEmpty();
        inner->showValue(value, (std::exchange(*wasBlank, isBlank) && !isBlank) || fold->isChecked());
    };
    return {.widget = inner, .show = show, .hasOwnLabel = true};
}

FieldEditor makeOptionalRecord(const FieldInfo& field, const OnEdit& onEdit, const Form::CustomEditors& editors)
{
    QCheckBox* box = makeCheckBox(field.label);
    box->setObjectName("present");
    QObject::connect(box, &QCheckBox::clicked, box,
                     [onEdit](bool isPresent) { onEdit(isPresent ? QJsonValue(QJsonObject()) : QJsonValue()); });

    auto* inner = new InnerRecord(box, *field.type.item, onEdit, editors);
    return {.widget = inner,
            .show = [inner](const QJsonValue& value) { inner->showValue(value, value.isObject()); },
            .hasOwnLabel = true};
}

FieldEditor makeOptionalChoice(const FieldType& choice, const OnEdit& onEdit)
{
    std::vector<ListedValue> entries{{QJsonValue(), Text::verbatim("–")}};
    for (const Option& option : choice.options)
        entries.push_back({option.key, option.label});
    return makeListEditor([entries] { return entries; }, onEdit);
}

class ItemList : public QWidget
{
public:
    ItemList(FieldInfo field, OnEdit onEdit, Form::CustomEditors editors)
        : m_field(std::move(field))
        , m_onEdit(std::move(onEdit))
        , m_editors(std::move(editors))
        , m_add(makeFlatButton({"add-" + m_field.key, translate("Form", "Add"), "add"}, [this] { add(); }))
    {
        auto* heading = new QHBoxLayout;
        heading->addWidget(makeLabel(m_field.label));
        heading->addWidget(m_add);
        heading->addStretch();

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(3);
        layout->addLayout(heading);
    }

    ItemList(FieldInfo field, OnEdit onEdit, Form::CustomEditors editors,
             const std::function<FieldEditor(const OnEdit&)>& makeAdder)
        : m_field(std::move(field))
        , m_onEdit(std::move(onEdit))
        , m_editors(std::move(editors))
        , m_adder(makeAdder([this](const QJsonValue& item) { m_onEdit(m_items + item); }))
        , m_add(m_adder.widget)
    {
        m_add->setObjectName("add");
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(3);
        layout->addWidget(m_add);
        setFocusProxy(m_add);
    }

    /// Rows are kept, so that the one that is being typed in keeps the focus.
    void showItems(const QJsonArray& items)
    {
        m_items = items;
        // A long list comes a few rows at a time, so that it does not hold the window.
        constexpr int rowsAtOnce = 6;
        for (int added = 0; added < rowsAtOnce && std::ssize(m_rows) < items.size(); ++added)
            addRow();
        if (std::ssize(m_rows) < items.size())
            QTimer::singleShot(1, this, [this] { showItems(m_items); });

        for (qsizetype i = 0; i < std::ssize(m_rows); ++i) {
            if (i < items.size())
                m_rows[size_t(i)].show(items[i]);
            m_rows[size_t(i)].widget->setVisible(i < items.size());
        }
        m_add->setEnabled(items.size() < m_field.type.most);
        if (m_adder.show)
            m_adder.show({});
    }

private:
    QToolButton* makeFlatButton(const ActionSpec& spec, const std::function<void()>& work)
    {
        QToolButton* button = makeButton(makeAction(this, spec, work), Qt::ToolButtonIconOnly);
        button->setAutoRaise(true);
        button->setIconSize({16, 16});
        return button;
    }

    void add()
    {
        QJsonArray items = m_items;
        items << blankValueOf(*m_field.type.item);
        m_onEdit(items);

        if (m_items.size() == items.size() && std::ssize(m_rows) >= items.size())
            fieldsIn(*m_rows[size_t(items.size() - 1)].widget).first()->setFocus();
    }

    void addRow()
    {
        const qsizetype index = std::ssize(m_rows);
        const OnEdit replace = [this, index](const QJsonValue& value) {
            QJsonArray items = m_items;
            items[index] = value;
            m_onEdit(items);
        };
        const auto remove = [this, index] {
            QJsonArray items = m_items;
            items.removeAt(index);
            m_onEdit(items);
        };

        const FieldInfo item{m_field.key + "-item", Text::verbatim("%1.").arg(index + 1), *m_field.type.item};
        const FieldEditor editor = item.type.kind == FieldKind::Record ? makeRecordEditor(item.type, replace, m_editors)
                                                                       : makeValueEditor(item, replace, m_editors);
        editor.widget->setObjectName(item.key);
        setSpokenName(editor.widget, m_field.label);

        auto* row = new QWidget;
        auto* parts = new QHBoxLayout(row);
        parts->setContentsMargins(m_adder.widget ? 0 : nestingIndent, 0, 0, item.type.fields.size() > 2 ? 8 : 0);
        parts->setSpacing(2);
        parts->addWidget(editor.widget, 1);
        parts->addWidget(makeFlatButton({"remove-" + m_field.key, translate("Form", "Remove"), "remove"}, remove), 0,
                         Qt::AlignTop);
        static_cast<QBoxLayout*>(layout())->insertWidget(m_adder.widget ? int(index) : -1, row);

        chainTabOrder(m_rows.empty() ? m_add : fieldsIn(*m_rows.back().widget).last(), row);
        if (m_adder.widget)
            setTabOrder(fieldsIn(*row).last(), m_add);
        m_rows.push_back({row, editor.show});
    }

    FieldInfo m_field;
    OnEdit m_onEdit;
    Form::CustomEditors m_editors;
    FieldEditor m_adder; ///< empty where a button adds a blank item
    QWidget* m_add;
    QJsonArray m_items;
    std::vector<FieldEditor> m_rows;
};

} // namespace

Form::CustomEditors nestedEditors(const Form::CustomEditors& special)
{
    return [special](const FieldInfo& field, const OnEdit& onEdit) -> FieldEditor {
        if (FieldEditor editor = special ? special(field, onEdit) : FieldEditor(); editor.widget)
            return editor;

        if (field.type.kind == FieldKind::Record)
            return makeFoldedRecord(field, onEdit, nestedEditors(special));
        if (field.type.kind == FieldKind::List) {
            auto* list = new ItemList(field, onEdit, nestedEditors(special));
            return {.widget = list,
                    .show = [list](const QJsonValue& value) { list->showItems(value.toArray()); },
                    .hasOwnLabel = true};
        }
        if (field.type.kind != FieldKind::Optional)
            return {};

        switch (field.type.item->kind) {
        case FieldKind::Record: return makeOptionalRecord(field, onEdit, nestedEditors(special));
        case FieldKind::Choice: return makeOptionalChoice(*field.type.item, onEdit);
        case FieldKind::Number: return makeOptionalNumberEditor(*field.type.item, onEdit);
        default: return {};
        }
    };
}

FieldEditor makeListOfChoices(const FieldInfo& field, const OnEdit& onEdit, const Form::CustomEditors& editors,
                              const std::function<FieldEditor(const OnEdit&)>& makeAdder)
{
    auto* list = new ItemList(field, onEdit, editors, makeAdder);
    return {list, [list](const QJsonValue& value) { list->showItems(value.toArray()); }};
}

FieldEditor makeTypedEditor(const std::function<std::optional<QJsonValue>(const QString&)>& read,
                            const std::function<QString(const QJsonValue&)>& write, const OnEdit& onEdit)
{
    auto* line = new QLineEdit;
    const auto shown = std::make_shared<QJsonValue>();

    const auto rewrite = [=] {
        line->setText(write(*shown));
        line->setPalette({});
    };
    QObject::connect(line, &QLineEdit::editingFinished, line, rewrite);
    QObject::connect(line, &QLineEdit::textEdited, line, [=](const QString& words) {
        const auto value = read(words.trimmed());
        QPalette palette;
        if (!value)
            palette.setColor(QPalette::Text, QColor(0xe0, 0x45, 0x3a));
        line->setPalette(palette);
        if (value)
            onEdit(*value);
    });

    // Words that already mean the value stay as they were typed.
    return {line, [=](const QJsonValue& value) {
                *shown = value;
                if (read(line->text().trimmed()) != value)
                    rewrite();
            }};
}

FieldEditor makeOptionalNumberEditor(const FieldType& number, const OnEdit& onEdit)
{
    const auto read = [number](const QString& words) -> std::optional<QJsonValue> {
        bool isNumber = false;
        const int value = words.toInt(&isNumber);
        if (isNumber && number.readNumber(value))
            return value;
        return words.isEmpty() ? std::optional(QJsonValue()) : std::nullopt;
    };
    return makeTypedEditor(
        read, [](const QJsonValue& value) { return value.isDouble() ? QString::number(value.toInt()) : QString(); },
        onEdit);
}

} // namespace kostka
