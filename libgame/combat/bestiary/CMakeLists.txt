kostka_library(kostka_bestiary PCH kostka_core LINKS kostka_combat)
