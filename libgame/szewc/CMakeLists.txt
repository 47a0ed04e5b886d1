kostka_library(kostka_szewc PCH kostka_core LINKS kostka_core)
