#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "libgame/core/Description.h"

#include <QSet>
#include <QWidget>

class QFormLayout;

namespace kostka {

/// The fields from the top record down to one that is edited.
using FieldWay = std::vector<FieldInfo>;

/// What the user did to one field. It can be done to any record of that type, and leaves the rest of it alone.
class FieldChange
{
public:
    FieldChange(FieldWay way, QJsonValue value);

    /// Such as "action.target.sector".
    QString name() const;

    /// Applies the change to a record with these values, and returns only the top-level field that changes.
    QJsonObject of(const QJsonObject& values) const;

    template <class Record>
    Result<Record> appliedTo(const Record& record) const
    {
        return descriptionOf(record).read(of(descriptionOf(record).values(record)), record);
    }

private:
    FieldWay m_way;
    QJsonValue m_value;
};

/// A row that a form leads with.
struct FormRow
{
    QStringList ways; ///< of its fields, such as "stats.9"

    /// With none, the row is that of its one field. With one, it repeats fields that keep their own rows too.
    Text label;
    std::vector<Text> captions; ///< over its fields; with none, the first two are shown as a range
    QString name;               ///< for setRowShown(), if it has a label
};

/// The order of a form. Fields that it does not name follow the leading ones, and ways that lead nowhere are ignored.
struct FormOutline
{
    std::vector<FormRow> leading;
    QStringList rare; ///< the ways of the fields that wait under More
};

/// The form builder: a row for each labelled field of a description.
/// Each editor's object name is the way to its field, such as "action.target.sector".
class Form : public QWidget
{
public:
    /// Lets a tab bring its own editor for a field, such as a list for a reference. No widget means the usual one.
    using CustomEditors = std::function<FieldEditor(const FieldInfo&, const OnEdit&)>;

    using OnChange = std::function<void(const FieldChange&)>;

    Form(const std::vector<FieldInfo>& fields, OnChange onChange, CustomEditors customEditors = {},
         const FormOutline& outline = {});

    /// `others` are further records that the form stands for. Fields in which they differ are marked.
    void showValues(const QJsonObject& values, const std::vector<QJsonObject>& others = {});

    /// Hides or shows a row that is irrelevant for some values of another field. An unknown name is ignored.
    void setRowShown(const QString& name, bool isShown);

private:
    void addRows(QFormLayout* layout, const std::vector<FieldInfo>& fields, const FieldWay& parents);
    void addRow(QFormLayout* layout, const FieldWay& way, QWidget* editor, bool hasOwnLabel = false);
    void addField(QFormLayout* layout, const FieldWay& way);
    void addLeadingRow(QFormLayout* layout, const std::vector<FieldInfo>& fields, const FormRow& row);
    void addFold(QFormLayout* layout, const QString& name, const Text& label, int indent,
                 const std::function<void(QFormLayout*)>& fill);
    void keepRow(const QString& name, QFormLayout* layout, QWidget* editor);
    QWidget* makeRowOfParts(const FieldWay& way);

    /// It has no widget for a record or series that has no custom editor.
    FieldEditor makeEditor(const FieldWay& way);

    /// The other records' values of that field, where they differ from the one that is shown.
    std::vector<QJsonValue> deviationsAt(const FieldWay& way) const;

    OnChange m_onChange;
    CustomEditors m_customEditors;
    QJsonObject m_values;
    std::vector<QJsonObject> m_others;
    std::vector<std::function<void()>> m_refreshers;
    std::map<QString, std::pair<QFormLayout*, QWidget*>> m_rows;
    QSet<QString> m_outlined; ///< the fields whose rows the outline places
    QSet<QString> m_hidden;
};

/// A form for one type of record.
template <class Record>
class RecordForm : public Form
{
public:
    /// `onEdit` gets the edited record, and the name of the editor that was used.
    explicit RecordForm(const std::function<void(const Record&, const QString&)>& onEdit,
                        const CustomEditors& customEditors = {})
        : Form(
              descriptionOf<Record>().fields(),
              [this, onEdit](const FieldChange& change) {
                  if (const auto edited = change.appliedTo(m_record)) {
                      showRecord(*edited);
                      onEdit(*edited, change.name());
                  }
              },
              customEditors)
    {}

    const Record& record() const { return m_record; }

    void showRecord(const Record& record)
    {
        m_record = record;
        showValues(descriptionOf<Record>().values(record));
    }

private:
    Record m_record;
};

} // namespace kostka
