# What `cmake --install` installs: the component Runtime, which the packages hold, and Development, which is libgame.

include(GNUInstallDirs)

include(Library.cmake)

if(KOSTKA_DESKTOP)
    include(Programs.cmake)
    include(Packages.cmake)

    if(KOSTKA_TESTS AND CMAKE_SYSTEM_NAME STREQUAL Linux)
        add_test(NAME Packaging COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check $<TARGET_FILE:kostka-cli>)
        set_tests_properties(Packaging PROPERTIES TIMEOUT 60 SKIP_RETURN_CODE 77)
    endif()
endif()
