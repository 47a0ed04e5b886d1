#pragma once

#include "editors/common/forms/Form.h"

class QDialog;

namespace kostka::combat {

/// Opens a dialog around `content`. OK closes it if `accept` returns true. It deletes itself.
QDialog* openFormDialog(QWidget* parent, const QString& title, QWidget* content, const std::function<bool()>& accept);

template <class Record>
void askForRecord(QWidget* parent, const QString& title, const Record& start,
                  const std::function<bool(const Record&)>& accept, const Form::CustomEditors& editors = {})
{
    auto* form = new RecordForm<Record>([](const Record& /*record*/, const QString& /*field*/) {}, editors);
    form->showRecord(start);
    openFormDialog(parent, title, form, [form, accept] { return accept(form->record()); });
}

} // namespace kostka::combat
