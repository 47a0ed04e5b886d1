#pragma once

#include "editors/common/forms/Form.h"
#include "editors/dungeon/EditingContext.h"

namespace kostka::dungeon {

/// A widget that shows a part of the editing context. It keeps up only while it can be seen, so hidden pages cost an
/// edit nothing.
class Page : public QWidget
{
public:
    explicit Page(EditingContext& editing);

protected:
    EditingContext& editing() const { return m_editing; }

    virtual void refresh() = 0;

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    EditingContext& m_editing;
};

/// Shows the first of the records, and marks where the others differ. With none it shows a blank one, disabled.
template <class Record>
void showRecords(Form& form, const std::vector<const Record*>& records)
{
    const Description<Record>& description = descriptionOf<Record>();

    form.setEnabled(!records.empty());
    form.showValues(description.values(records.empty() ? Record() : *records.front()), description.variety(records));
}

} // namespace kostka::dungeon
