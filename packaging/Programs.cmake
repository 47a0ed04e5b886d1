# The programs, their manual, and what a desktop needs to show them.

# A Qt outside the system's folders is still found after installing.
set_target_properties(kostka kostka-cli kostka-sound PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# Always bin, because kostka looks for its sound module in ../lib/kostka.
install(TARGETS kostka kostka-cli RUNTIME DESTINATION bin COMPONENT Runtime BUNDLE DESTINATION . COMPONENT Runtime)

# The README holds the credit that the built-in creatures' licence asks for.
set(manual_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/kostka)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual_folder} COMPONENT Runtime)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual_folder} COMPONENT Runtime
    FILES_MATCHING PATTERN *.md PATTERN *.png)
install(FILES ${PROJECT_BINARY_DIR}/translations/kostka_template.ts ${PROJECT_BINARY_DIR}/translations/rules_template.ts
    DESTINATION ${manual_folder} COMPONENT Runtime)

if(NOT UNIX OR APPLE)
    return()
endif()

set(id local.kostka.kostka)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT Runtime)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo COMPONENT Runtime)
install(FILES ${id}.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages COMPONENT Runtime)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/kostka.svg RENAME ${id}.svg
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps COMPONENT Runtime)

foreach(page kostka.1 kostka-cli.1)
    set(finished ${CMAKE_CURRENT_BINARY_DIR}/${page})
    configure_file(${page}.in ${finished} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${finished}.gz PATHS ${finished} FORMAT raw COMPRESSION GZip)
    install(FILES ${finished}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT Runtime)
endforeach()
