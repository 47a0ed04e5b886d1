kostka_library(kostka_core LINKS Qt6::Core tl::expected Threads::Threads)
target_link_libraries(kostka_core PRIVATE PkgConfig::Uchardet)
kostka_precompile(kostka_core)
