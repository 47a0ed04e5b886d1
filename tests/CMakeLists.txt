# Tests are gathered into two programs, because linking takes longer than most tests do.
# Each tst_<Name>.cpp holds the class Test<Name>, and is one entry for CTest.

find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(CMAKE_AUTOMOC ON)

# With the usual 100 rounds of RapidCheck, these take minutes under the sanitizers.
set(slow_properties BattleComputer Ring SkeldalRoundTrip)

# kostka_tests(<program> FOLDERS ... SOURCES ... LINKS ... HEADERS <to precompile> ...)
function(kostka_tests program)
    cmake_parse_arguments(ARG "" "" "FOLDERS;SOURCES;LINKS;HEADERS" ${ARGN})
    list(TRANSFORM ARG_FOLDERS APPEND /tst_*.cpp)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARG_FOLDERS})

    # These limit a process's memory and files in ways that only Linux has.
    if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
        list(FILTER files EXCLUDE REGEX "/tst_(Hardship|Limits)\\.cpp$")
    endif()

    add_executable(${program} support/Catalogue.cpp support/Registry.cpp support/TestFiles.cpp ${ARG_SOURCES} ${files})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${program} PRIVATE Qt6::Test ${ARG_LINKS})
    kostka_precompile(${program} <QTest> libgame/combat/Table.h libgame/dungeon/play/Playthrough.h ${ARG_HEADERS})
    target_compile_definitions(${program} PRIVATE KOSTKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

    if(NOT CMAKE_UNITY_BUILD_BATCH_SIZE STREQUAL "0")
        set_target_properties(${program} PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
    endif()

    # Optimising the tests themselves costs more time than it saves.
    target_compile_options(${program} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME_WE)
        string(REPLACE tst_ "" name ${name})
        add_test(NAME ${name} COMMAND ${program} Test${name})
        set(rounds 100)
        if(KOSTKA_SANITIZE AND name IN_LIST slow_properties)
            set(rounds 20)
        endif()
        set_tests_properties(${name} PROPERTIES TIMEOUT 300
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1942 max_success=${rounds}")
    endforeach()
endfunction()

kostka_tests(kostka-model-tests
    FOLDERS libgame
    SOURCES fuzz/Readers.cpp fuzz/ScriptTarget.cpp fuzz/SkeldalTarget.cpp support/dungeon/Autoplayer.cpp support/dungeon/BruteForce.cpp support/Fight.cpp
        support/dungeon/HiddenThings.cpp support/ModelMain.cpp support/dungeon/OwnRoute.cpp support/dungeon/RandomEdits.cpp support/dungeon/RandomPuzzle.cpp support/dungeon/SkeldalBytes.cpp
    LINKS kostka_audio_files kostka_battle kostka_szewc kostka_dungeon kostka_combat kostka_bestiary PkgConfig::Sndfile rapidcheck
    HEADERS <rapidcheck.h>)
target_sources(kostka-model-tests PRIVATE support/dungeon/bots/Bot.cpp support/dungeon/bots/CarefulBot.cpp support/dungeon/bots/Explorer.cpp)

if(KOSTKA_DESKTOP)
    kostka_tests(kostka-desktop-tests
        FOLDERS editors app
        SOURCES support/App.cpp support/Cli.cpp support/CombatApp.cpp support/DesktopMain.cpp support/DungeonApp.cpp support/Fight.cpp support/dungeon/HiddenThings.cpp
            support/dungeon/RandomEdits.cpp support/Tour.cpp
        LINKS kostka_shell
        HEADERS <QtWidgets>)
    target_sources(kostka-desktop-tests PRIVATE support/Browser.cpp support/Phone.cpp support/Screen.cpp support/SoundServer.cpp)
    target_link_libraries(kostka-desktop-tests PRIVATE kostka_audio_files)
    target_compile_definitions(kostka-desktop-tests PRIVATE
        KOSTKA_SOUND_MODULE_PATH="$<TARGET_FILE:kostka-sound>"
        KOSTKA_PROGRAM="$<TARGET_FILE:kostka>"
        KOSTKA_CLI="$<TARGET_FILE:kostka-cli>"
        KOSTKA_HELP_SECTIONS="${PROJECT_BINARY_DIR}/help-sections.cpp"
        KOSTKA_LRELEASE="$<TARGET_FILE:Qt6::lrelease>"
        KOSTKA_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
endif()

# The benchmarks read /proc, and their figures mean nothing under sanitizers.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT KOSTKA_SANITIZE)
    add_subdirectory(bench)
endif()
