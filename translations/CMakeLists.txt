# Every kostka_<code>.ts here becomes a language in the preferences.

file(GLOB catalogues CONFIGURE_DEPENDS kostka_*.ts)

# These translate the data in resources/combat, so lupdate leaves them alone.
file(GLOB rules_catalogues CONFIGURE_DEPENDS rules/rules_*.ts)
qt_add_translation(compiled ${catalogues} ${rules_catalogues} OPTIONS -silent)

kostka_resources(kostka_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# lupdate reads only source code, so each section of a help page is written out as a string literal.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/help/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
set(opening "QT_TRANSLATE_NOOP(\"Help\", R\"md(")
set(closing ")md\")\n")
file(WRITE ${PROJECT_BINARY_DIR}/help-sections.cpp "")
foreach(page IN LISTS pages)
    file(READ ${page} markdown)
    string(STRIP "${markdown}" markdown)
    string(REPLACE "\n\n## " "${closing}${opening}## " markdown "${markdown}")
    file(APPEND ${PROJECT_BINARY_DIR}/help-sections.cpp "${opening}${markdown}${closing}")
endforeach()

# The catalogues that lupdate makes of today's source. The English one holds only plurals.
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -extensions cpp,h -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/libgame ${PROJECT_SOURCE_DIR}/editors ${PROJECT_SOURCE_DIR}/app ${PROJECT_BINARY_DIR}/help-sections.cpp)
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
add_custom_command(OUTPUT rules_template.ts
    COMMAND Qt6::lconvert -drop-translations -target-language C -o rules_template.ts ${CMAKE_CURRENT_SOURCE_DIR}/rules/rules_nl.ts
    DEPENDS rules/rules_nl.ts
    VERBATIM)
add_custom_target(translation-template DEPENDS kostka_template.ts rules_template.ts)
add_dependencies(kostka_translations translation-template)
