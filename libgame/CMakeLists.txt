# Rules, computer players and file formats. Only QtCore is linked, so the build keeps the GUI out.

add_subdirectory(core)
add_subdirectory(audio)
add_subdirectory(szewc)
add_subdirectory(battle)
add_subdirectory(combat)
add_subdirectory(dungeon)
