#pragma once

#include "editors/common/forms/Form.h"
#include "libgame/battle/Stock.h"
#include "libgame/core/ContentTranslations.h"

namespace kostka::battle {

/// What is typed replaces the name itself, so an author's own name is shown as it was written. One of ours is shown
/// translated, but not while it is being typed: "Guards" may be the start of another.
template <class Record>
QString nameInForm(const QString& stored, const ContentTranslations& translations, const RecordForm<Record>& form)
{
    const bool isBeingTyped = stored == form.record().name && form.isAncestorOf(form.window()->focusWidget());
    return isBeingTyped || !isStockName(stored) ? stored : translations.text(stored).toString();
}

} // namespace kostka::battle
