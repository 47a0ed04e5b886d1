# docs/benchmarks.md says what each program measures.

# kostka_bench(<program> <sources> <library> ...)
function(kostka_bench program sources)
    add_executable(${program} ${sources})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${program} PRIVATE ${ARGN})
endfunction()

add_library(kostka_bench STATIC Process.cpp Timings.cpp ../support/TestFiles.cpp)
target_link_libraries(kostka_bench PUBLIC kostka_core)
target_compile_definitions(kostka_bench PRIVATE KOSTKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

kostka_bench(kostka-battle-bench Battle.cpp kostka_bench kostka_battle)
kostka_bench(kostka-battle-tuner BattleTuner.cpp kostka_battle)
kostka_bench(kostka-dungeon-tick-bench DungeonTick.cpp kostka_bench kostka_dungeon)
kostka_bench(kostka-szewc-bench Szewc.cpp kostka_bench kostka_szewc)

if(KOSTKA_DESKTOP)
    add_library(kostka_desktop_bench STATIC
        ../support/App.cpp ../support/DungeonApp.cpp ../support/SoundServer.cpp)
    target_link_libraries(kostka_desktop_bench PUBLIC kostka_bench kostka_shell Qt6::Test)

    kostka_bench(kostka-battle-field-bench BattleField.cpp kostka_desktop_bench)
    kostka_bench(kostka-combat-bench Combat.cpp kostka_desktop_bench)
    kostka_bench(kostka-dungeon-editor-bench DungeonEditor.cpp kostka_desktop_bench)
    kostka_bench(kostka-dungeon-view-bench DungeonView.cpp kostka_dungeon_render)
    kostka_bench(kostka-sound-bench Sound.cpp kostka_desktop_bench kostka_audio_files kostka_szewc)
    kostka_bench(kostka-startup-bench "Screen.cpp;Startup.cpp;../support/SoundServer.cpp" kostka_bench kostka_audio)
endif()
