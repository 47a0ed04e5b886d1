# The plug-in that kostka_sound loads once the window is up.
add_library(kostka-sound MODULE)
kostka_sources(kostka-sound)
target_link_libraries(kostka-sound PRIVATE kostka_audio_files Qt6::Multimedia)
set_target_properties(kostka-sound PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${module_folder})
install(TARGETS kostka-sound LIBRARY DESTINATION ${module_folder} COMPONENT Runtime)

pkg_check_modules(Pulse IMPORTED_TARGET libpulse)
if(Pulse_FOUND)
    target_link_libraries(kostka-sound PRIVATE PkgConfig::Pulse)
    target_compile_definitions(kostka-sound PRIVATE KOSTKA_PULSE)
endif()
