set(CMAKE_AUTOMOC ON)

# The main window is a library, so that tests drive the very same one.
kostka_library(kostka_shell PCH kostka_editors
    SOURCES
        desktop/Banner.cpp
        desktop/FileMenu.cpp
        desktop/HelpWindow.cpp
        desktop/Language.cpp
        desktop/MainWindow.cpp
        desktop/PreferencesDialog.cpp
        desktop/Tab.cpp
        desktop/Tabs.cpp
        desktop/Themes.cpp
        desktop/TrackerLink.cpp
        desktop/UnsavedWorkDialog.cpp
    LINKS kostka_battle_tab kostka_szewc_tab kostka_dungeon_tab kostka_combat_tab kostka_sound kostka_translations)

add_executable(kostka WIN32 MACOSX_BUNDLE desktop/main.cpp)
target_link_libraries(kostka PRIVATE kostka_shell)
target_compile_definitions(kostka PRIVATE KOSTKA_VERSION="${PROJECT_VERSION}")

add_executable(kostka-cli
    cli/AudioCommands.cpp
    cli/BattleCommands.cpp
    cli/BestiaryCommands.cpp
    cli/CombatCommands.cpp
    cli/CombatReports.cpp
    cli/CombatRun.cpp
    cli/Command.cpp
    cli/Console.cpp
    cli/DungeonCommands.cpp
    cli/DungeonFiles.cpp
    cli/DungeonPlay.cpp
    cli/DungeonProof.cpp
    cli/Matches.cpp
    cli/Output.cpp
    cli/SearchOptions.cpp
    cli/SzewcCommands.cpp
    cli/Terminal.cpp
    cli/main.cpp)
target_link_libraries(kostka-cli PRIVATE kostka_battle kostka_szewc kostka_dungeon_render kostka_combat kostka_bestiary)
target_link_libraries(kostka-cli PRIVATE kostka_audio_files)
target_compile_definitions(kostka-cli PRIVATE KOSTKA_VERSION="${PROJECT_VERSION}")
target_precompile_headers(kostka-cli PRIVATE <QCommandLineParser> <QJsonArray> <QJsonObject> <tl/expected.hpp>)

# Without it, `combat run` has no history or completion.
pkg_check_modules(Libedit IMPORTED_TARGET libedit)
if(Libedit_FOUND)
    target_link_libraries(kostka-cli PRIVATE PkgConfig::Libedit)
    target_compile_definitions(kostka-cli PRIVATE KOSTKA_HAS_LIBEDIT)
endif()
