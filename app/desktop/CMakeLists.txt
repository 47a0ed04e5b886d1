set(CMAKE_AUTOMOC ON)

# The main window is a library, so that tests drive the very same one.
kostka_library(kostka_shell PCH kostka_editors
    LINKS kostka_battle_tab kostka_szewc_tab kostka_dungeon_tab kostka_combat_tab kostka_sound kostka_translations)

add_subdirectory(program)
