add_subdirectory(render)

kostka_library(kostka_dungeon_tab LINKS kostka_editors kostka_sound kostka_dungeon_render kostka_bestiary)
kostka_precompile(kostka_dungeon_tab ${widget_headers} libgame/dungeon/play/Playthrough.h)
