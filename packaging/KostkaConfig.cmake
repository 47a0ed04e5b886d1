# Read by find_package(Kostka). The libraries are static, so a program links their private dependencies too.

include(CMakeFindDependencyMacro)

find_dependency(Qt6 6.4 COMPONENTS Core)
find_dependency(Threads)
find_dependency(tl-expected)
find_dependency(PkgConfig)

pkg_check_modules(Uchardet QUIET IMPORTED_TARGET uchardet)
pkg_check_modules(Sndfile QUIET IMPORTED_TARGET sndfile)
pkg_check_modules(CreatureText QUIET IMPORTED_TARGET yaml-cpp md4c)
if(NOT Uchardet_FOUND OR NOT Sndfile_FOUND OR NOT CreatureText_FOUND)
    set(Kostka_FOUND FALSE)
    set(Kostka_NOT_FOUND_MESSAGE "Kostka needs uchardet, sndfile, yaml-cpp and md4c, and pkg-config does not find them all.")
    return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/KostkaTargets.cmake)
