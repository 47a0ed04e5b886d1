add_executable(kostka-cli)
kostka_sources(kostka-cli)
target_link_libraries(kostka-cli PRIVATE
    kostka_audio_files kostka_battle kostka_szewc kostka_dungeon_render kostka_combat kostka_bestiary kostka_phone_server)
target_compile_definitions(kostka-cli PRIVATE KOSTKA_VERSION="${PROJECT_VERSION}")
kostka_precompile(kostka-cli <QCommandLineParser> libgame/combat/Table.h)

# Without it, `combat run` has no history or completion.
pkg_check_modules(Libedit IMPORTED_TARGET libedit)
if(Libedit_FOUND)
    target_link_libraries(kostka-cli PRIVATE PkgConfig::Libedit)
    target_compile_definitions(kostka-cli PRIVATE KOSTKA_HAS_LIBEDIT)
endif()
