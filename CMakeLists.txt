cmake_minimum_required(VERSION 3.22)
project(Kostka VERSION 0.1.0 LANGUAGES CXX)

option(KOSTKA_DESKTOP "Build the programs too, not only libgame" ON)
option(KOSTKA_TESTS "Build the tests and benchmarks" ON)
option(KOSTKA_WERROR "Treat warnings as errors" OFF)
option(KOSTKA_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(KOSTKA_FUZZ "Build the fuzzer, with the sanitizers; needs clang" OFF)

# Most of a file's time goes into headers and templates, so a library is compiled a folder at a time.
option(CMAKE_UNITY_BUILD "Compile the sources in batches" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(Sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(CreatureText REQUIRED IMPORTED_TARGET yaml-cpp md4c)

include(cmake/Kostka.cmake)

add_subdirectory(libgame)

if(KOSTKA_DESKTOP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Network Widgets Svg Multimedia LinguistTools)
    pkg_check_modules(Httplib REQUIRED IMPORTED_TARGET cpp-httplib)
    pkg_check_modules(Qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
    add_subdirectory(resources)
    add_subdirectory(translations)
    add_subdirectory(editors)
    add_subdirectory(app)
endif()

if(KOSTKA_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

if(KOSTKA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

add_subdirectory(packaging)
