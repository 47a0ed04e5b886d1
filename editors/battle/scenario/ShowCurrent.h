#pragma once

#include <QListWidget>

namespace kostka::battle {

/// Makes a row current. Qt would send a screen reader there even while another widget has the focus.
inline void showCurrent(QListWidget& list, int row)
{
    const QSignalBlocker quiet(list.hasFocus() ? nullptr : list.selectionModel());
    list.setCurrentRow(row);
    list.scrollToItem(list.currentItem());
    list.viewport()->update();
}

} // namespace kostka::battle
