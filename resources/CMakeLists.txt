file(GLOB_RECURSE pictures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg)
kostka_resources(kostka_art PREFIX / FILES ${pictures})
