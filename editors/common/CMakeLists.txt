add_subdirectory(bitmaps)

kostka_library(kostka_editors LINKS kostka_core kostka_art Qt6::Concurrent Qt6::Widgets Qt6::Svg kostka_bitmaps)
target_precompile_headers(kostka_editors PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QJsonArray> <QJsonObject> <QLabel> <QMouseEvent> <QPainter> <QSettings>
    <QTimer> <QToolButton> <tl/expected.hpp> <bitset> <set> <thread> <variant>)
