kostka_library(kostka_combat LINKS kostka_core)
kostka_precompile(kostka_combat libgame/core/Codecs.h libgame/combat/Table.h)
kostka_content(kostka_combat combat)

add_subdirectory(bestiary)
