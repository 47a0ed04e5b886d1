add_subdirectory(bitmaps)

kostka_library(kostka_editors LINKS kostka_core kostka_art Qt6::Concurrent Qt6::Widgets Qt6::Svg kostka_bitmaps)
kostka_precompile(kostka_editors ${widget_headers})
