kostka_library(kostka_combat PCH kostka_core LINKS kostka_core)

add_subdirectory(bestiary)
