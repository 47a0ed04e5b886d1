kostka_library(kostka_combat PCH kostka_core LINKS kostka_core)
kostka_content(kostka_combat combat)

add_subdirectory(bestiary)
