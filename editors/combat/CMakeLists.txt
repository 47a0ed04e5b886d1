add_subdirectory(bestiary)
add_subdirectory(map/render)
add_subdirectory(phones/server)

kostka_library(kostka_combat_tab LINKS kostka_editors kostka_combat kostka_bestiary_panel kostka_phone_server)
kostka_precompile(kostka_combat_tab ${widget_headers} libgame/combat/Table.h)
