#pragma once

#include "editors/common/FieldEditors.h"
#include "libgame/core/Description.h"

#include <QWidget>

class QFormLayout;

namespace kostka {

/// The form builder: a row for each labelled field of a description.
/// Each editor's object name is the way to its field, such as "action.target.sector".
class Form : public QWidget
{
public:
    /// Lets a tab bring its own editor for a field, such as a list for a reference. No widget means the usual one.
    using CustomEditors = std::function<FieldEditor(const FieldInfo&, const OnEdit&)>;

    /// Gets the changed field as a record with that one key, and the editor's name.
    using OnChange = std::function<void(const QJsonObject& change, const QString& name)>;

    Form(const std::vector<FieldInfo>& fields, OnChange onChange, CustomEditors customEditors = {});

    void showValues(const QJsonObject& values);

private:
    /// The fields from the top record down to the one that is edited.
    using Way = std::vector<FieldInfo>;

    void addRows(const std::vector<FieldInfo>& fields, const Way& parents);
    void addRow(const FieldInfo& field, QWidget* editor);
    QWidget* addEditor(const Way& way);

    QFormLayout* m_layout;
    OnChange m_onChange;
    CustomEditors m_customEditors;
    QJsonObject m_values;
    std::vector<std::function<void()>> m_refreshers;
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
              [this, onEdit](const QJsonObject& change, const QString& name) {
                  if (const auto edited = descriptionOf<Record>().read(change, m_record)) {
                      showRecord(*edited);
                      onEdit(*edited, name);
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
