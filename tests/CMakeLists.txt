# Tests are gathered into two programs, because linking takes longer than most tests do.
# Each tst_<Name>.cpp holds the class Test<Name>, and is one entry for CTest.

find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(CMAKE_AUTOMOC ON)

# kostka_tests(<program> FOLDERS ... SOURCES ... LINKS ... HEADERS <to precompile> ...)
function(kostka_tests program)
    cmake_parse_arguments(ARG "" "" "FOLDERS;SOURCES;LINKS;HEADERS" ${ARGN})
    list(TRANSFORM ARG_FOLDERS APPEND /tst_*.cpp)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARG_FOLDERS})

    add_executable(${program} support/Registry.cpp support/TestFiles.cpp ${ARG_SOURCES} ${files})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${program} PRIVATE Qt6::Test ${ARG_LINKS})
    target_precompile_headers(${program} PRIVATE <QTest> <QJsonArray> <QJsonObject> <tl/expected.hpp> ${ARG_HEADERS})
    target_compile_definitions(${program} PRIVATE KOSTKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

    # Optimising the tests themselves costs more time than it saves.
    target_compile_options(${program} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME_WE)
        string(REPLACE tst_ "" name ${name})
        add_test(NAME ${name} COMMAND ${program} Test${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1942")
    endforeach()
endfunction()

kostka_tests(kostka-model-tests
    FOLDERS libgame
    SOURCES fuzz/ScriptTarget.cpp fuzz/SkeldalTarget.cpp support/Autoplayer.cpp support/Fight.cpp
        support/ModelMain.cpp support/OwnRoute.cpp support/RandomEdits.cpp support/SkeldalBytes.cpp
    LINKS kostka_audio_files kostka_battle kostka_szewc kostka_dungeon kostka_combat kostka_bestiary PkgConfig::Sndfile rapidcheck
    HEADERS <rapidcheck.h>)

add_executable(kostka-battle-balance-bench bench/BattleBalance.cpp)
set_target_properties(kostka-battle-balance-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(kostka-battle-balance-bench PRIVATE kostka_battle)

add_executable(kostka-dungeon-tick-bench bench/DungeonTick.cpp bench/Timings.cpp)
set_target_properties(kostka-dungeon-tick-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(kostka-dungeon-tick-bench PRIVATE kostka_dungeon)

add_executable(kostka-szewc-bench bench/Process.cpp bench/Szewc.cpp support/TestFiles.cpp)
set_target_properties(kostka-szewc-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(kostka-szewc-bench PRIVATE kostka_szewc)
target_compile_definitions(kostka-szewc-bench PRIVATE KOSTKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(KOSTKA_DESKTOP)
    kostka_tests(kostka-desktop-tests
        FOLDERS editors app
        SOURCES support/App.cpp support/DesktopMain.cpp support/DungeonApp.cpp support/RandomEdits.cpp
        LINKS kostka_shell
        HEADERS <QtWidgets>)
    target_sources(kostka-desktop-tests PRIVATE bench/Screen.cpp support/SoundServer.cpp)
    target_link_libraries(kostka-desktop-tests PRIVATE kostka_audio_files)
    target_compile_definitions(kostka-desktop-tests PRIVATE
        KOSTKA_SOUND_MODULE_PATH="$<TARGET_FILE:kostka-sound>"
        KOSTKA_PROGRAM="$<TARGET_FILE:kostka>"
        KOSTKA_CLI="$<TARGET_FILE:kostka-cli>"
        KOSTKA_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

    add_executable(kostka-dungeon-view-bench bench/DungeonView.cpp)
    set_target_properties(kostka-dungeon-view-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(kostka-dungeon-view-bench PRIVATE kostka_dungeon_render)

    add_executable(kostka-battle-field-bench bench/BattleField.cpp bench/Timings.cpp support/App.cpp)
    set_target_properties(kostka-battle-field-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(kostka-battle-field-bench PRIVATE kostka_shell Qt6::Test)

    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        add_executable(kostka-startup-bench bench/Process.cpp bench/Screen.cpp bench/Startup.cpp support/SoundServer.cpp)
        set_target_properties(kostka-startup-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(kostka-startup-bench PRIVATE kostka_audio)

        add_executable(kostka-sound-bench
            bench/Process.cpp bench/Sound.cpp bench/Timings.cpp support/App.cpp support/SoundServer.cpp)
        set_target_properties(kostka-sound-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(kostka-sound-bench PRIVATE kostka_shell kostka_audio_files kostka_szewc Qt6::Test)

        add_executable(kostka-combat-bench bench/Combat.cpp bench/Process.cpp bench/Timings.cpp support/App.cpp)
        set_target_properties(kostka-combat-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(kostka-combat-bench PRIVATE kostka_shell Qt6::Test)

        add_executable(kostka-dungeon-editor-bench
            bench/DungeonEditor.cpp bench/Process.cpp bench/Timings.cpp support/App.cpp support/DungeonApp.cpp)
        set_target_properties(kostka-dungeon-editor-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(kostka-dungeon-editor-bench PRIVATE kostka_shell Qt6::Test)
    endif()
endif()
