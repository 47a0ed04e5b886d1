# Every kostka_<code>.ts here becomes a language in the preferences.

file(GLOB catalogues CONFIGURE_DEPENDS kostka_*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)

kostka_resources(kostka_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# The catalogues that lupdate makes of today's source. The English one holds only plurals.
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -extensions cpp,h -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/libgame ${PROJECT_SOURCE_DIR}/editors ${PROJECT_SOURCE_DIR}/app)
list(FILTER catalogues EXCLUDE REGEX "kostka_en\\.ts$")
add_custom_target(update-translations
    COMMAND ${lupdate} -ts ${catalogues}
    COMMAND ${lupdate} -pluralonly -ts ${CMAKE_CURRENT_SOURCE_DIR}/kostka_en.ts
    VERBATIM)

# For translators who have no source tree.
add_custom_command(OUTPUT kostka_template.ts
    COMMAND Qt6::lconvert -drop-translations -target-language C -o kostka_template.ts ${CMAKE_CURRENT_SOURCE_DIR}/kostka_nl.ts
    DEPENDS kostka_nl.ts
    VERBATIM)
add_custom_target(translation-template DEPENDS kostka_template.ts)
add_dependencies(kostka_translations translation-template)
