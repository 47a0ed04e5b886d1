# Painting with no widgets, so that an export can use it too.
kostka_library(kostka_dungeon_render LINKS kostka_dungeon kostka_art Qt6::Gui Qt6::Svg)
target_precompile_headers(kostka_dungeon_render PRIVATE
    <QJsonArray> <QJsonObject> <QPainter> <QPainterPath> <tl/expected.hpp> <set> <variant>)
