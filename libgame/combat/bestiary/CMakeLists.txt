kostka_library(kostka_bestiary PCH kostka_combat LINKS kostka_combat)
target_link_libraries(kostka_bestiary PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PkgConfig::CreatureText)
