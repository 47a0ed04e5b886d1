# libFuzzer brings the main function. The ordinary tests compile the same target, and feed it themselves.

add_executable(kostka-skeldal-fuzzer SkeldalTarget.cpp ../support/SkeldalBytes.cpp)
target_link_libraries(kostka-skeldal-fuzzer PRIVATE kostka_dungeon)
target_link_options(kostka-skeldal-fuzzer PRIVATE -fsanitize=fuzzer)

add_executable(kostka-script-fuzzer ScriptFuzzer.cpp ScriptTarget.cpp)
target_compile_definitions(kostka-script-fuzzer PRIVATE KOSTKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(kostka-script-fuzzer PRIVATE kostka_dungeon)
target_link_options(kostka-script-fuzzer PRIVATE -fsanitize=fuzzer)

add_executable(kostka-reader-fuzzer ReaderFuzzer.cpp Readers.cpp ../support/TestFiles.cpp)
target_compile_definitions(kostka-reader-fuzzer PRIVATE KOSTKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(kostka-reader-fuzzer PRIVATE kostka_battle kostka_bestiary kostka_dungeon kostka_szewc)
target_link_options(kostka-reader-fuzzer PRIVATE -fsanitize=fuzzer)
