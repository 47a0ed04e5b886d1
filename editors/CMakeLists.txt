# The tabs. Each knows editors/common and its own game, and no other tab.

set(CMAKE_AUTOMOC ON)

set(widget_headers <QAction> <QApplication> <QBoxLayout> <QLabel> <QLineEdit> <QListWidget> <QMenu> <QMouseEvent> <QPainter>
    <QSettings> <QTimer> <QToolButton> <thread>)

add_subdirectory(common)
add_subdirectory(sound)
add_subdirectory(battle)
add_subdirectory(szewc)
add_subdirectory(combat)
add_subdirectory(dungeon)
