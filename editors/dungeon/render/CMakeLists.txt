# Painting with no widgets, so that an export can use it too.
kostka_library(kostka_dungeon_render LINKS kostka_dungeon kostka_art Qt6::Gui Qt6::Svg)
kostka_precompile(kostka_dungeon_render <QPainter> <QPainterPath> libgame/dungeon/play/state/World.h)
