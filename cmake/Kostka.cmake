# Compiler settings, and the functions that every target is made with.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${KOSTKA_WERROR}>:/WX>)
else()
    # Records are built with designated initialisers that leave the other fields at their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${KOSTKA_WERROR}>:-Werror>)
    # At -O3 g++ 12 takes longer and raises false alarms inside the standard library.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(KOSTKA_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(KOSTKA_SANITIZE OR KOSTKA_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# kostka_sources(<target>)
# A target is a folder: it gets every source under the present one, except under folders that are targets themselves.
function(kostka_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    file(GLOB_RECURSE inner_targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    foreach(inner IN LISTS inner_targets)
        cmake_path(GET inner PARENT_PATH folder)
        list(FILTER sources EXCLUDE REGEX "^${folder}/")
    endforeach()
    target_sources(${target} PRIVATE ${sources})

    # A batch size of 0 asks for the whole target in one piece, as clang-tidy reads it fastest.
    if(NOT CMAKE_UNITY_BUILD_BATCH_SIZE STREQUAL "0")
        set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    endif()
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${target}/${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# kostka_precompile(<target> [<header>...])
# Reading a game's records takes half of a source's time, so a target that uses them everywhere names their header.
function(kostka_precompile target)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ REGEX "^[^<]" OUTPUT_VARIABLE headers)
    target_precompile_headers(${target} PRIVATE <QCoreApplication> <QJsonArray> <QJsonObject> <QRegularExpression>
        <tl/expected.hpp> <bitset> <map> <set> <variant> ${headers})
endfunction()

# kostka_library(<name> [PCH <target>] LINKS ...)
# The library of the present folder. PCH names the target whose precompiled header this one shares.
function(kostka_library name)
    cmake_parse_arguments(ARG "" "PCH" "LINKS" ${ARGN})
    add_library(${name} STATIC)
    kostka_sources(${name})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(${name} PUBLIC ${ARG_LINKS})
    if(ARG_PCH)
        target_precompile_headers(${name} REUSE_FROM ${ARG_PCH})
    endif()

    # packaging/Library.cmake installs these.
    cmake_path(APPEND PROJECT_SOURCE_DIR libgame OUTPUT_VARIABLE libgame)
    cmake_path(IS_PREFIX libgame ${CMAKE_CURRENT_SOURCE_DIR} is_in_libgame)
    if(is_in_libgame)
        set_property(GLOBAL APPEND PROPERTY KOSTKA_LIBGAME ${name})
    endif()
endfunction()

# kostka_resources(<name> <arguments of qt_add_resources>)
# Nothing refers to a resource's symbols, so its object file is handed to every program that links <name>.
function(kostka_resources name)
    add_library(${name} OBJECT)
    target_link_libraries(${name} PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:${name}>)
    qt_add_resources(${name} ${name} ${ARGN})
endfunction()

# kostka_content(<library> <folder>)
# Builds the files of resources/<folder> into a library of libgame, as :/<folder>. Its code calls Q_INIT_RESOURCE(<folder>).
function(kostka_content library folder)
    set(root ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB_RECURSE entries CONFIGURE_DEPENDS RELATIVE ${root} ${root}/${folder}/*)
    list(TRANSFORM entries REPLACE "^.+$" "<file alias=\"\\0\">${root}/\\0</file>")
    list(JOIN entries "\n" entries)
    file(CONFIGURE OUTPUT ${folder}.qrc CONTENT "<RCC><qresource>\n@entries@\n</qresource></RCC>\n" @ONLY)

    qt_add_resources(source ${CMAKE_CURRENT_BINARY_DIR}/${folder}.qrc)
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
    target_sources(${library} PRIVATE ${source})
endfunction()
