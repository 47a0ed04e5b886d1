# libFuzzer brings the main function. The ordinary tests compile the same target, and feed it themselves.

add_executable(kostka-skeldal-fuzzer SkeldalTarget.cpp ../support/SkeldalBytes.cpp)
target_link_libraries(kostka-skeldal-fuzzer PRIVATE kostka_dungeon)
target_link_options(kostka-skeldal-fuzzer PRIVATE -fsanitize=fuzzer)

add_executable(kostka-script-fuzzer ScriptFuzzer.cpp ScriptTarget.cpp)
target_compile_definitions(kostka-script-fuzzer PRIVATE KOSTKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(kostka-script-fuzzer PRIVATE kostka_dungeon)
target_link_options(kostka-script-fuzzer PRIVATE -fsanitize=fuzzer)
