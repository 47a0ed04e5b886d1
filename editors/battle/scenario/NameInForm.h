#pragma once

#include "editors/common/forms/Form.h"

namespace kostka::battle {

/// One of our names is shown translated, but not while it is being typed: "Guards" may be the start of another.
template <class Record>
QString nameInForm(const QString& stored, const RecordForm<Record>& form)
{
    const bool isBeingTyped = stored == form.record().name && form.isAncestorOf(form.window()->focusWidget());
    return isBeingTyped ? stored : translateContent("BattleContent", stored).toString();
}

} // namespace kostka::battle
