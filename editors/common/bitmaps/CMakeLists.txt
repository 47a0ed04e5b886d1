kostka_library(kostka_bitmaps LINKS kostka_core Qt6::Gui)
