#pragma once

#include "editors/common/forms/Form.h"
#include "libgame/core/ContentTranslations.h"

namespace kostka::battle {

/// A name is shown translated, but not while it is being typed: "Guards" may be the start of another.
template <class Record>
QString nameInForm(const QString& stored, const ContentTranslations& translations, const RecordForm<Record>& form)
{
    const bool isBeingTyped = stored == form.record().name && form.isAncestorOf(form.window()->focusWidget());
    return isBeingTyped ? stored : translations.text(stored).toString();
}

} // namespace kostka::battle
