add_subdirectory(bestiary)
add_subdirectory(map/render)

kostka_library(kostka_combat_tab PCH kostka_editors LINKS kostka_editors kostka_combat kostka_bestiary_panel)
