# The tabs. Each knows editors/common and its own game, and no other tab.

set(CMAKE_AUTOMOC ON)

add_subdirectory(common)
add_subdirectory(sound)
add_subdirectory(battle)
add_subdirectory(szewc)
add_subdirectory(combat)
add_subdirectory(dungeon)
