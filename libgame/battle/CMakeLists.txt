kostka_library(kostka_battle PCH kostka_core LINKS kostka_core)
kostka_content(kostka_battle scenarios)
