kostka_library(kostka_sound PCH kostka_editors LINKS kostka_editors kostka_audio)

# The plug-in is looked for beside the program, and in this folder.
set(module_folder lib/kostka)
add_subdirectory(module)

add_dependencies(kostka_sound kostka-sound)
target_compile_definitions(kostka_sound PRIVATE
    KOSTKA_MODULE_FOLDER="${module_folder}" KOSTKA_MODULE_FILE="kostka-sound${CMAKE_SHARED_MODULE_SUFFIX}")
