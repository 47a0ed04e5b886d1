# libFuzzer brings the main function. The ordinary tests compile the same targets, and feed them themselves.

# kostka_fuzzer(<program> SOURCES ... LINKS ...)
function(kostka_fuzzer program)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
    add_executable(${program} Fuzzer.cpp ../support/TestFiles.cpp ${ARG_SOURCES})
    target_compile_definitions(${program} PRIVATE KOSTKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${program} PRIVATE ${ARG_LINKS})
    target_link_options(${program} PRIVATE -fsanitize=fuzzer)
endfunction()

kostka_fuzzer(kostka-skeldal-fuzzer
    SOURCES SkeldalFuzzer.cpp SkeldalTarget.cpp ../support/dungeon/SkeldalBytes.cpp
    LINKS kostka_dungeon)

kostka_fuzzer(kostka-script-fuzzer
    SOURCES ScriptFuzzer.cpp ScriptTarget.cpp
    LINKS kostka_dungeon)

kostka_fuzzer(kostka-reader-fuzzer
    SOURCES ReaderFuzzer.cpp Readers.cpp
    LINKS kostka_battle kostka_bestiary kostka_dungeon kostka_szewc)
