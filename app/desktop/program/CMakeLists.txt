add_executable(kostka WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(kostka PRIVATE kostka_shell)
target_compile_definitions(kostka PRIVATE KOSTKA_VERSION="${PROJECT_VERSION}")
