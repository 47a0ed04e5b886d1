#pragma once

#include <QAbstractItemView>

namespace kostka {

/// Makes a row current. Qt would send a screen reader there even while another widget has the focus.
inline void showCurrent(QAbstractItemView& list, int row)
{
    const QSignalBlocker quiet(list.hasFocus() ? nullptr : list.selectionModel());
    list.setCurrentIndex(list.model()->index(row, 0));
    list.scrollTo(list.currentIndex());
    list.viewport()->update();
}

} // namespace kostka
