# docs/benchmarks.md says what each benchmark measures.

# kostka_bench(<program> SOURCES ... LINKS ...)
function(kostka_bench program)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
    add_executable(${program} Benchmarks.cpp Process.cpp Timings.cpp ../support/TestFiles.cpp ${ARG_SOURCES})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(${program} PRIVATE ${ARG_LINKS})
    target_compile_definitions(${program} PRIVATE KOSTKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endfunction()

kostka_bench(kostka-model-bench
    SOURCES Battle.cpp BattleTuner.cpp DungeonBots.cpp DungeonProof.cpp DungeonTick.cpp Szewc.cpp
        ../support/dungeon/bots/Bot.cpp ../support/dungeon/bots/CarefulBot.cpp ../support/dungeon/bots/Explorer.cpp
    LINKS kostka_battle kostka_dungeon kostka_szewc)

if(KOSTKA_DESKTOP)
    kostka_bench(kostka-desktop-bench
        SOURCES BattleField.cpp BattleMap.cpp Combat.cpp CombatPhones.cpp CombatScreens.cpp DungeonAtTable.cpp DungeonEditor.cpp
            DungeonShops.cpp DungeonView.cpp Sound.cpp Startup.cpp
            ../support/App.cpp ../support/DungeonApp.cpp ../support/Phone.cpp ../support/Screen.cpp ../support/SoundServer.cpp
        LINKS kostka_shell kostka_audio_files Qt6::Test)

    # It only drives the window. At -O0, though, its copies of templates would replace the optimised ones.
    target_compile_options(kostka-desktop-bench PRIVATE -O1)
endif()
