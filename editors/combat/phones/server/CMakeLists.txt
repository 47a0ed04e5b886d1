# The players' server has no widgets, so that the command line runs it too.
kostka_library(kostka_phone_server LINKS kostka_map_render kostka_translations Qt6::Concurrent Qt6::Network)
target_link_libraries(kostka_phone_server PRIVATE PkgConfig::Httplib PkgConfig::Qrcodegen)
kostka_content(kostka_phone_server players)
