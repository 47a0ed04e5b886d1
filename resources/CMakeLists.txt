file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.md)
kostka_resources(kostka_art PREFIX / FILES ${files})
