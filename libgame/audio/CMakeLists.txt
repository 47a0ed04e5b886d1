kostka_library(kostka_audio PCH kostka_core LINKS kostka_core)

add_subdirectory(files)
