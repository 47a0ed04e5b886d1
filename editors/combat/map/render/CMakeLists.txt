# Painting with no widgets, so that the phones' server can use it too.
kostka_library(kostka_map_render LINKS kostka_combat kostka_art Qt6::Gui Qt6::Svg kostka_bitmaps)
